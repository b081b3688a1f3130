"""A note whose `expires:` day has passed."""

from collections.abc import Iterator

from memlint.analysis.ages import field_age
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.precedence import EXPIRED_NOTE
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in context.store.notes:
        field, expires = doc.parsed.field("expires"), field_age(doc, "expires", context.languages)
        if field and expires and expires.day < context.today:
            facts = {"date": expires.day.isoformat(), "ago": (context.today - expires.day).days}
            location = locate_span(doc, field.start, field.end)
            yield Violation(location, facts, cause=str(doc.source.path), weight=EXPIRED_NOTE)
