"""Tells when a sentence was written or last confirmed. Checks ask here, and read no file time or history."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any

from memlint.analysis.context import CheckContext
from memlint.language.reading import Reading
from memlint.language.times import HYPHENATED, Time, find_dates, read_day
from memlint.model import Age
from memlint.tree.nodes import Block, Document, Sentence

FEWEST_TERMS = 3  # A shorter sentence, such as "Not done yet", is about its paragraph and may have stood in another.
EVIDENCE = {
    "last_verified": "by its last_verified field",
    "modified": "by its modified field",
    "git": "by git",
    "shallow": "or earlier, by the history that git has",
    "partial": "or earlier, by its file's last commit",
    "mtime": "by the file's time",
    "note": "by the date in the note",
}


def list_dates(sentence: Sentence, written: date) -> list[Time]:
    """A sentence is read token by token only if it may name a month."""
    may_name_month = sentence.has("month") or sentence.kind == "code" or HYPHENATED.search(sentence.text)
    reading = sentence.reading if may_name_month else Reading((), ())
    return find_dates(sentence.text, reading, sentence.language, written)


def read_field_day(doc: Document, key: str) -> date | None:
    field = doc.field(key)
    return read_day(field.value, doc.languages, date.fromtimestamp(doc.source.mtime)) if field else None


def is_vouched_for(doc: Document, today: date) -> bool:
    """A note with an `expires` day ahead has said when it should be looked at again."""
    expires = read_field_day(doc, "expires")
    return expires is not None and expires >= today


def date_blocks(context: CheckContext) -> Callable[[Block], Age | None]:
    return cache(lambda block: context.ages.of_newest(block.all_sentences))


def find_last_touch(context: CheckContext, sentence: Sentence) -> Age | None:
    """A title is as new as what stands under it, and an index line as its note. `last_verified` renews them all."""
    note = context.note_of(sentence)
    block = note.root if context.is_pointer(sentence) else sentence.block
    is_whole = block is note.root or block.is_title or len(sentence.terms) < FEWEST_TERMS
    age = context.shared(date_blocks)(block) if is_whole else context.ages.of(sentence)
    verified, field = read_field_day(note, "last_verified"), note.field("last_verified")
    if not age or not verified or not field:
        return age
    # Git and a file's time give only the latest day, so a sentence that was there with the field is as old as it says.
    field_age = context.ages.of_span(note, (field.start, field.end)) or age
    was_there = age.evidence != "modified" and age.day <= field_age.day
    return Age(verified, "last_verified") if was_there or verified >= age.day else age


def find_writing_day(context: CheckContext, sentence: Sentence) -> Age | None:
    """This is the day that the note gives for the sentence, or else the latest on which it can have been written."""
    if not (latest := context.ages.of(sentence)):
        return None
    heading = sentence.block.heading
    for dated in (sentence, *(heading.sentences[:1] if heading else ())):
        for time in list_dates(dated, latest.day):
            before, after = dated.text[: time.start].lower(), dated.text[time.end :].strip("*_ ")
            opens = not before.strip("*_( ") and after[:1] in ("", ":", "—")
            is_stamp = opens or before.endswith(f"{dated.language.pack.get('as-of')} ")
            if is_stamp and time.exact and time.day <= latest.day:
                return Age(time.day, "note")
    return latest


def describe_age(age: Age, today: date) -> dict[str, Any]:
    days = (today - age.day).days
    return {"since": age.day.isoformat(), "days": days, "age_from": age.evidence, "evidence": EVIDENCE[age.evidence]}
