"""Finds the texts that share most with a query, rare terms counting most. All retrieval rests on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from math import ceil, fsum, log, sqrt
from operator import mul, truediv
from typing import NamedTuple

from memlint.language.tokens import LazyTable

Terms = frozenset[str]

# These count on top of the real texts, so that in a store of three notes a shared word is still a rare one.
PRIOR_TEXTS = 30
LEAST_IDF = 0.02  # a term of every text still weighs something, so that a share of such terms is defined
PADDING = 3.5  # It lengthens every text: a short one would otherwise be nearest to all that has one of its words.
VOTES = 5  # of the rarest term


class Bag(NamedTuple):
    """A bag holds the terms of a text."""

    terms: Terms
    marked: Terms = frozenset()  # those of them that count more, or less, than the others
    factor: float = 1


class Idf(dict[str, float]):
    """The weight of a term is 1 for a term of one text, and near 0 for a term of all."""

    def __init__(self, holders: Mapping[str, Sequence[int]], texts: int) -> None:
        most, counts = log(PRIOR_TEXTS + texts), list(map(len, holders.values()))
        by_count = {count: max(LEAST_IDF, 1 - log(count) / most) for count in set(counts)}
        super().__init__(zip(holders, map(by_count.__getitem__, counts), strict=True))

    def __missing__(self, term: str) -> float:
        return 1.0

    def weight(self, terms: Iterable[str]) -> float:
        # An exact sum is the same in whatever order a set gives its terms.
        return fsum(map(self.__getitem__, terms))

    def share(self, terms: Terms, within: Terms) -> float:
        """This share of `terms` is `within`."""
        return self.weight(terms & within) / self.weight(terms) if terms else 0.0


class TermIndex:
    def __init__(self, bags: Sequence[Bag]) -> None:
        self.bags = bags
        self.lengths: dict[int, float] = LazyTable(self.measure_length, most=len(bags))
        self.holders: dict[str, list[int]] = defaultdict(list)
        for number, bag in enumerate(bags):
            for term in bag.terms:
                self.holders[term].append(number)
        self.idf = Idf(self.holders, len(bags))
        self.squares = dict(zip(self.idf, map(mul, self.idf.values(), self.idf.values()), strict=True))

    def weigh(self, bag: Bag) -> dict[str, float]:
        weights = dict(zip(bag.terms, map(self.idf.__getitem__, bag.terms), strict=True))
        for term in bag.marked:
            weights[term] *= bag.factor
        return weights

    def measure_length(self, number: int) -> float:
        terms, marked, factor = self.bags[number]
        of_all, of_marked = fsum(map(self.squares.__getitem__, terms)), fsum(map(self.squares.__getitem__, marked))
        return sqrt(PADDING**2 + of_all + (factor**2 - 1) * of_marked)

    def shortlist(self, query: Mapping[str, float], size: int, budget: int) -> list[int]:
        """These texts have the best rough cosine. Each term casts whole votes, so that `Counter` can add them in bulk.

        No more than `budget` holders are counted, which keeps the work on a store linear in its size.
        """
        ballots: list[int] = []
        for term in sorted(sorted(query.keys() & self.holders.keys()), key=query.__getitem__, reverse=True):
            if len(holders := self.holders[term]) <= budget:
                budget -= len(holders)
                ballots += holders * ceil(VOTES * query[term] * self.idf[term])
        votes = Counter(ballots)
        cosines = list(map(truediv, votes.values(), map(self.lengths.__getitem__, votes)))
        # Bare numbers sort many times faster than pairs.
        least = min(sorted(cosines)[-size:], default=0.0)
        best = compress(zip(cosines, votes, strict=True), map(least.__le__, cosines))
        return [number for _, number in sorted(best)[-size:]]

    def nearest(self, bag: Bag, size: int, budget: int) -> list[tuple[float, int]]:
        """Each shortlisted text is given by its cosine and its position, best first."""
        query = self.weigh(bag)
        length = sqrt(fsum(map(mul, query.values(), query.values())))
        products = dict(zip(query, map(mul, query.values(), map(self.idf.__getitem__, query)), strict=True))
        found = []
        for number in self.shortlist(query, size, budget):
            terms, marked, factor = self.bags[number]
            shared = bag.terms & terms
            if marked:
                product = fsum([products[term] * (factor if term in marked else 1) for term in shared])
            else:
                product = fsum(map(products.__getitem__, shared))
            found.append((product / (length * self.lengths[number]), number))
        return sorted(found, reverse=True)
