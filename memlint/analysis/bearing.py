"""Whoever writes a note should see the few passages that may say the same, or otherwise."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, locate_span
from memlint.analysis.pairs.points import list_head
from memlint.analysis.retrieval import Passage, Retriever, gather_terms
from memlint.analysis.term_index import Terms
from memlint.model import Location
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document, Sentence, read_snippet

MOST_PASSAGES, SHORTLIST = 4, 40
PROMINENT, LISTING = 1.5, 2  # The score of such a passage counts so many times.
NOISE, CLOSE = 0.08, 0.18  # These are scores.
ENOUGH_TERMS, FEWEST_TERMS = 3, 2  # So many are shared with a passage.
FAMILIAR = 0.7  # A text is about the project if the other files have this share of its terms.
LONGEST_QUOTE = 240  # Of a passage with more characters, the closest sentence is quoted.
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


def weigh(context: CheckContext, passage: Passage, written: Document, listed: set[Document]) -> float:
    """What every session loads, or a note opens with, does most harm. An index line and its note often drift apart."""
    doc, first = passage.doc, passage.sentences[0]
    is_prominent = first in list_head(doc) if doc.role == "note" else doc.role == "index" or doc.source.at_start
    is_listing = doc in listed or context.note_of(first) is written
    return (PROMINENT if is_prominent else 1) * (LISTING if is_listing else 1)


def is_related(retriever: Retriever, doc: Document, written: Terms, matches: Sequence[tuple[Passage, float]]) -> bool:
    """Any two texts may share two terms, so those count only in a close passage, or in a text about the project."""
    index = retriever.index
    known = (term for term in written if any(retriever.passages[at].doc is not doc for at in index.holders[term]))
    is_familiar = index.idf.share(written, frozenset(known)) >= FAMILIAR
    return any(
        len(written & passage.terms) >= (FEWEST_TERMS if is_familiar or score >= CLOSE else ENOUGH_TERMS)
        for passage, score in matches
    )


def find_bearing(context: CheckContext, path: Path, before: str) -> list[Location]:
    """The passages bear on what a file says that it did not say `before`. Those of instruction files come first."""
    doc, retriever = next(doc for doc in context.store.documents if doc.path == path), context.shared(Retriever)
    old = {sentence.key for sentence in read_snippet(context.store.mask(before), doc.languages).sentences}
    changed = (one for one in retriever.by_file[path] if any(sentence.key not in old for sentence in one.sentences))
    new = [passage for passage in changed if not find_echoed_note(context, passage)]
    listed = {context.note_of(passage.sentences[0]) for passage in new}
    found = (one for one in retriever.search(passage.bag for passage in new) if can_conflict(context, one[0], doc))
    scores = dict(islice(found, SHORTLIST))
    ranks = {passage: score * weigh(context, passage, doc, listed) for passage, score in scores.items()}
    best = sorted((one for one in ranks if ranks[one] >= NOISE), key=lambda one: -ranks[one])[:MOST_PASSAGES]
    written = frozenset[str]().union(*(passage.terms for passage in new))
    if not is_related(retriever, doc, written, [(passage, scores[passage]) for passage in best]):
        return []
    return [quote(passage, written) for passage in sorted(best, key=lambda one: one.doc.role != "instruction")]
