"""Finds two short orders or settings on the same subject, and in the same scope, that cannot both hold."""

from collections.abc import Iterator
from itertools import product
from math import inf, sqrt
from typing import Literal, NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import quote_words
from memlint.analysis.pairs.differences import find_differences
from memlint.analysis.pairs.opposites import are_reversed, find_broken_bans
from memlint.analysis.pairs.points import find_points, is_short_note
from memlint.analysis.pairs.scopes import are_apart, binds
from memlint.analysis.retrieval import Retriever
from memlint.analysis.term_index import Idf
from memlint.tree.nodes import Document, Sentence

Sort = Literal["opposite", "value", "tool", "order"]

FEWEST_TERMS, LONGEST_SENTENCE = 3, 24  # terms
CLOSE_PASSAGE = 0.12
LEAST_LIKENESS, CLOSE_WORDING, SAME_WORDS = 0.25, 0.65, 0.9


class Conflict(NamedTuple):
    sort: Sort
    own: Sentence  # It is in the memory.
    other: Sentence
    likeness: float
    facts: dict[str, str]


def measure_likeness(one: Sentence, two: Sentence, idf: Idf) -> float:
    mine, theirs = frozenset(one.terms), frozenset(two.terms)
    return idf.weight(mine & theirs) / sqrt(idf.weight(mine) * idf.weight(theirs)) if mine & theirs else 0


def is_laid_down(sentence: Sentence) -> bool:
    is_prose = sentence.kind not in ("name", "heading", "code") and not sentence.text.rstrip('"*').endswith("?")
    return is_prose and sentence.part != "why" and sentence.is_live


def are_comparable(own: Sentence, other: Sentence) -> bool:
    is_short = len(own.terms) <= LONGEST_SENTENCE
    return is_short and own.language is other.language and is_laid_down(own) and is_laid_down(other)


def find_least_likeness(note: Document, other: Document) -> float:
    """A skill binds only its own task. A long note always differs somewhere, and a note may make an exception."""
    if other.source.is_skill or not binds(other, note) or other.role == "index":
        return inf
    if note.has("exception"):
        return SAME_WORDS
    if other.role == "instruction" or is_short_note(other):
        return LEAST_LIKENESS
    return CLOSE_WORDING if other.is_lasting else inf


def compare(context: CheckContext, own: Sentence, other: Sentence) -> Iterator[tuple[Sort, dict[str, str]]]:
    for doing, banning in ((own, other), (other, own)):
        for denial in find_broken_bans(context, doing, banning):
            what = quote_words(banning, denial.start, denial.end)
            yield "opposite", {"what": what, "variant": "" if doing is own else "bans"}
    for mine, theirs in find_differences(context, own, other):
        values = {"own": quote_words(own, mine.start, mine.end), "other": quote_words(other, theirs.start, theirs.end)}
        family = mine.kind if mine.kind in context.families else ""
        yield "tool" if family else "value", {**values, "family": family}
    if are_reversed(own, other, context.shared(Retriever).index.idf):
        yield "order", {}


def list_like_sentences(context: CheckContext) -> Iterator[tuple[Sentence, Sentence, float]]:
    """One side is in a short note, which was written to say it."""
    idf = context.shared(Retriever).index.idf
    for point in context.shared(find_points):
        note = point.sentences[0].doc
        for passage, score in point.neighbours if is_short_note(note) else ():
            least = find_least_likeness(note, passage.doc)
            for own, other in product(note.sentences, passage.sentences):
                # A terse passage never scores high, so two orders are compared even where it scores low.
                is_near = score >= CLOSE_PASSAGE or own.stance == other.stance == "order"
                likeness = measure_likeness(own, other, idf)
                if is_near and likeness >= least and are_comparable(own, other):
                    yield own, other, likeness


def list_echoed_orders(context: CheckContext) -> Iterator[tuple[Sentence, Sentence, float]]:
    """In any other file, an order counts if it has the very terms of an instruction. Numbers and "not" make none."""
    instructions = (one for doc in context.store.instructions if not doc.source.is_skill for one in doc.sentences)
    by_terms = {one.terms: one for one in instructions if len(one.terms) >= FEWEST_TERMS}
    for own in context.sentences if by_terms else ():
        other = None if is_short_note(own.doc) else by_terms.get(own.terms)
        if other and own.stance == other.stance == "order" and are_comparable(own, other) and binds(other.doc, own.doc):
            yield own, other, SAME_WORDS


def find_conflicts(context: CheckContext) -> list[Conflict]:
    """Two notes find each other, and say a thing several times, so only the likest sentences of two causes count."""
    best: dict[frozenset[str], Conflict] = {}
    pairs = (*list_like_sentences(context), *list_echoed_orders(context))
    for own, other, likeness in sorted(pairs, key=lambda pair: pair[2], reverse=True):
        causes = frozenset((context.cause_of(own), context.cause_of(other)))
        found = None if causes in best else next(compare(context, own, other), None)
        if found and not are_apart(own, other):
            best[causes] = Conflict(found[0], own, other, likeness, found[1])
    return list(best.values())
