"""What the text of a file says."""

from collections.abc import Iterable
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


class Statement(NamedTuple):
    """One sentence, heading, table row or line of code."""

    start: int
    end: int
    line: int
    end_line: int
    kind: str  # "name", "description", "heading", "text", "item", "row", "quote" or "code"
    block: int  # sentences of one paragraph or list item share it
    heading: int  # position of the heading above it among the statements, or -1
    lead: int  # position of the statement that leads into its list, or -1
    part: str  # "why" or "how" under such a label, else ""
    depth: int  # a heading's level; else how many lists are open
    language: str
    text: str  # as long as its span, with secrets masked, markup blanked and code between backticks
    terms: tuple[str, ...]  # stems of its content words, in order
    cues: frozenset[str]  # the classes of cue words in its own claim, outside code and quotations


class Secret(NamedTuple):
    start: int
    end: int
    kind: str


class ParsedText(NamedTuple):
    """All that follows from a file's text alone."""

    fields: tuple[Field, ...] = ()
    body: int = 0  # where the text after the frontmatter starts
    statements: tuple[Statement, ...] = ()
    links: tuple[Link, ...] = ()
    code: tuple[Span, ...] = ()  # code spans and blocks
    html: tuple[Span, ...] = ()
    secrets: tuple[Secret, ...] = ()
    language: str = ""
    has_pack: bool = True

    def is_code(self, offset: int) -> bool:
        return any(start <= offset < end for start, end in self.code)

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)
