"""Products and packages that the project has given up, often for others."""

import re
from collections.abc import Iterator

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.subjects.history import Claim, Event, Overtaken, commit_event, find_overtaken, passage_event
from memlint.analysis.subjects.passages import (
    SUPPOSED,
    Passage,
    cues_around,
    day_of,
    is_account,
    list_block,
    live_topics,
    parse_subject,
    passages_with,
    telling_topics,
)
from memlint.analysis.topics import Topic
from memlint.language.citations import PRODUCT, PRODUCT_PAIR, is_code
from memlint.language.sentence import Sentence
from memlint.model import shorten_hash

USED, DROPPED = "used", ""
NOT_DONE = ("partial", "pending", "open", "future", "negation", "if", "must", "example")
KNOWS = frozenset(("gone", "history", "removes"))
NOT_A_USE = SUPPOSED | KNOWS | {"replacing", "negation", "contrast", "past"}


def find_swap(sentence: Sentence) -> tuple[str, str] | None:
    """The product given up and the one taken, in "moved from Bugzilla to Jira" or "replace Bugzilla with Jira"."""
    if not sentence.find("replacing") or sentence.find(*NOT_DONE):
        return None
    tokens = sentence.tokens
    for at, (old, link, new) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        is_marked_before = at > 0 and "given-up" in tokens[at - 1].cues and "preposition" in link.cues
        are_products = PRODUCT.fullmatch(old.text) and PRODUCT.fullmatch(new.text) and old.text != new.text
        if are_products and (is_marked_before or "given-up-after" in link.cues):
            return old.text, new.text
    return None


def find_told_swaps(context: TextContext, topic: Topic) -> Iterator[tuple[Passage, tuple[str, str]]]:
    for passage in passages_with([topic], "replacing"):
        if len(PRODUCT.findall(passage.statement.text)) < 2:
            continue
        sentence = context.parse(passage.statement)
        # "Move from Bugzilla to Jira" in a note is a plan.
        if (sentence.tense() == "past" or sentence.find("gone")) and (swap := find_swap(sentence)):
            yield passage, swap


def read_events(context: CheckContext) -> Iterator[Event]:
    """An event's state is the product that took over."""
    facts = context.store.facts
    for commit in facts.commits:
        may_swap = commit.changes_code and PRODUCT_PAIR.search(commit.subject)
        if may_swap and (swap := find_swap(parse_subject(context, commit))):
            yield commit_event(*swap, commit)._replace(confidence="medium", is_final=True)
    for passage, swap in find_cached(context, telling_topics(context), find_told_swaps):
        yield passage_event(*swap, passage, day_of(context, passage).day)
    for package, removal in facts.dropped.items():
        source = f"{removal.path} in commit {shorten_hash(removal.commit)} ({removal.day})"
        yield Event(package, DROPPED, removal.day, source, confidence="medium", variant="dropped")


def read_claims(context: CheckContext, topic: Topic, event: Event) -> Iterator[Claim]:
    """The sentences that take the product for granted, in a topic that does not know it is gone."""
    pattern = re.compile(rf"(?<![\w./@-]){re.escape(event.subject)}(?![\w/-]|\.\w)", re.IGNORECASE | re.ASCII)
    mentions = [(one, match) for one in topic.statements if one.kind != "code" and (match := pattern.search(one.text))]
    if any(KNOWS & statement.cues for statement, _ in mentions):
        return
    for statement, match in mentions:
        passage = Passage(topic, statement)
        names_both = event.state != DROPPED and any(event.state in one.text for one in list_block(passage))
        # Many a package is named after an everyday word.
        is_name = (
            is_code(statement, match.start())
            or (match.start() > 0 and not match[0].isalpha())
            or not match[0].islower()
        )
        if is_name and not names_both and not cues_around(passage) & NOT_A_USE and not is_account(context, passage):
            yield Claim(event.subject, USED, passage, match[0], day_of(context, passage))


def find(context: CheckContext) -> Iterator[Overtaken]:
    events = [event for event in read_events(context) if event.subject not in context.store.facts.in_use]
    # The project may have gone back to it.
    events += [event._replace(subject=event.state, state=USED) for event in events if event.state != DROPPED]
    topics = context.shared(live_topics) if events else []
    texts = {key: doc.text.lower() for key, doc in {topic.doc.key: topic.doc for topic in topics}.items()}
    for event in {event.subject: event for event in events if event.state != USED}.values():
        files = {key for key, text in texts.items() if event.subject.lower() in text}
        for topic in (topic for topic in topics if topic.doc.key in files):
            yield from find_overtaken(read_claims(context, topic, event), events)
