"""Which note each link means, and which notes the agent can reach from its index."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from memlint.analysis.locations import line_of, line_span
from memlint.model import Document, Link, ParsedStore, Statement

EXTERNAL = re.compile(r"[a-zA-Z][a-zA-Z+.-]*:|//|#|$")
TYPE_PREFIX = re.compile(r"^(?:user|feedback|project|reference|ref)-")
# What may stand on a line before the link that the line is about.
BULLET = re.compile(r"[\W\d_]*")
LONGEST_BULLET = 200


class Entry(NamedTuple):
    """A link in an index."""

    doc: Document
    link: Link
    note: Document | None
    leads_line: bool  # the line is about this link, and does not merely mention it

    @property
    def is_pointer(self) -> bool:
        """Whether it stands for a note, even one that is gone."""
        is_local = self.link.kind == "link" and "/" not in self.link.target and self.link.target.endswith(".md")
        return self.note is not None or (is_local and not self.link.target[:-3].isupper())


def caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def slug(name: str) -> str:
    return re.sub(r"[\s_]+", "-", caseless(name).removesuffix(".md"))


def target_name(doc: Document, link: Link) -> str | None:
    """The name in the store that a link points at; None for a URL or an anchor."""
    if link.kind != "wiki" and EXTERNAL.match(link.target):
        return None
    target = unquote(link.target.partition("#")[0].partition("?")[0]).replace("\\", "/")
    return posixpath.normpath(posixpath.join(posixpath.dirname(doc.source.name), target))


class Listing:
    def __init__(self, store: ParsedStore) -> None:
        self.store = store
        self.by_path = {doc.source.path: doc for doc in store.memory}
        self.by_name = {caseless(doc.source.name): doc for doc in store.memory}
        self.by_name |= {doc.source.name: doc for doc in store.memory}

    @cached_property
    def by_slug(self) -> dict[str, Document]:
        found: dict[str, Document] = {}
        for doc in self.store.memory:
            name = doc.parsed.field("name")
            found |= {slug(posixpath.basename(doc.source.name)): doc} | ({slug(name.value): doc} if name else {})
        return {TYPE_PREFIX.sub("", key): doc for key, doc in found.items()} | found

    def resolve(self, doc: Document, link: Link) -> Document | None:
        name = target_name(doc, link)
        if name is None:
            return None
        if link.kind == "wiki":
            key = slug(posixpath.basename(name))
            return self.by_slug.get(key) or self.by_slug.get(TYPE_PREFIX.sub("", key))
        # Agents also write the way from the project or the home folder, which ends in the store's own name.
        folder = f"/{self.store.source.path.name}/"
        names = (name, caseless(name), caseless(name) + ".md", caseless(f"/{name}".rpartition(folder)[2]))
        found = next(filter(None, map(self.by_name.get, names)), None)
        return found or (self.by_name.get(caseless(link.target)) if link.kind == "mention" else None)

    def entries_of(self, doc: Document) -> Iterator[Entry]:
        covered = 0
        for link in sorted(doc.parsed.links, key=lambda link: (link.start, -link.end)):
            if link.start >= covered:
                covered = link.end
                line = line_span(doc.text, link.start)[0]
                leads = link.start - line < LONGEST_BULLET and bool(BULLET.fullmatch(doc.text, line, link.start))
                yield Entry(doc, link, self.resolve(doc, link), leads)

    @cached_property
    def entries(self) -> list[Entry]:
        """The links of the index, and of each note that is mostly a list of other notes."""
        found: list[Entry] = []
        pending = [self.store.index] if self.store.index else []
        seen = {doc.source.path for doc in pending}
        for doc in pending:
            entries = list(self.entries_of(doc))
            pointers = sum(entry.leads_line and entry.is_pointer for entry in entries)
            lines = {s.line for s in doc.parsed.statements if s.kind in ("text", "item", "row")}
            if doc is self.store.index or (pointers >= 2 and pointers * 3 >= len(lines) * 2):
                found += entries
                notes = {e.note.source.path: e.note for e in entries if e.note and len(e.note.parsed.links) > 1}
                pending += [note for path, note in notes.items() if path not in seen]
                seen |= notes.keys()
        return found

    @cached_property
    def pointers(self) -> dict[tuple[Path, int], Path]:
        found = {}
        by_file: dict[Path, list[Entry]] = {}
        for entry in self.entries:
            if entry.note and entry.leads_line and entry.note is not entry.doc:
                by_file.setdefault(entry.doc.source.path, []).append(entry)
        for path, entries in by_file.items():
            doc = entries[0].doc
            lines = {line_of(doc.text, entry.link.start): entry.note for entry in entries}
            block, note = -1, None
            for statement in doc.parsed.statements:
                note, block = lines.get(statement.line, note if statement.block == block else None), statement.block
                if note:
                    found[path, statement.start] = note.source.path
        return found

    def note_of(self, path: Path, statement: Statement) -> Path | None:
        """The note that a statement stands for, when it is on an index line."""
        return self.pointers.get((path, statement.start))

    def cited_by(self, doc: Document) -> Iterator[Document]:
        for link in doc.parsed.links:
            name = target_name(doc, link) or ""
            if note := self.resolve(doc, link):
                yield note
            elif "*" in name or name in self.store.source.entries:
                pattern = name if "*" in name else name + "/*"
                yield from (note for note in self.store.notes if fnmatchcase(note.source.name, pattern))

    def reachable(self, starts: Iterable[Document]) -> set[Path]:
        pending = list(starts)
        seen = {doc.source.path for doc in pending}
        for doc in pending:
            for note in self.cited_by(doc):
                if note.source.path not in seen:
                    seen.add(note.source.path)
                    pending.append(note)
        return seen
