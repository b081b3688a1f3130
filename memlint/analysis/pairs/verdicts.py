"""Weighs the signs of each retrieved pair. By its words a conflict looks like a repeat, so it is tested first."""

from array import array
from collections.abc import Iterator, Mapping
from math import exp
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.conflicts import conflicts
from memlint.analysis.pairs.passages import Corpus, Pair, Passage, corpus, terms_in
from memlint.analysis.pairs.repeats import MOST_LINKS, repeat
from memlint.analysis.pairs.sides import Side
from memlint.analysis.topics import leads_of
from memlint.model import Statement
from memlint.storage.memo import digest

# To save time only; `--deep` looks below them.
LEAST_REPEAT, LEAST_POINTS = 0.2, 0.75
DOUBTFUL = 0.2
VETO = 0.55  # a point that may conflict with a passage is never said to repeat it
SAME_WORDING = 0.9


class Verdict(NamedTuple):
    kind: str  # "repeat", or the kind of conflict
    pair: Pair
    own: Statement
    other: Statement
    facts: Mapping[str, str]
    features: Mapping[str, float]
    probability: float


def probability(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return 1 / (1 + exp(-weights["bias"] - sum(weights.get(name, 0) * value for name, value in features.items())))


def can_repeat(pair: Pair, one: Side, two: Side, found: Corpus) -> bool:
    """An index is there to sum up the notes."""
    own, other = pair.own.topic, pair.other.topic
    if "pointer" in (own.kind, other.kind) or {own.doc.source.role, other.doc.source.role} == {"index", "note"}:
        return False
    if one.context.deep:
        return True
    return pair.similarity >= LEAST_REPEAT and (
        found.share(one.head, pair.other.terms) + found.share(two.head, pair.own.terms) >= LEAST_POINTS
    )


def weighed(pair: Pair, one: Side, two: Side, found: Corpus) -> Iterator[Verdict]:
    weights = one.context.weights
    general = {
        "similarity": pair.similarity,
        "exception": one.makes_exception,
        "bulk": max(one.bulk, two.bulk),
        "own-note": pair.own.topic.cause == pair.other.topic.cause,
    }
    worst, is_opposed = 0.0, False
    for kind, own, other, facts, features in conflicts(one, two, found):
        features |= general
        verdict = Verdict(kind, pair, own, other, facts, features, probability(features, weights[kind]))
        worst = max(worst, verdict.probability)
        is_opposed |= one.is_head(own) and verdict.probability >= (DOUBTFUL if features["mirror"] >= VETO else VETO)
        yield verdict
    if not is_opposed and can_repeat(pair, one, two, found):
        own, other, features = repeat(pair, one, two, found)
        features |= {"conflict": worst}
        # One file returns to its subject again and again, so there only like wording is a repeat.
        if one.doc is not two.doc or features["wording"] >= SAME_WORDING:
            yield Verdict("repeat", pair, own, other, {}, features, probability(features, weights["repeat"]))


class Weigher:
    """Weighs each pair, unless an earlier run has weighed the same two passages in a store that was much the same."""

    def __init__(self, context: CheckContext) -> None:
        self.context, self.found = context, context.shared(corpus)
        self.sides: dict[int, Side] = {}
        self.marks: dict[int, str] = {}

    def side(self, passage: Passage) -> Side:
        if id(passage) not in self.sides:
            self.sides[id(passage)] = Side(self.context, passage, self.found)
        return self.sides[id(passage)]

    def mark(self, passage: Passage) -> str:
        """All that a verdict takes from a passage's file and store: its text, its terms' rarity, and where it links."""
        topic, doc = passage.topic, passage.topic.doc
        if id(doc) not in self.marks:
            linked = (self.context.listing.resolve(doc, link) for link in doc.parsed.links[:MOST_LINKS])
            about = str(doc.source.path), doc.source.role, *(str(note.source.path) for note in linked if note)
            self.marks[id(doc)] = digest((doc.text, *about))
        if id(passage) not in self.marks:
            leads = (lead for statement in passage.statements for lead in leads_of(doc, statement))
            terms = sorted(passage.terms | terms_in(leads))
            idfs = array("d", map(self.found.idf.__getitem__, terms)).tobytes().decode("latin-1")
            shape = (
                passage.statements[0].start,
                len(passage.statements),
                len(topic.statements),
                topic.kind,
                passage.opens,
            )
            self.marks[id(passage)] = digest((self.marks[id(doc)], idfs, str(shape)))[:16]
        return self.marks[id(passage)]

    def every(self, pair: Pair) -> Iterator[Verdict]:
        return weighed(pair, self.side(pair.own), self.side(pair.other), self.found)

    def likely(self, pair: Pair) -> list[Verdict]:
        own, other = pair.own.statements, pair.other.statements
        return self.context.memo.get(
            lambda: f"{self.mark(pair.own)} {self.mark(pair.other)} {pair.own.topic.cause == pair.other.topic.cause:d}",
            lambda: [verdict for verdict in self.every(pair) if verdict.probability >= DOUBTFUL],
            lambda found: [(v.kind, own.index(v.own), other.index(v.other), *v[4:]) for v in found],
            lambda rows: [Verdict(kind, pair, own[mine], other[theirs], *rest) for kind, mine, theirs, *rest in rows],
        )


def verdicts(context: CheckContext) -> list[Verdict]:
    weigher = Weigher(context)
    return [verdict for pair in weigher.found.pairs for verdict in weigher.likely(pair)]
