"""Finds two short orders or settings on the same subject, and in the same scope, that cannot both hold."""

from collections.abc import Iterator
from itertools import product
from math import inf

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import quote_words
from memlint.analysis.pairs.differences import find_differences
from memlint.analysis.pairs.opposites import are_reversed, find_broken_bans
from memlint.analysis.pairs.points import Pair, find_points, get_idf, is_short_note, keep_best, measure_likeness
from memlint.analysis.pairs.scopes import are_apart, binds
from memlint.tree.nodes import Document, Sentence

FEWEST_TERMS, LONGEST_SENTENCE = 3, 24  # terms
CLOSE_PASSAGE = 0.12
LEAST_LIKENESS, CLOSE_WORDING, SAME_WORDS = 0.25, 0.65, 0.9


def is_laid_down(sentence: Sentence) -> bool:
    is_prose = sentence.kind not in ("name", "heading", "code") and not sentence.text.rstrip('"*').endswith("?")
    return is_prose and sentence.part != "why" and sentence.is_live


def find_least_likeness(note: Document, other: Document) -> float:
    """A long note always differs somewhere, and a note may make an exception."""
    if note.has("exception"):
        return SAME_WORDS
    if other.role == "instruction" or is_short_note(other):
        return LEAST_LIKENESS
    return CLOSE_WORDING if other.is_lasting else inf


def list_like_sentences(context: CheckContext) -> Iterator[tuple[Sentence, Sentence]]:
    """One side is in a short note, which was written to say it."""
    for point in context.shared(find_points):
        note = point.sentences[0].doc
        for passage, score in point.neighbours if is_short_note(note) else ():
            least = find_least_likeness(note, passage.doc)
            for own, other in product(note.sentences, passage.sentences) if least < inf else ():
                # A terse passage never scores high, so two orders are compared even where it scores low.
                is_alike = measure_likeness(context, own, other) >= least
                if is_alike and (score >= CLOSE_PASSAGE or own.stance == other.stance == "order"):
                    yield own, other


def list_echoed_orders(context: CheckContext) -> Iterator[tuple[Sentence, Sentence]]:
    """In any other file, an order counts if it has the very terms of an instruction. Numbers and "not" make none."""
    instructions = (sentence for doc in context.store.instructions for sentence in doc.sentences)
    by_terms = {sentence.terms: sentence for sentence in instructions if len(sentence.terms) >= FEWEST_TERMS}
    for own in context.sentences:
        if (other := by_terms.get(own.terms)) and own.stance == other.stance == "order" and not is_short_note(own.doc):
            yield own, other


def can_meet(own: Sentence, other: Sentence) -> bool:
    """A skill binds only its own task, and an index only sums up the notes."""
    if other.doc.source.is_skill or other.doc.role == "index" or own.language is not other.language:
        return False
    is_short = len(own.terms) <= LONGEST_SENTENCE
    return is_short and is_laid_down(own) and is_laid_down(other) and binds(other.doc, own.doc)


def compare(context: CheckContext, own: Sentence, other: Sentence) -> Iterator[Pair]:
    likeness = measure_likeness(context, own, other)
    for doing, banning, variant in ((own, other, ""), (other, own, "bans")):
        # Nothing here shows what "this address" stands for.
        for denial in () if banning.has("pointing") else find_broken_bans(context, doing, banning):
            what = quote_words(banning, denial.start, denial.end)
            yield Pair("opposite", own, other, likeness, variant, {"what": what})
    for mine, theirs in find_differences(context, own, other):
        values = {"own": quote_words(own, mine.start, mine.end), "other": quote_words(other, theirs.start, theirs.end)}
        sort = "tool" if mine.kind in context.families else "value"
        yield Pair(sort, own, other, likeness, facts={**values, "family": mine.kind})
    if are_reversed(own, other, get_idf(context)):
        yield Pair("order", own, other, likeness)


def find_conflicts(context: CheckContext) -> list[Pair]:
    sides = (*list_like_sentences(context), *list_echoed_orders(context))
    found = (pair for own, other in sides if can_meet(own, other) for pair in compare(context, own, other))
    return keep_best(context, (pair for pair in found if not are_apart(pair.own, pair.other)))
