"""Finds a deadline or a planned day that has passed."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from memlint.analysis.ages import describe_age, find_writing_day, is_vouched_for, list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import PASSED_DATE, weigh
from memlint.language.times import Time
from memlint.model import Violation
from memlint.tree.nodes import Sentence

NUMERIC_DATE = re.compile(r"\d[-/.]\d\d?[-/.]\d")
AHEAD = ("deadline", "deadline-after", "due", "future", "expires")
MARGIN = timedelta(1)  # A lead of one day can come from time zones alone.
PLANNING_RANGE = timedelta(120)  # A day without a year that lies further ahead is more likely last year's.
# So many tokens may stand between a cue and the date that it is about.
REACH = {"example": 6, "since": 0, "deadline": 3, "due": 2, "future": 3, "deadline-after": 1}


def follows(sentence: Sentence, time: Time, *names: str) -> bool:
    first = sum(token.end <= time.start for token in sentence.reading.tokens)
    return any(0 <= first - cue.after <= REACH[cue.name] for cue in sentence.reading.find(*names))


def precedes(sentence: Sentence, time: Time, name: str) -> bool:
    after = sum(token.start < time.end for token in sentence.reading.tokens)
    return any(0 <= cue.first - after <= REACH[name] for cue in sentence.reading.find(name))


def is_still_due(sentence: Sentence, time: Time) -> bool:
    """The words alone show that something is yet to happen by that day, whenever they were written."""
    is_planned = time.has_year and follows(sentence, time, "future") and not sentence.has("if")
    binds = follows(sentence, time, "due") or precedes(sentence, time, "deadline-after") or sentence.has("expires")
    return (
        (binds or is_planned)
        and time.has_day
        and sentence.part != "why"
        and sentence.is_live
        and not sentence.has("past", "closed")
    )


def lay_ahead(sentence: Sentence, time: Time, written: date) -> bool:
    """The day was still to come when the sentence was written. A bare one counts only where a reader takes it away."""
    if time.day <= written or not (time.has_year or time.day - written < PLANNING_RANGE) or sentence.has("past"):
        return False
    if follows(sentence, time, "deadline") or sentence.has(*AHEAD[1:]):
        return True
    is_one_day = time.exact or (time.has_day and not time.has_year)
    is_stamp = sentence.text[: time.start].rstrip().endswith("(") or sentence.state == "done"
    return is_one_day and time.day > written + MARGIN and sentence.is_prominent and not is_stamp


def is_reported_below(sentence: Sentence, time: Time) -> bool:
    """A later line of the note names the same day, and says that something was done."""
    words, doc = sentence.text[time.start : time.end], sentence.doc
    below = doc.sentences_in(sentence.end, len(doc.text)) if doc.role == "note" else []
    return any(words in later.text and later.state == "done" for later in below)


def find_passed_date(context: CheckContext, sentence: Sentence) -> Iterator[Violation]:
    if not list_dates(sentence, context.today) or not (written := find_writing_day(context, sentence)):
        return
    times = list_dates(sentence, written.day)
    # A period that is still running, or a date that was moved, also names a day that lies ahead.
    if any(time.day >= context.today for time in times):
        return
    for time in times:
        if follows(sentence, time, "example", "since") or is_reported_below(sentence, time):
            continue
        if lay_ahead(sentence, time, written.day) or is_still_due(sentence, time):
            facts = {"date": time.day.isoformat(), "ago": (context.today - time.day).days}
            yield Violation(
                locate(sentence),
                {"words": quote_words(sentence, time.start, time.end), **facts, **describe_age(written, context.today)},
                variant="" if time.day > written.day else "saved-after",
                cause=context.cause_of(sentence),
                weight=weigh(context, sentence, PASSED_DATE),
                group=f"passed {sentence.doc.path}",
            )
            return


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for sentence in context.sentences:
        has_date = "month" in sentence.cues or NUMERIC_DATE.search(sentence.text)
        if not has_date or sentence.kind in ("name", "code", "row") or sentence.has("sample", "yearly"):
            continue
        note = context.note_of(sentence)
        # A day that lay ahead is a plan, even in an account of past work.
        is_current = {sentence.block.setting, note.root.setting}.isdisjoint(("record", "example"))
        if (sentence.has(*AHEAD) or sentence.is_prominent) and is_current and not is_vouched_for(note, context.today):
            yield from find_passed_date(context, sentence)
