"""Tries each way to conflict on the statements of two passages. The signs that they give are weighed later."""

from collections.abc import Iterator
from typing import NamedTuple

from memlint.analysis.locations import quote_words
from memlint.analysis.pairs.differences import differing
from memlint.analysis.pairs.opposites import opposite, reversed_order
from memlint.analysis.pairs.passages import Corpus
from memlint.analysis.pairs.sides import Side
from memlint.model import Statement

# The least cosine between two statements, and between two of which one is what its note was written to say.
ALIKE, ALIKE_POINTS = 0.38, 0.2
NAMES_ALIKE = 0.5  # any two names differ, so they count only between sentences that are much the same
ORDERING = ("before", "after", "then", "next")


class Conflict(NamedTuple):
    kind: str
    own: Statement
    other: Statement
    facts: dict[str, str]
    features: dict[str, float]


def between(
    one: Side, first: Statement, two: Side, second: Statement, corpus: Corpus, mirror: float
) -> Iterator[Conflict]:
    for does, doing, bans, ban in ((one, first, two, second), (two, second, one, first)):
        for denial, features in opposite(does, doing, bans, ban, corpus) if bans.may_deny(ban) else ():
            facts = {
                "what": quote_words(bans.doc, ban, denial.start, denial.end),
                "variant": "" if does is one else "bans",
            }
            yield Conflict("opposite", first, second, facts, features)
    has_values = mirror >= NAMES_ALIKE or (one.may_give_value(first) and two.may_give_value(second))
    for mine, other, features in differing(one, first, two, second, corpus) if has_values else ():
        facts = {
            "own": quote_words(one.doc, first, mine.start, mine.end),
            "other": quote_words(two.doc, second, other.start, other.end),
            "family": mine.kind if features["tool"] else "",
        }
        yield Conflict("value", first, second, facts, features)
    has_order = not (first.cues.isdisjoint(ORDERING) or second.cues.isdisjoint(ORDERING))
    if has_order and (features_of_order := reversed_order(one.claim(first), two.claim(second), corpus)):
        yield Conflict("order", first, second, {}, features_of_order)


def conflicts(one: Side, two: Side, corpus: Corpus) -> Iterator[Conflict]:
    """Taking a sentence apart is the dearest step of a run, so without `--deep` only like ones get that far."""
    alike, alike_points = (0, 0) if one.context.deep else (ALIKE, ALIKE_POINTS)
    for first, mine, my_weight, my_point in one.weighed:
        for second, theirs, their_weight, their_point in two.weighed:
            if not (common := mine & theirs):
                continue
            shared = corpus.weight(common)
            if shared**2 < (alike_points if my_point or their_point else alike) ** 2 * my_weight * their_weight:
                continue
            # Two sentences that differ in little else are about the same thing.
            mirror = shared / max(my_weight, their_weight)
            for conflict in between(one, first, two, second, corpus, mirror):
                scopes = one.claim(first).scopes, two.claim(second).scopes
                if not all(scopes) or not scopes[0].isdisjoint(scopes[1]):
                    conflict.features.update({"mirror": mirror, "in-memory": two.doc.source.role != "instruction"})
                    yield conflict
