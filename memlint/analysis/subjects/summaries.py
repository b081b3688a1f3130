"""The work that a note is about, as its index line or description tells of it and as its own text does."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects.history import TODAY, Claim, Event, Overtaken, find_overtaken, passage_event
from memlint.analysis.subjects.named_work import DONE, OPEN
from memlint.analysis.subjects.passages import OPEN_CUES, Passage, day_of, is_affirmed, is_title, terms_of
from memlint.analysis.topics import Topic
from memlint.language.sentence import parse
from memlint.model import Document, Statement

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


def says_all_is_done(context: CheckContext, statement: Statement, title: set[str]) -> bool:
    """Whether it says so of the note's whole subject, and not of some part or of a list that follows."""
    if "finished" not in statement.cues or statement.kind in ("row", "code") or statement.part == "why":
        return False
    sentence = context.parse(statement)
    is_labelled = bool(statement.cues & {"snapshot", "update"})
    for cue in sentence.find("finished"):
        subject = terms_of(sentence.tokens[: cue.first], STATUS_LABELS)
        names_note = len(subject - title) < len(subject & title)
        if statement.kind == "item" or is_title(statement):
            is_whole = is_labelled and not subject - title
        else:
            is_whole = names_note or not subject
        if is_whole and is_affirmed(sentence, cue):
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


def read_last_word(context: CheckContext, claim: Claim, note: Document) -> Event | None:
    """A note grows at its end, so the last status in it is the latest."""
    statements = note.parsed.statements
    titles = [one for one in statements if one.kind in SUMMARIES or (one.kind == "heading" and one.heading < 0)]
    title = {term for one in (*titles, claim.passage.statement) for term in one.terms}
    for statement in reversed(statements):
        is_open = statement.cues.intersection(OPEN_CUES) or (is_title(statement) and "open-title" in statement.cues)
        if is_open and "past" not in statement.cues:
            return None
        if says_all_is_done(context, statement, title):
            passage = Passage(Topic(note, statements, claim.subject, "note"), statement)
            event = passage_event(claim.subject, DONE, passage, day_of(context, passage).day)
            return event._replace(is_final=True)
    return None


def find(context: CheckContext) -> Iterator[Overtaken]:
    for topic in context.topics:
        if claim := read_claim(context, topic):
            note = topic.note or topic.doc
            if event := read_status_field(context, claim, note) or read_last_word(context, claim, note):
                yield from find_overtaken([claim], [event._replace(variant="index" if topic.note else "")])
