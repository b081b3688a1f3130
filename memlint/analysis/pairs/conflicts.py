"""Tries each way to conflict on the statements of two passages. The features that they give are weighed later."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from memlint.analysis.locations import quote_words
from memlint.analysis.pairs.across_languages import find_banned_code, find_named_values
from memlint.analysis.pairs.differences import find_differences
from memlint.analysis.pairs.frames import are_about_different_things
from memlint.analysis.pairs.opposites import find_opposites, order_features
from memlint.analysis.pairs.sides import Side
from memlint.model import Statement

# The least cosine between two statements: as a rule, when one is what its note was written to say, and in long notes.
ALIKE, ALIKE_POINTS, ALIKE_IN_LONG_NOTES = 0.45, 0.25, 0.7
NAMES_MIRROR = 0.5  # any two names differ, so they count only between sentences that are much the same
CLOSE_MIRROR = 0.7  # such sentences are about the same thing, wherever they stand
ORDERING_CUES = ("before", "after", "then", "next")


class Conflict(NamedTuple):
    kind: str  # "opposite", "value", "tool" or "order"
    model: str  # whose weights apply
    own: Statement
    other: Statement
    facts: dict[str, str]
    features: dict[str, float]


def conflicts_between(one: Side, first: Statement, two: Side, second: Statement, mirror: float) -> Iterator[Conflict]:
    if first.text == second.text and one.may_deny(first) == two.may_deny(second):
        return
    same_language = first.language == second.language
    opposites = find_opposites if same_language else find_banned_code
    differences = find_differences if same_language else find_named_values
    for does, doing, bans, ban in ((one, first, two, second), (two, second, one, first)):
        if bans.may_deny(ban):
            for denial, features in opposites(does, doing, bans, ban):
                what = quote_words(bans.doc, ban, denial.start, denial.end)
                facts = {"what": what, "variant": "" if does is one else "bans"}
                yield Conflict("opposite", "opposite" if same_language else "named", first, second, facts, features)
    may_name_rivals = mirror >= NAMES_MIRROR and first.terms != second.terms
    if may_name_rivals or (one.may_give_value(first) and two.may_give_value(second)):
        for mine, theirs, features in differences(one, first, two, second):
            is_tool = mine.kind in one.context.families
            facts = {
                "own": quote_words(one.doc, first, mine.start, mine.end),
                "other": quote_words(two.doc, second, theirs.start, theirs.end),
                "family": mine.kind if is_tool else "",
            }
            model = "value" if same_language else "named"
            yield Conflict("tool" if is_tool else "value", model, first, second, facts, features)
    both_order = not (first.cues.isdisjoint(ORDERING_CUES) or second.cues.isdisjoint(ORDERING_CUES))
    if same_language and both_order and (steps := order_features(one.claim(first), two.claim(second), one.idf)):
        yield Conflict("order", "order", first, second, {}, steps)


def are_long_notes(one: Side, two: Side) -> bool:
    """Two long notes always differ somewhere."""
    return bool(one.bulk or two.bulk) and not two.is_instruction and one.topic.cause != two.topic.cause


def least_cosine(one: Side, two: Side, is_point: bool) -> float:
    """Taking a sentence apart is the dearest step of a run, so without `--deep` only like ones get that far."""
    if one.context.deep:
        return 0
    if is_point:
        return ALIKE_POINTS
    return ALIKE_IN_LONG_NOTES if are_long_notes(one, two) else ALIKE


def like_sentences(one: Side, two: Side) -> Iterator[tuple[Statement, Statement, float]]:
    """With their mirror: the share of the longer one that they have in common."""
    weight = one.idf.weight
    for own in one.sentences:
        least = least_cosine(one, two, own.is_point or two.has_point)
        if weight(two.terms.intersection(own.statement.terms)) < least**2 * own.weight:
            continue  # no sentence of that passage can be so like it
        terms = set(own.statement.terms)
        for other in two.sentences:
            if common := terms.intersection(other.statement.terms):
                shared = weight(common)
                if shared >= least_cosine(one, two, own.is_point or other.is_point) * sqrt(own.weight * other.weight):
                    yield own.statement, other.statement, shared / max(own.weight, other.weight)


def find_conflicts(one: Side, two: Side) -> Iterator[Conflict]:
    for first, second, mirror in like_sentences(one, two):
        for conflict in conflicts_between(one, first, two, second, mirror):
            if not are_about_different_things(one.context, one.doc, first, two.doc, second):
                conflict.features["mirror"] = mirror
                yield conflict
