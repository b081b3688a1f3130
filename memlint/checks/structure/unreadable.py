"""A file that could not be read, and so was not checked."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


class Options(RuleOptions, frozen=True):
    problems: list[Literal["encoding", "binary", "size", "special", "outside", "unreadable"]]


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for doc in context.store.memory:
        if doc.source.problem in options.problems:
            yield Violation(locate_span(doc, 0, 0), {"name": doc.source.name, "detail": doc.source.detail})
