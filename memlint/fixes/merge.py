"""Merges notes into one. Every sentence that the kept note lacks is added to it, under its old title."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, edited, words_in
from memlint.fixes.index_lines import ends_in_open_block, hook_of, title_of
from memlint.fixes.links import rebase_links, unlink
from memlint.fixes.retirement import retire
from memlint.fixes.sentences import after_label, cuts_keeping_labels, field_words, sentence_spans, squeezed
from memlint.fixes.units import with_frames
from memlint.model import Document, MemlintError, Span, Statement

Said = tuple[tuple[str, ...], str]  # a sentence with its frame
CLAUSE_ENDS = frozenset(".!?,;:—()")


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


def sections_of(context: FixContext, note: Document) -> dict[int, Said]:
    """For each paragraph, item or block of code: all the text of its section, with the headings over that."""
    frames = context.frames(note)
    sections: dict[int, Said] = {}
    for is_heading, group in groupby(range(len(frames.units)), lambda position: frames.units[position].is_heading):
        if not is_heading:
            positions = list(group)
            headings = tuple(words for words in frames.frame_at(frames.starts[positions[0]]) if words != frames.title)
            text = wording("".join(frames.units[position].text for position in positions))
            sections |= dict.fromkeys(positions, (headings, text))
    return sections


def spare_spans(context: FixContext, note: Document, known: Collection[Said]) -> list[Span]:
    """Its sections and sentences that are known, and the headings and lead-ins under which nothing is then left."""
    frames, sections = context.frames(note), sections_of(context, note)
    going = {statement for statement, said in sentences_of(context, note).items() if said in known}
    content = [position for position, unit in enumerate(frames.units) if not unit.level]

    def is_spare(position: int) -> bool:
        statements = frames.statements_in(position)
        return sections[position] in known or (bool(statements) and going.issuperset(statements))

    spare = set(filter(is_spare, content))
    spare = with_frames(frames.units, spare) - with_frames(frames.units, set(content) - spare)
    spans = [
        (frames.starts[position], frames.starts[position] + len(frames.units[position].text)) for position in spare
    ]
    return spans + cuts_keeping_labels(note, {one for one in going if frames.position_of(one.start) not in spare})


def all_said(context: FixContext, note: Document) -> set[Said]:
    return {*sentences_of(context, note).values(), *sections_of(context, note).values()}


def summaries_of(context: FixContext, note: Document) -> list[str]:
    """Its description and the hooks of its index lines, which may say what the body does not."""
    hooks = [hook_of(entry) for entry in context.lines_of.get(note.source.path, ()) if entry.leads_line]
    return [field_words(note, "description"), *hooks]


def words_and_senses(context: FixContext, note: Document, text: str) -> set[tuple[str, bool]]:
    """Each word, and whether a negation stands before it in its clause. "Not" and "doesn't" count as one."""
    found: set[tuple[str, bool]] = set()
    is_denied = False
    for token in context.parse(note, text).tokens:
        is_denied = "negation" in token.cues or (is_denied and token.text not in CLAUSE_ENDS)
        if "negation" not in token.cues or "absolute" in token.cues:
            found.update((word, is_denied) for word in words_in(token.text))
    return found


def without_repeats(context: FixContext, note: Document, summaries: Sequence[str], opening: str) -> list[str]:
    """A summary goes if the opening paragraph, or a summary that stays, has every word of it in the same sense."""
    staying = list(summaries)
    for summary in reversed(summaries):
        own = words_and_senses(context, note, summary)
        others = (opening, *(other for other in staying if other != summary))
        if own and any(own <= words_and_senses(context, note, other) for other in others):
            staying.remove(summary)
    return staying


def new_text(context: FixContext, note: Document, keep: Document, merged: Sequence[Document], known: set[Said]) -> str:
    """What a note says beyond `known`, to which that is then added."""
    path, text = note.source.path, note.source.text
    cuts = spare_spans(context, note, known)
    known.update(all_said(context, note))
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
    body = body.removeprefix(title).strip("\r\n")
    opening = re.split(r"\n\s*\n", body)[0]
    paragraphs = list(filter(None, (*without_repeats(context, note, summaries, opening), body)))
    if not paragraphs:
        return ""
    if title and title == context.frames(keep).title and paragraphs[0].startswith("#"):
        return "\n\n".join(paragraphs) + "\n"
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
    known = {*all_said(context, keep), *(((), wording(text)) for text in summaries_of(context, keep))}
    added = "\n".join(filter(None, (new_text(context, note, keep, others, known) for note in others)))
    fix = retire(context, others, description, keep)
    gain = [appended(keep.source.path, keep.source.text, added)] if added else []
    return fix._replace(edits=(*fix.edits, *gain), needs=(Edit(keep.source.path, 0, 0),))
