"""Finds what bears on a piece of text: the passages of notes and instructions, and the commits."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from math import sqrt

from memlint.analysis.context import CheckContext
from memlint.analysis.term_index import Bag, TermIndex, Terms
from memlint.model import Commit
from memlint.tree.nodes import Block, Document, Sentence

LONGEST_PASSAGE = 400  # characters, unless one sentence is longer
SHORTLIST, BUDGET = 40, 1000
MOST_COMMITS = 2000
NO_TERMS: Terms = frozenset()


def gather_terms(sentences: Iterable[Sentence]) -> Terms:
    return NO_TERMS.union(*[sentence.terms for sentence in sentences])


class Passage:
    """A passage is a block, or a few sentences of a long one."""

    def __init__(self, sentences: Sequence[Sentence], title_terms: Terms) -> None:
        self.sentences, self.block, self.doc = sentences, sentences[0].block, sentences[0].doc
        self.start, self.end = sentences[0].start, sentences[-1].end
        self.bag = Bag(tuple(terms := gather_terms(sentences)), tuple(title_terms - terms))

    @property
    def terms(self) -> Terms:
        return frozenset(self.bag.terms)


def cut_into_passages(doc: Document) -> list[Passage]:
    """A note's name is a title, and no passage. Nor does the head of a table count, which unrelated tables share."""
    blocks, passages = doc.tree.blocks, []
    name = gather_terms(sentence for block in blocks[:3] if block.kind == "name" for sentence in block.sentences)
    titles: dict[Block | None, Terms] = {}
    for block in blocks:
        above = titles.get(block.parent, name)
        if block.children:
            # Of the headings, only the nearest says much of what stands under it.
            inherited = name if block.kind == "heading" else above
            titles[block] = inherited if block.kind == "row" else inherited | gather_terms(block.sentences[-1:])
        run: list[Sentence] = []
        for sentence in block.sentences if block.kind != "name" else ():
            if run and sentence.end - run[0].start > LONGEST_PASSAGE:
                passages.append(Passage(run, above))
                run = []
            run.append(sentence)
        if run:
            passages.append(Passage(block.sentences if run == block.sentences else run, above))
    return passages


def rank(index: TermIndex, queries: Iterable[Bag]) -> list[tuple[float, int]]:
    """What bears on several of the queries comes before what bears as much on one."""
    squares: dict[int, float] = defaultdict(float)
    for query in queries:
        for cosine, number in index.nearest(query, SHORTLIST, BUDGET):
            squares[number] += cosine**2
    best = sorted(squares, key=squares.__getitem__, reverse=True)
    return [(min(1.0, sqrt(squares[number])), number) for number in best]


class Retriever:
    """Get it with `context.shared(Retriever)`. Each index is built when it is first searched."""

    def __init__(self, context: CheckContext) -> None:
        self.context = context
        self.by_file = {doc.path: doc.once(cut_into_passages, doc) for doc in context.store.documents}
        self.passages = list(chain.from_iterable(self.by_file.values()))

    @cached_property
    def index(self) -> TermIndex:
        return TermIndex([passage.bag for passage in self.passages])

    def search(self, queries: Iterable[Bag]) -> list[tuple[Passage, float]]:
        """The passages come best first, each with a score from 0 to 1."""
        return [(self.passages[number], score) for score, number in rank(self.index, queries)]

    def read_subject(self, commit: Commit) -> Bag:
        """Commits are in English or in the language of the notes."""
        first = self.context.store.documents[0]
        text = first.languages.normalised(self.context.store.mask(commit.gist))
        language = first.languages.of_sentence(text, first.tree.language)
        return Bag(tuple({*language.terms(language.tokenizer.split(language.respell(text)))}))

    @cached_property
    def commits(self) -> list[Commit]:
        repo, commits = self.context.repo, list[Commit]()
        if repo:
            with repo.noting_failure():
                commits = repo.commits[:MOST_COMMITS]
        return commits

    @cached_property
    def commit_index(self) -> TermIndex:
        return TermIndex(list(map(self.read_subject, self.commits)))

    def search_commits(self, queries: Iterable[Bag]) -> list[Commit]:
        """The commits whose subjects bear most on the queries come first."""
        return [self.commits[number] for _, number in rank(self.commit_index, queries)]
