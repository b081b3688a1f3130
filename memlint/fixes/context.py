"""A store as the planners of fixes see it."""

from functools import cached_property
from pathlib import Path

from memlint.analysis.links import Entry, Listing
from memlint.analysis.locations import line_of
from memlint.analysis.topics import holds_one_fact
from memlint.fixes.edits import Fix, edited
from memlint.fixes.new_entries import gap_before_new_line, loads_as_well
from memlint.fixes.writer import writable
from memlint.language.languages import DEFAULT, Languages
from memlint.model import Document, ParsedStore


class FixContext:
    def __init__(self, store: ParsedStore, languages: Languages) -> None:
        self.store, self.source, self.languages = store, store.source, languages
        self.docs = {doc.source.path: doc for doc in store.memory}

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.store)

    @cached_property
    def gap(self) -> str | None:
        return gap_before_new_line(self.store.index.source.text) if self.store.index else None

    @cached_property
    def lines_of(self) -> dict[Path, list[Entry]]:
        """The index entries of each note."""
        found: dict[Path, list[Entry]] = {}
        for entry in self.listing.entries:
            if entry.note:
                found.setdefault(entry.note.source.path, []).append(entry)
        return found

    @cached_property
    def citing(self) -> dict[Path, list[Entry]]:
        """Every link to each note, from notes and instruction files too."""
        found: dict[Path, list[Entry]] = {}
        for doc in (*self.store.memory, *self.store.instructions):
            for entry in self.listing.entries_of(doc):
                if entry.note and entry.note is not doc:
                    found.setdefault(entry.note.source.path, []).append(entry)
        return found

    @cached_property
    def indexes(self) -> set[Path]:
        return {entry.doc.source.path for entry in self.listing.entries}

    def is_loaded(self, doc: Document, offset: int) -> bool:
        """False only past the cut of the index."""
        cut = self.source.load.first_lost_line if self.source.load and doc is self.store.index else None
        return cut is None or line_of(doc.text, offset) < cut

    def is_one_fact(self, doc: Document) -> bool:
        return holds_one_fact(doc) and self.source.path != doc.source.path

    def phrase(self, doc: Document, key: str) -> str:
        """Words that memlint writes into a file, in that file's language."""
        own = self.languages.packs.get(doc.parsed.language, {}).get("writes", {})
        return str(own.get(key) or self.languages.packs[DEFAULT]["writes"][key])

    def allows(self, fix: Fix) -> bool:
        """Whether it writes only the store's own readable files, and pushes nothing past the cut."""
        if not all(writable(self.source, self.docs[edit.path].source) for edit in fix.edits):
            return False
        index = self.source.index
        edits = [edit for edit in fix.edits if index and edit.path == index.path]
        return (
            not index or not any(edit.text for edit in edits) or loads_as_well(self.source, edited(index.text, edits))
        )
