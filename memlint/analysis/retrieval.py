"""What bears on a piece of text: the passages of notes and instructions, and the later commits."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import chain, groupby
from math import sqrt
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.cached import map_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.term_index import Bag, Idf, TermIndex, Terms
from memlint.analysis.topics import Topic, leads_of
from memlint.language.parser import parse_text
from memlint.model import Commit, Document, Statement

# Code, or a word that is written like an identifier. Whole, it says more than the words that it is made of.
NAME = re.compile(r"`([^`\n]{3,60})`|\b(\w+(?:[_.]\w+)+|[a-z]+[A-Z]\w+)", re.ASCII)
LONGEST_PASSAGE = 400  # characters, unless one sentence is longer
TITLE_COUNT = 0.5  # of a term that stands only in the titles above a passage
PADDING = 3.5
SHORTLIST, BUDGET = 60, 1500


class Passage(NamedTuple):
    topic: Topic
    statements: Sequence[Statement]

    @property
    def doc(self) -> Document:
        return self.topic.doc

    @property
    def start(self) -> int:
        return self.statements[0].start

    @property
    def end(self) -> int:
        return self.statements[-1].end

    @property
    def text(self) -> str:
        return self.doc.text[self.start : self.end]


class Match(NamedTuple):
    passage: Passage
    score: float  # from 0 to 1


def terms_in(statements: Iterable[Statement]) -> Terms:
    return frozenset(chain.from_iterable([statement.terms for statement in statements]))


def blocks_of(statements: Iterable[Statement]) -> Iterator[list[Statement]]:
    """Each paragraph, list item, table row, heading or block of code."""
    return (list(block) for _, block in groupby(statements, attrgetter("block")))


def short_runs(statements: Iterable[Statement]) -> Iterator[list[Statement]]:
    """The blocks, with long ones cut between their sentences. A note's name is a title, and no passage."""
    for block in blocks_of(statement for statement in statements if statement.kind != "name"):
        run: list[Statement] = []
        for statement in block:
            if run and statement.end - run[0].start > LONGEST_PASSAGE:
                yield run
                run = []
            run.append(statement)
        yield run


def names_in(statements: Iterable[Statement]) -> Terms:
    """With a backtick before each, which no term has."""
    return frozenset(f"`{code or word}".lower() for s in statements for code, word in NAME.findall(s.text))


def bag_of(statements: Sequence[Statement]) -> Bag:
    return Bag(terms_in(statements) | names_in(statements))


def bag_in(doc: Document, statements: Sequence[Statement], names: Iterable[str] | None = None) -> Bag:
    """`names` are those in the statements, if they are known."""
    name = (statement for statement in doc.parsed.statements[:2] if statement.kind == "name")
    own = terms_in(statements).union(names_in(statements) if names is None else names)
    only_in_titles = terms_in(chain(name, leads_of(doc, statements[0]))) - own
    return Bag(own | only_in_titles, only_in_titles, TITLE_COUNT)


def list_names(context: TextContext, topic: Topic) -> list[tuple[str, ...]]:
    """Those in each of its passages."""
    return [tuple(names_in(run)) for run in short_runs(topic.statements)]


def bags_in(doc: Document, start: int, end: int | None) -> list[Bag]:
    inside = (s for s in doc.parsed.statements if s.end > start and (end is None or s.start < end))
    return [bag_in(doc, run) for run in short_runs(inside)]


def rank(index: TermIndex, queries: Sequence[Bag]) -> list[tuple[float, int]]:
    """What bears on several of the queries comes before what bears as much on one."""
    squares: dict[int, float] = defaultdict(float)
    for query in queries:
        for cosine, number in index.nearest(query, SHORTLIST, BUDGET):
            squares[number] += cosine**2
    best = sorted(squares, key=squares.__getitem__, reverse=True)
    return [(min(1.0, sqrt(squares[number])), number) for number in best]


def build_index(bags: Sequence[Bag]) -> TermIndex:
    return TermIndex(bags, Idf([bag.terms for bag in bags]), PADDING)


class Retriever:
    """Get it with `context.shared(Retriever)`. Each index is built when it is first searched."""

    def __init__(self, context: CheckContext) -> None:
        self.context = context
        self.topics = (*context.memory_topics, *context.instruction_topics)

    @cached_property
    def passages(self) -> list[Passage]:
        return [Passage(topic, run) for topic in self.topics for run in short_runs(topic.statements)]

    @cached_property
    def passage_index(self) -> TermIndex:
        names = chain.from_iterable(map_cached(self.context, self.topics, list_names))
        return build_index(
            [bag_in(one.doc, one.statements, some) for one, some in zip(self.passages, names, strict=True)]
        )

    @cached_property
    def commit_index(self) -> TermIndex:
        return build_index([bag_of(self.parse(commit.subject)) for commit in self.context.store.facts.commits])

    def parse(self, text: str) -> Sequence[Statement]:
        return parse_text(text, self.context.languages).statements

    def search(self, queries: Sequence[Bag], limit: int, skip: Path | None = None) -> list[Match]:
        matches = (Match(self.passages[number], score) for score, number in rank(self.passage_index, queries))
        return [match for match in matches if match.passage.doc.source.path != skip][:limit]

    def related(
        self, doc: Document, start: int = 0, end: int | None = None, limit: int = 5, same_file: bool = False
    ) -> list[Match]:
        """The passages that bear most on a span of a file, best first. With `same_file`, the rest of it counts too."""
        queries = bags_in(doc, start, end)
        if not same_file:
            return self.search(queries, limit, skip=doc.source.path)

        def is_in_span(passage: Passage) -> bool:
            return passage.doc is doc and passage.end > start and (end is None or passage.start < end)

        matches = self.search(queries, len(self.passages))
        return [match for match in matches if not is_in_span(match.passage)][:limit]

    def related_to_text(self, text: str, limit: int = 5) -> list[Match]:
        return self.search([bag_of(run) for run in short_runs(self.parse(text))], limit)

    def later_commits(
        self, doc: Document, start: int = 0, end: int | None = None, since: date | None = None, limit: int = 10
    ) -> list[Commit]:
        """The commits from the day `since` on whose subjects bear most on a span of a file, best first."""
        commits = self.context.store.facts.commits
        ranked = (commits[number] for _, number in rank(self.commit_index, bags_in(doc, start, end)))
        return [commit for commit in ranked if since is None or commit.day >= since][:limit]
