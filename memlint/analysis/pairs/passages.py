"""Cuts a store into passages, and retrieves the few most like each one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from math import fsum, log, sqrt
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import items
from memlint.analysis.topics import TITLES, Topic, leads_of
from memlint.model import Statement

Terms = frozenset[str]
Postings = dict[str, list[int]]  # the passages that have each term

LONGEST = 130  # terms in a passage
NEIGHBOURS = 4
LEAST_SIMILARITY = 0.1
POSTINGS = 500  # looked at for one passage, which keeps the work linear in the size of the store
# Counted on top of the real passages, so that in a store of three notes a shared word is still a rare one.
PRIOR = 30


class Passage(NamedTuple):
    topic: Topic
    statements: Sequence[Statement]
    head: Sequence[Statement]  # those that carry its point
    terms: Terms  # with those of its heading and lead-ins
    opens: bool  # it is where its topic makes its point


class Pair(NamedTuple):
    own: Passage  # in the memory
    other: Passage
    similarity: float


class Corpus(NamedTuple):
    passages: list[Passage]
    idf: dict[str, float]  # 1 for a term of one passage, towards 0 for a term of all
    pairs: list[Pair]

    def weight(self, terms: Iterable[str]) -> float:
        # An exact sum is the same in whatever order a set gives its terms.
        return fsum(map(self.idf.__getitem__, terms))

    def share(self, terms: Terms, within: Terms) -> float:
        """How much of `terms` is `within`, rare terms counting most."""
        return self.weight(terms & within) / self.weight(terms) if terms else 0.0


def terms_in(statements: Iterable[Statement]) -> Terms:
    return frozenset(chain.from_iterable([statement.terms for statement in statements]))


def chunks(statements: Sequence[Statement]) -> Iterator[list[Statement]]:
    chunk: list[Statement] = []
    size = 0
    for _, group in groupby(statements, lambda statement: statement.block):
        block = list(group)
        more = sum(len(statement.terms) for statement in block)
        if size > 20 and size + more > LONGEST:
            yield chunk
            chunk, size = [], 0
        chunk += block
        size += more
    yield chunk


def passage(topic: Topic, statements: Sequence[Statement], opens: bool) -> Passage:
    claims = [s for s in statements if s.part != "why" and s.kind not in (*TITLES, "code")]
    head = [*(s for s in statements if s.kind == "description"), *(s for s in claims[:3] if s.block == claims[0].block)]
    terms = terms_in((*statements, *leads_of(topic.doc, statements[0])))
    return Passage(topic, statements, head, terms, opens)


def passages_of(topic: Topic) -> Iterator[Passage]:
    if topic.kind == "note":
        yield from (passage(topic, chunk, not number) for number, chunk in enumerate(chunks(topic.statements)))
    elif topic.kind == "pointer":
        yield passage(topic, topic.statements, True)
    else:
        parts = [chunk for item in items(topic) if item for chunk in chunks(item) if chunk]
        yield from (passage(topic, part, True) for part in parts)
        if len(parts) > 1:
            yield from (passage(topic, chunk, False) for chunk in chunks(topic.statements))


def postings_of(passages: Iterable[tuple[int, Passage]]) -> Postings:
    found: Postings = {}
    for number, one in passages:
        for term in one.terms:
            found.setdefault(term, []).append(number)
    return found


def neighbours(
    own: Passage, passages: list[Passage], postings: Postings, squares: dict[str, float], norms: list[float]
) -> Iterator[tuple[float, Passage]]:
    head = terms_in(own.head)
    scores: dict[int, float] = {}
    budget = POSTINGS
    ranked = [(-squares[term] * (4 if term in head else 1), term) for term in own.terms if term in postings]
    for _, term in sorted(ranked):
        if len(holders := postings[term]) <= budget:
            budget -= len(holders)
            weight = squares[term] * (2 if term in head else 1)
            for number in holders:
                scores[number] = scores.get(number, 0) + weight
    best = sorted([(-score / norms[number], number) for number, score in scores.items()])[: 3 * NEIGHBOURS + 4]
    others = [number for _, number in best if passages[number].topic is not own.topic]
    own_norm = sqrt(fsum(map(squares.__getitem__, own.terms)))
    per_topic: Counter[str] = Counter()
    for number in others:
        other = passages[number]
        per_topic[other.topic.cause] += 1
        if per_topic[other.topic.cause] <= 2 and len(per_topic) <= NEIGHBOURS:
            yield fsum(map(squares.__getitem__, own.terms & other.terms)) / (own_norm * norms[number]), other


@cache
def stepped_log(count: int) -> float:
    """In steps, so that one more note leaves most rarities, and with them most verdicts, as they were."""
    return round(3 * log(count)) / 3


def corpus(context: CheckContext) -> Corpus:
    topics = (*context.topics, *context.instruction_topics)
    passages = [p for topic in topics for p in passages_of(topic) if p.terms]
    everything = postings_of((n, one) for n, one in enumerate(passages) if one.topic.kind != "pointer")
    binding = postings_of((n, one) for n, one in enumerate(passages) if one.topic.doc.source.role == "instruction")

    def searched(own: Passage) -> Postings:
        """What lies deep in a long note is found from the other side, by a note that makes it its point."""
        return binding if own.topic.kind == "note" and not own.opens and not context.deep else everything

    spread = Counter(chain.from_iterable(terms_in(topic.statements) for topic in topics))
    most = stepped_log(len(topics) + PRIOR)
    idf = Idf({term: max(0.02, 1 - stepped_log(count) / most) for term, count in spread.items()})
    squares = Idf({term: value**2 for term, value in idf.items()})
    # A short passage would otherwise be the nearest to everything that has one of its words.
    norms = [sqrt(4 + fsum(map(squares.__getitem__, one.terms))) for one in passages]
    pairs = [
        Pair(own, other, similarity)
        for own in passages
        if own.topic.doc.source.role != "instruction" and own.topic.kind != "pointer"
        for similarity, other in neighbours(own, passages, searched(own), squares, norms)
        if similarity >= LEAST_SIMILARITY
    ]
    notes = {one.topic.cause: one for one in passages if one.topic.kind == "note" and one.opens}
    # An index line only sums up its note, so it is held against that note alone.
    pairs += [
        Pair(one, notes[one.topic.cause], 0.5)
        for one in passages
        if one.topic.kind == "pointer" and one.topic.cause in notes
    ]
    return Corpus(passages, idf, pairs)


class Idf(dict[str, float]):
    def __missing__(self, term: str) -> float:
        return 1.0
