"""Finds a note whose `expires` day has passed."""

from collections.abc import Iterator

from memlint.analysis.ages import read_field_day
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import EXPIRED_NOTE
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in context.store.notes:
        field, expires = doc.field("expires"), read_field_day(doc, "expires")
        if field and expires and expires < context.today:
            facts = {"date": expires.isoformat(), "ago": (context.today - expires).days}
            yield Violation(locate_span(doc, field.start, field.end), facts, cause=str(doc.path), weight=EXPIRED_NOTE)
