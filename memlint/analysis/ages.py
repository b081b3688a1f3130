"""How old a statement is, and on which day it was written."""

from datetime import date
from typing import Any

from memlint.analysis.topics import Topic
from memlint.language.languages import Languages
from memlint.language.times import dates
from memlint.model import Age, Document, Statement

EVIDENCE = {
    "last_verified": "by its last_verified field",
    "modified": "by its modified field",
    "git": "by git",
    "shallow": "or earlier, by a shallow clone",
    "mtime": "by the file's time",
    "note": "by the date in the note",
}


def field_age(doc: Document, key: str, languages: Languages) -> Age | None:
    field = doc.parsed.field(key)
    if not field or not doc.changed:
        return None
    text = languages.normalised(field.value)
    found = dates(text, languages.of_sentence(text, "en"), doc.changed.day)
    return Age(found[0].day, key) if found else None


def line_age(topic: Topic, statement: Statement) -> Age | None:
    """An index line is taken to be as fresh as its note."""
    ages = (topic.doc.written.get(line) for line in range(statement.line, statement.end_line + 1))
    own = max(filter(None, ages), default=topic.doc.changed)
    return max(filter(None, (own, topic.note and topic.note.changed)), default=None)


def declared_age(doc: Document, languages: Languages) -> Age | None:
    return max(filter(None, (field_age(doc, key, languages) for key in ("last_verified", "modified"))), default=None)


def last_touched(topic: Topic, statement: Statement, languages: Languages) -> Age | None:
    """Whoever edits a note has looked at all of it. An index is edited a line at a time."""
    doc = topic.note or topic.doc
    is_index = topic.doc.source.role == "index"
    return declared_age(doc, languages) or (line_age(topic, statement) if is_index else doc.changed)


def written_on(topic: Topic, statement: Statement, languages: Languages) -> Age | None:
    """The latest day on which the sentence can have been written, or the day that the note gives for it."""
    doc = topic.doc
    latest = min(filter(None, (line_age(topic, statement), field_age(doc, "modified", languages))), default=None)
    if latest is None:
        return None
    for dated in (statement, *([doc.parsed.statements[statement.heading]] if statement.heading >= 0 else ())):
        language = languages[dated.language]
        stamps = [f"{language.pack.get('as-of')} "]
        for time in dates(dated.text, language, latest.day):
            before, after = dated.text[: time.start].lower(), dated.text[time.end :].strip("*_ ")
            is_stamp = before.endswith(tuple(stamps)) or (not before.strip("*_( ") and after[:1] in ("", ":", "—"))
            if is_stamp and time.exact and time.day <= latest.day:
                return Age(time.day, "note")
    return latest


def age_facts(age: Age, today: date) -> dict[str, Any]:
    days = (today - age.day).days
    return {"since": age.day.isoformat(), "days": days, "age_from": age.evidence, "evidence": EVIDENCE[age.evidence]}
