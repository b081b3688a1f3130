"""All that a note says, as text for another file. `merge` and `promote` judge no sentence: any may limit the others."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from memlint.analysis.links import TYPE_PREFIX, IndexEntry
from memlint.engine.suppressions import in_comments
from memlint.fixes.blocks import after_bullet, find_file_title, list_titles, title_words_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, edited, words_in
from memlint.fixes.frontmatter import field_words
from memlint.fixes.index_lines import (
    AROUND_HOOK,
    ends_in_open_block,
    inert,
    is_heading_for,
    is_neutral,
    item_of,
    title_words,
)
from memlint.fixes.links import definitions_in, label_of, rebase_links, way_to
from memlint.model import Span
from memlint.text import squeezed
from memlint.tree.nodes import Block, Document

# These act on a whole file, and would not act as words in its body.
LIMITING_FIELDS = ("expires", "paths", "status")
BOOKKEEPING = ("metadata", "modified", "moved_from", "node_type", "originsessionid", "type")


def limits_of(doc: Document) -> set[str]:
    """The fields and comments that bind all of a file, each in the words of an error message."""
    fields = {f"`{field.key}: {field.value}`" for field in doc.fields if field.key in LIMITING_FIELDS}
    return fields | {f"`memlint-disable {one.name}`" for one in in_comments(doc) if one.line is None}


def why_not_joinable(note: Document, text: str) -> str:
    """Why a note would read otherwise, or make a text read otherwise, if it stood in that text."""
    if note.source.problem:
        return note.source.detail
    if ends_in_open_block(note.source.text):
        return "it ends inside a code block or comment"
    own, theirs = definitions_in(note.source.text), definitions_in(text)
    if any(squeezed(own[label]) != squeezed(theirs[label]) for label in own.keys() & theirs.keys()):
        return "the two files define one link label or footnote in different ways"
    return ""


def name_of(note: Document) -> str:
    """Its `name`, or else the name of its file, without a prefix for its type."""
    name = field_words(note, "name") or note.path.stem
    return name if " " in name else TYPE_PREFIX.sub("", name.replace("_", "-"))


def relinked(context: FixContext, doc: Document, span: Span, target: Path, joined: Collection[Path]) -> str:
    """A piece of a file with links that work from `target`. A link to one of the `joined` notes keeps its label."""
    path, store = doc.path, context.source
    stays_in_store = target in context.docs
    # Nobody else can follow a link into a store that is not in the project.
    is_near = stays_in_store or path.is_relative_to(store.project or target.parent)
    edits = []
    for _, link, note, _ in context.links_in(doc):
        if not note or link.kind == "mention":
            continue
        if note.path in joined or (link.kind == "link" and not is_near):
            edits.append(Edit(path, link.start, link.end, label_of(doc, link)))
        elif link.kind == "wiki" and is_near and not stays_in_store:
            markdown = f"[{label_of(doc, link)}]({way_to(note.path, target.parent)})"
            edits.append(Edit(path, link.start, link.end, markdown))
    edits += rebase_links(doc, target.parent, edits)
    start, end = span
    inner = (edit for edit in edits if start <= edit.start < end)
    moved = [edit._replace(start=edit.start - start, end=edit.end - start) for edit in inner]
    return edited(doc.source.text[start:end], moved).replace("\r\n", "\n")


def body_for(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> str:
    body = relinked(context, note, (note.body, len(note.source.text)), target, joined)
    return re.sub(r"\A\ufeff?(?:[ \t]*\n)*", "", body).rstrip()


def own_entries(context: FixContext, note: Document) -> Iterator[IndexEntry]:
    """Its entries in the indexes, but for a mention in the line of another note."""
    for entry in context.lines_of.get(note.path, ()):
        start, end = item_of(entry)
        leading = (e for e in context.links_in(entry.doc) if e.leads_line and start <= e.link.start < end)
        if all(other.note in (note, None) or other.link.start > entry.link.start for other in leading):
            yield entry


def headings_over(context: FixContext, entry: IndexEntry, note: Document) -> list[str]:
    """The headings and labels over an index line, but for the index's title and a heading for the note's type."""
    plain, file_title = (note.type, context.phrase(entry.doc, "more")), find_file_title(entry.doc)

    def says_nothing(title: Block) -> bool:
        is_title = title is file_title and title.level == 1
        is_plain = is_title or any(is_heading_for(title_words_of(title), kind) for kind in plain)
        return not title.sentences or (is_plain and is_neutral(context, [title]))

    titles = list_titles(entry.doc.block_at(entry.link.start))
    return [inert(title_words_of(title).lstrip("-+* ")) for title in titles if not says_nothing(title)]


def index_words(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> Iterator[str]:
    """What each of its index lines says beyond its name, after the headings that the line stands under."""
    for entry in own_entries(context, note):
        start, end = item_of(entry)
        if entry.leads_line and title_words(entry) <= words_in(name_of(note)):
            words = relinked(context, entry.doc, (entry.link.end, end), target, joined).lstrip(AROUND_HOOK)
        else:
            words = relinked(context, entry.doc, (after_bullet(entry.doc, start), end), target, joined)
        yield ": ".join(filter(None, (*headings_over(context, entry, note), squeezed(words))))


def summaries_of(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> list[str]:
    """Its description, its index lines and its other fields. One goes only if another, or the body, opens with it."""
    keys = [field.key for field in note.fields if field.key not in ("name", "description", *LIMITING_FIELDS)]
    fields = [f"{key}: {field_words(note, key)}" for key in keys if key not in BOOKKEEPING]
    said = [wording(note.source.text[note.body :])]
    summaries = []
    for summary in (field_words(note, "description"), *index_words(context, note, target, joined), *fields):
        if summary and not any(other.startswith(wording(summary)) for other in said):
            said.append(wording(summary))
            summaries.append(summary)
    return summaries


def wording(text: str) -> str:
    """The same for two texts that differ only in wrapping, capitals or the last full stop. It ends in a stop."""
    return squeezed(text).casefold().rstrip(".") + ". "
