"""Merges notes into one. Every sentence that the kept note lacks is added to it, under its old title."""

from collections.abc import Sequence

from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, edited
from memlint.fixes.index_lines import ends_in_open_block, hook_of, title_of
from memlint.fixes.links import rebase_links, unlink
from memlint.fixes.retirement import retire
from memlint.fixes.sentences import after_label, cuts_keeping_labels, sentence_spans, squeezed
from memlint.model import Document, MemlintError, Statement

Said = tuple[tuple[str, ...], str]  # a sentence with its frame


def wording(text: str) -> str:
    """The same for two sentences that differ only in wrapping, bold type or their full stop."""
    return squeezed(text.replace("**", "")).rstrip(".")


def sentences_of(context: FixContext, note: Document) -> dict[Statement, Said]:
    """Code, tables, numbered steps and whatever leads into a list are left out: they only make sense whole."""
    text, frames = note.source.text, context.frames(note)
    leads = {note.parsed.statements[s.lead] for s in note.parsed.statements if s.lead >= 0}
    title = frames.title
    sentences = {}
    for statement, span in sentence_spans(note).items():
        start, end = after_label(note, statement, span)
        if statement.kind in ("text", "item") and statement not in leads and not frames.is_step(statement):
            frame = tuple(words for words in frames.frame_of(statement) if words != title)
            sentences[statement] = (frame, wording(text[start:end]))
    return sentences


def summaries_of(context: FixContext, note: Document) -> list[str]:
    """Its description and the hooks of its index lines, which may say what the body does not."""
    description = note.parsed.field("description")
    hooks = [hook_of(entry) for entry in context.lines_of.get(note.source.path, ()) if entry.leads_line]
    return [note.source.text[description.start : description.end], *hooks] if description else hooks


def new_text(context: FixContext, note: Document, keep: Document, merged: Sequence[Document], known: set[Said]) -> str:
    """What a note says beyond `known`, to which that is then added."""
    path, text = note.source.path, note.source.text
    sentences = sentences_of(context, note)
    cuts = cuts_keeping_labels(note, [statement for statement, said in sentences.items() if said in known])
    known.update(sentences.values())
    inner = [e for e in context.links_in(note) if any(e.note is doc for doc in (keep, *merged))]
    inner = [e for e in inner if not any(start <= e.link.start < end for start, end in cuts)]
    edits = [Edit(path, 0, note.parsed.body), *unlink(context, note, inner, cuts)]
    edits += rebase_links(note, keep.source.path.parent, edits)
    body = edited(text, edits).strip("\ufeff\r\n ")
    summaries = []
    for summary in map(squeezed, summaries_of(context, note)):
        if summary and ((), wording(summary)) not in known:
            known.add(((), wording(summary)))
            summaries.append(summary)
    title = context.frames(note).title
    paragraphs = list(filter(None, (*summaries, body.removeprefix(title).strip("\r\n"))))
    if not paragraphs:
        return ""
    heading = title.lstrip("# ") or title_of(note) or note.source.path.stem
    return "\n\n".join((f"## {heading}", *paragraphs)) + "\n"


def refuse_unless_alike(context: FixContext, keep: Document, note: Document) -> None:
    names = f"{note.source.name} was not merged into {keep.source.name}"
    expiries = {field and field.value for field in (doc.parsed.field("expires") for doc in (keep, note))}
    if note.source.problem:
        raise MemlintError(f"{names}: {note.source.detail}")
    if len(expiries) > 1:
        raise MemlintError(f"{names}: they do not expire on the same day")
    if not context.may_move(note.source.path, keep.source.path):
        raise MemlintError(f"{names}: git shares one of them and ignores the other")
    if ends_in_open_block(keep.source.text) or ends_in_open_block(note.source.text):
        raise MemlintError(f"{names}: one of them ends inside a code block or comment")


def merge(context: FixContext, keep: Document, others: Sequence[Document], description: str) -> Fix:
    for note in others:
        refuse_unless_alike(context, keep, note)
    known = {*sentences_of(context, keep).values(), *(((), wording(text)) for text in summaries_of(context, keep))}
    added = "\n".join(filter(None, (new_text(context, note, keep, others, known) for note in others)))
    fix = retire(context, others, description, keep)
    gain = [appended(keep.source.path, keep.source.text, added)] if added else []
    return fix._replace(edits=(*fix.edits, *gain), needs=(Edit(keep.source.path, 0, 0),))
