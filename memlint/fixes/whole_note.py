"""Carries a note whole into another file, as `merge` does. Any sentence may limit the others, so none is left out."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from memlint.analysis.links import TYPE_PREFIX, IndexEntry
from memlint.engine.suppressions import in_comments
from memlint.fixes.blocks import after_bullet, ends_in_open_block, find_file_title, list_titles, title_words_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, append_paragraph, definitions_in, edited_within, words_in
from memlint.fixes.index_lines import AROUND_HOOK, field_words, inert, is_neutral, item_of, quoted_target, title_words
from memlint.fixes.links import label_of, retire
from memlint.model import MemlintError, Span
from memlint.text import squeezed
from memlint.tree.nodes import Document

# These act on a whole file, and would not act as words in its body.
LIMITING_FIELDS = ("expires", "paths", "status")
BOOKKEEPING = ("metadata", "modified", "moved_from", "node_type", "originsessionid", "type")
# This is the file that a link, an image or a link's definition names.
TARGET = re.compile(r"(?m)(?:\]\(|^ {0,3}\[[^\]\n]+\]: *)(?:<([^>#\n]+)|([^\s)#<]+))")


def limits_of(doc: Document) -> set[str]:
    """These fields and comments bind all of a file. Each is in the words of an error message."""
    fields = {f"`{field.key}: {field.value}`" for field in doc.fields if field.key in LIMITING_FIELDS}
    return fields | {f"`memlint-disable {one.name}`" for one in in_comments(doc) if one.line is None}


def why_not_joinable(note: Document, text: str) -> str:
    """A note must read the same inside another text, and leave that text reading the same."""
    if note.source.problem:
        return note.source.detail
    if ends_in_open_block(note.source.text):
        return "it ends inside a code block or comment"
    own, theirs = definitions_in(note.source.text), definitions_in(text)
    if any(squeezed(own[label]) != squeezed(theirs[label]) for label in own.keys() & theirs.keys()):
        return "the two files define one link label or footnote in different ways"
    return ""


def name_of(note: Document) -> str:
    """The name is its `name`, or else that of its file, without a prefix for its type."""
    name = field_words(note, "name") or note.path.stem
    return name if " " in name else TYPE_PREFIX.sub("", name.replace("_", "-"))


def way_to(file: Path | str, target: Path) -> str:
    return quoted_target(Path(os.path.relpath(file, target.parent)).as_posix())


def rebase_links(doc: Document, target: Path, taken: Collection[Span]) -> Iterator[Edit]:
    """Relative links and images outside the `taken` spans must work from the folder of the target."""
    for match in TARGET.finditer(doc.text, doc.body) if target.parent != doc.path.parent else ():
        start, end = match.span(match.lastindex or 0)
        name = unquote(doc.text[start:end])
        file = os.path.normpath(doc.path.parent / name)
        # A link that finds nothing from the note was written from the project's root, and works there.
        if not os.path.isabs(name) and os.path.lexists(file) and not any(a <= start < b for a, b in taken):
            yield Edit(doc.path, start, end, way_to(file, target))


def relinked(context: FixContext, doc: Document, span: Span, target: Path, joined: Collection[Path]) -> str:
    """A piece of a file gets links that work from `target`. A link to one of the `joined` notes keeps its label."""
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
            edits.append(Edit(path, link.start, link.end, f"[{label_of(doc, link)}]({way_to(note.path, target)})"))
    edits += rebase_links(doc, target, [*doc.tree.code, *((edit.start, edit.end) for edit in edits)])
    return edited_within(doc.source.text, span, edits).replace("\r\n", "\n")


def body_for(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> str:
    body = relinked(context, note, (note.body, len(note.source.text)), target, joined)
    return re.sub(r"\A\ufeff?(?:[ \t]*\n)*", "", body).rstrip()


def headings_over(context: FixContext, entry: IndexEntry, note: Document) -> list[str]:
    """The index's title and a heading for the note's type say nothing, and are left out."""
    plain = (note.type, context.phrase(entry.doc, "more").lower(), "")
    titles = list_titles(entry.doc.block_at(entry.link.start))
    titles = [one for one in titles if not (one is find_file_title(entry.doc) and one.level == 1 and is_neutral(one))]
    names = (inert(title_words_of(title).lstrip("-+* ")) for title in titles if title.sentences)
    return [name for name in names if name.lower() not in plain]


def index_words(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> Iterator[str]:
    """Each index line gives what it says beyond the note's name, after the headings that it stands under."""
    for entry in context.lines_of.get(note.path, ()):
        start, end = item_of(entry)
        if entry.leads_line and title_words(entry) <= words_in(name_of(note)):
            words = relinked(context, entry.doc, (entry.link.end, end), target, joined).lstrip(AROUND_HOOK)
        else:
            words = relinked(context, entry.doc, (after_bullet(entry.doc, start), end), target, joined)
        yield ": ".join(filter(None, (*headings_over(context, entry, note), squeezed(words))))


def summaries_of(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> list[str]:
    """These are its description, index lines and other fields. One goes only if another, or the body, opens with it."""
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
    """Texts that differ only in wrapping, capitals or the last full stop have one wording, which ends in a stop."""
    return squeezed(text).casefold().rstrip(".") + ". "


def why_not_mergeable(context: FixContext, note: Document, keep: Document, text: str) -> str:
    """`text` is that of the kept note, with the notes that have been added so far."""
    if reason := why_not_joinable(note, text):
        return reason
    if unshared := limits_of(note) ^ limits_of(keep):
        return f"only one of them has {min(unshared)}, which binds a whole note"
    return "" if context.may_move(note.path, keep.path) else "git shares one of them and ignores the other"


def section_for(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> str:
    """Its heading is of the first level, so that no heading of the kept note reaches over it."""
    name, body = name_of(note), body_for(context, note, target, joined)
    heading = f"# {name}"
    if find_file_title(note) and body.startswith("# "):
        heading, _, body = body.partition("\n")
        if not words_in(name) <= words_in(heading):
            heading = f"{heading.rstrip()} ({name})"
    return "\n\n".join(filter(None, (heading, *summaries_of(context, note, target, joined), body.lstrip("\n")))) + "\n"


def merge(context: FixContext, keep: Document, others: Sequence[Document], description: str) -> Fix:
    joined = {note.path for note in (keep, *others)}
    sections: list[str] = []
    for note in others:
        if reason := why_not_mergeable(context, note, keep, "\n".join((keep.source.text, *sections))):
            raise MemlintError(f"{note.source.name} was not merged into {keep.source.name}: {reason}")
        sections.append(section_for(context, note, keep.path, joined))
    fix = retire(context, others, description, keep)
    return fix._replace(edits=(*fix.edits, append_paragraph(keep.source, "\n".join(sections))))
