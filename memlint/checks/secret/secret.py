"""Finds a credential in a note, or in its name."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation

MOST_IN_A_FILE = 100


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    numbers: dict[str, int] = {}  # The copies of one value are shown together, under a name that tells nothing of it.
    for doc in context.store.memory:
        for secret in doc.secrets[:MOST_IN_A_FILE]:
            number = numbers.setdefault(doc.source.text[secret.start : secret.end], len(numbers))
            yield Violation(locate_span(doc, secret.start, secret.end), {"what": secret.kind}, group=f"secret {number}")
        if any(secret in doc.source.name for secret in context.store.masker.in_names):
            yield Violation(locate_line(doc, 0), variant="name")
