"""Groups statements into topics: a note that holds one fact, or a section or line of a file that holds many."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import PurePosixPath
from typing import NamedTuple

from memlint.analysis.links import Listing
from memlint.model import Document, Statement

TITLES = ("name", "description", "heading")
LASTING_TYPES = ("feedback", "user", "reference")
SUPERSEDED_TAG = re.compile(r"\bstatus: *superseded\b")  # how OpenClaw retires an entry
SENTENCES_OF_A_FACT = 3
NEIGHBOURS = 10  # sentences on each side, which bounds the work in an endless paragraph
OPENING = 8  # statements, which say what a topic is about


class Topic(NamedTuple):
    doc: Document
    statements: Sequence[Statement]
    cause: str  # an index line has the cause of its note
    kind: str  # "note", "section" or "pointer"
    note: Document | None = None  # the note that a pointer stands for
    is_history: bool = False  # it records what happened, and claims nothing about today
    key: str = ""  # changes with its file, and with the note that it stands for

    def cause_of(self, statement: Statement) -> str:
        """The lines of a section may be about different things; those of a note are about one."""
        return f"{self.cause}:{statement.block}" if self.kind == "section" else self.cause


def name_prefix(doc: Document) -> str:
    return PurePosixPath(doc.source.name).name.replace("-", "_").partition("_")[0]


def note_type(doc: Document) -> str:
    field = doc.parsed.field("type")
    return field.value.lower() if field else name_prefix(doc)


def is_lasting(doc: Document) -> bool:
    """Whether its type says that it holds a rule, a trait or a pointer, and not the state of some work."""
    return note_type(doc) in LASTING_TYPES


def is_title(statement: Statement) -> bool:
    return statement.kind in TITLES or statement.text.rstrip("*_ ").endswith(":")


def is_prominent(doc: Document, statement: Statement) -> bool:
    """Whether it is what a reader takes away: a line of the index, a title, or the opening of a note."""
    return doc.source.role == "index" or is_title(statement) or statement in doc.parsed.statements[:OPENING]


def leads_of(doc: Document, statement: Statement) -> Iterator[Statement]:
    """The lead-ins of a statement, nearest first, then its heading."""
    statements, lead = doc.parsed.statements, statement.lead
    while lead >= 0:
        yield statements[lead]
        lead = statements[lead].lead
    if statement.heading >= 0 and statement.kind != "heading":
        yield statements[statement.heading]


def position_of(doc: Document, offset: int) -> int:
    """The position of the first statement that starts at the offset or after it."""
    return bisect_left(doc.parsed.statements, offset, key=attrgetter("start"))


def paragraph_around(doc: Document, statement: Statement) -> list[Statement]:
    """The statement and its neighbours in the same paragraph or list item."""
    position = position_of(doc, statement.start)
    nearby = doc.parsed.statements[max(0, position - NEIGHBOURS) : position + NEIGHBOURS + 1]
    return [other for other in nearby if other.block == statement.block]


def holds_one_fact(doc: Document) -> bool:
    # Text that was moved out of an index is still many sections, whatever its frontmatter says.
    if doc.source.role != "note" or doc.parsed.field("moved_from"):
        return False
    statements = doc.parsed.statements
    if doc.parsed.field("description") or doc.parsed.field("name"):
        return True
    blocks = {statement.block for statement in statements if statement.kind != "heading" and not statement.part}
    # One paragraph may still be many facts, each on a line of its own.
    runs_on = any(s.line > statements[0].line + 1 and not s.part for s in statements[SENTENCES_OF_A_FACT:])
    return len(blocks) <= 1 and not runs_on


def tagged_as_superseded(doc: Document) -> Iterator[int]:
    """The position of each statement that follows a comment such as `<!-- status: superseded -->`."""
    for start, end in doc.parsed.html:
        if SUPERSEDED_TAG.search(doc.text, start, end):
            following = position_of(doc, end)
            if following < len(doc.parsed.statements):
                yield following


def live_statements(doc: Document) -> list[Statement]:
    """What a file still claims: not logs, a store's README, or text marked as superseded."""
    statements = doc.parsed.statements
    if doc.source.role == "note" and doc.source.name.lower() == "readme.md" and not doc.parsed.fields:
        return []
    if doc.source.role == "log":
        return []
    marked = {number for number, statement in enumerate(statements) if "superseded" in statement.cues}
    tagged = set(tagged_as_superseded(doc))
    if not marked and not tagged:
        return list(statements)
    opening = next((number for number, s in enumerate(statements) if s.kind not in TITLES), 0)
    if doc.source.role == "note" and any(number <= opening for number in marked):
        return []
    marked |= tagged
    blocks = {statements[number].block for number in marked}
    return [s for s in statements if s.block not in blocks and s.heading not in marked and s.lead not in marked]


def sections(statements: Sequence[Statement]) -> Iterator[list[Statement]]:
    """Each heading with the statements under it."""
    section: list[Statement] = []
    for _, group in groupby(statements, attrgetter("heading")):
        section += group
        # A heading is numbered with the section above it, so it comes last there.
        next_heading = [section.pop()] if section[-1].kind == "heading" else []
        if any(statement.kind != "heading" for statement in section):
            yield section
        section = next_heading


def make_topic(
    doc: Document, statements: Sequence[Statement], cause: str, kind: str, note: Document | None = None
) -> Topic:
    # Which lines make up a section of an index depends on which of its links lead to a note.
    starts = hash(tuple(map(attrgetter("start"), statements)))
    key = f"{doc.key} {starts} {kind} {note.key if note else ''}"
    return Topic(doc, statements, cause, kind, note, key=key)


def group_topics(doc: Document, statements: Sequence[Statement], listing: Listing) -> Iterator[Topic]:
    path = doc.source.path
    pointers = listing.pointers.get(path) if doc.parsed.links and doc.source.role != "instruction" else None
    if pointers:
        own: list[Statement] = []
        for note_path, group in groupby(statements, lambda statement: pointers.get(statement.start)):
            if note_path:
                yield make_topic(doc, list(group), str(note_path), "pointer", listing.by_path[note_path])
            else:
                own += group
        statements = own
    if statements and holds_one_fact(doc):
        yield make_topic(doc, statements, str(path), "note")
    else:
        yield from (make_topic(doc, one, f"{path}:{one[0].line}", "section") for one in sections(statements))


def topics_of(doc: Document, listing: Listing) -> Iterator[Topic]:
    return group_topics(doc, live_statements(doc), listing)
