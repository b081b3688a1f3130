"""A note has nothing under its frontmatter."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in context.store.notes:
        if doc.role == "note" and not doc.source.problem and not doc.text[doc.body :].strip("\ufeff \t\r\n"):
            variant = "frontmatter" if doc.fields else ""
            yield Violation(locate_line(doc, 0), {"name": doc.source.name}, variant=variant, group="empty notes")
