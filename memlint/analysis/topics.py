"""Groups statements into topics: a note that holds one fact, or a section or line of a file that holds many."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import PurePosixPath
from typing import NamedTuple

from memlint.analysis.links import Listing
from memlint.model import Document, Statement

TITLES = ("name", "description", "heading")
LASTING_TYPES = ("feedback", "user", "reference")
ARCHIVES = {"archive", "archived", "_archive", ".archive"}


class Topic(NamedTuple):
    doc: Document
    statements: Sequence[Statement]
    cause: str  # an index line has the cause of its note
    kind: str  # "note", "section" or "pointer"
    note: Document | None = None  # the note that a pointer stands for

    def cause_of(self, statement: Statement) -> str:
        """The lines of a section may be about different things; those of a note are about one."""
        return f"{self.cause}:{statement.block}" if self.kind == "section" else self.cause


def note_type(doc: Document) -> str:
    field = doc.parsed.field("type")
    return field.value.lower() if field else doc.source.name.replace("-", "_").partition("_")[0]


def leads_of(doc: Document, statement: Statement) -> Iterator[Statement]:
    """The lead-ins of a statement, nearest first, then its heading."""
    statements, lead = doc.parsed.statements, statement.lead
    while lead >= 0:
        yield statements[lead]
        lead = statements[lead].lead
    if statement.heading >= 0 and statement.kind != "heading":
        yield statements[statement.heading]


def holds_one_fact(doc: Document) -> bool:
    if doc.source.role != "note":
        return False
    statements = doc.parsed.statements
    if doc.parsed.field("description") or doc.parsed.field("name"):
        return True
    blocks = {statement.block for statement in statements if statement.kind != "heading" and not statement.part}
    return len(blocks) <= 1 and not any(s.line > statements[0].line + 1 and not s.part for s in statements[3:])


def live_statements(doc: Document) -> list[Statement]:
    """What a file still claims: not logs, archives, a store's README, or text marked as superseded."""
    statements = doc.parsed.statements
    if doc.source.role == "note" and doc.source.name.lower() == "readme.md" and not doc.parsed.fields:
        return []
    if doc.source.role == "log" or not ARCHIVES.isdisjoint(PurePosixPath(doc.source.name).parts):
        return []
    marked = {number for number, statement in enumerate(statements) if "superseded" in statement.cues}
    if not marked:
        return list(statements)
    opening = next((number for number, s in enumerate(statements) if s.kind not in TITLES), 0)
    if doc.source.role == "note" and min(marked) <= opening:
        return []
    blocks = {statements[number].block for number in marked}
    return [s for s in statements if s.block not in blocks and s.heading not in marked and s.lead not in marked]


def sections(statements: Sequence[Statement]) -> Iterator[list[Statement]]:
    title: list[Statement] = []
    for _, group in groupby(statements, attrgetter("heading")):
        members = [*title, *group]
        title = [members.pop()] if members[-1].kind == "heading" else []
        if any(statement.kind != "heading" for statement in members):
            yield members


def topics_of(doc: Document, listing: Listing) -> Iterator[Topic]:
    path, statements = doc.source.path, live_statements(doc)
    if doc.parsed.links and doc.source.role != "instruction":
        own: list[Statement] = []
        for note_path, group in groupby(statements, lambda s: listing.note_of(path, s)):
            if note_path:
                yield Topic(doc, list(group), str(note_path), "pointer", listing.by_path[note_path])
            else:
                own += group
        statements = own
    if holds_one_fact(doc):
        yield from [Topic(doc, statements, str(path), "note")] if statements else []
    else:
        yield from (Topic(doc, section, f"{path}:{section[0].line}", "section") for section in sections(statements))
