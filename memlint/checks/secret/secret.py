"""Finds a credential in a note, or in its name."""

from collections import defaultdict
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.language.masking import REPEATED
from memlint.language.secrets import ID_OR_TOKEN
from memlint.model import Secret, Violation
from memlint.tree.nodes import Document

MOST_IN_A_FILE = 100


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    places: dict[str, list[tuple[Document, Secret]]] = defaultdict(list)
    for doc in context.store.memory:
        for secret in doc.secrets[:MOST_IN_A_FILE]:
            places[doc.source.text[secret.start : secret.end]].append((doc, secret))
        if any(secret in doc.source.name for secret in context.store.masker.in_names):
            yield Violation(locate_line(doc, 0), variant="name")

    # The copies of one value are shown together, under a number that tells nothing of it.
    for number, copies in enumerate(places.values()):
        is_doubtful = {secret.kind for _, secret in copies} - {REPEATED} == {ID_OR_TOKEN}
        group, severity = ("ids", "info") if is_doubtful else (f"secret {number}", "")
        for doc, secret in copies:
            location = locate_span(doc, secret.start, secret.end)
            yield Violation(location, {"what": secret.kind}, group=group, severity=severity)
