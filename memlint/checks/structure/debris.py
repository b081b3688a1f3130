"""A merge or a tool has left debris in a note. All of a file's debris is one finding."""

import re
from collections.abc import Iterator
from itertools import islice

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import listed, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Location, Span, Violation
from memlint.tree.nodes import Document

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


class DebrisOptions(RuleOptions, frozen=True):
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


def debris_in(doc: Document) -> list[Location]:
    found = []
    for what, find in FINDERS.items():
        spans = (span for span in find(doc.text) if not doc.is_code(span[0]))
        found += [locate_span(doc, start, end, what) for start, end in islice(spans, MOST_PIECES)]
    return found


def check(context: CheckContext, options: DebrisOptions) -> Iterator[Violation]:
    for found in filter(None, map(debris_in, context.store.memory)):
        if (found[0].label == MERGE) == options.merge_markers:
            what = listed(list(dict.fromkeys(piece.label for piece in found)))
            # Each merge is resolved by itself, but one tool left the rest.
            group = "" if options.merge_markers else found[0].label
            yield Violation(found[0]._replace(label=""), {"what": what}, tuple(found[1:MOST_SHOWN]), group=group)
