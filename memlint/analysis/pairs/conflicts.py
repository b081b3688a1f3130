"""Finds two short orders or settings on the same subject, and in the same scope, that cannot both hold."""

from collections.abc import Iterator
from itertools import product
from math import sqrt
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

LONGEST_SENTENCE = 24  # terms
LEAST_LIKENESS, LIKE_WORDING, CLOSE_WORDING, SAME_WORDS = 0.25, 0.45, 0.65, 0.9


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


def find_least_likeness(note: Document, other: Document) -> float | None:
    """A skill binds only its own task. A long note always differs somewhere, and a note may make an exception."""
    if other.source.is_skill or not binds(other, note) or other.role == "index":
        return None
    if not is_short_note(note):
        return CLOSE_WORDING if other.role == "instruction" else None
    if note.has("exception"):
        return SAME_WORDS
    return LEAST_LIKENESS if other.role == "instruction" or is_short_note(other) else LIKE_WORDING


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
    """One side is a line of the index, or is in a short note, which was written to say it."""
    idf = context.shared(Retriever).index.idf
    for point in context.shared(find_points):
        note = point.sentences[0].doc
        stated = note.sentences if is_short_note(note) else point.sentences
        for passage, score in point.neighbours:
            least = find_least_likeness(note, passage.doc)
            if least is None:
                continue
            least = max(least, 0.55) if score < 0.12 else least
            for own, other in product(stated, passage.sentences):
                is_comparable = other.language is own.language and len(own.terms) <= LONGEST_SENTENCE
                likeness = measure_likeness(own, other, idf) if is_comparable else 0
                if likeness >= least and is_laid_down(own) and is_laid_down(other):
                    yield own, other, likeness


def find_conflicts(context: CheckContext) -> dict[frozenset[str], Conflict]:
    """Two notes find each other, and say a thing several times, so only the likest sentences of two causes count."""
    best: dict[frozenset[str], Conflict] = {}
    for own, other, likeness in sorted(list_like_sentences(context), key=lambda pair: pair[2], reverse=True):
        causes = frozenset((context.cause_of(own), context.cause_of(other)))
        found = None if causes in best else next(compare(context, own, other), None)
        if found and not are_apart(own, other):
            best[causes] = Conflict(found[0], own, other, likeness, found[1])
    return best
