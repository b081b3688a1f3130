"""Whether a repeat is worth an edit. It is not when it is a side remark, or when the other side points to it."""

import re
from collections.abc import Iterable
from itertools import pairwise

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.sides import Side
from memlint.analysis.pairs.verdicts import Verdict
from memlint.model import Document, Statement

GLOB_WORD = re.compile(r"\.\w+$|\w+(?=/)")  # an extension, or the name of a folder
MOSTLY, MUCH = 0.5, 0.4  # of the terms of what a note lays down, that the other side has too
# A note is largely a copy from so many pairs of neighbouring terms, that make up such a share of it.
FEWEST_COPIED, LEAST_COPIED_SHARE = 40, 1 / 3
LEAST_SKILL_SHARE = 0.6  # a skill spells out much that notes mention
ONE_POINT = 3  # sentences, with the description
CLOSE_WORDING = 0.8
LIKELY, VERY_LIKELY = 0.55, 0.8

TermPairs = set[tuple[str, str]]


def term_pairs(statements: Iterable[Statement]) -> TermPairs:
    """Two texts on one subject share terms, but only a copy shares many neighbouring ones."""
    return {pair for statement in statements for pair in pairwise(statement.terms)}


def is_wider(one: Side, two: Side) -> bool:
    """A rule for some paths is no stand-in for a note, unless the note is about those paths too."""
    if not two.doc.source.scope:
        return False
    words = [word for glob in two.doc.source.scope for word in GLOB_WORD.findall(glob)]
    names_paths = any(re.search(re.escape(word) + r"\b", one.doc.text) for word in words)
    reach = (statement for statement in one.topic.statements if statement.part == "how" or statement in one.head)
    return not names_paths or any("widening" in statement.cues for statement in reach)


def is_cited(one: Side, two: Side) -> bool:
    """Whoever wrote the one and named the other's file in it wants both."""
    return one.doc.source.role != "index" and one.doc is not two.doc and one.doc.source.path.name in two.doc.text


def adds_little(repeat: Verdict) -> bool:
    """A note often opens with a known fact, only to go on to a point of its own."""
    one, two, _ = repeat.pair
    features = repeat.features
    both_are_rules = features["rules"] == 2
    if one.topic.kind == "section":
        return both_are_rules and one.doc.source.role == "index" and features["wording"] > CLOSE_WORDING
    if features["covered"] > MOSTLY:
        return True
    if features["headline"] and len(one.sentences) <= ONE_POINT and features["covered"] > MUCH:
        return True
    if one.bulk or repeat.probability < VERY_LIKELY or is_cited(two, one):
        return False
    return both_are_rules or bool(features["headline"] and features["covered"] > MUCH)


class Worth:
    """Get it with `context.shared(Worth)`."""

    def __init__(self, context: CheckContext) -> None:
        self.pairs_by_file: dict[int, TermPairs] = {}

    def pairs_in(self, doc: Document) -> TermPairs:
        if id(doc) not in self.pairs_by_file:
            self.pairs_by_file[id(doc)] = term_pairs(doc.parsed.statements)
        return self.pairs_by_file[id(doc)]

    def is_largely_copied(self, note: Document, other: Document) -> bool:
        if note.source.role != "note" or note is other:
            return False
        least_share = LEAST_SKILL_SHARE if other.source.is_skill else LEAST_COPIED_SHARE
        copied = len(self.pairs_in(note) & self.pairs_in(other))
        return copied >= max(FEWEST_COPIED, least_share * len(self.pairs_in(note)))

    def is_worth_an_edit(self, repeat: Verdict) -> bool:
        one, two, _ = repeat.pair
        if is_wider(one, two) or is_cited(one, two):
            return False
        if self.is_largely_copied(one.doc, two.doc):
            return True
        return repeat.probability >= LIKELY and not repeat.features["linked"] and adds_little(repeat)
