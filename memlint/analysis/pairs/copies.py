"""Paragraphs and list items that stand twice in the memory, word for word or nearly so."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.frames import Frames, are_apart
from memlint.analysis.retrieval import Passage, blocks_of
from memlint.language.languages import Languages
from memlint.language.sentence import parse
from memlint.language.tokens import fold
from memlint.language.values import numbers
from memlint.model import Statement

FEWEST_TERMS = 3
MOST_TWINS = 8
# What tells two sentences apart although it makes no term: digits, code, signs, and the letter in "plan B".
EXACT = re.compile(r"\d+|`[^`]*`|[+<>≤≥]|(?<=\s)-(?= ?\d)|(?<=[a-z ])[A-Z]\b")
TURNING_CUES = ("negation", "denies-clause", "contrast", "before", "after", "only", "limit", "floor", "past")
# A stretch is copied, and does not merely share a line, from so many blocks that make up such a share of it.
FEWEST_BLOCKS, FEWEST_LOG_BLOCKS, LEAST_SHARE = 3, 8, 0.4
MANY_BLOCKS = 10  # of any share, outside logs

Stretch = tuple[str, int]  # what may be copied as a whole: a file by its path, or a section by its heading's offset too
WHOLE_FILE = -1


class Copy(NamedTuple):
    passage: Passage
    twin: Passage  # says at least as much
    wording: float  # how alike the least alike sentence is, in percent


def numbers_in(statement: Statement, languages: Languages) -> set[str]:
    language = languages[statement.language]
    return {value.value for value in numbers(statement.text, parse(statement.text, language).tokens, language)}


def agree(one: Statement, other: Statement) -> bool:
    """Whether two statements have the same polarity, digits and code."""
    return (one.cues ^ other.cues).isdisjoint(TURNING_CUES) and EXACT.findall(one.text) == EXACT.findall(other.text)


def compare_wording(one: Statement, other: Statement, languages: Languages) -> float:
    """In percent, and 0 unless they agree."""
    if one.text == other.text:
        return 100
    if one.terms != other.terms or not agree(one, other) or numbers_in(one, languages) != numbers_in(other, languages):
        return 0
    from rapidfuzz.fuzz import ratio

    sentences = (parse(statement.text, languages[statement.language]) for statement in (one, other))
    first, second = (" ".join(fold(t.text) for t in sentence.tokens if t.text not in ",;:") for sentence in sentences)
    return ratio(first, second)


def compare_blocks(block: Passage, twin: Passage, languages: Languages) -> float:
    """How alike the block's least alike sentence is to any of the twin's."""
    by_terms: dict[tuple[str, ...], list[Statement]] = defaultdict(list)
    for statement in twin.statements:
        by_terms[statement.terms].append(statement)
    return min(
        max((compare_wording(one, other, languages) for other in by_terms[one.terms][:MOST_TWINS]), default=0)
        for one in block.statements
    )


class Copies:
    """Get it with `context.shared(Copies)`."""

    def __init__(self, context: CheckContext) -> None:
        self.context, self.frames = context, context.shared(Frames)
        order = {id(doc): number for number, doc in enumerate(context.store.memory)}
        self.blocks = sorted(self.prose_blocks(), key=lambda block: (order[id(block.doc)], block.start))
        self.found = list(self.find_copies())
        self.groups: dict[Stretch, str] = {}  # stretches that are copies of each other have one name
        self.group_stretches()

    def prose_blocks(self) -> Iterator[Passage]:
        """Not the lead-in of a list, or a reason, which belong to the text beside them."""
        for topic in self.context.memory_topics:
            if topic.kind == "pointer":
                continue
            leads = {topic.doc.parsed.statements[s.lead].start for s in topic.statements if s.lead >= 0}
            for block in blocks_of(topic.statements):
                if block[0].kind in ("text", "item") and not block[0].part and block[-1].start not in leads:
                    yield Passage(topic, block)

    def compare(self, block: Passage, twin: Passage) -> float:
        """How alike their wording is; 0 if their titles set them apart."""
        wording = compare_blocks(block, twin, self.context.languages)
        if wording and are_apart(*(self.frames.frame_of(one.doc, one.statements[0]) for one in (block, twin))):
            return 0
        return wording

    def find_copies(self) -> Iterator[Copy]:
        holders: dict[tuple[str, ...], list[Passage]] = defaultdict(list)
        for block in self.blocks:
            for terms in {statement.terms for statement in block.statements if len(statement.terms) >= FEWEST_TERMS}:
                holders[terms].append(block)
        copied: set[int] = set()
        # From the end, so that of two equal blocks the later is the copy.
        for block in reversed(self.blocks):
            for twin in holders.get(block.statements[0].terms, [])[:MOST_TWINS]:
                if twin is block or id(twin) in copied:
                    continue
                key = f"{block.topic.key} {block.start} {twin.topic.key} {twin.start}"
                if wording := self.context.memo.get("copies", key, partial(self.compare, block, twin)):
                    copied.add(id(block))
                    yield Copy(block, twin, wording)
                    break

    def stretches_around(self, passage: Passage) -> list[Stretch]:
        """Its file, and each section that it lies in, outermost first."""
        path, headings = str(passage.doc.source.path), self.frames.headings_above(passage.doc, passage.statements[0])
        return [(path, WHOLE_FILE), *((path, heading.start) for heading in reversed(headings))]

    def stretch_apart(self, passage: Passage, twin: Passage) -> Stretch:
        """The widest one that the twin is not in."""
        if passage.doc is not twin.doc:
            return str(passage.doc.source.path), WHOLE_FILE
        own, shared = self.stretches_around(passage), self.stretches_around(twin)
        return next((stretch for stretch in own if stretch not in shared), own[-1])

    def group_stretches(self) -> None:
        shared: dict[tuple[Stretch, Stretch], list[Copy]] = defaultdict(list)
        for copy in self.found:
            one, other = sorted(
                (self.stretch_apart(copy.passage, copy.twin), self.stretch_apart(copy.twin, copy.passage))
            )
            shared[one, other].append(copy)
        shared = {sides: copies for sides, copies in shared.items() if len(copies) >= FEWEST_BLOCKS}
        files = {path for sides in shared for path, _ in sides}
        blocks = (block for block in self.blocks if str(block.doc.source.path) in files)
        sizes = Counter(stretch for block in blocks for stretch in self.stretches_around(block))
        for (one, other), copies in shared.items():
            is_much = len(copies) >= LEAST_SHARE * min(sizes[one], sizes[other])
            if any(copy.passage.topic.is_history or copy.twin.topic.is_history for copy in copies):
                is_copied = is_much and len(copies) >= FEWEST_LOG_BLOCKS and one[0] != other[0]
            else:
                is_copied = is_much or len(copies) >= MANY_BLOCKS
            if is_copied and one != other:
                self.join(one, other)

    def join(self, one: Stretch, other: Stretch) -> None:
        kept, dropped = (self.groups.setdefault(stretch, f"{stretch[0]}:{stretch[1]}") for stretch in (one, other))
        self.groups = {stretch: kept if name == dropped else name for stretch, name in self.groups.items()}

    def group_of(self, passage: Passage, twin: Passage) -> str:
        """The name of the set of copies that both lie in, or nothing."""
        one, other = self.stretch_apart(passage, twin), self.stretch_apart(twin, passage)
        name = self.groups.get(one, "")
        return name if one != other and name == self.groups.get(other) else ""
