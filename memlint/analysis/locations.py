"""Turns offsets in a document into locations, with their lines and excerpts."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from memlint.model import Location
from memlint.tree.nodes import Document, Sentence

LONGEST_SPAN = 600
LONGEST_CONTEXT = 160


@lru_cache(maxsize=16)
def line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))][:-1]


def line_of(text: str, offset: int) -> int:
    return bisect_right(line_starts(text), offset)


def locate_span(doc: Document, start: int, end: int, label: str = "") -> Location:
    text = doc.text
    line, end_line = line_of(text, start), line_of(text, end)
    first = line_starts(text)[line - 1] or int(start > 0 and text.startswith("\ufeff"))
    last = max(first, line_starts(text)[end_line - 1])
    before = text[first:start] if start - first <= LONGEST_CONTEXT else "…" + text[start - LONGEST_CONTEXT : start]
    after = text[end : end + LONGEST_CONTEXT + 1].partition("\n")[0].rstrip("\r")
    span = text[start : min(end, start + 2 * LONGEST_SPAN)].replace("\r", "").lstrip("\ufeff")
    if len(span) > LONGEST_SPAN:
        span, after = span[:LONGEST_SPAN] + "…", ""
    elif len(after) > LONGEST_CONTEXT:
        after = after[:LONGEST_CONTEXT] + "…"
    position = (line, start - first + 1, end_line, end - last + 1)
    return Location(doc.source.path, *position, start, end, before, span, after, label)


def locate(sentence: Sentence, label: str = "") -> Location:
    """The place of a sentence takes in the emphasis or bracket that it opens with."""
    before = sentence.doc.text[max(0, sentence.start - 4) : sentence.start]
    return locate_span(sentence.doc, sentence.start - (len(before) - len(before.rstrip("*["))), sentence.end, label)


def line_span(text: str, offset: int) -> tuple[int, int]:
    """The span of the line around an offset leaves out its line end."""
    starts, line = line_starts(text), line_of(text, offset)
    start, end = starts[line - 1], starts[line] - 1 if line < len(starts) else len(text)
    return start, end - (end > start and text[end - 1] == "\r")


def locate_line(doc: Document, offset: int, label: str = "") -> Location:
    return locate_span(doc, *line_span(doc.text, offset), label)


def quote_words(sentence: Sentence, start: int, end: int) -> str:
    """The words are as the file spells them, on one line."""
    return " ".join(sentence.source[start:end].replace("**", "").split()).strip("—– ")


def listed(names: list[str], most: int = 10) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
