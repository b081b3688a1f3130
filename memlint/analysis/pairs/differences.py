"""The signs that two statements give the same thing different values."""

from collections.abc import Iterator
from math import log10

from memlint.analysis.pairs.passages import Corpus, Terms
from memlint.analysis.pairs.sides import Side
from memlint.language.claims import Claim
from memlint.language.values import OPEN_KINDS, Value
from memlint.model import Statement

MOST_VALUES = 8


def swapped_subject(one: Statement, other: Statement, one_terms: Terms, other_terms: Terms) -> bool:
    """Whether two sentences follow one pattern but for a word that the other's passage never has."""

    def slots(statement: Statement, known: Terms) -> set[tuple[str, str]]:
        terms = ("", *statement.terms, "")
        return {(terms[at - 1], terms[at + 1]) for at in range(1, len(terms) - 1) if terms[at] not in known}

    return bool(slots(one, other_terms) & slots(other, one_terms))


def near(side: Side, statement: Statement, value: Value) -> tuple[Terms, bool]:
    """The terms of a value's own stretch of the sentence, and whether that stretch makes it a former value."""
    tokens = side.context.parse(statement).tokens
    at = next(number for number, token in enumerate(tokens) if token.start == value.start)
    found: list[str] = []
    for run, most in ((tokens[:at][::-1], 6), (tokens[at + 1 :], 4)):
        taken = 0
        for token in run:
            if taken >= most or (token.word in (";", "—", "|", "(") and taken):
                break
            if token.start >= value.end or token.end <= value.start:
                found += token.terms if not token.cues & {"light-verb", "limit"} else ()
                taken += bool(token.terms)
    former = any(token.cues & {"history", "example", "snapshot"} for token in tokens[:at])
    return frozenset(found), former or any(token.word == "→" for token in tokens[max(0, at - 1) : at + 3])


def terms_at(side: Side, statement: Statement, value: Value) -> Terms:
    tokens = side.context.parse(statement).tokens
    return frozenset(term for token in tokens if value.start <= token.start < value.end for term in token.terms)


def rejects(claim: Claim, value: Value) -> bool:
    return any(v.value == value.value and v not in claim.values for v in claim.mentioned if v.kind != "number")


def distance(one: Value, other: Value) -> float:
    """Orders of magnitude between two numbers. Far apart, they more likely measure different things."""
    try:
        return min(2.0, abs(log10(float(one.value) / float(other.value))))
    except (ValueError, ZeroDivisionError):
        return 0.0


def are_rivals(mine: Value, theirs: Value, own: Claim, other: Claim) -> bool:
    if mine.kind != theirs.kind or mine.value == theirs.value or mine.measures.isdisjoint(theirs.measures):
        return False
    if {mine.bound, theirs.bound} == {"limit", "floor"}:
        return False
    if mine.kind in OPEN_KINDS and (mine.value in theirs.value or theirs.value in mine.value):
        return False
    held = [any(v.value == rival.value for v in claim.values) for claim, rival in ((own, theirs), (other, mine))]
    return not (all(held) if mine.kind == "number" else any(held))


def differing(
    one: Side, first: Statement, two: Side, second: Statement, corpus: Corpus
) -> Iterator[tuple[Value, Value, dict[str, float]]]:
    own = one.claim(first)
    if not own.values or own.is_history or (other := two.claim(second)).is_history:
        return
    for mine in own.values[:MOST_VALUES]:
        for theirs in other.values[:MOST_VALUES]:
            if not are_rivals(mine, theirs, own, other):
                continue
            (my_terms, my_former), (their_terms, their_former) = near(one, first, mine), near(two, second, theirs)
            shares = sorted((corpus.share(my_terms, two.around(second)), corpus.share(their_terms, one.around(first))))
            if not shares[1]:
                continue
            # "Tabs, not spaces" knows of the other value, and still disagrees with it.
            contrasted = rejects(own, theirs) or rejects(other, mine)
            acknowledged = bool(one.times_named(theirs)) + bool(two.times_named(mine))
            spelled = terms_at(one, first, mine) | terms_at(two, second, theirs)
            titles = corpus.share(one.head, two.passage.terms), corpus.share(two.head, one.passage.terms)
            unique = corpus.weight(my_terms - two.passage.terms), corpus.weight(their_terms - one.passage.terms)
            yield (
                mine,
                theirs,
                {
                    "same-thing": shares[1],
                    "same-thing-both": shares[0],
                    "specific": min(3.0, corpus.weight(my_terms & their_terms)),
                    "same-frame": set(first.terms) - spelled == set(second.terms) - spelled,
                    "own-subjects": min(2.0, *unique),
                    "titles-differ": 1 - max(titles),
                    "acknowledged": max(0, acknowledged - contrasted),
                    "sibling": swapped_subject(first, second, one.passage.terms | spelled, two.passage.terms | spelled),
                    "point": one.is_point(first) + two.is_point(second),
                    "repeated": (one.times_named(mine) > 1) + (two.times_named(theirs) > 1),
                    "prescribes": own.directs + other.directs,
                    "both-limits": mine.bound == theirs.bound == "limit",
                    "approximate": "approximate" in (mine.bound, theirs.bound),
                    "far-apart": distance(mine, theirs),
                    "crowded": min(3, sum(v.kind == mine.kind for v in (*own.values, *other.values)) / 2 - 1),
                    "dated": my_former or their_former or "row" in (first.kind, second.kind),
                    "path": mine.kind == "path",
                    "name": mine.kind == "name",
                    "tool": mine.kind in one.context.families,
                },
            )
