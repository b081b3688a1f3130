"""Files once they are parsed, masked and dated."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from memlint.model.repository import ProjectFacts
from memlint.model.stores import Source, Store
from memlint.model.text import ParsedText


class Age(NamedTuple):
    day: date
    evidence: str  # "last_verified", "modified", "git", "shallow", "mtime" or "note"
    edited: bool = False  # the line was changed on that day, so some of its words are older


class Document(NamedTuple):
    source: Source
    text: str  # the source's text with secrets masked, character for character: the only text to show
    parsed: ParsedText
    changed: Age | None  # the last change of its words, by git or else mtime; None in a checkout without history
    written: Mapping[int, Age] = {}  # by line, where git knows
    tracked: bool = False


class ParsedStore(NamedTuple):
    source: Store
    index: Document | None  # type: ignore[assignment]
    notes: tuple[Document, ...]
    instructions: tuple[Document, ...]
    facts: ProjectFacts = ProjectFacts()
    notices: tuple[str, ...] = ()

    @property
    def memory(self) -> tuple[Document, ...]:
        return (self.index, *self.notes) if self.index else self.notes
