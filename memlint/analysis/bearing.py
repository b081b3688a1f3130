"""The few passages that whoever writes a note should see: those that may say the same, or otherwise."""

import re
from collections.abc import Sequence
from pathlib import Path

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span, locate_statement
from memlint.analysis.retrieval import Match, Passage, Retriever, bag_in, short_runs, terms_in
from memlint.analysis.term_index import Terms
from memlint.analysis.topics import Topic
from memlint.language.wording import spell_out
from memlint.model import Document, Location, ParsedStore, Statement

# Nothing is shown unless one passage is close. Those that come with it may be less so.
CLOSE, LEAST_SHARED_TERMS, NOISE = 0.12, 2, 0.06
CANDIDATES = 60
LONGEST_QUOTE = 300  # characters; of a longer passage, the closest sentence is quoted
OWN_TERMS = 2  # that an index line needs, to say more than its note


def as_one_store(stores: Sequence[ParsedStore]) -> ParsedStore:
    """The first store with the files of the others, so that one search covers them all."""
    first = stores[0]
    others = {doc.source.path: doc for store in stores[1:] for doc in store.memory}
    instructions = {doc.source.path: doc for store in reversed(stores) for doc in store.instructions}
    own = {doc.source.path for doc in first.memory}
    notes = (*(doc for path, doc in others.items() if path not in own), *first.notes)
    return first._replace(notes=notes, instructions=tuple(instructions.values()))


def list_new(doc: Document, before: Sequence[Statement]) -> list[Statement]:
    old = {spell_out(statement.text) for statement in before}
    return [statement for statement in doc.parsed.statements if spell_out(statement.text) not in old]


def quote_match(match: Match, written: Terms) -> Location:
    doc, statements = match.passage.doc, match.passage.statements
    if len(match.passage.text) > LONGEST_QUOTE:
        statements = [max(statements, key=lambda statement: len(written.intersection(statement.terms)))]
    return locate_span(doc, locate_statement(doc, statements[0]).start, statements[-1].end)


def echoes_its_note(topic: Topic) -> bool:
    """Whether it is an index line that says nothing of its own."""
    if not topic.note:
        return False
    own = terms_in(topic.statements) - terms_in(topic.note.parsed.statements)
    own -= set(re.findall(r"[^\W_]+", topic.note.source.name.lower()))
    return len(own) < OWN_TERMS and not any(term.isdigit() for term in own)


def can_conflict(passage: Passage, written: Document) -> bool:
    """History is never out of date, a skill is not the writer's to mend, and a heading claims little."""
    if passage.topic.is_history or passage.doc.source.is_skill or passage.statements[0].kind == "heading":
        return False
    return not (passage.topic.note is written and echoes_its_note(passage.topic))


def find_bearing(context: CheckContext, path: Path, before: str, limit: int) -> list[Location]:
    """For what a file says that it did not say `before`."""
    doc = next(doc for doc in (*context.store.memory, *context.store.instructions) if doc.source.path == path)
    echoes = {
        one for topic in context.topics if topic.doc is doc and echoes_its_note(topic) for one in topic.statements
    }
    retriever = context.shared(Retriever)
    new = [statement for statement in list_new(doc, retriever.parse(before)) if statement not in echoes]
    if not new:
        return []
    found = retriever.search([bag_in(doc, run) for run in short_runs(new)], CANDIDATES, skip=path)
    matches = [match for match in found if match.score >= NOISE and can_conflict(match.passage, doc)][:limit]
    written = terms_in(new)

    def is_close(match: Match) -> bool:
        return match.score >= CLOSE and len(written & terms_in(match.passage.statements)) >= LEAST_SHARED_TERMS

    return [quote_match(match, written) for match in matches] if any(map(is_close, matches)) else []
