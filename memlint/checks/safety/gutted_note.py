"""A note of which a rewrite has left only a stub."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line, locate_statement
from memlint.analysis.topics import TITLES
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Document, Statement, Violation

# What is left says that the cut was meant: the matter is over, or its text lives on somewhere else.
EXPLAINS = ("superseded", "closed", "gone")
SHARE_LOST = 0.85


class Options(RuleOptions, frozen=True):
    lost_words: Count  # at least so many are gone
    left_words: Count  # and at most so many are left in the body


def is_explained(doc: Document, body: list[Statement]) -> bool:
    has_pointer = bool(doc.parsed.links) or "://" in doc.text or any("`" in statement.text for statement in body)
    return has_pointer or any(not statement.cues.isdisjoint(EXPLAINS) for statement in doc.parsed.statements)


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for doc in context.store.notes:
        if doc.lost_words < options.lost_words or doc.source.role != "note":
            continue
        body = [statement for statement in doc.parsed.statements if statement.kind not in TITLES]
        left = sum(len(context.parse(statement).tokens) for statement in body)
        if left > options.left_words or doc.lost_words < SHARE_LOST * (doc.lost_words + left):
            continue
        is_blank = not body or any("elision" in statement.cues for statement in body)
        if is_blank or not is_explained(doc, body):
            location = locate_statement(doc, body[0]) if body else locate_line(doc, 0)
            yield Violation(location, {"words": doc.lost_words}, confidence="high" if is_blank else "medium")
