"""Finds two short orders or settings on the same subject, and in the same scope, that cannot both hold."""

from collections.abc import Iterator
from math import sqrt
from typing import Literal, NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import quote_words
from memlint.analysis.pairs.differences import find_differences
from memlint.analysis.pairs.opposites import are_reversed, find_broken_bans
from memlint.analysis.pairs.points import find_points, is_short_note, list_surroundings
from memlint.analysis.pairs.scopes import are_apart, binds
from memlint.analysis.retrieval import Passage, Retriever
from memlint.analysis.term_index import Idf
from memlint.tree.nodes import Document, Sentence

Sort = Literal["opposite", "value", "tool", "order"]

LONGEST_SENTENCE = 24  # terms
LEAST_LIKENESS = 0.25
ORDERING = ("before", "after", "then", "next")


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


def may_bind(other: Passage, note: Document) -> bool:
    """A skill binds only its own task, and a long note always differs from another somewhere."""
    if other.doc.role == "instruction":
        return not other.doc.source.is_skill and binds(other.doc, note)
    return is_short_note(other.doc)


def compare(context: CheckContext, own: Sentence, other: Sentence) -> Iterator[tuple[Sort, dict[str, str]]]:
    for doing, banning in ((own, other), (other, own)):
        for denial in find_broken_bans(context, doing, banning):
            what = quote_words(banning, denial.start, denial.end)
            yield "opposite", {"what": what, "variant": "" if doing is own else "bans"}
    for mine, theirs in find_differences(context, own, other):
        values = {"own": quote_words(own, mine.start, mine.end), "other": quote_words(other, theirs.start, theirs.end)}
        family = mine.kind if mine.kind in context.families else ""
        yield "tool" if family else "value", {**values, "family": family}
    idf = context.shared(Retriever).index.idf
    if own.has(*ORDERING) and other.has(*ORDERING) and are_reversed(context.claim(own), context.claim(other), idf):
        yield "order", {}


def list_like_sentences(context: CheckContext) -> Iterator[tuple[Sentence, Sentence, float]]:
    """One side is in a short note, which was written to say it."""
    idf = context.shared(Retriever).index.idf
    for point in context.shared(find_points):
        note = point.sentences[0].doc
        if not is_short_note(note) or any(one.has("exception") for one in list_surroundings(point.sentences[0])):
            continue
        others = [other for passage, _ in point.neighbours if may_bind(passage, note) for other in passage.sentences]
        for own in (sentence for sentence in note.sentences if len(sentence.terms) <= LONGEST_SENTENCE):
            for other in (other for other in others if other.language is own.language and other.key != own.key):
                likeness = measure_likeness(own, other, idf)
                if likeness >= LEAST_LIKENESS and is_laid_down(own) and is_laid_down(other):
                    yield own, other, likeness


def find_conflicts(context: CheckContext) -> list[Conflict]:
    """Two notes find each other, and say a thing several times, so only the likest sentences of two causes count."""
    best: dict[frozenset[str], Conflict] = {}
    for own, other, likeness in sorted(list_like_sentences(context), key=lambda pair: pair[2], reverse=True):
        causes = frozenset((context.cause_of(own), context.cause_of(other)))
        found = None if causes in best else next(compare(context, own, other), None)
        if found and not are_apart(own, other):
            best[causes] = Conflict(found[0], own, other, likeness, found[1])
    return list(best.values())
