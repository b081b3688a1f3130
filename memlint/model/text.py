"""What the text of a file says."""

from collections.abc import Iterable
from datetime import date
from itertools import repeat
from typing import Any, Literal, NamedTuple, TypeVar

Span = tuple[int, int]
Record = TypeVar("Record", bound=tuple[Any, ...])


def make_records(kind: type[Record], rows: Iterable[Iterable[Any]]) -> tuple[Record, ...]:
    """Named tuples in bulk, three times as fast as one by one. Each row must have every field."""
    return tuple(map(tuple.__new__, repeat(kind), rows))


def with_line_feeds(text: str) -> str:
    """The text, as long as it was, with LF for each CR if it is CR that ends its lines."""
    if "\r" not in text or text.count("\r") - text.count("\r\n") <= text.count("\n"):
        return text
    return "\r\n".join(piece.replace("\r", "\n") for piece in text.split("\r\n"))


class Field(NamedTuple):
    """A frontmatter entry. Keys nested under `metadata` count as top-level ones."""

    key: str
    value: str
    start: int
    end: int
    cut: bool  # YAML would take the rest of the value for a comment


class Link(NamedTuple):
    target: str
    kind: Literal["link", "wiki", "mention"]  # a mention is a bare or backticked name of a Markdown file
    start: int
    end: int


class Secret(NamedTuple):
    start: int
    end: int
    kind: str


class Age(NamedTuple):
    day: date
    evidence: str  # It is "last_verified", "modified", "git", "shallow", "partial", "mtime" or "note".
    edited: bool = False  # The sentence was changed or moved, so its words may not have been written on that day.
