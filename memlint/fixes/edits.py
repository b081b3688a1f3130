"""Changes to text are data, and are made so that every other byte stays."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model import Source, Span

# This is a link's definition or a footnote, with the lines that it wraps onto and the paragraphs indented under it.
DEFINITION = re.compile(r"(?m)^ {0,3}(\[[^\]\n]+\]):.*\n(?:(?:\r?\n)*[ \t]+[^\s\[].*\n|[^\s\[#*+-].*\n)*")


class Edit(NamedTuple):
    """Offsets are into the text as `closed` gives it, so the last line is like any other."""

    path: Path
    start: int
    end: int
    text: str = ""

    def overlaps(self, other: "Edit") -> bool:
        return self.path == other.path and self.start < other.end and other.start < self.end


class Fix(NamedTuple):
    """A fix is made whole or not at all. An edit or a new file that several fixes ask for is made once."""

    description: str
    edits: tuple[Edit, ...] = ()
    removed: tuple[Path, ...] = ()
    created: tuple[Source, ...] = ()  # The edits may add to these notes too.
    needs: tuple[Edit, ...] = ()  # This text must survive for nothing to be lost.
    safety: Literal["safe", "unsafe"] = "unsafe"
    cures: bool = True  # Otherwise the finding stays, and is only easier to judge.
    fresh: bool = False  # A person has read the new words and found them true, so their files are new today.


def line_end_of(text: str) -> str:
    return "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"


def with_line_ends_of(file_text: str, text: str) -> str:
    return re.sub(r"\r?\n", line_end_of(file_text), text)


def closed(text: str) -> str:
    return text if text.endswith("\n") or text in ("", "\ufeff") else text + line_end_of(text)


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one offset keep their order. A file without a final newline stays without."""
    whole, pieces, done = closed(text), [], 0
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end)):
        pieces += [whole[done : edit.start], edit.text]
        done = max(done, edit.end)
    result = "".join((*pieces, whole[done:]))
    if whole == text:
        return result
    return result.removesuffix(line_end_of(text) if result.endswith(line_end_of(text)) else "\n")


def edited_within(text: str, span: Span, edits: Iterable[Edit]) -> str:
    """The result is one span of the text, with those of the edits that start inside it."""
    start, end = span
    inner = (edit for edit in edits if start <= edit.start < end)
    return edited(text[start:end], (edit._replace(start=edit.start - start, end=edit.end - start) for edit in inner))


def lines_around(text: str, start: int, end: int) -> Span:
    """The result has the whole lines that a span touches, with their line end and without a BOM."""
    first = text.rfind("\n", 0, start) + 1 or int(text.startswith("\ufeff"))
    return first, text.find("\n", max(start, end - 1)) + 1 or len(closed(text))


def append_text(source: Source, text: str) -> Edit:
    end = len(closed(source.text))
    return Edit(source.path, end, end, with_line_ends_of(source.text, text))


def append_paragraph(source: Source, text: str) -> Edit:
    """The text goes at the end of the file, after an empty line."""
    whole = closed(source.text)
    has_gap = not whole.strip("\ufeff") or whole.replace("\r", "").endswith("\n\n")
    return append_text(source, text if has_gap else "\n" + text)


def definitions_in(text: str) -> dict[str, str]:
    """The lines of each link definition and footnote are given by its label, in small letters."""
    return {match[1].casefold(): match[0] for match in DEFINITION.finditer(closed(text))}


def yaml_quoted(value: str) -> str:
    """The value gets the kind of quotes that needs no backslash, which not every agent reads."""
    if re.search(r'["\\]', value):
        return "'" + value.replace("'", "''") + "'"
    return f'"{value}"'


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
