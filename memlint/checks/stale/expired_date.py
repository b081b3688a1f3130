"""A deadline or a planned day that has passed."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from memlint.analysis.ages import age_facts, field_age, line_age, written_on
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.topics import Topic, leads_of
from memlint.checks.protocol import RuleOptions
from memlint.language.sentence import Sentence
from memlint.language.times import Time, dates
from memlint.model import Statement, Violation

NUMERIC = re.compile(r"\d[-/.]\d\d?[-/.]\d|20\d\d|1[34]\d\d")
# A day's lead can come from time zones alone.
MARGIN = timedelta(1)


def cue_beside(sentence: Sentence, time: Time, name: str, reach: int) -> bool:
    """Whether a cue ends at most `reach` tokens before the date."""
    first = sum(token.end <= time.start for token in sentence.tokens)
    return any(0 <= first - cue.after <= reach for cue in sentence.find(name))


def confidence(
    context: CheckContext, topic: Topic, statement: Statement, time: Time, written: date, latest: date
) -> str:
    """How surely the words look ahead to the date, and do not record it."""
    sentence = context.parse(statement)
    tense = sentence.tense()
    if cue_beside(sentence, time, "example", 6) or cue_beside(sentence, time, "since", 0):
        return ""
    due = cue_beside(sentence, time, "deadline", 3) or "expires" in statement.cues
    if not time.has_day and not (due or tense == "future") and time.day - written < timedelta(31):
        return ""  # the month of writing
    if not time.has_year:
        looks_ahead = due or tense == "future" or (tense != "past" and time.day - written < timedelta(120))
        recurs = "yearly" in statement.cues or statement.kind == "row"
        return "medium" if looks_ahead and not recurs and time.day > written and "past" not in statement.cues else ""
    if time.day > latest + MARGIN:
        return "high" if due or tense != "past" else "low"
    if tense == "past" or any("closed" in s.cues for s in (statement, *leads_of(topic.doc, statement))):
        return ""
    if time.day > written and (due or tense == "future"):
        return "high"
    # The note was touched after the date, so only its words can tell.
    binds = cue_beside(sentence, time, "due", 2) or "expires" in statement.cues
    return "medium" if binds and statement.part != "why" else ""


def passed(context: CheckContext, topic: Topic, statement: Statement) -> Iterator[Violation]:
    doc, language = topic.doc, context.languages[statement.language]
    latest = line_age(topic, statement)
    if not latest or not (written := written_on(topic, statement, context.languages)):
        return
    times = dates(statement.text, language, written.day)
    # A period that is still running, or a date that was moved, also names a day that lies ahead.
    if not times or max(time.day for time in times) >= context.today:
        return
    for time in times:
        if sure := confidence(context, topic, statement, time, written.day, latest.day):
            facts = age_facts(written, context.today) | {"ago": (context.today - time.day).days}
            facts |= {"date": time.day.isoformat(), "words": quote_words(doc, statement, time.start, time.end)}
            variant = "" if time.day > written.day else "kept"
            weight = 9 + (statement.kind != "description") - 5 * (topic.kind == "pointer")
            yield Violation(
                locate_statement(doc, statement), facts, (), sure, variant, topic.cause_of(statement), weight
            )
            return


def worth_reading(context: CheckContext, topic: Topic, statement: Statement) -> bool:
    """Nearly all dates are ISO dates that record history, and those can be passed over unparsed."""
    if statement.kind in ("code", "name"):
        return False
    if "month" in statement.cues:
        return True
    if not NUMERIC.search(statement.text):
        return False
    iso = re.findall(r"20\d\d-\d\d-\d\d", statement.text)
    latest = line_age(topic, statement)
    cued = not statement.cues.isdisjoint(("deadline", "future", "expires"))
    return cued or not iso or not latest or max(iso) > latest.day.isoformat()


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for topic in context.topics:
        expires = field_age(topic.doc, "expires", context.languages)
        # A note with an expiry of its own has said when it should be looked at again.
        if expires and expires.day >= context.today:
            continue
        for statement in topic.statements:
            if worth_reading(context, topic, statement):
                yield from passed(context, topic, statement)
