"""How old a statement is, and on which day it was written. Checks ask here, and read no file time or history."""

from datetime import date
from typing import Any

from memlint.analysis.topics import Topic
from memlint.language.field_days import read_day
from memlint.language.languages import Languages
from memlint.language.times import dates
from memlint.model import Age, Document, Statement

EVIDENCE = {
    "last_verified": "by its last_verified field",
    "modified": "by its modified field",
    "git": "by git",
    "shallow": "or earlier, by a shallow clone",
    "partial": "or earlier, by its file's last commit",
    "mtime": "by the file's time",
    "note": "by the date in the note",
}


def field_age(doc: Document, key: str, languages: Languages) -> Age | None:
    field = doc.parsed.field(key)
    day = read_day(field.value, languages, doc.changed.day) if field and doc.changed else None
    return Age(day, key) if day else None


def declared_age(doc: Document, languages: Languages) -> Age | None:
    return max(filter(None, (field_age(doc, key, languages) for key in ("last_verified", "modified"))), default=None)


def sentence_age(doc: Document, statement: Statement) -> Age | None:
    """Since when the sentence has been there, whatever has happened around it."""
    return doc.ages.get(statement.start, doc.changed)


def last_touched(topic: Topic, statement: Statement, languages: Languages) -> Age | None:
    """When the sentence was written or last confirmed. An edit elsewhere in its note confirms nothing."""
    age, note = sentence_age(topic.doc, statement), topic.note or topic.doc
    if age and age.evidence == "mtime" and topic.note and note.changed and note.changed.evidence == "modified":
        age = min(age, note.changed)  # the time of an index is that of its newest line, and says little of the others
    verified, field = field_age(note, "last_verified", languages), note.parsed.field("last_verified")
    if not age or not verified or not field:
        return age
    # Git and a file's time give only the latest day, so a sentence that was there with the field is as old as it says.
    was_there = age.evidence != "modified" and age.day <= note.ages.get(field.start, age).day
    return verified if was_there or verified.day >= age.day else age


def written_on(topic: Topic, statement: Statement, languages: Languages) -> Age | None:
    """The latest day on which the sentence can have been written, or the day that the note gives for it."""
    doc, latest = topic.doc, sentence_age(topic.doc, statement)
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
