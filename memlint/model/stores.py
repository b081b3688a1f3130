"""What is on disk."""

from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model.settings import Limits
from memlint.model.text import Span

Role = Literal["index", "note", "log", "instruction"]


class Source(NamedTuple):
    """One file as it was read."""

    path: Path  # the real path
    name: str  # as its store lists it: relative to the store, with forward slashes, symlinks not followed
    role: Role
    text: str  # exact, with any BOM and CR; empty when there is a problem
    mtime: float
    problem: str = ""  # "encoding", "binary", "size", "special", "outside" or "unreadable"
    detail: str = ""  # the problem in words
    at_start: bool = False  # loaded into every session
    scope: tuple[str, ...] = ()  # an instruction file binds only these globs; none means everything
    unsaved: bool = False  # the text is not on disk


class Load(NamedTuple):
    """What the agent gets of an index."""

    text: str
    truncated: bool
    lines: int  # of the whole index, as the agent counts them
    size: int
    limits: Limits
    first_lost_line: int | None  # the first line of the file that is cut off, in whole or in part
    swallowed: Span | None  # what a leading `---` takes as frontmatter
    comments: tuple[Span, ...]  # the block comments that are dropped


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
    load: Load | None
    notes: tuple[Source, ...]
    instructions: tuple[Source, ...]
    entries: frozenset[str] = frozenset()  # the name of every file and folder in the store, notes or not
    only: frozenset[Path] = frozenset()  # report on these files alone; none means all
    withheld: str = ""  # why the store is named but not read
