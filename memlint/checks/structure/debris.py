"""What a merge or a tool left behind in a note. All of a file's debris is one finding."""

import re
from collections.abc import Iterator
from itertools import pairwise

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import listed, locate_span, locate_statement
from memlint.checks.protocol import RuleOptions
from memlint.model import Document, Location, Violation

MERGE = "merge markers"
# Each with a text that must be there for the pattern to be worth trying.
PATTERNS = (
    ("<<<<<<<", MERGE, r"(?m)^<{7}(?: [^\r\n]*)?(?=\r?$)"),
    (">>>>>>> ", MERGE, r"(?m)^>{7} [^\s>][^\r\n]*"),
    (
        "</",
        "a leaked tool tag",
        r"(?m)</(?:\w+:)?(content|parameter|invoke|function_calls|file_text|new_string)>(?=\s*$)",
    ),
    ("score", "score tags", r"(?m)(?:\[|\(|<!-- ?)score[=:] ?\d[^\n\[\]()>]{0,200}[\])>](?=[ \t\r]*$)"),
)


class Options(RuleOptions, frozen=True):
    merge_markers: bool  # report merge markers, or else all other debris


def empty_headings(doc: Document) -> Iterator[Location]:
    """A heading with nothing under it before the next one of its level."""
    statements = doc.parsed.statements
    for heading, following in pairwise((*statements, None)):
        if heading and heading.kind == "heading" and (following is None or following.kind == "heading"):
            marks = doc.text[doc.text.rfind("\n", 0, heading.start) + 1 : heading.start].count("#")
            gap = doc.text[heading.end : following.start if following else None]
            if marks > 1 and not gap.strip("#*_ \r\n") and gap.count("#") <= marks:
                yield locate_statement(doc, heading, "an empty heading")


def debris_in(doc: Document) -> list[Location]:
    found = []
    for marker, what, pattern in PATTERNS:
        for match in re.finditer(pattern, doc.text) if marker in doc.text else ():
            in_code = any(start <= match.start() < end for start, end in doc.parsed.code)
            opened = match.lastindex and f"<{match[1]}" in doc.text
            if not in_code and not opened:
                found.append(locate_span(doc, *match.span(), what))
            if len(found) > 50:
                break
    # An empty heading is often a place kept on purpose, so it counts only beside other debris.
    return [*found, *empty_headings(doc)] if found else []


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for doc in context.store.memory:
        found = context.shared(all_debris)[doc.source.name]
        if found and (found[0].label == MERGE) == options.merge_markers:
            what = listed(list(dict.fromkeys(piece.label for piece in found)))
            yield Violation(found[0]._replace(label=""), {"what": what}, tuple(found[1:10]))


def all_debris(context: CheckContext) -> dict[str, list[Location]]:
    return {doc.source.name: debris_in(doc) for doc in context.store.memory}
