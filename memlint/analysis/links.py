"""Tells which note each link means, and which notes the agent can reach from its index."""

import posixpath
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from memlint.analysis.locations import line_of, line_span
from memlint.model import Link
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document, Sentence

EXTERNAL = re.compile(r"[a-zA-Z][a-zA-Z+.-]*:|//|#|$")
TYPE_PREFIX = re.compile(r"^(?:user|feedback|project|reference|ref)-")
# What may stand on a line before the link that the line is about.
BULLET = re.compile(r"[\W\d_]*")
LONGEST_BULLET = 200
# What parts a file's name from a label before it, and from a remark after it.
LABEL_END = re.compile(r"(?:[:|(=>→—–]| -)[\s`*_]*$")
REMARK_START = re.compile(r"[`*_)\]]*\s*(?:[:|(=→—–]|-+>? |\.?\s*$)")
ORDERS = frozenset(("negation", "must"))
SHORTEST_LIST = 2  # entries, for a note to be a sub-index
LIST_SHARE = 2 / 3  # and their share of its lines


class IndexEntry(NamedTuple):
    """An entry is a link in an index."""

    doc: Document
    link: Link
    note: Document | None
    leads_line: bool  # the line is about this link, and does not merely mention it

    @property
    def is_pointer(self) -> bool:
        """A pointer stands for a note, even for one that is gone."""
        is_local = self.link.kind == "link" and "/" not in self.link.target and self.link.target.endswith(".md")
        return self.note is not None or (is_local and not self.link.target[:-3].isupper())


def caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def slug(name: str) -> str:
    return re.sub(r"[\s_]+", "-", caseless(name).removesuffix(".md"))


@lru_cache(maxsize=20_000)
def name_in_store(store: str, holder: str, target: str, is_wiki: bool) -> str | None:
    """A link in the folder `holder` points at this name, even by its whole path. A URL or an anchor gives None."""
    whole = unquote(target.partition("#")[0]).replace("\\", "/").removeprefix("file://").lstrip("/")
    if whole.startswith(store):
        return whole.removeprefix(store)
    if not is_wiki and EXTERNAL.match(target):
        return None
    name = unquote(target.partition("#")[0].partition("?")[0]).replace("\\", "/")
    return posixpath.normpath(posixpath.join(holder, name))


def stands_apart(doc: Document, link: Link) -> bool:
    """The name is followed by a remark or by nothing, and so is not the subject of a sentence."""
    return bool(REMARK_START.match(doc.text, link.end, line_span(doc.text, link.end)[1]))


def lists_notes(doc: Document, glob: Link) -> bool:
    """The glob is an entry for the notes that it matches, and not a word of a sentence about them."""
    if glob.kind == "link":
        return True
    before = doc.text[line_span(doc.text, glob.start)[0] : glob.start]
    leads = bool(BULLET.fullmatch(before))
    is_apart = stands_apart(doc, glob)
    sentence = next(iter(doc.sentences_in(glob.start, glob.end)), None)
    if sentence is None or (leads and is_apart):
        return leads
    is_labelled = is_apart and bool(LABEL_END.search(before))
    if is_labelled and sentence.kind == "row":
        return True
    if not ORDERS.isdisjoint(sentence.cues):
        return False
    return is_labelled or (leads and sentence.kind == "item") or "points-to-files" in sentence.cues


class Listing:
    def __init__(self, store: ParsedStore) -> None:
        self.store = store
        self.folder = store.source.path.as_posix().lstrip("/") + "/"
        self.by_path = {doc.path: doc for doc in store.memory}
        self.by_name = {caseless(doc.source.name): doc for doc in store.memory}
        self.by_name |= {doc.source.name: doc for doc in store.memory}

    @cached_property
    def by_slug(self) -> dict[str, Document]:
        found: dict[str, Document] = {}
        for doc in self.store.memory:
            name = doc.field("name")
            found |= {slug(posixpath.basename(doc.source.name)): doc} | ({slug(name.value): doc} if name else {})
        return {TYPE_PREFIX.sub("", key): doc for key, doc in found.items()} | found

    def name_of(self, doc: Document, link: Link) -> str | None:
        return name_in_store(self.folder, doc.source.name.rpartition("/")[0], link.target, link.kind == "wiki")

    def prefixed_links(self, doc: Document) -> list[Link]:
        """Only this store's agent knows these links, such as `mem:api/auth`."""
        prefix = self.store.source.link_prefix
        if not prefix or prefix not in doc.text:
            return []
        matches = re.finditer(rf"(?<![\w:-]){re.escape(prefix)}([\w./-]*\w)", doc.text)
        return [Link(match[1].removesuffix(".md") + ".md", "mention", *match.span()) for match in matches]

    def links_of(self, doc: Document) -> list[Link]:
        return [*doc.tree.links, *self.prefixed_links(doc)]

    def resolve(self, doc: Document, link: Link) -> Document | None:
        name = self.name_of(doc, link)
        if name is None:
            return None
        if link.kind == "wiki":
            key = slug(posixpath.basename(name))
            return self.by_slug.get(key) or self.by_slug.get(TYPE_PREFIX.sub("", key))
        if name in self.by_name:
            return self.by_name[name]
        # Agents also write the way from the project or the home folder, which ends in the store's own name.
        folder = f"/{self.store.source.path.name}/"
        names = (caseless(name), caseless(name) + ".md", caseless(f"/{name}".rpartition(folder)[2]))
        found = next(filter(None, map(self.by_name.get, names)), None)
        return found or (self.by_name.get(caseless(link.target)) if link.kind == "mention" else None)

    def entries_of(self, doc: Document) -> Iterator[IndexEntry]:
        covered = 0
        links = list(self.links_of(doc))
        # In a language without spaces, words run into a file's name. Of its two readings, the living one counts.
        living = {link.end for link in links if link.kind == "mention" and self.resolve(doc, link)}
        links = [link for link in links if link.kind != "mention" or link.end not in living or self.resolve(doc, link)]
        for link in sorted(links, key=lambda link: (link.start, -link.end)):
            if link.start >= covered:
                covered = link.end
                line = line_span(doc.text, link.start)[0]
                leads = link.start - line < LONGEST_BULLET and bool(BULLET.fullmatch(doc.text, line, link.start))
                yield IndexEntry(doc, link, self.resolve(doc, link), leads)

    @cached_property
    def entries(self) -> list[IndexEntry]:
        """These are the links of the index, and of each note that was moved out of it or mostly lists other notes."""
        found: list[IndexEntry] = []
        pending = [self.store.index] if self.store.index else []
        seen = {doc.path for doc in pending}
        for doc in pending:
            entries = list(self.entries_of(doc))
            pointers = len([entry for entry in entries if entry.leads_line and entry.is_pointer])
            lines = {line_of(doc.text, one.start) for one in doc.sentences if one.kind in ("text", "item", "row")}
            is_list = pointers >= SHORTEST_LIST and pointers / LIST_SHARE >= len(lines)
            if doc is self.store.index or is_list or doc.field("moved_from"):
                found += entries
                notes = {e.note.path: e.note for e in entries if e.note and e.note.tree.links}
                pending += [note for path, note in notes.items() if path not in seen]
                seen |= notes.keys()
        return found

    @cached_property
    def pointers(self) -> dict[Sentence, Document]:
        """Each sentence of an index line has the note that the line stands for."""
        found: dict[Sentence, Document] = {}
        for doc, link, note, leads_line in reversed(self.entries):
            if note and leads_line and note is not doc:
                # The line runs on to the end of its block, unless a later line has taken over.
                sentences, line = doc.block_at(link.start).sentences, line_span(doc.text, link.start)[0]
                for at in range(bisect_right(sentences, line, key=lambda sentence: sentence.end), len(sentences)):
                    if sentences[at] in found:
                        break
                    found[sentences[at]] = note
        return found

    def cited_by(self, doc: Document) -> Iterator[Document]:
        """A file leads to these notes: by name, by a link to their folder, or by a glob that lists them."""
        for link in self.links_of(doc):
            if note := self.resolve(doc, link):
                yield note
                continue
            name = self.name_of(doc, link) or ""
            if name in self.store.source.entries:
                yield from (note for note in self.store.notes if note.source.name.startswith(f"{name}/"))
            elif "*" in name and lists_notes(doc, link):
                yield from (note for note in self.store.notes if fnmatchcase(note.source.name, name))

    def reachable(self, starts: Iterable[Document]) -> set[Path]:
        pending = list(starts)
        seen = {doc.path for doc in pending}
        for doc in pending:
            for note in self.cited_by(doc):
                if note.path not in seen:
                    seen.add(note.path)
                    pending.append(note)
        return seen
