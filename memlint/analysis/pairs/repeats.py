"""Finds a note, or a line of the index, whose point an instruction or another note already makes."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from math import fsum

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs import points
from memlint.analysis.pairs.conflicts import find_conflicts
from memlint.analysis.pairs.differences import are_rivals, has_swapped_subject
from memlint.analysis.pairs.opposites import Deed
from memlint.analysis.pairs.points import Pair, Point, measure_likeness
from memlint.analysis.pairs.scopes import are_apart, are_siblings, binds
from memlint.analysis.retrieval import Passage, gather_terms
from memlint.tree.nodes import SUMMARIES, Document, Sentence

LEAST_WEIGHT = 2  # The shared terms must weigh as much as so many that stand only once.
HALF, MOSTLY, NEARLY_ALL = 0.5, 0.6, 0.75
CLOSE_WORDING, SAME_WORDING = 0.7, 0.85
# A note is largely a copy from so many pairs of neighbouring terms, that make up such a share of it.
FEWEST_COPIED, LARGELY_COPIED = 40, 0.4
CODE_SPAN = re.compile(r"`([^`]+)`")


def list_term_pairs(doc: Document) -> set[tuple[str, str]]:
    """Two texts on one subject share terms, but only a copy shares many neighbouring ones."""
    return {pair for sentence in doc.sentences for pair in pairwise(sentence.terms)}


def may_conflict(context: CheckContext, own: Sentence, other: Sentence) -> bool:
    """By its words a conflict looks like a repeat, so even one that is too doubtful to report rules a repeat out."""
    mine, theirs = context.claim(own), context.claim(other)
    my_numbers, their_numbers = ({value.value for value in claim.counted} for claim in (mine, theirs))
    choices = (value for value in mine.values if value.kind != "number")
    if my_numbers - their_numbers and their_numbers - my_numbers:
        return True
    if any(are_rivals(one, two, mine, theirs) for one, two in product(choices, theirs.values)):
        return True
    bans = ((Deed(context, own), theirs), (Deed(context, other), mine))
    return any(deed.breaks(ban, denial) for deed, ban in bans for denial in ban.denials)


def is_another_fact(context: CheckContext, own: Sentence, other: Sentence) -> bool:
    if own.language is not other.language or (own.cues ^ other.cues) & {"changed", "exception", "absent-after"}:
        return True
    if are_apart(own, other) or are_siblings(own, other) or may_conflict(context, own, other):
        return True
    return has_swapped_subject(own, other, *(gather_terms(points.list_surroundings(one)) for one in (own, other)))


def may_repeat(note: Document, passage: Passage) -> bool:
    """An index is there to sum up the notes. Whoever named the note in the other file wants both."""
    other = passage.doc
    if other.role != "instruction" and (note.role == "index" or not points.is_short_note(other)):
        return False
    if passage.block.kind == "code" or passage.block.setting == "record" or not binds(other, note):
        return False
    return note.role == "index" or note.path.name not in other.text


class Repeats:
    def __init__(self, context: CheckContext) -> None:
        self.context, self.idf = context, points.get_idf(context)
        self.opposed = {frozenset((one.own.doc, one.other.doc)) for one in context.shared(find_conflicts)}

    def is_copy(self, note: Document, other: Document) -> bool:
        if note.role != "note" or other.role != "instruction" or not other.source.at_start:
            return False
        mine, theirs = note.once(list_term_pairs, note), other.once(list_term_pairs, other)
        return len(mine & theirs) >= max(FEWEST_COPIED, LARGELY_COPIED * len(mine))

    def classify(self, own: Sentence, other: Sentence, wording: float, covered: float) -> str:
        """The variant is "line" or "order" for an order in the index or a short note, and "note" if that adds little.

        Whatever has more to say beside its main point is a "point". `covered` is the share of what the note lays down
        that the other side has.
        """
        note, is_loaded = own.doc, other.doc.source.at_start
        is_loaded_order = is_loaded and own.stance == "order" and other.kind != "heading"
        if note.role == "index":
            variant = "line" if is_loaded_order and wording >= SAME_WORDING else "point"
            return variant if wording >= CLOSE_WORDING else ""
        if is_loaded_order and wording >= CLOSE_WORDING and points.is_short_note(note):
            return "order"
        # Text that is loaded only on demand stands in for a note only if it has nearly all of it.
        is_covered = covered > (MOSTLY if is_loaded else NEARLY_ALL)
        has_code = all(code in other.doc.text for code in CODE_SPAN.findall(note.text)) if is_covered else False
        # Two notes that only describe may be two forms filled in alike, so there the text may have no word of its own.
        text = gather_terms(one for one in note.sentences if one.kind not in SUMMARIES and not one.part)
        is_meant = other.doc.role == "instruction" or "order" in (own.stance, other.stance)
        is_meant = is_meant or text <= gather_terms(other.doc.sentences)
        return "note" if is_covered and has_code and is_meant else "point"

    def compare(self, point: Point, passages: list[Passage], least_likeness: float) -> Iterator[Pair]:
        """The likeness is the mean of three shares.

        They are the shares of the note's summary and of what it lays down that the other section has, and the share of
        the other passage that the note has.
        """
        note, share = point.sentences[0].doc, self.idf.share
        whole = note.sentences if note.role == "note" else point.sentences
        terms, head = gather_terms(whole), gather_terms(point.sentences)
        summary = gather_terms(one for one in whole if one.kind in SUMMARIES) or head
        laid_down = gather_terms(one for one in whole if one.part != "why" and one.kind not in ("name", "heading"))
        for passage in (one for one in passages if frozenset((note, one.doc)) not in self.opposed):
            other, reach = passage.doc, points.REACH if note.role == "note" else 0
            near = other.sentences_in(passage.start - reach, passage.end + reach)
            section = gather_terms(one for one in near if one.topic is passage.sentences[0].topic).union(*passage.bag)
            is_copy = self.is_copy(note, other)
            if not is_copy and self.idf.weight(head & section) < LEAST_WEIGHT:
                continue
            covered, echoed = share(laid_down, section), share(passage.terms, terms)
            likeness = fsum((share(summary, section), covered, echoed)) / 3
            if not is_copy and likeness < least_likeness:
                continue
            sides = product(point.sentences, passage.sentences)
            own, theirs = max(sides, key=lambda pair: measure_likeness(self.context, *pair))
            wording = measure_likeness(self.context, own, theirs)

            is_said = echoed > HALF or wording >= CLOSE_WORDING or covered > NEARLY_ALL
            stands_in = other.role == "instruction" or covered > (HALF if note.is_lasting else NEARLY_ALL)
            variant = self.classify(own, theirs, wording, covered) if is_said and stands_in else ""
            variant = "copy" if is_copy else variant
            if variant and not is_another_fact(self.context, own, theirs):
                yield Pair("repeat", own, theirs, likeness, variant)


def find_repeats(context: CheckContext, least_likeness: float, in_instructions: bool) -> list[Pair]:
    found: list[Pair] = []
    for point in context.shared(points.find_points):
        passages = [one for one, _ in point.neighbours if (one.doc.role == "instruction") == in_instructions]
        if passages := [one for one in passages if may_repeat(point.sentences[0].doc, one)]:
            found += context.shared(Repeats).compare(point, passages, least_likeness)
    found = points.keep_best(context, found)
    # The lines of the index are one finding, which is worth an edit if there are several and one is an order.
    lines = [pair.variant for pair in found if pair.own.doc.role == "index"]
    variant = "line" if len(lines) > 1 and "line" in lines else "point"
    return [pair._replace(variant=variant) if pair.own.doc.role == "index" else pair for pair in found]
