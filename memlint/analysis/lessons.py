"""Splits a topic into what it lays down and the reasons that it gives."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from memlint.analysis.topics import Topic
from memlint.model import Statement

MOST_CLAIMS = 4
STORY = 6  # sentences, among which a note without a Why gives its reason


class Lesson(NamedTuple):
    topic: Topic
    statements: Sequence[Statement]
    claims: list[Statement]  # the first few, which carry the point
    reasons: list[Statement]
    cause: str

    def has(self, cue: str) -> bool:
        return any(cue in statement.cues for statement in self.statements if statement.kind != "name")


def items(topic: Topic) -> Iterator[list[Statement]]:
    """Each paragraph or list item of a section, with the labelled parts and sub-items that follow it."""
    item: list[Statement] = []
    everything = topic.doc.parsed.statements
    for _, group in groupby(topic.statements, lambda statement: statement.block):
        block = list(group)
        nested = block[0].lead >= 0 and everything[block[0].lead].kind == "item"
        if item and not (block[0].part or nested):
            yield item
            item = []
        item += [statement for statement in block if statement.kind != "heading"]
    yield item


def lessons_in(topic: Topic) -> Iterator[Lesson]:
    for statements in items(topic) if topic.kind == "section" else [topic.statements]:
        prose = [s for s in statements if s.kind not in ("code", "row", "name", "heading")]
        claims = [s for s in prose if not s.part][:MOST_CLAIMS]
        # Without a Why, a sentence that tells what happened, or says "because", is the reason.
        reasons = [s for s in prose if s.part == "why"] or [
            s for s in prose[:STORY] if s.cues & {"past", "because"} and not s.part
        ]
        if claims and not any("narrowed" in s.cues for s in claims):
            yield Lesson(topic, statements, claims, reasons, topic.cause_of(claims[0]))
