"""Changes to text as data, made so that every other byte stays."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model import Span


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


def appended(path: Path, text: str, paragraphs: str) -> Edit:
    """Add to the end of a file, after an empty line and with the file's own line ends."""
    whole = closed(text)
    has_gap = not whole.strip("\ufeff") or whole.replace("\r", "").endswith("\n\n")
    added = paragraphs if has_gap else "\n" + paragraphs
    return Edit(path, len(whole), len(whole), re.sub(r"\r?\n", line_end_of(text), added))


def letters_of(text: str) -> str:
    """A passage is known by its letters wherever it moves, and however it is wrapped or marked up."""
    return "".join(re.findall(r"[^\W_]+", text))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
