"""These checks find notes that were true when they were written, and are no longer."""

from typing import Any

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.model import Violation
from memlint.tree.nodes import Sentence

# These are weights. Of a note's stale sentences, the one that is surest and tells the reader most is reported.
EXPIRED_NOTE = 20
PASSED_DATE = OVERTAKEN = 9
RUN_OUT_TIME = 6
OLD_STATUS = 4
OLD_SCHEDULE = 3
EXCUSE = 1
IN_BODY, IN_INDEX_LINE = 1, -5


def weigh(context: CheckContext, sentence: Sentence) -> float:
    """The note's own sentence is the one to edit. Its description and its index line only sum it up."""
    return IN_INDEX_LINE if context.is_pointer(sentence) else 0 if sentence.kind == "description" else IN_BODY


def as_stale(context: CheckContext, sentence: Sentence, weight: float, facts: dict[str, Any], **rest: Any) -> Violation:
    weight += weigh(context, sentence)
    if context.is_buried(sentence):
        rest["severity"] = "info"
    return Violation(locate(sentence), facts, cause=context.cause_of(sentence), weight=weight, **rest)


def group_passed_time(sentence: Sentence) -> str:
    """The times that have passed in a note are shown as one finding, and so are those in a section of the index."""
    return f"passed {sentence.doc.path} {sentence.topic.start if sentence.doc.role == 'index' else ''}"
