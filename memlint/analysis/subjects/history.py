"""What a note claims of a subject, what happened to that subject, and whether the one has overtaken the other."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from memlint.analysis.subjects.passages import Day, Passage
from memlint.model import Commit, shorten_hash

LONGEST_QUOTE = 100  # characters
MOST_EVENTS = 100  # of one subject; the latest count
TODAY = date.max  # the day of an event that is how things stand now, whenever that came about


class Claim(NamedTuple):
    """A passage says that a subject is in some state."""

    subject: str  # its identity, such as "pr 12" or "package react"
    state: str  # such as "open", "absent" or "17.0"
    passage: Passage
    words: str  # what a message calls it
    written: Day
    confidence: str = "high"


class Event(NamedTuple):
    """A commit, a manifest or a passage shows that a subject got into some state."""

    subject: str
    state: str
    day: date
    source: str  # as a message names it
    quote: str = ""
    passage: Passage | None = None
    confidence: str = "high"
    variant: str = ""  # which of the rule's messages tells of it
    is_final: bool = False  # nobody who knew of it would claim otherwise, so the claim came first


class Overtaken(NamedTuple):
    claim: Claim
    event: Event


def is_news(event: Event, claim: Claim) -> bool:
    if event.passage and is_same_block(event.passage, claim.passage):
        return False
    return event.day >= claim.written.day or (event.is_final and not claim.written.is_exact)


def is_same_block(one: Passage, other: Passage) -> bool:
    return one.topic.doc is other.topic.doc and one.statement.block == other.statement.block


def find_overtaken(claims: Iterable[Claim], events: Iterable[Event]) -> Iterator[Overtaken]:
    """Each claim on whose subject the last word is a later event that says otherwise, with the best such event."""
    histories: dict[str, list[Event]] = {}
    for event in sorted(events, key=lambda event: event.day):
        histories.setdefault(event.subject, []).append(event)
    for claim in claims:
        news = [event for event in histories.get(claim.subject, [])[-MOST_EVENTS:] if is_news(event, claim)]
        last_agreement = max((event.day for event in news if event.state == claim.state), default=date.min)
        against = [event for event in news if event.state != claim.state and event.day >= last_agreement]
        if against:
            yield Overtaken(claim, max(against, key=rank_evidence))


def rank_evidence(event: Event) -> tuple[bool, bool, bool, date]:
    return event.confidence == "high", event.confidence == "medium", event.passage is None, event.day


def shorten(text: str) -> str:
    words = " ".join(text.replace("**", "").split())
    if len(words) <= LONGEST_QUOTE:
        return words
    return words[:LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"


def name_commit(commit: Commit) -> str:
    return f"commit {shorten_hash(commit.hash)} ({commit.day})"


def commit_event(subject: str, state: str, commit: Commit) -> Event:
    return Event(subject, state, commit.day, name_commit(commit), commit.subject)


def passage_event(subject: str, state: str, passage: Passage, day: date) -> Event:
    doc, statement = passage.topic.doc, passage.statement
    quote = doc.text[statement.start : statement.end]
    return Event(subject, state, day, doc.source.path.name, quote, passage, "medium")
