"""Finds the texts that share most with a query, rare terms counting most. All retrieval rests on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from math import ceil, fsum, log, sqrt
from operator import mul, truediv
from typing import NamedTuple

from memlint.language.tokens import LazyTable

Terms = frozenset[str]

# These count on top of the real texts, so that in a store of three notes a shared word is still a rare one.
PRIOR_TEXTS = 30
LEAST_IDF = 0.02  # a term of every text still weighs something, so that a share of such terms is defined
PADDING = 3.5  # It lengthens every text: a short one would otherwise be nearest to all that has one of its words.
TITLE_COUNT = 0.5  # A term that stands only in the titles counts so much.
VOTES = 5  # of the rarest term


class Bag(NamedTuple):
    """A bag holds the terms of a text, each once. A tuple takes a tenth of the memory of a set."""

    terms: tuple[str, ...]
    title_terms: tuple[str, ...] = ()  # These stand only in the titles above the text.


class Idf(dict[str, float]):
    """The weight of a term is 1 for a term of one text, and near 0 for a term of all."""

    def __init__(self, holders: Mapping[str, Sequence[int]], texts: int) -> None:
        most = log(PRIOR_TEXTS + texts)
        super().__init__({term: max(LEAST_IDF, 1 - log(len(own)) / most) for term, own in holders.items()})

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
            for term in bag.terms + bag.title_terms:
                self.holders[term].append(number)
        self.idf = Idf(self.holders, len(bags))
        self.squares = dict(zip(self.idf, map(mul, self.idf.values(), self.idf.values()), strict=True))

    def measure_length(self, number: int) -> float:
        (terms, title_terms), square = self.bags[number], self.squares.__getitem__
        return sqrt(PADDING**2 + fsum(map(square, terms)) + TITLE_COUNT**2 * fsum(map(square, title_terms)))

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
        cosines = map(truediv, votes.values(), map(self.lengths.__getitem__, votes))
        return [number for _, number in nlargest(size, zip(cosines, votes, strict=True))]

    def nearest(self, bag: Bag, size: int, budget: int) -> list[tuple[float, int]]:
        """Each shortlisted text is given by its cosine and its position, best first."""
        query = {term: self.idf[term] for term in bag.terms}
        query |= {term: self.idf[term] * TITLE_COUNT for term in bag.title_terms}
        length = sqrt(fsum(map(mul, query.values(), query.values())))
        products = {term: weight * self.idf[term] for term, weight in query.items()}
        found = []
        for number in self.shortlist(query, size, budget):
            of_text, of_titles = (fsum(filter(None, map(products.get, terms))) for terms in self.bags[number])
            product = of_text + TITLE_COUNT * of_titles
            found.append((product / (length * self.lengths[number]), number))
        return sorted(found, reverse=True)
