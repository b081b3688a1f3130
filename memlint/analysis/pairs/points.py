"""Finds the points that the memory makes, and the few passages that are most like each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.retrieval import Passage, Retriever, gather_terms
from memlint.analysis.term_index import Bag, Idf
from memlint.tree.nodes import Document, Sentence

HEAD_SENTENCES = 3
SHORT_NOTE = 14  # A note with at most so many sentences makes one point.
REACH = 1200  # So many characters on either side of a sentence are its surroundings at most.
FEWEST_TERMS = 2
MOST_NEIGHBOURS, LEAST_SIMILARITY = 6, 0.06
SHORTLIST, BUDGET = 16, 400


class Point(NamedTuple):
    """A point is what a note was written to say, or one line of an index."""

    sentences: Sequence[Sentence]
    neighbours: list[tuple[Passage, float]]


class Pair(NamedTuple):
    sort: str  # It is "repeat", or else the sort of a conflict: "opposite", "value", "tool" or "order".
    own: Sentence  # It is in the memory.
    other: Sentence
    likeness: float  # It runs from 0 to 1.
    variant: str = ""
    facts: Mapping[str, str] = {}


def keep_best(context: CheckContext, pairs: Iterable[Pair]) -> list[Pair]:
    """Two notes find each other, and say a thing several times, so only the best pair of two causes counts."""
    ranked = sorted(pairs, key=lambda pair: (pair.variant != "point", pair.likeness), reverse=True)
    best = {frozenset(map(context.cause_of, (pair.own, pair.other))): pair for pair in reversed(ranked)}
    return list(best.values())


def get_idf(context: CheckContext) -> Idf:
    return context.shared(Retriever).index.idf


def measure_likeness(context: CheckContext, one: Sentence, two: Sentence) -> float:
    if (mine := set(one.terms)).isdisjoint(two.terms):
        return 0
    theirs, weight = set(two.terms), get_idf(context).weight
    return weight(mine & theirs) / sqrt(weight(mine) * weight(theirs))


def list_head(note: Document) -> list[Sentence]:
    """The description and the start of the first paragraph carry a note's point."""
    prose = [one for one in note.sentences if one.kind in ("text", "item", "quote") and one.part != "why"]
    opening = [one for one in prose[:HEAD_SENTENCES] if one.block in (prose[0].block, *prose[0].block.children)]
    return [*(one for one in note.sentences if one.kind == "description"), *opening]


def is_short_note(doc: Document) -> bool:
    return doc.holds_one_fact and len(doc.sentences) <= SHORT_NOTE


def list_surroundings(sentence: Sentence) -> list[Sentence]:
    """A short note is read whole. Any other sentence is read with its block, its lead-in and what stands under it."""
    if is_short_note(sentence.doc):
        return sentence.doc.sentences
    block = sentence.block
    leads = [title for title in sentence.titles[:1] if title.kind != "row"]
    end = block.end if block.kind in ("heading", "row") else block.all_sentences[-1].end
    return leads + sentence.doc.sentences_in(max(block.start, sentence.start - REACH), min(end, sentence.end + REACH))


def list_stated(context: CheckContext) -> Iterator[list[Sentence]]:
    yield from map(list_head, context.store.notes)
    # A line of the index can only repeat an instruction.
    for block in context.store.index.tree.blocks if context.store.index and context.store.instructions else ():
        if block.kind in ("text", "item") and block.sentences and not context.is_pointer(block.sentences[0]):
            yield block.sentences[:HEAD_SENTENCES]


def find_points(context: CheckContext) -> list[Point]:
    points = []
    for sentences in list_stated(context):
        terms = gather_terms(sentences)
        if len(terms) < FEWEST_TERMS or sentences[0].block.setting == "record":
            continue
        retriever = context.shared(Retriever)
        nearest = retriever.index.nearest(Bag(tuple(terms)), SHORTLIST, BUDGET)
        passages = ((retriever.passages[number], score) for score, number in nearest if score >= LEAST_SIMILARITY)
        elsewhere = ((passage, score) for passage, score in passages if passage.doc is not sentences[0].doc)
        others = [(passage, score) for passage, score in elsewhere if not context.is_pointer(passage.sentences[0])]
        points.append(Point(sentences, others[:MOST_NEIGHBOURS]))
    return points
