"""A paragraph or list item that says nothing beyond another one, word for word or nearly so."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.topics import Topic, leads_of
from memlint.checks.protocol import Percent, RuleOptions
from memlint.language.lexicon import TOKEN, fold
from memlint.model import Location, Statement, Violation

FEWEST_TERMS = 3
MOST_TWINS = 8
DIGITS = re.compile(r"\d+|`[^`]*`")


class Options(RuleOptions, frozen=True):
    similarity: Percent


class Piece(NamedTuple):
    topic: Topic
    statements: Sequence[Statement]

    def location(self, label: str = "") -> Location:
        return locate_span(self.topic.doc, self.statements[0].start, self.statements[-1].end, label)

    def frame(self) -> list[list[str]]:
        """The lead-ins and the heading, which set its scope."""
        return [spelling(lead) for lead in leads_of(self.topic.doc, self.statements[0])]

    def written(self) -> str:
        return " ".join(self.topic.doc.text[self.statements[0].start : self.statements[-1].end].split())


def spelling(statement: Statement) -> list[str]:
    return [fold(token) for token in TOKEN.findall(statement.text) if token not in ",;:"]


def agree(one: Statement, other: Statement) -> bool:
    """Whether two statements have the same polarity and values."""
    if DIGITS.findall(one.text) != DIGITS.findall(other.text):
        return False
    telling = ("negation", "denies-clause", "contrast", "before", "after", "only", "limit", "floor", "past")
    return (one.cues ^ other.cues).isdisjoint(telling)


def says_the_same(one: Statement, other: Statement, similarity: int) -> bool:
    """The content words are equal already. The small words must agree too."""
    from rapidfuzz.fuzz import ratio

    return agree(one, other) and ratio(" ".join(spelling(one)), " ".join(spelling(other))) >= similarity


def covers(whole: Piece, part: Piece, similarity: int) -> bool:
    def has(statement: Statement) -> bool:
        return any(s.terms == statement.terms and says_the_same(s, statement, similarity) for s in whole.statements)

    return all(map(has, part.statements))


def same_setting(context: CheckContext, one: Piece, other: Piece) -> bool:
    """The same words under "Staging" and under "Production" are two facts. A whole rule is the same anywhere."""
    if one.frame() == other.frame():
        return True
    if one.statements[0].lead >= 0 or other.statements[0].lead >= 0:
        return False
    return sum(len(statement.terms) for statement in one.statements) > 5 or context.parse(one.statements[0]).directs()


def pieces(context: CheckContext) -> Iterator[Piece]:
    for topic in context.topics:
        leads = {statement.lead for statement in topic.statements}
        lead_starts = {topic.doc.parsed.statements[lead].start for lead in leads if lead >= 0}
        for _, group in groupby(topic.statements, lambda statement: statement.block) if topic.kind != "pointer" else ():
            block = list(group)
            if block[0].kind in ("text", "item") and not block[0].part and block[-1].start not in lead_starts:
                yield Piece(topic, block)


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    everything = list(pieces(context))
    holders: dict[tuple[str, ...], list[Piece]] = {}
    for piece in everything:
        for terms in {statement.terms for statement in piece.statements if len(statement.terms) >= FEWEST_TERMS}:
            holders.setdefault(terms, []).append(piece)
    similarity = options.similarity
    gone: set[int] = set()
    # From the end, so that of two equal copies the later is the repeat.
    for piece in reversed(everything):
        twins = holders.get(piece.statements[0].terms, ())
        for twin in twins[:MOST_TWINS] if len(twins) > 1 else ():
            # A line that two notes share is only background, unless it is all that one of them says.
            apart = twin.topic.doc is not piece.topic.doc
            if twin is piece or id(twin) in gone or (apart and piece.topic.kind == "note" and has_more(piece)):
                continue
            if covers(twin, piece, similarity) and same_setting(context, piece, twin):
                gone.add(id(piece))
                facts = {
                    "where": twin.topic.doc.source.name if apart else "this file",
                    "exact": piece.written() in twin.written(),
                    "same_scope": piece.frame() == twin.frame(),
                }
                cause = piece.topic.cause_of(piece.statements[0]) if apart or piece.topic.kind != "note" else ""
                yield Violation(piece.location(), facts, (twin.location("says the same"),), cause=cause, weight=2)
                break


def has_more(piece: Piece) -> bool:
    first = next(s for s in piece.topic.statements if s.kind in ("text", "item"))
    return first is not piece.statements[0] or len(piece.topic.statements) > len(piece.statements) + 6
