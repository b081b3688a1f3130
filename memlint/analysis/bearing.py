"""Finds the few passages that whoever writes a note should see: those that may say the same, or otherwise."""

import re
from collections.abc import Sequence
from pathlib import Path

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, locate_span
from memlint.analysis.retrieval import Passage, Retriever, gather_terms
from memlint.analysis.term_index import Terms
from memlint.model import Location
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document, Sentence, read_snippet

# Nothing is shown unless one passage is close. Those that come with it may be less so.
CLOSE, LEAST_SHARED_TERMS, NOISE = 0.12, 2, 0.06
LONGEST_QUOTE = 300  # characters; of a longer passage, the closest sentence is quoted
OWN_TERMS = 2  # An index line needs so many, or a number, to say more than its note.


def as_one_store(stores: Sequence[ParsedStore]) -> ParsedStore:
    """The first store gets the files of the others, so that one search covers them all."""
    first = stores[0]
    if len(stores) == 1:
        return first  # The checks have built its index already.
    others = {doc.path: doc for store in stores[1:] for doc in store.memory}
    instructions = {doc.path: doc for store in reversed(stores) for doc in store.instructions}
    own = {doc.path for doc in first.memory}
    notes = (*(doc for path, doc in others.items() if path not in own), *first.notes)
    return first._replace(notes=notes, instructions=tuple(instructions.values()))


def quote(passage: Passage, written: Terms) -> Location:
    sentences = passage.sentences
    if passage.end - passage.start > LONGEST_QUOTE:
        sentences = [max(sentences, key=lambda sentence: len(written.intersection(sentence.terms)))]
    return locate_span(passage.doc, locate(sentences[0]).start, sentences[-1].end)


def gather_numbers(sentences: Sequence[Sentence]) -> set[str]:
    return {number for sentence in sentences for number in re.findall(r"\d+", sentence.text)}


def find_echoed_note(context: CheckContext, passage: Passage) -> Document | None:
    """An index line that says nothing of its own only echoes its note."""
    note = context.note_of(passage.sentences[0])
    own = passage.terms - gather_terms(note.sentences) - set(re.findall(r"[^\W_]+", note.source.name.lower()))
    if note is passage.doc or len(own) >= OWN_TERMS:
        return None
    return note if gather_numbers(passage.sentences) <= gather_numbers(note.sentences) else None


def can_conflict(context: CheckContext, passage: Passage, written: Document) -> bool:
    """A record is never out of date, a skill is not the writer's to mend, and a heading claims little."""
    if passage.doc is written or passage.doc.source.is_skill or passage.block.kind == "heading":
        return False
    return passage.block.setting != "record" and find_echoed_note(context, passage) is not written


def find_bearing(context: CheckContext, path: Path, before: str, limit: int) -> list[Location]:
    """The passages bear on what a file says that it did not say `before`."""
    doc, retriever = next(doc for doc in context.store.documents if doc.path == path), context.shared(Retriever)
    old = {sentence.key for sentence in read_snippet(context.store.mask(before), doc.languages).sentences}
    changed = (one for one in retriever.by_file[path] if any(sentence.key not in old for sentence in one.sentences))
    new = [passage for passage in changed if not find_echoed_note(context, passage)]
    found = (one for one in retriever.search(passage.bag for passage in new) if one[1] >= NOISE)
    matches = [(passage, score) for passage, score in found if can_conflict(context, passage, doc)][:limit]
    written = frozenset[str]().union(*(passage.terms for passage in new))
    is_close = any(score >= CLOSE and len(written & one.terms) >= LEAST_SHARED_TERMS for one, score in matches)
    return [quote(passage, written) for passage, _ in matches] if is_close else []
