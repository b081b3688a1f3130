"""Mends the links to notes that go: they are pointed at the note that takes over, or taken out."""

import os
import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from memlint.analysis.links import IndexEntry
from memlint.fixes.blocks import span_with_markup
from memlint.fixes.context import FixContext
from memlint.fixes.cuts import cut_out
from memlint.fixes.edits import Edit, closed, words_in
from memlint.fixes.index_lines import has_mere_title, item_of, quoted_target
from memlint.model import Link, Span
from memlint.tree.nodes import Document

BRACKETED = re.compile(r"\([^()]*(?:\([^()]*\)[^()]*)*\)")
PROSE = ("text", "item", "quote")
POINTING = frozenset(("see-also", "conjunction"))
# A link's definition or a footnote, with the lines that it wraps onto and the paragraphs that are indented under it.
DEFINITION = re.compile(r"(?m)^ {0,3}(\[[^\]\n]+\]):.*\n(?:(?:\r?\n)*[ \t]+[^\s\[].*\n|[^\s\[#*+-].*\n)*")
# The file that a link, an image or a link's definition names.
TARGET = re.compile(r"(?m)(?:\]\(|^ {0,3}\[[^\]\n]+\]: *)(?:<([^>#\n]+)|([^\s)#<]+))")


def definitions_in(text: str) -> dict[str, str]:
    """The lines of each link definition and footnote, by its label in small letters."""
    return {match[1].casefold(): match[0] for match in DEFINITION.finditer(closed(text))}


def span_of(doc: Document, link: Link) -> Span:
    """With the backticks around a mention."""
    is_quoted = (link.start - 1, link.end + 1) in doc.tree.code
    return (link.start - 1, link.end + 1) if is_quoted else (link.start, link.end)


def is_in_code(doc: Document, link: Link) -> bool:
    """Whether it is a word of a command or a longer piece of code, which is not ours to reword."""
    return span_of(doc, link) == (link.start, link.end) and doc.is_code(link.start)


def label_of(doc: Document, link: Link) -> str:
    """What is left of a link that leads nowhere."""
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
    """Whether a line of an index is about this note alone, so that it goes with the note."""
    doc, (start, end) = entry.doc, item_of(entry)
    has_items = any(child.kind == "item" and child.start < end for child in doc.block_at(entry.link.start).children)
    staying = [e for e in context.links_in(doc) if start <= e.link.start < end and e.note]
    staying = [e for e in staying if e.note and e.note.path not in gone]
    is_index = doc.path in context.indexes
    return is_index and entry.leads_line and not has_items and not staying


def only_points(context: FixContext, doc: Document, span: Span) -> bool:
    """Whether a piece of text is links and words such as "see" or "related", and claims nothing."""
    start, end = span
    entries = [entry for entry in context.links_in(doc) if start <= entry.link.start < end]
    rest, done = "", start
    for entry in entries:
        first, last = span_of(doc, entry.link)
        rest += doc.text[done:first] + " "
        done = last
    words = (token for token in context.read(doc, rest + doc.text[done:end]).tokens if words_in(token.text))
    return bool(entries) and all(map(has_mere_title, entries)) and all(word.cues & POINTING for word in words)


def pointer_around(context: FixContext, entry: IndexEntry) -> Span | None:
    """The pointer is the sentence or the bracket around a link, if that does nothing but point."""
    doc, at = entry.doc, entry.link.start
    for sentence in doc.sentences_in(at, entry.link.end)[:1]:
        # Like a heading, a sentence that leads into other blocks sets their scope.
        if sentence.kind not in PROSE or (sentence.block.children and sentence is sentence.block.sentences[-1]):
            return None
        whole = span_with_markup(sentence)
        for span in (whole, *(match.span() for match in BRACKETED.finditer(doc.text, *whole))):
            if span[0] <= at < span[1] and only_points(context, doc, span):
                return span
    return None


def out_of_list(doc: Document, link: Link, listed: Sequence[Link], follows_one_that_stays: bool) -> Edit:
    """Take one link out of "See a, b and c", with what joins it to its neighbour."""
    position, (start, end) = listed.index(link), span_of(doc, link)
    if follows_one_that_stays:
        return Edit(doc.path, span_of(doc, listed[position - 1])[1], end)
    return Edit(doc.path, start, span_of(doc, listed[position + 1])[0])


def unlink(context: FixContext, doc: Document, entries: Sequence[IndexEntry], lines: Sequence[Span]) -> list[Edit]:
    """Take out links, and `lines` with them. A sentence that only points goes; any other keeps its words."""
    cuts, edits = list(lines), []
    for entry in entries:
        link = entry.link
        if is_in_code(doc, link) or any(start <= link.start < end for start, end in cuts):
            continue
        if pointer := pointer_around(context, entry):
            listed = [e.link for e in context.links_in(doc) if pointer[0] <= e.link.start < pointer[1]]
            staying = [other for other in listed if all(other != going.link for going in entries)]
            if staying:
                edits.append(out_of_list(doc, link, listed, staying[0].start < link.start))
            else:
                cuts.append(pointer)
        elif link.kind != "mention" or doc.path in context.indexes:
            edits.append(Edit(doc.path, link.start, link.end, label_of(doc, link)))
    return [*edits, *cut_out(doc, cuts)]


def links_to(context: FixContext, gone: Collection[Path]) -> Iterator[IndexEntry]:
    """From the files that stay, instruction files among them."""
    for doc in (*context.store.memory, *context.store.instructions):
        if doc.path not in gone:
            yield from (entry for entry in context.links_in(doc) if entry.note and entry.note.path in gone)


def repair_links(context: FixContext, gone: Collection[Path], heir: Document | None = None) -> list[Edit]:
    """An heir gets the links to the notes that go, and one of their index lines if it has none."""
    edits: list[Edit] = []
    is_listed = not heir or any(entry.leads_line for entry in context.lines_of.get(heir.path, ()))
    for _, group in groupby(links_to(context, gone), lambda entry: entry.doc.path):
        entries = list(group)
        doc = entries[0].doc
        if not context.may_write(doc):
            continue
        lines, loose = [], []
        for entry in entries:
            is_line = owns_item(context, entry, gone)
            if is_line and is_listed:
                lines.append(item_of(entry))
            elif any(start <= entry.link.start < end for start, end in lines):
                continue
            elif heir and doc is not heir and not (entry.leads_line and is_listed and doc is context.store.index):
                edits.append(repoint(context, entry, heir))
                is_listed = is_listed or is_line
            else:
                loose.append(entry)
        edits += unlink(context, doc, loose, lines)
    return edits


def way_to(file: Path, folder: Path) -> str:
    """The target of a link to a file, for a text in `folder`."""
    return quoted_target(Path(os.path.relpath(file, folder)).as_posix())


def rebase_links(doc: Document, folder: Path, edits: Sequence[Edit]) -> list[Edit]:
    """Keep relative links and images working when the text moves to another folder, but for those in `edits`."""
    rebased = []
    taken = [*doc.tree.code, *((edit.start, edit.end) for edit in edits)]
    for match in TARGET.finditer(doc.text, doc.body) if folder != doc.path.parent else ():
        start, end = match.span(match.lastindex or 0)
        target = unquote(doc.text[start:end])
        file = os.path.normpath(doc.path.parent / target)
        # A link that finds nothing from the note was written from the project's root, and works there.
        if not os.path.isabs(target) and os.path.lexists(file) and not any(a <= start < b for a, b in taken):
            rebased.append(Edit(doc.path, start, end, way_to(Path(file), folder)))
    return rebased
