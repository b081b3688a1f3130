"""The work that a note is about, as its index line or description tells of it and as its own text does."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects.history import TODAY, Claim, Event, Overtaken, find_overtaken, passage_event
from memlint.analysis.subjects.named_work import DONE, OPEN
from memlint.analysis.subjects.passages import OPEN_CUES, Passage, day_of, is_affirmed, is_heading_or_lead_in, terms_of
from memlint.analysis.topics import Topic, note_type
from memlint.language.sentence import parse
from memlint.model import Document, Statement

YEAR = re.compile(r"\b(?:20|14)\d\d[-/]", re.ASCII)
LONGEST_SHORT_NOTE = 15  # sentences
SUMMARIES = ("name", "description")
# A summary with one of these tells of work in several states, or gives a rule about such work.
NOT_ONLY_OPEN = frozenset(("finished", "if", "absolute", "must"))
# What may stand before the state in a line that gives the status of the whole note.
STATUS_LABELS = frozenset(("snapshot", "update", "month", "finished", "since", "ticket", "pull-request"))


def read_claim(context: CheckContext, topic: Topic) -> Claim | None:
    summary = [one for one in topic.statements if topic.kind == "pointer" or one.kind in SUMMARIES]
    for statement in (one for one in summary if one.cues.intersection(OPEN_CUES)):
        sentences = [context.parse(one) for one in summary]
        if any(is_affirmed(one, cue) for one in sentences for cue in one.find("finished")):
            return None
        if statement.cues & (NOT_ONLY_OPEN - {"finished"}):
            continue
        passage = Passage(topic, statement)
        for cue in context.parse(statement).find(*OPEN_CUES):
            words = statement.text[cue.start : cue.end].strip(":—-( ")
            return Claim(topic.cause, OPEN, passage, words, day_of(context, passage))
    return None


def says_all_is_done(context: CheckContext, statement: Statement, title: set[str], is_short_note: bool) -> bool:
    """Whether it says so of the note's whole subject, and not of some part or of a list that follows."""
    if "finished" not in statement.cues or statement.kind in ("row", "code") or statement.part == "why":
        return False
    sentence = context.parse(statement)
    for cue in (cue for cue in sentence.find("finished") if is_affirmed(sentence, cue)):
        subject = terms_of(sentence.tokens[: cue.first], STATUS_LABELS)
        has_label = ":" in statement.text[cue.start : cue.end] or any(
            label.after <= cue.first for label in sentence.find("snapshot", "update")
        )
        if has_label and subject <= title:
            return True
        if statement.kind == "item" or is_heading_or_lead_in(statement):
            return bool(YEAR.search(statement.text)) and subject <= title and is_short_note
        # In a long note, a "fixed" without a label is about the paragraph that it stands in.
        is_remark = any(token.text in "(:;" for token in sentence.tokens[: cue.first])
        names_note = len(subject - title) <= 1 and len(subject - title) < len(subject & title)
        if is_short_note and not is_remark and (names_note or not subject):
            return True
    return False


def read_status_field(context: CheckContext, claim: Claim, note: Document) -> Event | None:
    field = note.parsed.field("status")
    if not field:
        return None
    sentence = parse(field.value, context.languages.of_sentence(field.value, "en"))
    if sentence.find("partial", *OPEN_CUES) or not any(is_affirmed(sentence, cue) for cue in sentence.find("finished")):
        return None
    statement = claim.passage.statement._replace(start=field.start, end=field.end, block=-1)
    passage = Passage(Topic(note, [statement], claim.subject, "note"), statement)
    return passage_event(claim.subject, DONE, passage, TODAY)._replace(confidence="high")


def is_still_open(context: CheckContext, statement: Statement) -> bool:
    """Not "nothing is left to do", nor "it was blocked"."""
    names = (*OPEN_CUES, "open-title") if is_heading_or_lead_in(statement) else OPEN_CUES
    if statement.cues.isdisjoint(names) or "past" in statement.cues:
        return False
    sentence = context.parse(statement)
    before = (sentence.tokens[: cue.first][-2:] for cue in sentence.find(*names))
    return any(all("negation" not in token.cues for token in tokens) for tokens in before)


def read_last_word(context: CheckContext, claim: Claim, note: Document) -> Event | None:
    """A note grows at its end, so the last status in it is the latest."""
    statements = note.parsed.statements
    titles = [one for one in statements if one.kind in SUMMARIES or (one.kind == "heading" and one.heading < 0)]
    title = {term for one in (*titles, claim.passage.statement) for term in one.terms}
    for statement in reversed(statements):
        if is_still_open(context, statement):
            return None
        if says_all_is_done(context, statement, title, len(statements) <= LONGEST_SHORT_NOTE):
            passage = Passage(Topic(note, statements, claim.subject, "note"), statement)
            event = passage_event(claim.subject, DONE, passage, day_of(context, passage).day)
            return event._replace(is_final=True)
    return None


def find(context: CheckContext) -> Iterator[Overtaken]:
    for topic in context.topics:
        # A rule about backlogs is no backlog.
        if note_type(topic.note or topic.doc) != "feedback" and (claim := read_claim(context, topic)):
            note = topic.note or topic.doc
            if event := read_status_field(context, claim, note) or read_last_word(context, claim, note):
                yield from find_overtaken([claim], [event._replace(variant="index" if topic.note else "")])
