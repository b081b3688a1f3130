"""What a merge or a tool left behind in a note. All of a file's debris is one finding."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.locations import line_span, listed, locate_span, locate_statement
from memlint.checks.protocol import RuleOptions
from memlint.model import Document, Location, Span, Violation

MERGE = "merge markers"
MOST_PIECES = 50  # of one kind in a file
MOST_SHOWN = 10
MERGE_MARKER = re.compile(r"(?m)^(?:<{7}(?: [^\r\n]*)?(?=\r?$)|>{7} [^\s>][^\r\n]*)")
CALL = r"(?:\w+:)?(?:parameter|invoke|function_calls|function_results|tool_call|tool_use|tool_result)"
ARGUMENT = r"content|file_text|new_string|old_string|new_str|old_str"
# Only the last tag of a line or one that opens it, since a tag within a sentence is its subject.
CLOSING_TAG = re.compile(rf"(?m)</({CALL}|{ARGUMENT})>(?=(?:\s*</[\w:]+>)*[ \t\r]*$)")
OPENING_TAG = re.compile(rf'(?m)^<{CALL}(?: name="[^"\n]*")?>')
# A line that ends in a bracket of measures, such as `[score=0.82 recalls=3]`.
MEASURES = re.compile(r"(?m)(?:\[|\(|<!-- ?)([a-z_]{1,30})[=:] ?\d[^\n\[\]()>]{0,200}[\])>](?=[ \t\r]*$)")
RANKINGS = ("score", "confidence", "relevance", "importance", "salience", "similarity")


class Options(RuleOptions, frozen=True):
    merge_markers: bool  # report merge markers, or else all other debris


def merge_markers(text: str) -> Iterator[Span]:
    if "<<<<<<<" in text or ">>>>>>>" in text:
        yield from (match.span() for match in MERGE_MARKER.finditer(text))


def tool_tags(text: str) -> Iterator[Span]:
    if "<" not in text:
        return
    yield from (match.span() for match in OPENING_TAG.finditer(text))
    for match in CLOSING_TAG.finditer(text):
        if f"<{match[1]}" not in text:
            yield match.span()


def score_tags(text: str) -> Iterator[Span]:
    """Another measure than `score` may be the author's own, so it must be a fraction."""
    if any(name in text for name in RANKINGS):
        for match in MEASURES.finditer(text):
            if match[1] == "score" or re.search(rf"\b(?:{'|'.join(RANKINGS)})[=:] ?[01]\.\d", match[0]):
                yield match.span()


FINDERS = {MERGE: merge_markers, "a leaked tool tag": tool_tags, "score tags": score_tags}


def empty_headings(doc: Document) -> Iterator[Location]:
    """A heading with nothing under it before the next one of its level."""
    for heading, following in pairwise((*doc.parsed.statements, None)):
        if heading and heading.kind == "heading" and (following is None or following.kind == "heading"):
            level = doc.text.count("#", line_span(doc.text, heading.start)[0], heading.start)
            gap = doc.text[heading.end : following.start if following else None]
            if level > 1 and not gap.strip("#*_ \r\n") and gap.count("#") <= level:
                yield locate_statement(doc, heading, "an empty heading")


def debris_in(doc: Document) -> list[Location]:
    found = []
    for what, find in FINDERS.items():
        spans = (span for span in find(doc.text) if not doc.parsed.is_code(span[0]))
        found += [locate_span(doc, start, end, what) for start, end in islice(spans, MOST_PIECES)]
    # An empty heading is often a place kept on purpose, so it counts only beside other debris.
    return [*found, *empty_headings(doc)] if found else []


def find_debris(context: TextContext, doc: Document) -> Iterator[list[Location]]:
    if found := debris_in(doc):
        yield found


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for found in find_cached(context, context.store.memory, find_debris):
        if (found[0].label == MERGE) == options.merge_markers:
            what = listed(list(dict.fromkeys(piece.label for piece in found)))
            # Each merge is resolved by itself, but one tool left the rest.
            group = "" if options.merge_markers else found[0].label
            yield Violation(found[0]._replace(label=""), {"what": what}, tuple(found[1:MOST_SHOWN]), group=group)
