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
            # A bare file that no index line stands for may be a queue that has been worked off.
            severity = "" if doc.fields or doc in context.listing.pointers.values() else "info"
            facts = {"name": doc.source.name}
            yield Violation(locate_line(doc, 0), facts, variant=variant, group="empty notes", severity=severity)
