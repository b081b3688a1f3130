"""A file could not be read, and so was not checked."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


class UnreadableOptions(RuleOptions, frozen=True):
    problems: list[Literal["encoding", "binary", "size", "special", "outside", "unreadable"]]


def check(context: CheckContext, options: UnreadableOptions) -> Iterator[Violation]:
    for doc in context.store.memory:
        if doc.source.problem in options.problems:
            # A log is meant to grow, and little of it would be checked anyway.
            is_long_log = doc.role == "log" and doc.source.problem == "size"
            facts = {"name": doc.source.name, "detail": doc.source.detail}
            yield Violation(locate_span(doc, 0, 0), facts, severity="info" if is_long_log else "")
