"""The titles above a statement. The same words under other dates, numbers or environments are another fact."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import line_span
from memlint.analysis.topics import leads_of
from memlint.language.claims import scopes_in
from memlint.language.lexicon import Language
from memlint.language.sentence import parse
from memlint.model import Document, Statement

NUMERIC_DATE = re.compile(r"(?<!\d)(\d{4})[-_/. ](\d\d?)[-_/. ](\d\d?)(?!\d)")
NUMBER = re.compile(r"\d{1,18}")
NAME_JOINT = re.compile("[-_/]")
BOLD_LINE = re.compile(r"(\*\*|__)[^*_]{1,80}\1\s*")
ENUMERATOR = re.compile(r"^\W*\d+[.)]\s")
LONGEST_SCOPE_TITLE = 3  # terms; a longer title may mention an environment and be about something else


class Title(NamedTuple):
    text: str
    terms: tuple[str, ...]
    numbers: tuple[int, ...]
    day: tuple[int, ...]  # as much of a date as it gives
    scopes: frozenset[str]
    is_name: bool  # of the note or its file


def trace_headings(doc: Document) -> dict[int, tuple[Statement, ...]]:
    """By its position, each heading with those above it, nearest first."""
    paths: dict[int, tuple[Statement, ...]] = {-1: ()}
    for position, statement in enumerate(doc.parsed.statements):
        if statement.kind == "heading":
            paths[position] = (statement, *(one for one in paths[statement.heading] if one.depth < statement.depth))
    return paths


def find_captions(doc: Document) -> dict[int, Statement]:
    """By the start of each statement, the line in bold that stands over it as a heading would."""
    found: dict[int, Statement] = {}
    caption = None
    for statement in doc.parsed.statements:
        if statement.kind == "heading":
            caption = None
        elif statement.kind == "text" and BOLD_LINE.fullmatch(doc.text, *line_span(doc.text, statement.start)):
            caption = statement
        elif caption:
            found[statement.start] = caption
    return found


def read_title(text: str, language: Language, is_name: bool) -> Title:
    sentence = parse(text, language)
    terms = tuple(term for token in sentence.tokens for term in token.terms)
    numbers = tuple(map(int, NUMBER.findall(ENUMERATOR.sub("", text))))
    months = tuple(language.months[token.word] for token in sentence.tokens if token.word in language.months)
    day = (*months, *numbers) if months and numbers else ()
    if numeric := NUMERIC_DATE.search(text):
        day = tuple(map(int, numeric.groups()))
    if is_name and not sentence.find("label"):
        numbers = ()  # "phase 2" is another phase, but "notes 2" is only another file
    scopes = scopes_in(sentence, language) if len(terms) <= LONGEST_SCOPE_TITLE else frozenset()
    return Title(text.strip().casefold(), terms, numbers, day, scopes, is_name)


class Frames:
    """Get it with `context.shared(Frames)`."""

    def __init__(self, context: CheckContext) -> None:
        self.languages = context.languages
        self.captions: dict[int, dict[int, Statement]] = {}
        self.paths: dict[int, dict[int, tuple[Statement, ...]]] = {}
        self.read_title = cache(read_title)

    def headings_above(self, doc: Document, statement: Statement) -> Sequence[Statement]:
        """The whole path, nearest first."""
        if id(doc) not in self.paths:
            self.paths[id(doc)] = trace_headings(doc)
        path = self.paths[id(doc)][statement.heading]
        return [one for one in path if one.depth < statement.depth] if statement.kind == "heading" else path

    def frame_of(self, doc: Document, statement: Statement) -> list[Title]:
        """Its lead-ins, caption and headings, and then the note's name and its file's."""
        if id(doc) not in self.captions:
            self.captions[id(doc)] = find_captions(doc)
        leads = [lead for lead in leads_of(doc, statement) if lead.kind != "heading"]
        caption = self.captions[id(doc)].get(statement.start)
        above = filter(None, (*leads, caption, *self.headings_above(doc, statement)))
        frame = [self.read_title(title.text, self.languages[title.language], False) for title in above]
        names = [title.text for title in doc.parsed.statements[:2] if title.kind == "name"]
        names.append(NAME_JOINT.sub(" ", doc.source.name.rpartition(".")[0]))
        return frame + [self.read_title(name, self.languages[doc.parsed.language], True) for name in names]


def own_titles(frame: list[Title], other: list[Title]) -> list[Title]:
    return [title for title in frame if title not in other]


def are_apart(one: list[Title], other: list[Title]) -> bool:
    """Whether two frames name different days, different environments, or different members of a numbered series."""
    days = [next((title.day for title in frame if title.day), None) for frame in (one, other)]
    if all(days) and days[0] != days[1]:
        return True
    for first, second in product(own_titles(one, other), own_titles(other, one)):
        if first.scopes and second.scopes and first.scopes.isdisjoint(second.scopes):
            return True
        if first.numbers and second.numbers and first.terms == second.terms and first.numbers != second.numbers:
            return True
    return False


def are_siblings(one: list[Title], other: list[Title]) -> bool:
    """Whether two frames follow one pattern but for a word: "Lyon office" and "Porto office", or "C++" and "C#"."""
    for first, second in product(own_titles(one, other), own_titles(other, one)):
        if len(first.terms) == len(second.terms) > 1 and len(set(first.terms) ^ set(second.terms)) == 2:
            return True
        if len(first.terms) <= 1 and len(second.terms) <= 1 and not (first.is_name or second.is_name):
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
