"""A rewrite or a sync tool has spoiled the frontmatter by which a note is known."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation
from memlint.tree.frontmatter import read_frontmatter
from memlint.tree.nodes import SUMMARIES, Document

# A label between two rules is prose, and starts with a capital.
OPENS_WITH_KEY = re.compile(r"\s*(---\s*\n[a-z_]+:)")
NO_VALUE = ("", "null", "~", ">", "|")


def find_second_block(doc: Document) -> int | None:
    opening = OPENS_WITH_KEY.match(doc.text, doc.body)
    return opening.start(1) if opening and read_frontmatter(doc.text[opening.start(1) :])[0] else None


def is_blanked(doc: Document) -> bool:
    """Many notes never had a name or a description, but every note that Claude Code has stamped was given both."""
    summaries = [field for field in doc.fields if field.key in SUMMARIES]
    return any(field.value in NO_VALUE for field in summaries) or (not summaries and bool(doc.field("originsessionid")))


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in (doc for doc in context.store.notes if doc.fields):
        if second := find_second_block(doc):
            yield Violation(locate_line(doc, second), variant="doubled", group="doubled frontmatter")
        elif is_blanked(doc):
            lost = [key for key in SUMMARIES if not (field := doc.field(key)) or field.value in NO_VALUE]
            location = locate_line(doc, (doc.field(lost[0]) or doc.fields[0]).start)
            yield Violation(location, {"keys": " and no ".join(lost)}, variant="blank", group="blank frontmatter")
