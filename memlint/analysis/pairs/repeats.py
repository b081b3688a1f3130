"""Finds a note, or a line of the index, whose point an instruction or another note already makes."""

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
LEAST_WEIGHT, LEAST_WEIGHT_IN_MEMORY = 2, 3  # The shared terms must weigh as much as so many that stand once.
HALF, MOSTLY = 0.5, 0.6
CLOSE_WORDING = 0.7
# A note is largely a copy from so many pairs of neighbouring terms, that make up such a share of it.
FEWEST_COPIED, LEAST_COPIED_SHARE = 40, 1 / 3

TermPairs = set[tuple[str, str]]


class Repeat(NamedTuple):
    own: Sentence
    other: Sentence
    likeness: float  # It runs from 0 to 1.
    adds_little: bool  # The other side has most of what the note lays down, and not only its main point.


def list_term_pairs(doc: Document) -> TermPairs:
    """Two texts on one subject share terms, but only a copy shares many neighbouring ones."""
    return {pair for sentence in doc.sentences for pair in pairwise(sentence.terms)}


def gives_other_value(mine: Claim, theirs: Claim) -> bool:
    my_numbers, their_numbers = ({value.value for value in claim.counted} for claim in (mine, theirs))
    choices = ((own, other) for own, other in product(mine.values, theirs.values) if own.kind not in ("number", "name"))
    return bool(my_numbers - their_numbers and their_numbers - my_numbers) or any(
        are_rivals(own, other, mine, theirs) for own, other in choices
    )


def denies(context: CheckContext, banning: Sentence, doing: Sentence) -> bool:
    """By its words a conflict looks like a repeat, so even one that is too doubtful to report rules a repeat out."""
    ban = context.claim(banning)
    return any(Deed(context, doing).breaks(ban, denial) for denial in ban.denials)


def is_another_fact(context: CheckContext, own: Sentence, other: Sentence) -> bool:
    if own.language is not other.language or own.has("changed") != other.has("changed") or are_apart(own, other):
        return True
    if own.has("exception") != other.has("exception") or denies(context, own, other) or denies(context, other, own):
        return True
    around = (gather_terms(list_surroundings(sentence)) for sentence in (own, other))
    is_sibling = has_swapped_subject(own, other, *around)
    return is_sibling or gives_other_value(context.claim(own), context.claim(other))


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

    def is_largely_copied(self, note: Document, other: Document) -> bool:
        own = self.term_pairs(note)
        return len(own & self.term_pairs(other)) >= max(FEWEST_COPIED, LEAST_COPIED_SHARE * len(own))

    def compare(self, point: Point, least_likeness: float) -> Iterator[Repeat]:
        """The likeness is the mean of three shares: of the note's summary and of its rules that the other section
        has, and of the other passage that the note has.
        """
        note, share = point.sentences[0].doc, self.idf.share
        whole = note.sentences if note.role == "note" else point.sentences
        terms, head = gather_terms(whole), gather_terms(point.sentences)
        summary = gather_terms(one for one in whole if one.kind in SUMMARIES) or head
        laid_down = gather_terms(
            one for one in whole if one.part != "why" and one.kind not in ("name", "heading", "code")
        )
        for passage, _ in point.neighbours:
            other, is_instruction = passage.doc, passage.doc.role == "instruction"
            if not may_repeat(note, passage) or frozenset((note, other)) in self.opposed:
                continue
            near = other.sentences_in(passage.start - REACH, passage.end + REACH) if note.role == "note" else []
            section = gather_terms(one for one in near if one.topic is passage.sentences[0].topic) | passage.bag.terms
            likeness = fmean((share(summary, section), share(laid_down, section), share(passage.terms, terms)))
            is_enough = self.idf.weight(head & section) >= (LEAST_WEIGHT if is_instruction else LEAST_WEIGHT_IN_MEMORY)
            is_covered = is_short_note(other) and share(laid_down, section) > HALF
            is_alike = likeness >= least_likeness and is_enough and (is_instruction or is_covered)
            is_copy = note.role == "note" and self.is_largely_copied(note, other)
            if not (is_alike or is_copy) or passage.block.setting == "record":
                continue
            pairs = product(point.sentences, passage.sentences)
            own, theirs = max(pairs, key=lambda pair: measure_likeness(pair[0], pair[1], self.idf))
            if note.role == "index" and measure_likeness(own, theirs, self.idf) < CLOSE_WORDING:
                continue
            if (is_copy or share(frozenset(theirs.terms), terms) > MOSTLY) and not is_another_fact(
                self.context, own, theirs
            ):
                adds_little = own.stance == "order" if note.role == "index" else share(laid_down, section) > MOSTLY
                yield Repeat(own, theirs, likeness, is_copy or adds_little)


def find_repeats(context: CheckContext, least_likeness: float, in_instructions: bool) -> list[Repeat]:
    """Two notes find each other, and the one that the other covers best is the one to report."""
    repeats, best = context.shared(Repeats), dict[frozenset[str], Repeat]()
    found: list[Repeat] = []
    for point in context.shared(find_points):
        neighbours = [one for one in point.neighbours if (one[0].doc.role == "instruction") == in_instructions]
        found += repeats.compare(point._replace(neighbours=neighbours), least_likeness) if neighbours else ()
    for repeat in sorted(found, key=lambda repeat: (repeat.adds_little, repeat.likeness), reverse=True):
        best.setdefault(frozenset((context.cause_of(repeat.own), context.cause_of(repeat.other))), repeat)
    return list(best.values())
