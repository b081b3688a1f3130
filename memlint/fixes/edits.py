"""Changes to text as data, made so that every other byte stays."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model import Span

LIST_MARK = re.compile(r"[ \t]*(?:[-*+]|\d+[.)])[ \t\xa0]+")
BLOCK_START = re.compile(r"[ \t]*(?:[#|>]|§\r?\n|<!--|```|~~~|[-=*_]{3})")
EMPTY_LINE = re.compile(r"[ \t]*(?:\r?\n|\Z)")
DIVIDER = re.compile(r"(?m)^§\r?\n")  # between two entries of Hermes, though Markdown reads it as a word
WITHIN_PARAGRAPH = r"[ \t]*(?:\r?\n[ \t]*)?"
BETWEEN_PARAGRAPHS = r"\s*"


class Edit(NamedTuple):
    """Offsets are into the text as `closed` gives it, so the last line is like any other."""

    path: Path
    start: int
    end: int
    text: str = ""


class Fix(NamedTuple):
    """All of it is made, or none."""

    safety: Literal["safe", "unsafe"]
    description: str
    edits: tuple[Edit, ...] = ()
    removed: tuple[Path, ...] = ()
    created: Mapping[str, str] = {}  # by name in the store
    needs: tuple[Edit, ...] = ()  # the text that must survive for nothing to be lost
    cures: bool = True  # or else the finding stays, and is only easier to judge


def line_end_of(text: str) -> str:
    return "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"


def after_bom(text: str) -> int:
    return 1 if text.startswith("\ufeff") else 0


def closed(text: str) -> str:
    return text if text.endswith("\n") or text in ("", "\ufeff") else text + line_end_of(text)


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one offset keep their order. A file without a final newline stays without."""
    whole, pieces, done = closed(text), [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [whole[done : edit.start], edit.text]
        done = max(done, edit.end)
    result = "".join((*pieces, whole[done:]))
    if whole == text:
        return result
    return result.removesuffix(line_end_of(text) if result.endswith(line_end_of(text)) else "\n")


def lines_around(text: str, start: int, end: int) -> Span:
    """The whole lines that a span touches, with their line end and without a BOM."""
    first = text.rfind("\n", 0, start) + 1 or after_bom(text)
    return first, text.find("\n", max(start, end - 1)) + 1 or len(closed(text))


def item_around(text: str, offset: int) -> Span:
    """A line, and of a list item the lines that it wraps onto and its sub-items."""
    start, end = lines_around(text, offset, offset)
    if not LIST_MARK.match(text, start):
        return start, end
    depth, position = indent(text[start:end]), end
    while position < len(text):
        after = lines_around(text, position, position)[1]
        line = text[position:after]
        if line.strip():
            wraps = position == end and wraps_on(text, position)
            if indent(line) <= depth and not wraps:
                break
            end = after
        position = after
    return start, end


def indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip(" \t"))].expandtabs(4))


def removal(path: Path, text: str, span: Span) -> Edit:
    """Take out whole lines. Where they stood between two empty lines, one of those goes too."""
    start, end = span
    gap_before = re.search(r"\n(\r?\n)\Z", text[max(0, start - 3) : start])
    if gap_before and EMPTY_LINE.match(text, end):
        start -= len(gap_before[1])
    return Edit(path, start, end)


def cut_out(path: Path, text: str, spans: Iterable[Span]) -> list[Edit]:
    """Take out pieces of text, with the space that they leave and the lines on which no word is left."""
    pieces = joined_spans(text, spans, WITHIN_PARAGRAPH)
    cuts = [cut(text, piece) for piece in pieces]
    lines = [span for span in cuts if span == lines_around(text, *span)]
    within_lines = [Edit(path, *span) for span in cuts if span not in lines]
    return [*within_lines, *(removal(path, text, span) for span in joined_spans(text, lines, BETWEEN_PARAGRAPHS))]


def joined_spans(text: str, spans: Iterable[Span], gap: str) -> list[Span]:
    """Spans become one where the text between them matches `gap`."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and re.fullmatch(gap, text[joined[-1][1] : start]):
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def cut(text: str, span: Span) -> Span:
    """A piece of a paragraph with the space on one side of it, or its whole lines if they hold nothing else."""
    start, end = span
    first, last = lines_around(text, start, end)
    bullet = LIST_MARK.match(text, first)
    opens_line = not words_in(text[bullet.end() if bullet else first : start])
    if opens_line and not words_in(text[end:last]) and not (bullet and end < last and wraps_on(text, last)):
        return first, last
    if opens_line:
        return start, len(text) - len(text[end:].lstrip())
    return len(text[:start].rstrip(" ")), end


def wraps_on(text: str, line_start: int) -> bool:
    """Whether a line goes on with the paragraph or list item above it."""
    return not any(pattern.match(text, line_start) for pattern in (EMPTY_LINE, LIST_MARK, BLOCK_START))


def appended(path: Path, text: str, paragraphs: str) -> Edit:
    """Add to the end of a file, after an empty line and with the file's own line ends."""
    whole = closed(text)
    has_gap = not whole.strip("\ufeff") or whole.replace("\r", "").endswith("\n\n")
    added = paragraphs if has_gap else "\n" + paragraphs
    return Edit(path, len(whole), len(whole), re.sub(r"\r?\n", line_end_of(text), added))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
