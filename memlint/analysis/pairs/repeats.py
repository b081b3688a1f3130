"""Finds a note, or a line of the index, whose point an instruction or another note already makes."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.conflicts import find_conflicts, measure_likeness
from memlint.analysis.pairs.differences import are_rivals, has_swapped_subject
from memlint.analysis.pairs.opposites import Deed
from memlint.analysis.pairs.points import Point, find_points, is_short_note, list_surroundings
from memlint.analysis.pairs.scopes import are_apart, binds
from memlint.analysis.retrieval import Passage, Retriever, gather_terms
from memlint.language.claims import Claim
from memlint.tree.nodes import SUMMARIES, Document, Sentence

REACH = 1200  # So many characters of a section count on either side of a passage.
LEAST_WEIGHT = 2  # The shared terms must weigh as much as so many that stand only once.
HALF, MOSTLY, NEARLY_ALL, ALL = 0.5, 0.6, 0.75, 0.9
CLOSE_WORDING = 0.7
# A note is largely a copy from so many pairs of neighbouring terms, that make up such a share of it.
FEWEST_COPIED, MUCH_COPIED, LARGELY_COPIED = 40, 1 / 3, 0.4
CODE_SPAN = re.compile(r"`([^`]+)`")


class Repeat(NamedTuple):
    own: Sentence
    other: Sentence
    likeness: float  # It runs from 0 to 1.
    # It is "copy" for a note that is largely one, "line" for an order in the index, "note" for a note that adds little,
    # and "point" for one that has more to say beside its main point.
    variant: str


def list_term_pairs(doc: Document) -> set[tuple[str, str]]:
    """Two texts on one subject share terms, but only a copy shares many neighbouring ones."""
    return {pair for sentence in doc.sentences for pair in pairwise(sentence.terms)}


def gives_other_value(mine: Claim, theirs: Claim) -> bool:
    my_numbers, their_numbers = ({value.value for value in claim.counted} for claim in (mine, theirs))
    if my_numbers - their_numbers and their_numbers - my_numbers:
        return True
    choices = (value for value in mine.values if value.kind not in ("number", "name"))
    return any(are_rivals(own, other, mine, theirs) for own, other in product(choices, theirs.values))


def denies(context: CheckContext, banning: Sentence, doing: Sentence) -> bool:
    """By its words a conflict looks like a repeat, so even one that is too doubtful to report rules a repeat out."""
    ban = context.claim(banning)
    return any(Deed(context, doing).breaks(ban, denial) for denial in ban.denials)


def is_another_fact(context: CheckContext, own: Sentence, other: Sentence) -> bool:
    if own.language is not other.language or (own.cues ^ other.cues) & {"changed", "exception"}:
        return True
    if are_apart(own, other) or denies(context, own, other) or denies(context, other, own):
        return True
    around = (gather_terms(list_surroundings(sentence)) for sentence in (own, other))
    return has_swapped_subject(own, other, *around) or gives_other_value(context.claim(own), context.claim(other))


def may_repeat(note: Document, passage: Passage) -> bool:
    """An index is there to sum up the notes. Whoever named the note in the other file wants both."""
    other = passage.doc
    if passage.block.kind == "code" or other.role == "index" or (note.role == "index" and other.role == "note"):
        return False
    return binds(other, note) and (note.role == "index" or note.path.name not in other.text)


class Repeats:
    def __init__(self, context: CheckContext) -> None:
        self.context, self.idf = context, context.shared(Retriever).index.idf
        self.term_pairs = cache(list_term_pairs)
        self.opposed = {frozenset((one.own.doc, one.other.doc)) for one in context.shared(find_conflicts)}

    def measure_copied(self, note: Document, other: Document) -> float:
        if note.role != "note" or other.role != "instruction":
            return 0
        copied = len(self.term_pairs(note) & self.term_pairs(other))
        return copied / len(self.term_pairs(note)) if copied >= FEWEST_COPIED else 0

    def classify(self, whole: list[Sentence], own: Sentence, other: Sentence, covered: float) -> str:
        """The other side has that share of what the note lays down."""
        is_loaded = other.doc.source.at_start
        if own.doc.role == "index":
            is_close = measure_likeness(own, other, self.idf) >= CLOSE_WORDING
            return "" if not is_close else "line" if is_loaded and own.stance == "order" else "point"
        # Text that is loaded only on demand stands in for a note only if it has nearly all of it.
        has_own_code = any(code not in other.doc.text for one in whole for code in CODE_SPAN.findall(one.source))
        # Two notes that only describe may be two forms filled in alike.
        is_meant = other.doc.role == "instruction" or own.stance == "order" or covered > ALL
        return "note" if covered > (MOSTLY if is_loaded else NEARLY_ALL) and is_meant and not has_own_code else "point"

    def compare(self, point: Point, passages: list[Passage], least_likeness: float) -> Iterator[Repeat]:
        """The likeness is the mean of three shares.

        They are the shares of the note's summary and of what it lays down that the other section has, and the share of
        the other passage that the note has.
        """
        note, share = point.sentences[0].doc, self.idf.share
        whole = note.sentences if note.role == "note" else list(point.sentences)
        terms, head = gather_terms(whole), gather_terms(point.sentences)
        summary = gather_terms(one for one in whole if one.kind in SUMMARIES) or head
        laid_down = gather_terms(one for one in whole if one.part != "why" and one.kind not in ("name", "heading"))
        for passage in (one for one in passages if frozenset((note, one.doc)) not in self.opposed):
            other = passage.doc
            near = other.sentences_in(passage.start - REACH, passage.end + REACH) if note.role == "note" else []
            section = gather_terms(one for one in near if one.topic is passage.sentences[0].topic) | passage.bag.terms
            covered = share(laid_down, section)
            likeness = fmean((share(summary, section), covered, share(passage.terms, terms)))
            is_alike = likeness >= least_likeness and self.idf.weight(head & section) >= LEAST_WEIGHT
            is_alike = is_alike and (
                other.role == "instruction"
                or (is_short_note(other) and covered > (HALF if note.is_lasting else NEARLY_ALL))
            )
            copied = self.measure_copied(note, other)
            is_copy = copied >= MUCH_COPIED
            if not (is_alike or is_copy) or passage.block.setting == "record":
                continue
            pairs = product(point.sentences, passage.sentences)
            own, theirs = max(pairs, key=lambda pair: measure_likeness(pair[0], pair[1], self.idf))
            is_said = share(frozenset(theirs.terms), terms) > MOSTLY or covered > NEARLY_ALL
            variant = self.classify(whole, own, theirs, covered) if is_said or is_copy else ""
            if copied >= LARGELY_COPIED and other.source.at_start:
                variant = "copy"
            if variant and not is_another_fact(self.context, own, theirs):
                yield Repeat(own, theirs, likeness, variant)


def find_repeats(context: CheckContext, least_likeness: float, in_instructions: bool) -> list[Repeat]:
    """Two notes find each other, and the one that the other covers best is the one to report."""
    found: list[Repeat] = []
    for point in context.shared(find_points):
        passages = [one for one, _ in point.neighbours if (one.doc.role == "instruction") == in_instructions]
        if passages := [one for one in passages if may_repeat(point.sentences[0].doc, one)]:
            found += context.shared(Repeats).compare(point, passages, least_likeness)
    best: dict[frozenset[str], Repeat] = {}
    for repeat in sorted(found, key=lambda repeat: (repeat.variant != "point", repeat.likeness), reverse=True):
        best.setdefault(frozenset((context.cause_of(repeat.own), context.cause_of(repeat.other))), repeat)
    return list(best.values())
