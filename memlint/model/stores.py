"""What is on disk."""

from math import ceil
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model.settings import NO_LIMIT, Limits
from memlint.model.text import Span

Role = Literal["index", "note", "log", "instruction"]
Fixable = Literal["all", "notes", "none"]

UNLIMITED = Limits(NO_LIMIT, NO_LIMIT)
SKILL = "SKILL.md"
BYTES_PER_TOKEN = 4


def estimate_tokens(text: str) -> int:
    """By UTF-8 bytes, since a letter outside ASCII costs more than one within it."""
    return ceil(len(text.encode(errors="surrogatepass")) / BYTES_PER_TOKEN)


class Source(NamedTuple):
    """One file as it was read."""

    path: Path  # the real path
    name: str  # as its store lists it: relative to the store, with forward slashes, symlinks not followed
    role: Role
    text: str  # with any BOM and CRLF, but LF where CR alone ends the lines; empty when there is a problem
    mtime: float
    problem: str = ""  # "encoding", "binary", "size", "special", "outside" or "unreadable"
    detail: str = ""  # the problem in words
    at_start: bool = False  # loaded into every session
    scope: tuple[str, ...] = ()  # an instruction file binds only these globs; none means everything
    unsaved: bool = False  # the text is not on disk
    lost_lines: range = range(0)  # what a limit cuts off a file that loads at start; an index has them in its `Load`
    cr_text: str = ""  # the text as saved, where CR alone ends its lines

    @property
    def is_skill(self) -> bool:
        return self.role == "instruction" and not self.at_start and self.name.endswith(f"/{SKILL}")

    @property
    def loaded_text(self) -> str:
        lines = enumerate(self.text.split("\n"), 1)
        return "\n".join(line for number, line in lines if number not in self.lost_lines)


class Loading(NamedTuple):
    """How an agent applies its limits to an index."""

    strips: bool = False  # it first drops frontmatter and block comments
    head_share: float = 1  # of what it keeps, so much is from the start, and the rest from the end
    marker_size: int = 0  # what it says in place of what it drops, which counts towards the limit
    unit: Literal["characters", "bytes"] = "characters"  # a character is a UTF-16 code unit
    is_plain_text: bool = False  # it counts as Python does: an emoji is one character, and so is CRLF
    caps_writing: bool = False  # it loads everything, and refuses to write past the limit


class Load(NamedTuple):
    """What the agent gets of an index."""

    text: str
    truncated: bool
    lines: int  # of the whole index, as the agent counts them
    size: int
    limits: Limits
    lost_lines: range  # the lines of the file that are cut off, in whole or in part
    swallowed: Span | None  # what a leading `---` takes as frontmatter
    comments: tuple[Span, ...]  # the block comments that are dropped
    loading: Loading
    tail: str = ""  # what it gets after the gap, where it drops the middle

    @property
    def first_lost_line(self) -> int | None:
        return self.lost_lines.start if self.lost_lines else None


class Store(NamedTuple):
    """A store as found on disk, with the instruction files that bind it."""

    path: Path  # the real path of its folder, or of the file when one file is the whole store
    agent: str  # "claude", "serena", ...
    kind: str  # "auto", "subagent", "committed" or "named"
    project: Path | None  # the checkout or folder that the notes speak of
    repository: Path | None  # the root of the git checkout that holds the store itself
    named: bool  # the store, or a file in it, was given as a PATH
    exists: bool
    indexed: bool  # the layout has an index, so a note can be unlisted
    index: Source | None  # type: ignore[assignment]  # hides tuple.index, which nothing calls
    load: Load | None  # of the index; without one, of the notes that share a limit
    notes: tuple[Source, ...]
    instructions: tuple[Source, ...]
    entries: frozenset[str] = frozenset()  # the name of every file and folder in the store, notes or not
    only: frozenset[Path] = frozenset()  # report on these files alone; none means all
    withheld: str = ""  # why the store is named but not read
    agent_title: str = ""
    fixable: Fixable = "all"  # "notes" leaves the index alone
    absolute_pointers: bool = False
    link_prefix: str = ""  # before a note's name, it makes a link to that note
    promote_to: tuple[str, ...] = ()  # the instruction files for a promoted note, best first
    unloaded: str = ""  # why nothing loads the store
    is_only_mentioned: bool = False  # nothing imports its index, so the agent gets that only by choosing to read it
    split_with: tuple[str, ...] = ()  # the same subagent's other stores in the project, named by one of them alone
    cited_outside: tuple[str, ...] = ()  # notes that a command, a subagent or a sibling index names
    found_elsewhere: tuple[str, ...] = ()  # linked names that are not in the store, but in the project or main checkout
    ignored: tuple[str, ...] = ()  # linked names that are not in the store, and that git would ignore
    neighbours: tuple[Source, ...] = ()  # all files of its project, checked or not: a secret in any is masked in it

    def may_fix(self, source: Source) -> bool:
        return self.fixable == "all" or (self.fixable == "notes" and source.role != "index")

    @property
    def unfixable_reason(self) -> str:
        if self.fixable == "none":
            return f"{self.agent_title} keeps this store by rules of its own, and would undo or refuse a change"
        return "this index is rebuilt by its agent, or is in a layout that memlint does not know"

    def pointer_to(self, name: str) -> str:
        """How an index line of this store names a note."""
        return (self.path / name).as_posix() if self.absolute_pointers else name

    def is_loaded(self, source: Source, line: int) -> bool:
        """Whether a line of one of its files is in every session."""
        lost = self.load.lost_lines if self.load and source.role == "index" else source.lost_lines
        return source.at_start and line not in lost

    def memory_tokens(self) -> dict[Path, int]:
        """The estimated tokens that each of its own files costs at the start of a session."""
        costs = {note.path: estimate_tokens(note.loaded_text) for note in self.notes if note.at_start}
        if self.index and self.index.at_start and self.load:
            return {self.index.path: estimate_tokens(self.load.text + self.load.tail)} | costs
        return costs

    def start_tokens(self) -> dict[Path, int]:
        """The same, with its instruction files."""
        costs = {file.path: estimate_tokens(file.loaded_text) for file in self.instructions if file.at_start}
        return costs | self.memory_tokens()


class Shown(NamedTuple):
    """A store, with the only text of it that may be printed."""

    store: Store
    loaded: str = ""
    lost: tuple[tuple[int, str], ...] = ()  # the lines that are cut off the index, with their numbers


class Turn(NamedTuple):
    """A turn is a prompt of the user's, with a write that the agent made in answer to it."""

    transcript: Path
    prompt_id: str
    before: str  # The file had this text before the write.
    written: str  # This is the new file, the new words of an edit, or a shell command.
