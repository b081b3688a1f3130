"""The signs that one passage makes a point that another already makes."""

from math import log
from typing import NamedTuple

from memlint.analysis.pairs.differences import swapped_subject
from memlint.analysis.pairs.passages import Corpus, Pair, Terms, terms_in
from memlint.analysis.pairs.sides import Side
from memlint.analysis.topics import TITLES
from memlint.model import Statement

MOST_LINKS = 20


class Repeat(NamedTuple):
    own: Statement
    other: Statement
    features: dict[str, float]


def prose(side: Side) -> list[tuple[Statement, Terms]]:
    first = side.passage.statements[0]
    return [claim for claim in side.claims if claim[0].kind != "heading"] or [(first, frozenset(first.terms))]


def closest(one: Side, two: Side, corpus: Corpus) -> tuple[Statement, Statement]:
    """The two sentences that show the likeness best."""
    theirs = prose(two)
    ranked = (
        (corpus.weight(mine & terms) / (10 + len(mine) + len(terms)) ** 0.5 * boost, own, other)
        for own, mine in prose(one)
        for boost in (1.3 if own in one.passage.head else 1,)
        for other, terms in theirs
    )
    return max(ranked, key=lambda entry: entry[0])[1:]


def cites(one: Side, two: Side) -> bool:
    """A note that links to another was written knowing of it."""
    return any(one.context.listing.resolve(one.doc, link) is two.doc for link in one.doc.parsed.links[:MOST_LINKS])


def repeat(pair: Pair, one: Side, two: Side, corpus: Corpus) -> Repeat:
    from rapidfuzz.fuzz import token_sort_ratio

    own, other = pair.own, pair.other
    titles = terms_in(s for s in own.statements if s.kind in TITLES) or one.head
    first, second = closest(one, two, corpus)
    mine, theirs = one.claim(first), two.claim(second)
    numbers = [{value.value for value in claim.counted} for claim in (mine, theirs)]
    part = (len(own.statements) / len(own.topic.statements)) ** 0.5
    in_memory = two.doc.source.role != "instruction"
    features = {
        "similarity": pair.similarity,
        "point": corpus.share(one.head, other.terms),
        "title": corpus.share(titles, other.terms),
        "sentence": corpus.share(frozenset(first.terms), two.around(second)),
        "their-point": corpus.share(two.head, own.terms),
        "whole": corpus.share(own.terms, other.terms) * part,
        "shared": log(1 + min(10, corpus.weight(own.terms & other.terms))),
        "wording": token_sort_ratio(" ".join(first.terms), " ".join(second.terms)) / 100,
        "their-length": log(len(other.terms)),
        "headline": one.is_head(first),
        "passing-line": in_memory and own.topic.kind == "section" and not (mine.directs and theirs.directs),
        "rules": mine.directs + theirs.directs,
        "history": mine.is_history or theirs.is_history,
        "other-numbers": bool(numbers[0] - numbers[1] and numbers[1] - numbers[0]),
        "sibling": swapped_subject(first, second, own.terms, other.terms),
        "in-memory": in_memory,
        "bulk": one.bulk * in_memory,
        "their-bulk": two.bulk,
        "linked": in_memory and one.doc is not two.doc and (cites(one, two) or cites(two, one)),
    }
    return Repeat(first, second, features)
