"""A store as the planners of fixes see it."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from pathlib import Path, PurePosixPath

from memlint.agents.loading import reload_index
from memlint.analysis.links import Entry, Listing, caseless
from memlint.analysis.locations import line_of
from memlint.analysis.topics import holds_one_fact
from memlint.engine.linter import Linter, context_for, violations_in
from memlint.fixes.edits import Fix, edited, lines_around
from memlint.fixes.plans import MIXED_LINE_ENDS, has_mixed_line_ends
from memlint.fixes.sentences import Frames, letters_of
from memlint.language.languages import DEFAULT
from memlint.language.sentence import Sentence, parse
from memlint.model import Document, Load, ParsedStore, Rule, Statement, Store, Violation
from memlint.repo.git import git
from memlint.storage.files import inside

# Shares of either limit.
FULL = 0.95
ROOMY = 0.78  # a few lines short of where an index counts as near its limit


def lost_lines(text: str, load: Load) -> int:
    return len([line for number, line in enumerate(text.split("\n"), 1) if number in load.lost_lines and line.strip()])


def loads_as_well(store: Store, text: str, may_fill: bool = False, full: float = FULL) -> bool:
    """Whether a new text of the index leaves no more past the cut than the present one does.

    New entries must also leave some room, since the agent refuses its own next note once the index is full.
    Only the link to a new file, which can take many entries, `may_fill` it.
    """
    if not store.index or not store.load:
        return True
    load = reload_index(store, text, store.load.limits)
    if load.swallowed and not store.load.swallowed:
        return False
    has_grown = load.lines > store.load.lines and load.size > store.load.size
    if has_grown and not may_fill and max(load.lines / load.limits.lines, load.size / load.limits.size) > full:
        return False
    return lost_lines(text, load) <= lost_lines(store.index.text, store.load)


class FixContext:
    def __init__(self, store: ParsedStore, linter: Linter, protected: Collection[str] = (), full: float = FULL) -> None:
        """`protected` has the letters of passages that must stay where they are. The index may grow to `full`."""
        self.store, self.source, self.protected, self.full = store, store.source, protected, full
        self.linter, self.env, self.languages = linter, linter.env, linter.languages
        self.docs = {doc.source.path: doc for doc in store.memory}
        self.known_links: dict[Path, list[Entry]] = {}
        self.known_bodies: dict[Path, str] = {}
        self.known_frames: dict[Path, Frames] = {}
        self.known_ignored: dict[Path, bool | None] = {doc.source.path: False for doc in store.memory if doc.tracked}

    # Links and headings

    @cached_property
    def listing(self) -> Listing:
        return context_for(self.linter, self.store).listing

    @cached_property
    def lines_of(self) -> dict[Path, list[Entry]]:
        """The index entries of each note."""
        found: dict[Path, list[Entry]] = {}
        for entry in self.listing.entries:
            if entry.note:
                found.setdefault(entry.note.source.path, []).append(entry)
        return found

    @cached_property
    def indexes(self) -> set[Path]:
        return {entry.doc.source.path for entry in self.listing.entries}

    def links_in(self, doc: Document) -> list[Entry]:
        if doc.source.path not in self.known_links:
            self.known_links[doc.source.path] = list(self.listing.entries_of(doc))
        return self.known_links[doc.source.path]

    def frames(self, doc: Document) -> Frames:
        if doc.source.path not in self.known_frames:
            links = (entry.link for entry in self.links_in(doc) if entry.leads_line)
            pointers = {lines_around(doc.text, link.start, link.start)[0] for link in links}
            self.known_frames[doc.source.path] = Frames(doc, pointers)
        return self.known_frames[doc.source.path]

    def is_loaded(self, doc: Document, offset: int) -> bool:
        """False only past the cut of the index."""
        load = self.source.load
        return not load or doc is not self.store.index or line_of(doc.text, offset) not in load.lost_lines

    def is_one_fact(self, doc: Document) -> bool:
        return holds_one_fact(doc) and self.source.path != doc.source.path

    def violations(self, is_wanted: Callable[[Rule], bool]) -> list[Violation]:
        """What some rules find beyond doubt, whether or not they are selected."""
        rules = tuple(filter(is_wanted, self.linter.rulebook.rules.values()))
        found = violations_in(self.linter._replace(rules=rules), self.store)
        return [one for _, one in found if one.confidence != "low"]

    def flagged(self, is_wanted: Callable[[Rule], bool]) -> set[Path]:
        return {one.location.path for one in self.violations(is_wanted)}

    @cached_property
    def distrusted(self) -> set[Path]:
        """The notes that may be out to steer the agent, and so must not get into every session."""
        return self.flagged(lambda rule: rule.category == "safety")

    # Words

    def phrase(self, doc: Document, key: str) -> str:
        """Words that memlint writes into a file, in that file's language."""
        own = self.languages.packs.get(doc.parsed.language, {}).get("writes", {})
        return str(own.get(key) or self.languages.packs[DEFAULT]["writes"][key])

    def body_of(self, doc: Document) -> str:
        """Its text after the frontmatter, with its indentation. A long copy has a finding in each paragraph."""
        if doc.source.path not in self.known_bodies:
            self.known_bodies[doc.source.path] = doc.source.text[doc.parsed.body :].replace("\r", "").strip("\ufeff\n ")
        return self.known_bodies[doc.source.path]

    def sentence(self, statement: Statement) -> Sentence:
        return parse(statement.text, self.languages[statement.language])

    def parse(self, doc: Document, text: str) -> Sentence:
        """Words that belong to a file but are no statement of it, such as its name."""
        text = self.languages.normalised(text)
        return parse(text, self.languages.of_sentence(text, doc.parsed.language or DEFAULT))

    def scope_of(self, doc: Document, word: str) -> str | None:
        """The setting that a word names, such as staging or Windows."""
        language = self.languages.of_sentence(word, doc.parsed.language or DEFAULT)
        question, answer = language.alternatives.get(word, ("", ""))
        return answer if question == "scope" else None

    def scopes_in(self, doc: Document, texts: Iterable[str]) -> set[str]:
        words = (token.word for text in texts for token in self.parse(doc, text).tokens)
        return {scope for word in words if (scope := self.scope_of(doc, word))}

    # What may be written

    def is_ignored(self, path: Path) -> bool | None:
        """Whether git keeps a file out of the repository; None when git does not say."""
        root = self.source.repository
        if not root:
            return True
        if path not in self.known_ignored:
            asked = [one for one in {path, *self.docs} - self.known_ignored.keys() if inside(one, root)]
            listed = git(root, self.env, "check-ignore", "--stdin", "-z", stdin="\0".join(map(str, asked)))
            ignored = set(map(Path, (listed or "").split("\0")))
            self.known_ignored |= {one: None if listed is None else one in ignored for one in asked}
        return self.known_ignored.get(path, True)

    @cached_property
    def file_names(self) -> set[str]:
        """Of every file in the store and every Markdown file that the project tracks, without folder or case."""
        project = self.source.project
        tracked = git(project, self.env, "ls-files", "-z", "--", ":(icase)*.md") if project else ""
        return {caseless(PurePosixPath(name).name) for name in (*self.source.entries, *(tracked or "").split("\0"))}

    def may_copy(self, source: Path, target: Path) -> bool:
        """The words of an ignored file must not get into the repository."""
        return self.is_ignored(source) is False or self.is_ignored(target) is True

    def may_move(self, source: Path, target: Path) -> bool:
        """Nor may the words of a shared file leave it."""
        return self.may_copy(source, target) and self.may_copy(target, source)

    def why_not_writable(self, doc: Document) -> str:
        """A note may be a symbolic link to anywhere, and only the store is ours to change."""
        if not self.source.may_fix(doc.source):
            return self.source.unfixable_reason
        if doc.source.problem:
            return doc.source.detail
        if has_mixed_line_ends(doc.source):
            return MIXED_LINE_ENDS
        is_ours = self.docs.get(doc.source.path) is doc and inside(doc.source.path, self.source.path)
        return "" if is_ours else "it lies outside the store"

    def may_write(self, doc: Document) -> bool:
        return not self.why_not_writable(doc)

    def is_protected(self, doc: Document, start: int, end: int) -> bool:
        letters = letters_of(doc.text[start:end]) if self.protected else ""
        return any(passage in letters for passage in self.protected)

    def allows(self, fix: Fix) -> bool:
        """Whether it writes only the store's own readable files, and pushes nothing past the cut."""
        if self.source.fixable == "none" or not all(self.may_write(self.docs[edit.path]) for edit in fix.edits):
            return False
        index = self.source.index
        edits = [edit for edit in fix.edits if index and edit.path == index.path]
        if not index or not any(edit.text for edit in edits):
            return True
        return loads_as_well(self.source, edited(index.text, edits), bool(fix.created), self.full)
