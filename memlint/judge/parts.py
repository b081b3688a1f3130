"""Cuts a store into the parts that are judged, and remembered, one by one."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.ages import declared_age
from memlint.analysis.context import CheckContext
from memlint.analysis.retrieval import corpus
from memlint.analysis.topics import holds_one_fact
from memlint.model import Document, Span
from memlint.storage.memo import digest

LONGEST = 12_000  # characters in a part


class Part(NamedTuple):
    key: str  # changes with all that a verdict on it depends on
    doc: Document
    name: str  # what the judge calls its file
    start: int
    end: int
    day: str  # of its last change, where that is known

    @property
    def text(self) -> str:
        return self.doc.text[self.start : self.end]

    @property
    def is_memory(self) -> bool:
        return self.doc.source.role != "instruction"


def spans(doc: Document) -> Iterator[Span]:
    """Cut at headings, so that an edit in one section leaves the others as they were."""
    text = doc.text
    is_whole = len(text) <= LONGEST and (holds_one_fact(doc) or doc.source.role == "note")
    headings = (text.rfind("\n", 0, s.start) + 1 for s in doc.parsed.statements if s.kind == "heading")
    for start, end in pairwise(sorted({0, *(() if is_whole else headings), len(text)})):
        while end - start > LONGEST:
            cut = text.rfind("\n", start + 1, start + LONGEST) + 1 or start + LONGEST
            yield start, cut
            start = cut
        yield start, end


class Parts:
    def __init__(self, context: CheckContext) -> None:
        self.context = context
        self.of_file: dict[Path, list[Part]] = {}
        names: Counter[str] = Counter()
        for doc in (*context.store.instructions, *context.store.memory):
            if doc.source.role == "log" or not doc.text.strip():
                continue
            names[doc.source.name] += 1
            name = " ".join(doc.source.name.split()) + f" ({names[doc.source.name]})" * (names[doc.source.name] > 1)
            age = None if doc.source.role == "instruction" else declared_age(doc, context.languages) or doc.changed
            self.of_file[doc.source.path] = [
                self.part(doc, name, span, str(age.day) if age else "") for span in spans(doc)
            ]
        self.all = [part for parts in self.of_file.values() for part in parts]
        self.by_key = {part.key: part for part in self.all}

    @staticmethod
    def part(doc: Document, name: str, span: Span, day: str) -> Part:
        # An index changes with every new note, and its other sections are no different for it.
        dated = day if doc.source.role == "note" else ""
        return Part(digest((name, dated, *doc.source.scope, doc.text[span[0] : span[1]])), doc, name, *span, day)

    def at(self, path: Path, offset: int) -> Part | None:
        parts = self.of_file.get(path)
        return parts[max(0, bisect_right([part.start for part in parts], offset) - 1)] if parts else None

    def neighbours(self) -> dict[str, dict[str, float]]:
        """For each part, those that speak of the same things, with how alike they are."""
        found: dict[str, dict[str, float]] = {part.key: {} for part in self.all}
        for pair in self.context.shared(corpus).pairs:
            one, two = (self.at(p.topic.doc.source.path, p.statements[0].start) for p in (pair.own, pair.other))
            if one and two and one is not two:
                found[one.key][two.key] = found[two.key][one.key] = max(pair.similarity, found[one.key].get(two.key, 0))
        return found
