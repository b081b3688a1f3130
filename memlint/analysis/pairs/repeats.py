"""The features of one passage making a point that another already makes."""

from itertools import product
from math import log, sqrt

from memlint.analysis.pairs.differences import are_rivals, has_swapped_subject
from memlint.analysis.pairs.opposites import breaks
from memlint.analysis.pairs.pairing import Pair
from memlint.analysis.pairs.sides import Side
from memlint.analysis.retrieval import terms_in
from memlint.analysis.term_index import Terms
from memlint.analysis.topics import TITLES
from memlint.language.claims import Claim
from memlint.model import Statement

MOST_LINKS = 20
MOST_SHARED_WEIGHT = 10
# In choosing the two sentences to show.
HEAD_BONUS, PADDING = 1.3, 10


def prose_of(side: Side) -> list[Statement]:
    prose = [sentence.statement for sentence in side.sentences if sentence.statement.kind != "heading"]
    return prose or [side.passage.statements[0]]


def closest_statements(one: Side, two: Side) -> tuple[Statement, Statement]:
    """The two that show the likeness best."""

    def likeness(pair: tuple[tuple[Statement, Terms], tuple[Statement, Terms]]) -> float:
        (own, own_terms), (_, other_terms) = pair
        shared = one.idf.weight(own_terms & other_terms) / sqrt(PADDING + len(own_terms) + len(other_terms))
        return shared * HEAD_BONUS if own in one.head else shared

    mine, theirs = ([(statement, frozenset(statement.terms)) for statement in prose_of(side)] for side in (one, two))
    (own, _), (other, _) = max(product(mine, theirs), key=likeness)
    return own, other


def cites(one: Side, two: Side) -> bool:
    """A note that links to another was written knowing of it."""
    return any(one.context.listing.resolve(one.doc, link) is two.doc for link in one.doc.parsed.links[:MOST_LINKS])


def tells_of_change(side: Side, statement: Statement) -> bool:
    return any("changed" in s.cues for s in (statement, *side.head))


def gives_other_choice(mine: Claim, theirs: Claim) -> bool:
    """Another day, side, path or tool."""
    choices = ((own, other) for own in mine.values for other in theirs.values if own.kind not in ("number", "name"))
    return any(are_rivals(own, other, mine, theirs) for own, other in choices)


def is_denied_by(side: Side, claim: Claim, other: Claim) -> bool:
    return any(breaks(side, claim, other, denial) for denial in other.denials)


def repeat_features(pair: Pair, first: Statement, second: Statement) -> dict[str, float]:
    from rapidfuzz.fuzz import token_sort_ratio

    one, two, similarity = pair
    idf = one.idf
    titles = terms_in(s for s in one.passage.statements if s.kind in TITLES) or one.head_terms
    mine, theirs = one.claim(first), two.claim(second)
    my_numbers, their_numbers = ({value.value for value in claim.counted} for claim in (mine, theirs))
    part_of_topic = sqrt(len(one.passage.statements) / len(one.topic.statements))
    in_memory = not two.is_instruction
    return {
        "similarity": similarity,
        "point": idf.share(one.head_terms, two.terms),
        "covered": idf.share(terms_in(prose_of(one)), two.terms) * part_of_topic,
        "title": idf.share(titles, two.terms),
        "sentence": idf.share(frozenset(first.terms), two.terms_around(second)),
        "their-point": idf.share(two.head_terms, one.terms),
        "their-opening": max((idf.share(frozenset(s.terms), one.terms) for s in two.head[:2]), default=0),
        "whole": idf.share(one.terms, two.terms) * part_of_topic,
        "shared": log(1 + min(MOST_SHARED_WEIGHT, idf.weight(one.terms & two.terms))),
        "wording": token_sort_ratio(" ".join(first.terms), " ".join(second.terms)) / 100,
        "their-length": log(len(two.terms)),
        "headline": one.is_head(first),
        "passing-line": in_memory and one.topic.kind == "section" and not (mine.directs and theirs.directs),
        "rules": sum((mine.directs, theirs.directs)),
        "history": mine.is_history or theirs.is_history,
        "other-numbers": bool(my_numbers - their_numbers and their_numbers - my_numbers),
        "other-choice": gives_other_choice(mine, theirs),
        "other-polarity": is_denied_by(one, mine, theirs) or is_denied_by(two, theirs, mine),
        "sibling": has_swapped_subject(first, second, one.terms, two.terms),
        "in-memory": in_memory,
        "bulk": one.bulk if in_memory else 0,
        "their-bulk": two.bulk,
        "linked": in_memory and one.doc is not two.doc and (cites(one, two) or cites(two, one)),
    }
