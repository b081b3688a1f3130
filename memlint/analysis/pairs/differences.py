"""The features of two statements giving the same thing different values."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import log10

from memlint.analysis.pairs.sides import Side
from memlint.analysis.term_index import Terms
from memlint.language.claims import Claim
from memlint.language.sentence import Token
from memlint.language.values import OPEN_KINDS, Value
from memlint.model import Statement

MOST_VALUES = 8
WORDS_BEFORE, WORDS_AFTER = 6, 4  # that say what a value is of
BREAKS = (";", "—", "|", "(")
FORMER_CUES = frozenset(("history", "example", "snapshot"))
# The most that a feature can count.
MOST_SPECIFIC, MOST_OWN_SUBJECT, MOST_MAGNITUDES, MOST_CROWDED = 3.0, 2.0, 2.0, 3.0


def has_swapped_subject(one: Statement, other: Statement, one_terms: Terms, other_terms: Terms) -> bool:
    """Whether two sentences follow one pattern but for a word that the other's passage never has."""

    def slots(statement: Statement, known: Terms) -> set[tuple[str, str]]:
        terms = ("", *statement.terms, "")
        return {(terms[at - 1], terms[at + 1]) for at in range(1, len(terms) - 1) if terms[at] not in known}

    return bool(slots(one, other_terms) & slots(other, one_terms))


def leading_terms(tokens: Sequence[Token], most: int) -> Iterator[str]:
    """Those of the first content words, up to a break in the sentence."""
    taken = 0
    for token in tokens:
        if taken >= most or (taken and token.word in BREAKS):
            return
        if token.terms:
            taken += 1
        if token.cues.isdisjoint(("light-verb", "limit")):
            yield from token.terms


def subject_of(claim: Claim, value: Value) -> Terms:
    """The terms of a value's own stretch of the sentence."""
    before = [token for token in reversed(claim.sentence.tokens) if token.end <= value.start]
    after = [token for token in claim.sentence.tokens if token.start >= value.end]
    return frozenset((*leading_terms(before, WORDS_BEFORE), *leading_terms(after, WORDS_AFTER)))


def is_former(claim: Claim, value: Value) -> bool:
    """Whether it is told as an earlier value or an example, or stands by an arrow."""
    before = [token for token in claim.sentence.tokens if token.end <= value.start]
    after = [token for token in claim.sentence.tokens if token.start >= value.end]
    by_arrow = any(token.word == "→" for token in (*before[-1:], *after[:2]))
    return by_arrow or any(token.cues & FORMER_CUES for token in before)


def spelling_of(claim: Claim, value: Value) -> Terms:
    return frozenset(
        t for token in claim.sentence.tokens if value.start <= token.start < value.end for t in token.terms
    )


def rejects(claim: Claim, value: Value) -> bool:
    return any(v.value == value.value and v not in claim.values for v in claim.mentioned if v.kind != "number")


def magnitudes_between(one: Value, other: Value) -> float:
    """Two numbers that lie far apart more likely measure different things."""
    try:
        return min(MOST_MAGNITUDES, abs(log10(float(one.value) / float(other.value))))
    except (ValueError, ZeroDivisionError):
        return 0.0


def holds(claim: Claim, value: Value) -> bool:
    """Whether it gives that value too. An equal number may measure something else."""
    equal = (own for own in claim.values if own.value == value.value)
    return any(value.kind != "number" or own.measures == value.measures for own in equal)


def are_rivals(mine: Value, theirs: Value, own: Claim, other: Claim) -> bool:
    if mine.kind != theirs.kind or mine.value == theirs.value or mine.measures.isdisjoint(theirs.measures):
        return False
    if {mine.bound, theirs.bound} == {"limit", "floor"}:
        return False
    if mine.kind in OPEN_KINDS and (mine.value in theirs.value or theirs.value in mine.value):
        return False
    return not (holds(own, theirs) or holds(other, mine))


def is_tally(claim: Claim, value: Value) -> bool:
    """ "Three ways to deploy" and "20 heartbeats" count something of their own, and lay down no value."""
    return value.start == claim.sentence.tokens[0].start and value.kind == "number" and not claim.directs


def tells_of_past(side: Side, statement: Statement) -> bool:
    """A note that opens with "Archived orders stay for a year" has an adjective there, and no verb."""
    claim = side.claim(statement)
    return claim.is_history and ("past" in statement.cues or not side.is_point(statement))


def find_differences(
    one: Side, first: Statement, two: Side, second: Statement
) -> Iterator[tuple[Value, Value, dict[str, float]]]:
    own = one.claim(first)
    if not own.values or tells_of_past(one, first) or tells_of_past(two, second):
        return
    other = two.claim(second)
    idf = one.idf
    for mine, theirs in product(own.values[:MOST_VALUES], other.values[:MOST_VALUES]):
        if not are_rivals(mine, theirs, own, other) or is_tally(own, mine):
            continue
        my_subject, their_subject = subject_of(own, mine), subject_of(other, theirs)
        shares = idf.share(my_subject, two.terms_around(second)), idf.share(their_subject, one.terms_around(first))
        if not any(shares):
            continue
        acknowledged = sum((one.count_mentions(theirs) > 0, two.count_mentions(mine) > 0))
        if acknowledged and (rejects(own, theirs) or rejects(other, mine)):
            acknowledged -= 1  # "tabs, not spaces" knows of the other value, and still disagrees with it
        spelled = spelling_of(own, mine) | spelling_of(other, theirs)
        my_frame, their_frame = set(first.terms) - spelled, set(second.terms) - spelled
        unshared = idf.weight(my_subject - two.terms), idf.weight(their_subject - one.terms)
        values_of_kind = sum(value.kind == mine.kind for value in (*own.values, *other.values))
        features = {
            "same-thing": max(shares),
            "same-thing-both": min(shares),
            "specific": min(MOST_SPECIFIC, idf.weight(my_subject & their_subject)),
            "same-frame": my_frame == their_frame,
            "within-frame": my_frame <= their_frame or their_frame <= my_frame,
            "index-line": one.topic.kind == "pointer" and their_frame <= my_frame,
            "own-subjects": min(MOST_OWN_SUBJECT, *unshared),
            "titles-differ": 1 - max(idf.share(one.head_terms, two.terms), idf.share(two.head_terms, one.terms)),
            "acknowledged": acknowledged,
            "sibling": has_swapped_subject(first, second, one.terms | spelled, two.terms | spelled),
            "point": sum((one.is_point(first), two.is_point(second))),
            "repeated": sum((one.count_mentions(mine) > 1, two.count_mentions(theirs) > 1)),
            "prescribes": sum((own.directs, other.directs)),
            "both-limits": mine.bound == theirs.bound == "limit",
            "approximate": "approximate" in (mine.bound, theirs.bound),
            "far-apart": magnitudes_between(mine, theirs),
            "crowded": min(MOST_CROWDED, values_of_kind / 2 - 1),
            "dated": is_former(own, mine) or is_former(other, theirs) or "row" in (first.kind, second.kind),
            "in-brackets": own.is_aside(mine) or other.is_aside(theirs),
            "path": mine.kind == "path",
            "name": mine.kind == "name",
            "tool": mine.kind in one.context.families,
        }
        yield mine, theirs, features
