"""Whether a note itself says that a status is over."""

import re

from memlint.analysis.context import TextContext
from memlint.analysis.status import is_closing, words_up_to_mark
from memlint.analysis.topics import OPENING, TITLES, Topic, leads_of, paragraph_around, position_of
from memlint.model import Document, Statement

SUBJECT_TERMS = 2  # the first words of a sentence, which name what it is about
REACH = 200  # statements below a status
YEAR = re.compile(r"\b(?:20|14)\d\d\b", re.ASCII)


def is_plain_update(statement: Statement) -> bool:
    """ "Update: the keys came" settles a wait, although it has no word for being done."""
    return "update" in statement.cues and statement.cues.isdisjoint(("negation", "temporary", "future", "open-title"))


def is_in_section_of(doc: Document, earlier: Statement, later: Statement) -> bool:
    """Whether no other heading stands between them. A note's description stands over all of it."""
    if earlier.kind in ("name", "description"):
        return True
    return later.heading < 0 or doc.parsed.statements[later.heading].start <= earlier.start


def is_closed_by(doc: Document, status: Statement, later: Statement) -> bool:
    """An update closes what stands above it in its section. Any other sentence must name the same subject."""
    if later.part:
        return False  # a reason, or advice
    paragraph = [statement for statement in paragraph_around(doc, later) if statement.start > status.start]
    if any("open" in statement.cues for statement in paragraph):
        return False
    if any("update" in lead.cues and lead.kind == "heading" for lead in (later, *leads_of(doc, later))):
        return True
    if any("update" in statement.cues for statement in paragraph):
        return is_in_section_of(doc, status, later)
    if later.kind != "text" or later.block == status.block:
        return False  # "The export is under way. Its parser is done."
    if later.block == doc.parsed.statements[-1].block and any(YEAR.search(statement.text) for statement in paragraph):
        return is_in_section_of(doc, status, later)  # a dated last word
    subject = set(status.terms[:SUBJECT_TERMS])
    return len(subject) == SUBJECT_TERMS and subject <= set(later.terms)


def is_closed_below(topic: Topic, status: Statement) -> bool:
    """The sections of a note are read as one text. Those of an index are about different things."""
    doc = topic.doc
    first = position_of(doc, status.start) + 1
    below = doc.parsed.statements[first : first + REACH]
    if doc.source.role == "index":
        below = tuple(later for later in below if later.start <= topic.statements[-1].start)
    return any(is_closed_by(doc, status, later) for later in below if is_closing(later) or is_plain_update(later))


def is_under_closing_banner(context: TextContext, topic: Topic, status: Statement) -> bool:
    """Whether the topic opens with a quoted verdict such as "> Resolved: ...", put above the old text of its section.

    "> Parser done" tells of one part only, and so does a banner that goes on to name open work.
    """
    banner = next((statement for statement in topic.statements[:OPENING] if statement.kind not in TITLES), None)
    if not banner or banner.kind != "quote" or not is_closing(banner):
        return False
    if status.block <= banner.block or not is_in_section_of(topic.doc, banner, status):
        return False
    if any("open" in statement.cues for statement in paragraph_around(topic.doc, banner)):
        return False
    verdict = words_up_to_mark(context.parse(banner).tokens)
    return bool(verdict) and all("closed" in word.cues for word in verdict)
