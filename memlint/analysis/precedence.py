"""Which of a note's stale passages is reported: the one that is surest and tells the reader most."""

from memlint.analysis.topics import Topic
from memlint.model import Statement

EXPIRED_NOTE, PASSED_DATE, RUN_OUT_TIME, OLD_STATUS, OLD_SCHEDULE, EXCUSE = 20, 9, 6, 4, 3, 1
# The note's own sentence is the one to edit; its description and its index line only sum it up.
IN_BODY, IN_INDEX_LINE = 1, -5
CAN_BE_FIXED = 1.5


def precedence(of_kind: float, topic: Topic, statement: Statement) -> float:
    if topic.kind == "pointer":
        return of_kind + IN_INDEX_LINE
    return of_kind if statement.kind == "description" else of_kind + IN_BODY
