"""Finds an index line or a description that calls a note's work open, when the note itself says that it is done."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span, quote_words
from memlint.analysis.subjects import Overtaken
from memlint.model import Span
from memlint.tree.nodes import Document, read_snippet

STATUS_LABELS = ("snapshot", "update")


def find_final_status(note: Document) -> Span | None:
    """The `status` field counts first. Else a note grows at its end, so its last status is the latest."""
    if field := note.field("status"):
        states = {sentence.state for sentence in read_snippet(field.value, note.languages).sentences}
        return (field.start, field.end) if states == {"done"} else None
    last = next((sentence for sentence in reversed(note.sentences) if sentence.state and not sentence.part), None)
    if (
        last
        and last.state == "done"
        and not last.block.is_title
        and last.reading.tokens[0].cues.intersection(STATUS_LABELS)
    ):
        return last.start, last.end
    return None


def find(context: CheckContext) -> Iterator[Overtaken]:
    for sentence in context.find_live("open", "open-title"):
        note = context.note_of(sentence)
        is_summary = note is not sentence.doc or sentence.kind == "description"
        # A rule about backlogs is no backlog, and a summary may tell of work in several states.
        if not is_summary or not sentence.open_words or note.type == "feedback" or "closed" in sentence.block.cues:
            continue
        if span := find_final_status(note):
            later = locate_span(note, *span, "later")
            words, variant = (
                quote_words(sentence, *sentence.open_words).strip(":—-( "),
                "" if note is sentence.doc else "index",
            )
            yield Overtaken(sentence, words, note.path.name, variant, later.text, later=later)
