"""The titles above a statement. The same words under other dates, numbers or environments are another fact."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.topics import leads_of
from memlint.language.claims import scopes_in
from memlint.language.sentence import parse
from memlint.model import Document, Statement

NUMERIC_DATE = re.compile(r"(?<!\d)(\d{4})[-_/. ](\d\d?)[-_/. ](\d\d?)(?!\d)")
NUMBER = re.compile(r"\d+")
ENUMERATOR = re.compile(r"^\W*\d+[.)]\s")
LONGEST_SCOPE_TITLE = 3  # terms; a longer title may mention an environment and be about something else


class Title(NamedTuple):
    terms: tuple[str, ...]
    numbers: tuple[int, ...]
    day: tuple[int, ...]  # as much of a date as it gives
    scopes: frozenset[str]


def titles_above(doc: Document, statement: Statement) -> Iterator[Statement]:
    """Its lead-ins and the whole path of its headings, nearest first."""
    yield from leads_of(doc, statement)
    statements, position = doc.parsed.statements, statement.heading
    if position < 0:
        return
    level = (statement if statement.kind == "heading" else statements[position]).depth
    while position >= 0 and level > 1:
        heading = statements[position]
        if heading.depth < level:
            level = heading.depth
            yield heading
        position = heading.heading


class Frames:
    """Get it with `context.shared(Frames)`."""

    def __init__(self, context: CheckContext) -> None:
        self.context = context
        self.titles: dict[str, Title] = {}

    def read_title(self, text: str, language_code: str) -> Title:
        if text not in self.titles:
            language = self.context.languages[language_code]
            sentence = parse(text, language)
            terms = tuple(term for token in sentence.tokens for term in token.terms)
            numbers = tuple(map(int, NUMBER.findall(ENUMERATOR.sub("", text[:200]))))
            months = tuple(language.months[token.word] for token in sentence.tokens if token.word in language.months)
            day = (*months, *numbers) if months and numbers else ()
            if numeric := NUMERIC_DATE.search(text):
                day = tuple(map(int, numeric.groups()))
            scopes = scopes_in(sentence, language) if len(terms) <= LONGEST_SCOPE_TITLE else frozenset()
            self.titles[text] = Title(terms, numbers, day, scopes)
        return self.titles[text]

    def frame_of(self, doc: Document, statement: Statement) -> list[Title]:
        """With the note's name and its file's, which come last."""
        names = (s for s in doc.parsed.statements[:2] if s.kind == "name")
        frame = [self.read_title(s.text, s.language) for s in (*titles_above(doc, statement), *names)]
        file_name = re.sub("[-_/]", " ", str(PurePosixPath(doc.source.name).with_suffix("")))
        return [*frame, self.read_title(file_name, statement.language)]


def are_apart(one: list[Title], other: list[Title]) -> bool:
    """Whether two frames name different days, different environments, or different members of a numbered series."""
    days = [next((title.day for title in frame if title.day), None) for frame in (one, other)]
    if all(days) and days[0] != days[1]:
        return True
    own, theirs = [title for title in one if title not in other], [title for title in other if title not in one]
    for first, second in product(own, theirs):
        if first.scopes and second.scopes and first.scopes.isdisjoint(second.scopes):
            return True
        if first.numbers and second.numbers and first.terms == second.terms and first.numbers != second.numbers:
            return True
    return False


def are_siblings(one: list[Title], other: list[Title]) -> bool:
    """Whether two frames follow one pattern but for a word, as "Lyon office" and "Porto office" do."""
    for first, second in product(one, other):
        if len(first.terms) == len(second.terms) > 1 and len(set(first.terms) ^ set(second.terms)) == 2:
            return True
    return False


def are_about_different_things(
    context: CheckContext, doc: Document, first: Statement, other_doc: Document, second: Statement
) -> bool:
    """By the environments that two statements name, or by their frames."""
    mine, theirs = context.claim(doc, first).scopes, context.claim(other_doc, second).scopes
    if mine and theirs and mine.isdisjoint(theirs):
        return True
    frames = context.shared(Frames)
    return are_apart(frames.frame_of(doc, first), frames.frame_of(other_doc, second))
