"""Finds two sentences that give the same thing different values."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.points import get_idf, list_surroundings
from memlint.analysis.retrieval import gather_terms
from memlint.analysis.term_index import Terms
from memlint.language.claims import Claim
from memlint.language.reading import Token
from memlint.language.values import Value
from memlint.tree.nodes import Sentence

# These are shares of the words around one value that stand around the other too.
PARTLY, MOSTLY, WHOLLY = 0.3, 0.5, 0.9
MOST_VALUES = 8
LONGEST_SLOT = 2  # terms
WORDS_BEFORE, WORDS_AFTER = 6, 4  # So many words say what a value is of.
BREAKS = (";", "—", "|", "(")
FORMER_CUES = frozenset(("history", "example", "snapshot"))


def leading_terms(tokens: Sequence[Token], most: int) -> Iterator[str]:
    """These are the terms of the first content words, up to a break in the sentence."""
    taken = 0
    for token in tokens:
        if taken >= most or (taken and token.word in BREAKS):
            return
        if token.terms:
            taken += 1
        if token.cues.isdisjoint(("light-verb", "limit")):
            yield from token.terms


def subject_of(claim: Claim, value: Value) -> Terms:
    """A value's subject is made of the terms in its own stretch of the sentence."""
    before, after = claim.reading.before(value.start), claim.reading.after(value.end)
    return frozenset((*leading_terms(before[::-1], WORDS_BEFORE), *leading_terms(after, WORDS_AFTER)))


def is_former(claim: Claim, value: Value) -> bool:
    """A former value is told as an earlier one or as an example, or stands by an arrow."""
    before, after = claim.reading.before(value.start), claim.reading.after(value.end)
    by_arrow = any(token.word == "→" for token in (*before[-1:], *after[:2]))
    return by_arrow or any(token.cues & FORMER_CUES for token in before)


def holds(claim: Claim, value: Value) -> bool:
    """The claim may give that value too. An equal number may measure something else."""
    equal = (own for own in claim.values if own.value == value.value)
    return any(value.kind != "number" or own.measures == value.measures for own in equal)


def are_rivals(mine: Value, theirs: Value, own: Claim, other: Claim) -> bool:
    if mine.kind != theirs.kind or mine.value == theirs.value or mine.measures.isdisjoint(theirs.measures):
        return False
    if {mine.bound, theirs.bound} == {"limit", "floor"} or "approximate" in (mine.bound, theirs.bound):
        return False
    if mine.kind == "path" and (mine.value in theirs.value or theirs.value in mine.value):
        return False
    return not (holds(own, theirs) or holds(other, mine))


def spell(claim: Claim, value: Value) -> Terms:
    inside = (token for token in claim.reading.tokens if value.start <= token.start < value.end)
    return frozenset(term for token in inside for term in token.terms)


def has_swapped_subject(one: Sentence, other: Sentence, one_terms: Terms, other_terms: Terms) -> bool:
    """Two sentences may follow one pattern but for a word that the other's surroundings never have."""

    def list_slots(sentence: Sentence, known: Terms) -> set[tuple[str, str]]:
        """A slot is given by the two known terms around a run of others."""
        terms = ("", *sentence.terms, "")
        kept = [at for at, term in enumerate(terms) if not term or term in known]
        return {(terms[left], terms[right]) for left, right in pairwise(kept) if 1 < right - left <= LONGEST_SLOT + 1}

    is_one_pattern = abs(len(one.terms) - len(other.terms)) <= LONGEST_SLOT
    return is_one_pattern and bool(list_slots(one, other_terms) & list_slots(other, one_terms))


def find_differences(context: CheckContext, one: Sentence, two: Sentence) -> Iterator[tuple[Value, Value]]:
    own, other, idf = context.claim(one), context.claim(two), get_idf(context)
    if own.scopes != other.scopes:
        return  # A value for one environment leaves the general one standing.
    for mine, theirs in product(own.values[:MOST_VALUES], other.values[:MOST_VALUES]):
        if not are_rivals(mine, theirs, own, other) or is_former(own, mine) or is_former(other, theirs):
            continue
        spelled = spell(own, mine) | spell(other, theirs)
        my_terms, their_terms = (gather_terms(list_surroundings(sentence)) | spelled for sentence in (one, two))
        shares = (
            idf.share(subject_of(own, mine) - spelled, their_terms),
            idf.share(subject_of(other, theirs) - spelled, my_terms),
        )
        # Notes often give like things their own values, and any two paths differ, so these need the very same subject.
        needed = MOSTLY if two.doc.role == "instruction" and mine.kind != "path" else WHOLLY
        is_same_thing = min(shares) > (MOSTLY if mine.kind == "path" else PARTLY) and max(shares) > needed
        if is_same_thing and (max(shares) > WHOLLY or not has_swapped_subject(one, two, my_terms, their_terms)):
            yield mine, theirs
