"""Tells when like words are another fact, since they stand under other days, numbers, environments or paths."""

import re
from itertools import product
from typing import NamedTuple

from memlint.language.claims import scopes_in
from memlint.language.reading import read_words
from memlint.tree.nodes import Document, Sentence

NUMERIC_DATE = re.compile(r"(?<!\d)(\d{4})[-_/. ](\d\d?)[-_/. ](\d\d?)(?!\d)")
NUMBER = re.compile(r"\d{1,18}")
NAME_JOINT = re.compile("[-_/]")
ENUMERATOR = re.compile(r"^\W*\d+[.)]\s")
GLOB_WORD = re.compile(r"\.\w+$|\w+(?=/)")  # It is an extension, or the name of a folder.
LONGEST_SCOPE_TITLE = 3  # terms; a longer title may mention an environment and be about something else


class Title(NamedTuple):
    terms: tuple[str, ...]
    numbers: tuple[int, ...]
    day: tuple[int, ...]  # It has as much of a date as the title gives.
    scopes: frozenset[str]


def read_title(text: str, sentence: Sentence, is_name: bool) -> Title:
    language = sentence.language
    reading = read_words(text, language)
    terms = tuple(term for token in reading.tokens for term in token.terms)
    numbers = tuple(map(int, NUMBER.findall(ENUMERATOR.sub("", text))))
    months = tuple(language.months[token.word] for token in reading.tokens if token.word in language.months)
    day = (*months, *numbers) if months and numbers else ()
    if numeric := NUMERIC_DATE.search(text):
        day = tuple(map(int, numeric.groups()))
    if is_name and not reading.find("label"):
        numbers = ()  # "Phase 2" is another phase, but "notes 2" is only another file.
    return Title(
        terms, numbers, day, scopes_in(reading, language) if len(terms) <= LONGEST_SCOPE_TITLE else frozenset()
    )


def list_titles(sentence: Sentence) -> list[Title]:
    """Its lead-ins and headings come first, and then the names of its note and its file."""
    names = [one.text for one in sentence.doc.sentences[:2] if one.kind == "name"]
    names.append(NAME_JOINT.sub(" ", sentence.doc.source.name.rpartition(".")[0]))
    above = [read_title(title.text, title, False) for title in sentence.titles]
    return above + [read_title(name, sentence, True) for name in names]


def are_apart(one: Sentence, other: Sentence) -> bool:
    """Two sentences are apart under different days, environments, or members of a numbered series."""
    mine, theirs = (scopes_in(sentence.reading, sentence.language) for sentence in (one, other))
    if mine and theirs and mine.isdisjoint(theirs):
        return True
    own, others = list_titles(one), list_titles(other)
    days = [next((title.day for title in titles if title.day), None) for titles in (own, others)]
    if all(days) and days[0] != days[1]:
        return True
    for first, second in product(set(own) - set(others), set(others) - set(own)):
        if first.scopes and second.scopes and first.scopes.isdisjoint(second.scopes):
            return True
        if first.numbers and second.numbers and first.terms == second.terms and first.numbers != second.numbers:
            return True
    return False


def binds(instructions: Document, note: Document) -> bool:
    """Instructions for some paths say nothing to a note that is not about those paths too."""
    words = [word for glob in instructions.source.scope for word in GLOB_WORD.findall(glob)]
    return not instructions.source.scope or any(re.search(re.escape(word) + r"\b", note.text) for word in words)
