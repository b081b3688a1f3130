"""Changes to text as data, made so that every other byte stays."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model import Span

LIST_MARK = re.compile(r"[ \t]*(?:[-*+]|\d+[.)])[ \t\xa0]+")
BLOCK_START = re.compile(r"[ \t]*(?:[#|>]|<!--|```|~~~|[-=*_]{3})")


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


def line_end_of(text: str) -> str:
    return "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"


def closed(text: str) -> str:
    return text if text.endswith("\n") or text in ("", "\ufeff") else text + line_end_of(text)


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one offset keep their order. A file without a final newline stays without."""
    whole, pieces, done = closed(text), [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [whole[done : edit.start], edit.text]
        done = edit.end
    result = "".join((*pieces, whole[done:]))
    if whole == text:
        return result
    return result.removesuffix(line_end_of(text) if result.endswith(line_end_of(text)) else "\n")


def lines_around(text: str, start: int, end: int) -> Span:
    """The whole lines that a span touches, with their line end and without a BOM."""
    first = text.rfind("\n", 0, start) + 1 or int(text.startswith("\ufeff"))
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
            wraps = position == end and not LIST_MARK.match(line) and not BLOCK_START.match(line)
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
    gap = re.search(r"\n(\r?\n)\Z", text[max(0, start - 3) : start])
    if gap and text[end : end + 2].lstrip("\r")[:1] in ("", "\n"):
        start -= len(gap[1])
    return Edit(path, start, end)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
