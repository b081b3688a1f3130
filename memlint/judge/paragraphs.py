"""A judge sees a file as paragraphs and sentences that are known by their words. Only this module reads the parse."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from memlint.analysis.ages import sentence_age
from memlint.analysis.locations import line_span, locate_span, locate_statement
from memlint.analysis.topics import TITLES
from memlint.judge.verdicts import StoredPlace
from memlint.model import Document, Location, ParsedStore, Statement
from memlint.storage.memo import digest

# An editor or a model changes white space, emphasis and quotation marks without changing the words.
LOOSE = "\\s*_`'\"‘’“”«»\\\\\u200c\ufeff"
KEY_LENGTH = 12
LONGEST_PARAGRAPH = 1500  # characters; a longer one is cut between sentences
LONGEST_GAP = 2000  # characters between two statements, such as a comment


def make_key(*texts: str) -> str:
    """Keys are stored, so a change to how any of them is made would void the users' verdicts."""
    return digest(re.sub(f"[{LOOSE}]+", "", text) for text in texts)[:KEY_LENGTH]


class KeyedSentence(NamedTuple):
    """Its span takes in the bullet or box before the statement, and whatever follows up to the next."""

    key: str
    start: int
    end: int
    statement: Statement


class Paragraph(NamedTuple):
    """A paragraph is sent, or left out, in one piece."""

    file: "JudgedFile"
    start: int
    end: int
    key: str
    first: Statement

    @property
    def text(self) -> str:
        return self.file.doc.text[self.start : self.end]

    @property
    def day(self) -> date | None:
        age = sentence_age(self.file.doc, self.first)
        return age.day if age else None

    def may_be_dated_after(self, previous: "Paragraph | None") -> bool:
        """A heading takes no date, and one between the pieces of a long paragraph or of code would break it up."""
        return self.first.kind != "heading" and not (previous and previous.first.block == self.first.block)

    def with_heading(self) -> list["Paragraph"]:
        """Its heading and the line that leads into its list come first, since they may turn its meaning round."""
        statements = self.file.doc.parsed.statements
        above = (statements[number] for number in (self.first.heading, self.first.lead) if number >= 0)
        return [*(one for lead in above for one in self.file.paragraphs_in(lead.start, lead.end)), self]


def measure(paragraphs: Iterable[Paragraph]) -> int:
    return sum(paragraph.end - paragraph.start for paragraph in paragraphs)


class JudgedFile:
    def __init__(self, doc: Document, store: ParsedStore, name: str, label: str) -> None:
        self.doc, self.store = doc, store
        self.name = name  # Stored verdicts use this name, which is the same in every checkout.
        self.label = label  # Questions use this one.
        self.is_memory = doc.source.role != "instruction"
        self.has_words = bool(doc.parsed.statements)

    @cached_property
    def sentences(self) -> list[KeyedSentence]:
        text, statements = self.doc.text, self.doc.parsed.statements
        ordered = sorted(statements, key=lambda statement: statement.start)
        starts, reached = [], 0
        for statement in ordered:
            line_start = line_span(text, statement.start)[0]
            starts.append(line_start if line_start >= reached else statement.start)
            reached = statement.end
        found = []
        repeats: Counter[str] = Counter()
        for statement, start, following in zip(ordered, starts, [*starts[1:], len(text)], strict=False):
            end = min(following, statement.end + LONGEST_GAP)
            words = text[start : min(end, line_span(text, statement.end)[1])]
            # The same line says something else under "To do" than under "Done".
            has_heading = statement.heading >= 0 and statement.kind != "heading"
            key = make_key(statements[statement.heading].text if has_heading else "", words)
            repeats[key] += 1
            found.append(KeyedSentence(make_key(key, str(repeats[key])), start, end, statement))
        return found

    @cached_property
    def by_key(self) -> dict[str, Statement]:
        return {sentence.key: sentence.statement for sentence in self.sentences}

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        groups: list[list[KeyedSentence]] = []
        for sentence in self.sentences:
            first = groups[-1][0] if groups else None
            is_frontmatter = sentence.start < self.doc.parsed.body
            continues = first and (is_frontmatter or first.statement.block == sentence.statement.block)
            if first and continues and sentence.end - first.start <= LONGEST_PARAGRAPH:
                groups[-1].append(sentence)
            else:
                groups.append([sentence])
        found: list[Paragraph] = []
        for group in groups:
            start = 0 if not found and group[0].start <= LONGEST_GAP else group[0].start
            key = make_key(*(sentence.key for sentence in group))
            found.append(Paragraph(self, start, group[-1].end, key, group[0].statement))
        return found

    def paragraphs_in(self, start: int, end: int) -> list[Paragraph]:
        first = bisect_right(self.paragraphs, start, key=lambda one: one.end)
        return self.paragraphs[first : bisect_left(self.paragraphs, end, key=lambda one: one.start)]

    def place_at(self, start: int, end: int) -> StoredPlace | None:
        """The place is made of the sentences that the span touches."""
        first = bisect_right(self.sentences, start, key=lambda one: one.statement.end)
        last = bisect_left(self.sentences, end, key=lambda one: one.statement.start)
        keys = tuple(sentence.key for sentence in self.sentences[first:last])
        return StoredPlace(self.name, keys) if keys else None

    def locate(self, place: StoredPlace, label: str = "") -> Location | None:
        """A place is gone once any of its sentences has changed."""
        if not all(key in self.by_key for key in place.sentences):
            return None
        statements = sorted(self.by_key[key] for key in place.sentences)
        return locate_span(self.doc, locate_statement(self.doc, statements[0]).start, statements[-1].end, label)

    def has_body_outside(self, start: int, end: int) -> bool:
        body = (one for one in self.doc.parsed.statements if one.kind not in TITLES)
        return any(one.start < start or one.end > end for one in body)
