"""The planners of fixes see a store through a context, and so too a draft: the store as fixes would leave it."""

import os
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from memlint.agents.loading import reload_index
from memlint.analysis.links import IndexEntry, Listing
from memlint.analysis.locations import line_of
from memlint.engine.linter import Linter, context_for, find_violations, run_rules
from memlint.engine.reporting import apply_suppressions
from memlint.fixes.blocks import ends_in_open_block
from memlint.fixes.disk import state_of
from memlint.fixes.edits import Edit, Fix, edited
from memlint.fixes.plans import MIXED_LINE_ENDS, Change, rewriting
from memlint.language.languages import DEFAULT
from memlint.language.reading import Reading, read_words
from memlint.model import NO_LIMIT, Finding, Load, MemlintError, Rule, Source, Store, Violation
from memlint.repo.git import checkout_root
from memlint.storage.files import inside, real
from memlint.stores.documents import ParsedStore
from memlint.stores.sharing import sources_of
from memlint.tree.nodes import Document

FULL = 0.95  # This is a share of either limit of the index.


def count_lost_lines(text: str, load: Load) -> int:
    return len([line for number, line in enumerate(text.split("\n"), 1) if number in load.lost_lines and line.strip()])


def has_room(store: Store, fixes: Sequence[Fix]) -> bool:
    """The fixes must leave no more of the index past the cut than there is.

    New entries must also leave some room, since the agent refuses its own next note once the index is full.
    Only the link to a new file, which can take many entries, may fill it.
    """
    edits = [edit for fix in fixes for edit in fix.edits if store.index and edit.path == store.index.path]
    if not store.index or not store.load or not any(edit.text for edit in edits):
        return True
    text = edited(store.index.text, edits)
    old, new = store.load, reload_index(store, text, store.load.limits)
    has_grown = new.lines > old.lines and new.size > old.size and not any(fix.created for fix in fixes)
    if has_grown and max(new.lines / new.limits.lines, new.size / new.limits.size) > FULL:
        return False
    is_swallowed = new.swallowed and not old.swallowed
    return not is_swallowed and count_lost_lines(text, new) <= count_lost_lines(store.index.text, old)


def spoils(fix: Fix, other: Fix) -> bool:
    """A fix spoils another if it changes text that the other changes in its own way, or needs."""
    changed = (*fix.edits, *(Edit(path, -1, NO_LIMIT) for path in fix.removed))
    used = (*other.edits, *other.needs, *(Edit(path, 0, 0) for path in other.removed))
    return any(one.overlaps(edit) and not (one == edit and edit in other.edits) for one in changed for edit in used)


def can_join(store: Store, chosen: Sequence[Fix], fix: Fix) -> bool:
    return not any(spoils(fix, other) or spoils(other, fix) for other in chosen) and has_room(store, [*chosen, fix])


def make_draft(store: Store, fixes: Sequence[Fix]) -> Store:
    edits: dict[Path, list[Edit]] = {}
    for edit in (edit for fix in fixes for edit in fix.edits):
        edits.setdefault(edit.path, []).append(edit)
    fresh = {edit.path for fix in fixes if fix.fresh for edit in fix.edits}
    removed = {path for fix in fixes for path in fix.removed}

    def change(source: Source) -> Source:
        mtime = time.time() if source.path in fresh else source.mtime
        return source._replace(text=edited(source.text, edits.get(source.path, ())), mtime=mtime)

    created = {note for fix in fixes for note in fix.created}
    notes = (change(note) for note in (*store.notes, *created) if store.path / note.name not in removed)
    index = store.index and change(store.index)
    return store._replace(
        index=index,
        load=reload_index(store, index.text, store.load.limits) if index and store.load else store.load,
        notes=tuple(sorted(notes, key=lambda note: note.name)),
        instructions=tuple(map(change, store.instructions)),
        entries=frozenset(name for name in store.entries if store.path / name not in removed)
        | {note.name for note in created},
    )


def count_saved_tokens(store: Store, draft: Store) -> int:
    return max(0, sum(store.start_tokens().values()) - sum(draft.start_tokens().values()))


def plan_removal(store: Store, source: Source) -> Change:
    """Of a symbolic link only the link goes. A file that is not text is kept as bytes."""
    path = store.path / source.name
    state = state_of(path) if source.problem or os.path.islink(path) else None
    return Change(path, state.text if state else source.cr_text or source.text, None)


def compare_drafts(store: Store, draft: Store, needed: Collection[Path]) -> Iterator[Change]:
    """The index comes last, since text moves from there to other files. The `needed` files must not have changed."""
    old, new = ({(source.name, source.path): source for source in sources_of(one)} for one in (store, draft))
    for note in (note for key, note in new.items() if key not in old):
        yield Change(note.path, None, note.text, note.mtime, mode=store.index and store.index.path.stat().st_mode)
    for key, source in sorted(old.items(), key=lambda item: (item[1].role == "index", item[1].role != "instruction")):
        if key not in new:
            yield plan_removal(store, source)
        elif source.text != new[key].text or source.path in needed:
            yield rewriting(source, new[key].text, fresh=new[key].mtime != source.mtime)


class FixContext:
    def __init__(
        self, store: ParsedStore, linter: Linter, saved: Store | None = None, made: Sequence[Fix] = ()
    ) -> None:
        """A draft has the store as it is `saved`, and the fixes that were `made` to that."""
        self.store, self.source, self.saved, self.made = store, store.source, saved or store.source, made
        self.env, self.languages = linter.env, linter.languages
        # What the checks have worked out of this store stays, whatever drafts are checked in between.
        self.linter = linter._replace(contexts=dict(linter.contexts))
        self.docs = {doc.path: doc for doc in store.memory}
        self.files = {doc.path: doc for doc in store.instructions} | self.docs
        self.links_in: Callable[[Document], list[IndexEntry]] = cache(lambda doc: list(self.listing.entries_of(doc)))
        self.known_ignored: dict[Path, bool] = {}

    # Drafts

    def after(self, fixes: Sequence[Fix]) -> "FixContext":
        if not fixes:
            return self
        [draft] = self.linter.library.open([make_draft(self.source, fixes)])
        return FixContext(draft, self.linter, self.saved, [*self.made, *fixes])

    def list_changes(self) -> list[Change]:
        return list(compare_drafts(self.saved, self.source, {edit.path for fix in self.made for edit in fix.needs}))

    # Links and findings

    @cached_property
    def listing(self) -> Listing:
        return context_for(self.linter, self.store).listing

    @cached_property
    def lines_of(self) -> dict[Path, list[IndexEntry]]:
        """Each listed note has its index entries here."""
        found: dict[Path, list[IndexEntry]] = {}
        for entry in self.listing.entries:
            if entry.note:
                found.setdefault(entry.note.path, []).append(entry)
        return found

    @cached_property
    def indexes(self) -> set[Path]:
        return {entry.doc.path for entry in self.listing.entries}

    def is_loaded(self, doc: Document, offset: int) -> bool:
        """The answer is no only past the cut of the index."""
        load = self.source.load
        return not load or doc is not self.store.index or line_of(doc.text, offset) not in load.lost_lines

    def require_notes(self, docs: Sequence[Document]) -> list[Document]:
        """Each comes once. A file that is a whole store is not ours to remove, and neither is an index."""
        for doc in docs:
            if doc not in self.store.notes or doc.path == self.source.path:
                raise MemlintError(f"{doc.path} is not a note of the store {self.source.path}")
        return list(dict.fromkeys(docs))

    def is_one_fact(self, doc: Document) -> bool:
        return doc.holds_one_fact and self.source.path != doc.path

    def find(self, rules: tuple[Rule, ...]) -> list[Finding]:
        """The findings are of any confidence, and in all files, whichever were named."""
        linter, whole = self.linter._replace(rules=rules), self.source._replace(only=frozenset())
        return apply_suppressions(linter, [self.store._replace(source=whole)], run_rules(linter, [self.store]))

    def violations(self, is_wanted: Callable[[Rule], bool]) -> list[Violation]:
        """The rules run whether or not they are selected, and no comment in a note silences them."""
        rules = tuple(filter(is_wanted, self.linter.rulebook.rules.values()))
        return [one for _, one in find_violations(self.linter._replace(rules=rules), self.store)]

    @cached_property
    def distrusted(self) -> set[Path]:
        """These notes may be out to steer the agent, and so must not get into every session."""
        return {one.location.path for one in self.violations(lambda rule: rule.category == "safety")}

    # Words

    def phrase(self, doc: Document, key: str) -> str:
        """The words that memlint writes into a file are in that file's language."""
        own = self.languages.packs.get(doc.tree.language, {}).get("writes", {})
        return str(own.get(key) or self.languages.packs[DEFAULT]["writes"][key])

    def read(self, doc: Document, text: str) -> Reading:
        """The words belong to a file but are no sentence of it, such as its name."""
        text = self.languages.normalised(text)
        return read_words(text, self.languages.of_sentence(text, doc.tree.language or DEFAULT))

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

    def may_copy(self, source: Path, target: Path) -> bool:
        """The words of an ignored file must not get into the repository."""
        return self.is_ignored(source) is False or self.is_ignored(target) is True

    def may_move(self, source: Path, target: Path) -> bool:
        """The words of a shared file must not leave the repository either."""
        return self.may_copy(source, target) and self.may_copy(target, source)

    def why_not_writable(self, doc: Document) -> str:
        """A note may be a symbolic link to anywhere, and only the store is ours to change."""
        if not self.source.may_fix(doc.source):
            return self.source.unfixable_reason
        if doc.source.problem:
            return doc.source.detail
        if "\n" in doc.source.cr_text:
            return MIXED_LINE_ENDS
        is_ours = self.docs.get(doc.path) is doc and inside(doc.path, self.source.path)
        return "" if is_ours else "it lies outside the store"

    def may_write(self, doc: Document) -> bool:
        return not self.why_not_writable(doc)

    def why_not_allowed(self, fix: Fix) -> str:
        """Whoever plans an edit to an instruction file has made sure that the user asked for it."""
        if fix.removed and self.source.fixable == "none":
            return self.source.unfixable_reason
        for path, start, _, text in (edit for edit in fix.edits if edit.path in self.files):
            if path in self.docs and (reason := self.why_not_writable(self.docs[path])):
                return f"{path} was left alone: {reason}"
            if text.endswith("\n") and ends_in_open_block(self.files[path].source.text[:start]):
                return f"{path} ends inside a code block or comment"
        return "" if has_room(self.source, [fix]) else "the index has no room for that"
