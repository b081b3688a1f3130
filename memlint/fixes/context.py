"""A store as the planners of fixes see it."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from pathlib import Path, PurePosixPath

from memlint.agents.loading import reload_index
from memlint.analysis.links import IndexEntry, Listing, caseless
from memlint.analysis.locations import line_of
from memlint.engine.linter import Linter, context_for, find_violations
from memlint.fixes.edits import Fix, edited, letters_of
from memlint.fixes.plans import MIXED_LINE_ENDS, has_mixed_line_ends
from memlint.language.languages import DEFAULT
from memlint.language.reading import Reading, read_words
from memlint.model import Load, Rule, Store, Violation
from memlint.repo.git import checkout_root, list_git_files
from memlint.storage.files import inside, real
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document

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
        self.docs = {doc.path: doc for doc in store.memory}
        self.known_links: dict[Path, list[IndexEntry]] = {}
        self.known_bodies: dict[Path, str] = {}
        self.known_ignored: dict[Path, bool] = {}

    def for_draft(self, draft: Store) -> "FixContext":
        return FixContext(self.linter.library.open([draft])[0], self.linter)

    # Links and findings

    @cached_property
    def listing(self) -> Listing:
        return context_for(self.linter, self.store).listing

    @cached_property
    def lines_of(self) -> dict[Path, list[IndexEntry]]:
        """The index entries of each note."""
        found: dict[Path, list[IndexEntry]] = {}
        for entry in self.listing.entries:
            if entry.note:
                found.setdefault(entry.note.path, []).append(entry)
        return found

    @cached_property
    def indexes(self) -> set[Path]:
        return {entry.doc.path for entry in self.listing.entries}

    def links_in(self, doc: Document) -> list[IndexEntry]:
        if doc.path not in self.known_links:
            self.known_links[doc.path] = list(self.listing.entries_of(doc))
        return self.known_links[doc.path]

    def is_loaded(self, doc: Document, offset: int) -> bool:
        """False only past the cut of the index."""
        load = self.source.load
        return not load or doc is not self.store.index or line_of(doc.text, offset) not in load.lost_lines

    def is_one_fact(self, doc: Document) -> bool:
        return doc.holds_one_fact and self.source.path != doc.path

    def violations(self, is_wanted: Callable[[Rule], bool]) -> list[Violation]:
        """The rules run whether or not they are selected."""
        rules = tuple(filter(is_wanted, self.linter.rulebook.rules.values()))
        return [one for _, one in find_violations(self.linter._replace(rules=rules), self.store)]

    def flagged(self, is_wanted: Callable[[Rule], bool]) -> set[Path]:
        return {one.location.path for one in self.violations(is_wanted)}

    @cached_property
    def distrusted(self) -> set[Path]:
        """The notes that may be out to steer the agent, and so must not get into every session."""
        return self.flagged(lambda rule: rule.category == "safety")

    # Words

    def phrase(self, doc: Document, key: str) -> str:
        """Words that memlint writes into a file, in that file's language."""
        own = self.languages.packs.get(doc.tree.language, {}).get("writes", {})
        return str(own.get(key) or self.languages.packs[DEFAULT]["writes"][key])

    def body_of(self, doc: Document) -> str:
        """Its text after the frontmatter, with its indentation. A long copy has a finding in each paragraph."""
        if doc.path not in self.known_bodies:
            self.known_bodies[doc.path] = doc.source.text[doc.body :].replace("\r", "").strip("\ufeff\n ")
        return self.known_bodies[doc.path]

    def read(self, doc: Document, text: str) -> Reading:
        """The words belong to a file but are no sentence of it, such as its name."""
        text = self.languages.normalised(text)
        return read_words(text, self.languages.of_sentence(text, doc.tree.language or DEFAULT))

    def scopes_in(self, doc: Document, texts: Iterable[str]) -> set[str]:
        """A scope is a setting that a word names, such as staging or Windows."""
        words = (token.word for text in texts for token in self.read(doc, text).tokens)
        language = doc.tree.language or DEFAULT
        choices = (self.languages.of_sentence(word, language).alternatives.get(word, ("", "")) for word in words)
        return {answer for question, answer in choices if question == "scope"}

    # What may be written

    def is_ignored(self, path: Path) -> bool | None:
        """An ignored file is one that git keeps out of the store's repository. The answer is None if git fails."""
        root, path = self.source.repository, real(path)
        if not root or checkout_root(path) != root:
            return True
        if path not in self.known_ignored:
            repo = self.linter.library.open_checkout(root).repo
            asked = [one for one in {path, *self.docs} - self.known_ignored.keys() if checkout_root(one) == root]
            with repo.noting_failure():
                ignored = repo.list_ignored([one.relative_to(root).as_posix() for one in asked])
                self.known_ignored |= {one: one.relative_to(root).as_posix() in ignored for one in asked}
        return self.known_ignored.get(path)

    @cached_property
    def file_names(self) -> set[str] | None:
        """These name the store's files and the project's Markdown, without folder or case. A failure of git is None."""
        project, names = self.source.project, list(self.source.entries)
        if project and (root := checkout_root(project)):
            repo = self.linter.library.open_checkout(root).repo
            with repo.noting_failure():
                names += list_git_files(project, self.env, "--", ":(icase)*.md")
            if repo.failure:
                return None
        return {caseless(PurePosixPath(name).name) for name in names}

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
        is_ours = self.docs.get(doc.path) is doc and inside(doc.path, self.source.path)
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
