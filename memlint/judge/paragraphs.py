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
from memlint.tree.nodes import SUMMARIES, Document, Sentence

# An editor or a model changes white space, emphasis and quotation marks without changing the words.
LOOSE = "\\s*_`'\"‘’“”«»\\\\\u200c\ufeff"
KEY_LENGTH = 12
LONGEST_PARAGRAPH = 1500  # characters; a longer one is cut between sentences
LONGEST_GAP = 2000  # characters between two sentences, such as a comment


def make_key(*texts: str) -> str:
    """Keys are stored, so a change to how any of them is made would void the users' verdicts."""
    return digest(re.sub(f"[{LOOSE}]+", "", text) for text in texts)[:KEY_LENGTH]


class KeyedSentence(NamedTuple):
    """Its span takes in the bullet or box before the sentence, and whatever follows up to the next."""

    key: str
    start: int
    end: int
    sentence: Sentence


class Paragraph(NamedTuple):
    """A paragraph is sent, or left out, in one piece."""

    file: "JudgedFile"
    start: int
    end: int
    key: str
    first: Sentence

    @property
    def text(self) -> str:
        return self.file.doc.text[self.start : self.end]

    @property
    def day(self) -> date | None:
        age = self.file.store.ages.of(self.first)
        return age.day if age else None

    def runs_into(self, following: "Paragraph") -> bool:
        """No empty line parts the two, so a judge may well quote them together."""
        is_parted = re.search(r"\n\s*\n\Z", self.text) or following.first.kind == "heading"
        return not is_parted or self.first.kind == "heading" or following.first.kind == "code"

    def with_heading(self) -> list["Paragraph"]:
        """Its heading and the line that leads into its list come first, since they may turn its meaning round."""
        block = self.first.block
        above = (lead for one in (block.heading, block.parent) if one for lead in one.sentences[-1:])
        return [*(one for lead in above for one in self.file.paragraphs_in(lead.start, lead.end)), self]


def measure(paragraphs: Iterable[Paragraph]) -> int:
    return sum(len(paragraph.text.encode(errors="replace")) for paragraph in paragraphs)


class JudgedFile:
    def __init__(self, doc: Document, store: ParsedStore, name: str, label: str) -> None:
        self.doc, self.store = doc, store
        self.name = name  # Stored verdicts use this name, which is the same in every checkout.
        self.label = label  # Questions use this one.
        self.is_memory = doc.role != "instruction"

    @cached_property
    def sentences(self) -> list[KeyedSentence]:
        text, ordered = self.doc.text, self.doc.sentences
        starts, reached = [], 0
        for sentence in ordered:
            line_start = line_span(text, sentence.start)[0]
            starts.append(line_start if line_start >= reached else sentence.start)
            reached = sentence.end
        found, heading = [], ""
        repeats: Counter[str] = Counter()
        for sentence, start, following in zip(ordered, starts, [*starts[1:], len(text)], strict=False):
            end = min(following, sentence.end + LONGEST_GAP)
            words = text[start : min(end, line_span(text, sentence.end)[1])]
            # The same line says something else under "To do" than under "Done".
            is_heading = sentence.kind == "heading"
            key = make_key("" if is_heading else heading, words)
            heading = sentence.text if is_heading else heading
            repeats[key] += 1
            found.append(KeyedSentence(make_key(key, str(repeats[key])), start, end, sentence))
        return found

    @cached_property
    def by_key(self) -> dict[str, Sentence]:
        return {keyed.key: keyed.sentence for keyed in self.sentences}

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        groups: list[list[KeyedSentence]] = []
        for keyed in self.sentences:
            first = groups[-1][0] if groups else None
            continues = first and (keyed.start < self.doc.body or first.sentence.block == keyed.sentence.block)
            if not (first and continues and keyed.end - first.start <= LONGEST_PARAGRAPH):
                groups.append([])
            groups[-1].append(keyed)
        found: list[Paragraph] = []
        for group in groups:
            start = 0 if not found and group[0].start <= LONGEST_GAP else group[0].start
            key = make_key(*(keyed.key for keyed in group))
            found.append(Paragraph(self, start, group[-1].end, key, group[0].sentence))
        return found

    @cached_property
    def days(self) -> dict[Paragraph, date | None]:
        """A list, table or piece of code has one day, its latest, so that no mark of a date stands inside it."""
        runs: list[list[Paragraph]] = []
        for paragraph in self.paragraphs:
            if not runs or not runs[-1][-1].runs_into(paragraph):
                runs.append([])
            runs[-1].append(paragraph)
        latest = (max((one.day for one in run if one.day), default=None) for run in runs)
        return {paragraph: day for run, day in zip(runs, latest, strict=True) for paragraph in run}

    @cached_property
    def last_changed(self) -> date | None:
        return max(filter(None, self.days.values()), default=None)

    def paragraphs_in(self, start: int, end: int) -> list[Paragraph]:
        first = bisect_right(self.paragraphs, start, key=lambda one: one.end)
        return self.paragraphs[first : bisect_left(self.paragraphs, end, key=lambda one: one.start)]

    def place_at(self, start: int, end: int) -> StoredPlace | None:
        """The place is made of the sentences that the span touches."""
        first = bisect_right(self.sentences, start, key=lambda one: one.sentence.end)
        last = bisect_left(self.sentences, end, key=lambda one: one.sentence.start)
        keys = tuple(keyed.key for keyed in self.sentences[first:last])
        return StoredPlace(self.name, keys) if keys else None

    def locate(self, place: StoredPlace, label: str = "") -> Location | None:
        """A place is gone once any of its sentences has changed."""
        if not all(key in self.by_key for key in place.sentences):
            return None
        sentences = sorted((self.by_key[key] for key in place.sentences), key=lambda sentence: sentence.start)
        return locate_span(self.doc, locate(sentences[0]).start, sentences[-1].end, label)

    def has_body_outside(self, start: int, end: int) -> bool:
        body = (one for one in self.doc.sentences if one.kind not in (*SUMMARIES, "heading"))
        return any(one.start < start or one.end > end for one in body)
