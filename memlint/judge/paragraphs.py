"""A judge sees a file as paragraphs and sentences that are known by their words."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from memlint.analysis.locations import line_span, locate, locate_span
from memlint.judge.verdicts import StoredPlace
from memlint.model import Location
from memlint.storage.state import digest
from memlint.stores.documents import ParsedStore
from memlint.text import squeezed
from memlint.tree.nodes import Block, Document, Sentence

# An editor or a model changes white space, emphasis and quotation marks without changing the words.
LOOSE = "\\s*_`'\"‘’“”«»\\\\\u200c\ufeff"
KEY_LENGTH = 12
LONGEST_PARAGRAPH = 1500  # characters; a longer one is cut between sentences
LONGEST_GAP = 2000  # characters between two sentences, such as a comment


def make_key(*texts: str) -> str:
    """Keys are stored, so a change to how any of them is made would void the users' verdicts."""
    return digest(re.sub(f"[{LOOSE}]+", "", text) for text in texts)[:KEY_LENGTH]


class Paragraph(NamedTuple):
    """A paragraph is sent, or left out, in one piece. It takes in its bullet, and whatever follows up to the next."""

    file: "JudgedFile"
    start: int
    end: int
    key: str
    first: Sentence

    @property
    def text(self) -> str:
        return self.file.doc.text[self.start : self.end]

    @property
    def section(self) -> Block | None:
        return self.first.block if self.first.kind == "heading" else self.first.block.heading

    def with_heading(self) -> list["Paragraph"]:
        """Its heading and the line that leads into its list come first, since they may turn its meaning round."""
        above = (lead for one in (self.section, self.first.block.parent) if one for lead in one.sentences[-1:])
        return [*(one for lead in above for one in self.file.paragraphs_in(lead.start, lead.end)), self]


def measure(paragraphs: Iterable[Paragraph]) -> int:
    return sum(len(paragraph.text.encode(errors="replace")) for paragraph in paragraphs)


class JudgedFile:
    def __init__(self, doc: Document, store: ParsedStore, name: str) -> None:
        self.doc, self.store, self.is_memory = doc, store, doc.role != "instruction"
        self.name = name  # Stored verdicts use this name, which is the same in every checkout.
        self.label = squeezed(name)  # Questions use this one, which cannot break a line.

    @cached_property
    def sentences(self) -> list[Paragraph]:
        """Each sentence is here as a paragraph of its own."""
        text, ordered = self.doc.text, self.doc.sentences
        starts, reached = [], 0
        for sentence in ordered:
            line_start = line_span(text, sentence.start)[0]
            starts.append(line_start if line_start >= reached else sentence.start)
            reached = sentence.end
        found, heading, repeats = [], "", Counter[str]()
        for sentence, start, following in zip(ordered, starts, [*starts[1:], len(text)], strict=False):
            end = min(following, sentence.end + LONGEST_GAP)
            words = text[start : min(end, line_span(text, sentence.end)[1])]
            # The same line says something else under "To do" than under "Done".
            key = make_key("" if sentence.kind == "heading" else heading, words)
            heading = sentence.text if sentence.kind == "heading" else heading
            repeats[key] += 1
            found.append(Paragraph(self, start, end, make_key(key, str(repeats[key])), sentence))
        return found

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        groups: list[list[Paragraph]] = []
        for one in self.sentences:
            head = groups[-1][0] if groups else None
            continues = head and (one.start < self.doc.body or head.first.block == one.first.block)
            if not (head and continues and one.end - head.start <= LONGEST_PARAGRAPH):
                groups.append([])
            groups[-1].append(one)
        found = [group[0]._replace(end=group[-1].end, key=make_key(*(one.key for one in group))) for group in groups]
        # The first paragraph takes in what opens the file, such as the dashes of its frontmatter.
        return [found[0]._replace(start=0), *found[1:]] if found and found[0].start <= LONGEST_GAP else found

    @cached_property
    def days(self) -> dict[Block | None, date]:
        """Each section has the day of its latest sentence."""
        dated = [(one.section, age.day) for one in self.sentences if (age := self.store.ages.of(one.first))]
        return dict(sorted(dated, key=lambda pair: pair[1]))

    def paragraphs_in(self, start: int, end: int) -> list[Paragraph]:
        first = bisect_right(self.paragraphs, start, key=lambda one: one.end)
        return self.paragraphs[first : bisect_left(self.paragraphs, end, key=lambda one: one.start)]

    def place_at(self, start: int, end: int) -> StoredPlace | None:
        """The place is made of the sentences that the span touches."""
        keys = tuple(one.key for one in self.sentences if one.first.start < end and start < one.first.end)
        return StoredPlace(self.name, keys) if keys else None

    def locate(self, place: StoredPlace, label: str = "") -> Location | None:
        """A place is gone once any of its sentences has changed."""
        found = [one.first for one in self.sentences if one.key in place.sentences]
        is_whole = len(found) == len(place.sentences)
        return locate_span(self.doc, locate(found[0]).start, found[-1].end, label) if is_whole else None
