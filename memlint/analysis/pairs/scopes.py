"""Tells when like words are another fact, since they differ in a detail or stand under other titles."""

import re
from collections import defaultdict

from memlint.language.claims import scopes_in
from memlint.language.cues import COUNT
from memlint.tree.nodes import Document, Sentence
from memlint.tree.stance import DATE, is_dated, is_numbered, join_words, read_title

GLOB_WORD = re.compile(r"\.\w+$|\w+(?=/)")  # It is an extension, or the name of a folder.
LONGEST_SCOPE_TITLE = 3  # A title with more terms may mention an environment and be about something else.
# These tell two sentences apart although they make no term: digits, code, signs, and the letter in "plan B".
EXACT = re.compile(r"\d+|`[^`]*`|\w+_\w+|[+<>≤≥]|(?<=\s)-(?= ?\d)|(?<=[a-z ])[A-Z]\b")
TURNING = ("negation", "denies-clause", "contrast", "before", "after", "only", "limit", "floor", "past")


def differ_in_detail(one: Sentence, other: Sentence) -> bool:
    differ_in_text = one.text != other.text and EXACT.findall(one.text) != EXACT.findall(other.text)
    return differ_in_text or not (one.cues ^ other.cues).isdisjoint(TURNING)


def gather_marks(sentence: Sentence) -> dict[object, set[object]]:
    """The marks are the environments, the day and the place in a series that the sentence or its titles give."""
    doc = sentence.doc
    names = read_title(doc.source.name.rpartition(".")[0], doc)
    names += (one.reading for one in doc.sentences[:1] if one.kind == "name")
    marks: dict[object, set[object]] = defaultdict(set)
    marks["scope"] |= scopes_in(sentence.reading, sentence.language)
    for title in (*(title for one in sentence.titles for title in read_title(one.text, doc)), *names):
        terms = tuple(term for token in title.tokens for term in token.terms)
        numbers = tuple(token.text for token in title.tokens if token.word == COUNT or "month" in token.cues)
        if is_dated(title):
            marks.setdefault("day", {tuple(DATE.findall(join_words(title))) or numbers})
        elif numbers and (title not in names or is_numbered(title, "label")):
            marks[terms].add(numbers)  # "Phase 2" is another phase, but "notes 2" is only another file.
        if len(terms) <= LONGEST_SCOPE_TITLE:
            marks["scope"] |= scopes_in(title, sentence.language)
    return marks


def are_apart(one: Sentence, other: Sentence) -> bool:
    """Two sentences are apart under different days, environments, or members of a numbered series."""
    mine, theirs = (side.doc.once(gather_marks, side) for side in (one, other))
    return any(values and theirs.get(kind) and values.isdisjoint(theirs[kind]) for kind, values in mine.items())


def are_siblings(one: Sentence, other: Sentence) -> bool:
    """Names such as `lyon-office` and `porto-office` give the same words a subject that they lack themselves."""
    mine, theirs = (set(s.language.token_terms[s.doc.path.stem.removeprefix(s.doc.type + "_")]) for s in (one, other))
    is_english = one.language.code == "en"  # Any other sentence lacks the words of an English name in any case.
    return is_english and bool(mine & theirs) and mine != theirs and (mine | theirs).isdisjoint(one.terms)


def binds(instructions: Document, note: Document) -> bool:
    """Instructions for some paths say nothing to a note that is not about those paths too."""
    words = [word for glob in instructions.source.scope for word in GLOB_WORD.findall(glob)]
    return not instructions.source.scope or any(re.search(re.escape(word) + r"\b", note.text) for word in words)
