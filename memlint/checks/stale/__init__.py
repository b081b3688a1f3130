"""These checks find notes that were true when they were written, and are no longer."""

from typing import Any

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.model import Violation
from memlint.tree.nodes import Sentence

# Of a note's stale sentences, the one that is surest and tells the reader most is reported.
EXPIRED_NOTE, PASSED_DATE, OVERTAKEN, RUN_OUT_TIME, OLD_STATUS, OLD_SCHEDULE, EXCUSE = 20, 9, 9, 6, 4, 3, 1
IN_BODY, IN_INDEX_LINE = 1, -5


def weigh(context: CheckContext, sentence: Sentence) -> float:
    """The note's own sentence is the one to edit. Its description and its index line only sum it up."""
    return IN_INDEX_LINE if context.is_pointer(sentence) else 0 if sentence.kind == "description" else IN_BODY


def report(context: CheckContext, sentence: Sentence, weight: float, facts: dict[str, Any], **rest: Any) -> Violation:
    weight += weigh(context, sentence)
    return Violation(locate(sentence), facts, cause=context.cause_of(sentence), weight=weight, **rest)


def group_passed_time(sentence: Sentence) -> str:
    """The times that have passed in a note are shown as one finding, and so are those in a section of the index."""
    return f"passed {sentence.doc.path} {sentence.topic.start if sentence.doc.role == 'index' else ''}"
