"""Files once they are parsed, masked and dated."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from memlint.model.repository import ProjectFacts
from memlint.model.stores import Source, Store
from memlint.model.text import ParsedText


class Age(NamedTuple):
    day: date
    evidence: str  # "last_verified", "modified", "git", "shallow", "partial", "mtime" or "note"
    edited: bool = False  # it was changed or moved, so that day may not be the one on which its words were written


class Document(NamedTuple):
    source: Source
    text: str  # the source's text with secrets masked, character for character: the only text to show
    parsed: ParsedText
    changed: Age | None = None  # the age of its newest sentence
    ages: Mapping[int, Age] = {}  # of each sentence, by its start; ask `analysis.ages` for them
    tracked: bool = False
    lost_words: int = 0  # by how many it is shorter than it once was, those that moved to another file aside
    key: str = ""  # changes with its text, its place, its role and its ages


class Mask(NamedTuple):
    """For text from elsewhere, such as a commit, that may repeat a note's secret."""

    apply: Callable[[str], str] = str
    key: str = ""  # changes with the secrets that it knows
    in_names: frozenset[str] = frozenset()  # the secrets that stand in the path of a file

    def __call__(self, text: str) -> str:
        return self.apply(text)


class ParsedStore(NamedTuple):
    source: Store
    index: Document | None  # type: ignore[assignment]
    notes: tuple[Document, ...]
    instructions: tuple[Document, ...]
    facts: ProjectFacts = ProjectFacts()
    notices: tuple[str, ...] = ()
    mask: Mask = Mask()

    @property
    def memory(self) -> tuple[Document, ...]:
        return (self.index, *self.notes) if self.index else self.notes
