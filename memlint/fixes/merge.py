"""Merges notes into one. Each is added whole to the note that is kept, under a heading of its own."""

from collections.abc import Collection, Sequence
from pathlib import Path

from memlint.fixes.blocks import find_file_title
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, words_in
from memlint.fixes.fixers.duplicates import are_one_fact
from memlint.fixes.index_lines import ends_in_open_block
from memlint.fixes.retirement import retire
from memlint.fixes.whole_note import body_for, limits_of, name_of, summaries_of, why_not_joinable
from memlint.model import MemlintError
from memlint.tree.nodes import Document


def why_not_mergeable(context: FixContext, note: Document, keep: Document, text: str) -> str:
    """`text` is that of the kept note, with the notes that have been added so far."""
    if reason := why_not_joinable(note, text):
        return reason
    if unshared := limits_of(note) ^ limits_of(keep):
        return f"only one of them has {min(unshared)}, which binds a whole note"
    if not context.may_move(note.path, keep.path):
        return "git shares one of them and ignores the other"
    return f"{keep.source.name} ends inside a code block or comment" if ends_in_open_block(text) else ""


def section_for(context: FixContext, note: Document, keep: Document, joined: Collection[Path]) -> str:
    """Its heading is of the first level, so that no heading of the kept note reaches over it. A mere copy gets none."""
    target = keep.path
    summaries = summaries_of(context, note, target, joined)
    if are_one_fact(context, note, keep) and set(summaries) <= set(summaries_of(context, keep, target, joined)):
        return ""
    name, body = name_of(note), body_for(context, note, target, joined)
    heading = f"# {name}"
    if find_file_title(note) and body.startswith("# "):
        heading, _, body = body.partition("\n")
        if not words_in(name) <= words_in(heading):
            heading = f"{heading.rstrip()} ({name})"
    return "\n\n".join(filter(None, (heading, *summaries, body.lstrip("\n")))) + "\n"


def merge(context: FixContext, keep: Document, others: Sequence[Document], description: str) -> Fix:
    joined = {note.path for note in (keep, *others)}
    sections: list[str] = []
    for note in others:
        if reason := why_not_mergeable(context, note, keep, "\n".join((keep.source.text, *sections))):
            raise MemlintError(f"{note.source.name} was not merged into {keep.source.name}: {reason}")
        sections.append(section_for(context, note, keep, joined))
    added = "\n".join(filter(None, sections))
    fix = retire(context, others, description, keep)
    gain = [appended(keep.path, keep.source.text, added)] if added else []
    return fix._replace(edits=(*fix.edits, *gain), needs=(Edit(keep.path, 0, 0),))
