"""When notes are retired, the links to them are pointed at the note that takes over, or taken out."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath

from memlint.analysis.links import IndexEntry
from memlint.fixes.blocks import span_with_markup
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, edited_within, words_in
from memlint.fixes.index_lines import has_mere_title, item_of, quoted_target
from memlint.fixes.passages import cut_out
from memlint.model import Link, Span
from memlint.tree.nodes import Document

PROSE = ("text", "item", "quote")
POINTING = frozenset(("see-also", "conjunction"))


def span_of(doc: Document, link: Link) -> Span:
    """The span takes in the backticks around a mention."""
    is_quoted = (link.start - 1, link.end + 1) in doc.tree.code
    return (link.start - 1, link.end + 1) if is_quoted else (link.start, link.end)


def label_of(doc: Document, link: Link) -> str:
    """The label is what is left of a link that leads nowhere."""
    source = doc.source.text[link.start : link.end]
    if link.kind == "wiki":
        return source.strip("[]").rpartition("|")[2].replace("_", " ")
    label = re.sub(r"\A\[|\](?:\(.*\)|\[.*\])?\Z", "", source, flags=re.DOTALL)
    return re.sub(r"(?i)\.md(?=`?\Z)", "", label)


def repoint(context: FixContext, entry: IndexEntry, heir: Document) -> Edit:
    doc, link, prefix = entry.doc, entry.link, context.source.link_prefix
    target = posixpath.relpath(heir.source.name, posixpath.dirname(doc.source.name) or ".")
    if context.source.absolute_pointers:
        target = context.source.pointer_to(heir.source.name)
    if link.kind == "wiki":
        alias = re.search(r"\|[^\]]*", doc.source.text[link.start : link.end])
        new = f"[[{PurePosixPath(target).stem}{alias[0] if alias else ''}]]"
    elif link.kind == "link":
        new = f"[{label_of(doc, link)}]({quoted_target(target)})"
    elif prefix and doc.text.startswith(prefix, link.start):
        new = prefix + heir.source.name.removesuffix(".md")
    else:
        # A mention may give the way from the project's root, which stays.
        folder = re.match(rf".*/{re.escape(context.source.path.name)}/", link.target)
        new = folder[0] + heir.source.name if folder else target
    return Edit(doc.path, link.start, link.end, new)


def owns_item(context: FixContext, entry: IndexEntry, gone: Collection[Path]) -> bool:
    """A line of an index that is about this note alone goes with the note."""
    doc, (start, end) = entry.doc, item_of(entry)
    has_items = any(child.kind == "item" and child.start < end for child in doc.block_at(entry.link.start).children)
    notes = {e.note.path for e in context.links_in(doc) if start <= e.link.start < end and e.note}
    return doc.path in context.indexes and entry.leads_line and not has_items and notes.issubset(gone)


def find_pointer(context: FixContext, entry: IndexEntry, gone: Collection[Path]) -> Span | None:
    """A pointer is a sentence that has nothing but links that go, and words such as "see" or "related"."""
    doc = entry.doc
    for sentence in doc.sentences_in(entry.link.start, entry.link.end)[:1]:
        # Like a heading, a sentence that leads into other blocks sets their scope.
        if sentence.kind not in PROSE or (sentence.block.children and sentence is sentence.block.sentences[-1]):
            return None
        start, end = span_with_markup(sentence)
        entries = [one for one in context.links_in(doc) if start <= one.link.start < end]
        rest = edited_within(doc.text, (start, end), (Edit(doc.path, *span_of(doc, one.link), " ") for one in entries))
        only_points = all(token.cues & POINTING for token in context.read(doc, rest).tokens if words_in(token.text))
        if only_points and entries and all(e.note and e.note.path in gone and has_mere_title(e) for e in entries):
            return start, end
    return None


def links_to(context: FixContext, gone: Collection[Path]) -> Iterator[IndexEntry]:
    """The links are those of the files that stay, instruction files among them."""
    for doc in (*context.store.memory, *context.store.instructions):
        if doc.path not in gone:
            yield from (entry for entry in context.links_in(doc) if entry.note and entry.note.path in gone)


def retire(context: FixContext, notes: Sequence[Document], description: str, heir: Document | None = None) -> Fix:
    """An heir holds what the notes said. It gets the links to them, and one of their index lines if it has none."""
    gone = {note.path for note in notes}
    edits: list[Edit] = []
    is_listed = not heir or any(entry.leads_line for entry in context.lines_of.get(heir.path, ()))
    for doc, entries in groupby(links_to(context, gone), lambda entry: entry.doc):
        cuts: list[Span] = []
        for entry in entries if context.may_write(doc) else ():
            link, is_line = entry.link, owns_item(context, entry, gone)
            if any(start <= link.start < end for start, end in cuts):
                continue
            if is_line and is_listed:
                cuts.append(item_of(entry))
            elif heir and doc is not heir and not (entry.leads_line and is_listed and doc is context.store.index):
                edits.append(repoint(context, entry, heir))
                is_listed = is_listed or is_line
            elif span_of(doc, link) == (link.start, link.end) and doc.is_code(link.start):
                continue  # A word of a command or of a longer piece of code is not ours to change.
            elif pointer := find_pointer(context, entry, gone):
                cuts.append(pointer)
            elif link.kind != "mention" or doc.path in context.indexes:
                edits.append(Edit(doc.path, link.start, link.end, label_of(doc, link)))
        edits += cut_out(doc, cuts)
    return Fix(description, tuple(edits), tuple(context.source.path / note.source.name for note in notes))


def may_go(context: FixContext, note: Document) -> bool:
    """A note that an instruction file imports or links is not a fix's to remove."""
    source = note.source
    is_own_file = context.source.path / source.name == source.path and context.may_write(note)
    can_be_unlinked = all(context.may_write(entry.doc) for entry in links_to(context, {note.path}))
    return source.role == "note" and not source.at_start and is_own_file and can_be_unlinked
