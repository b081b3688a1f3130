"""Finds a deadline or a planned day that has passed."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from memlint.analysis.ages import describe_age, find_writing_day, is_vouched_for, list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import quote_words
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import PASSED_DATE, as_stale, group_passed_time
from memlint.language.times import Time
from memlint.model import Age, Violation
from memlint.tree.nodes import Document, Sentence

JOINED_DATE = re.compile(r"\d[-/.]\d\d?[-/.]\d|\d-[^\W\d]+-\d")
AHEAD = ("deadline-after", "due", "future", "expires")
MARGIN = timedelta(1)  # A lead of one day can come from time zones alone.
MARGIN_OF_STAMP = timedelta(5)  # A model is often some days out when it stamps a note with a date in figures.
LATEST_SAVE = timedelta(60)  # A day that had passed so long before git got the sentence was no longer awaited.
PLANNING_RANGE = timedelta(120)  # A day without a year that lies further ahead is more likely last year's.
MOST_DATES = 8  # No more are looked at in a sentence, which bounds the work on each.
# So many tokens may stand between a cue and the date that it is about.
REACH = {"deadline": 3, "due": 2, "future": 3, "deadline-after": 1}


def follows(sentence: Sentence, time: Time, name: str) -> bool:
    """A heading is not cut into sentences, but no cue reaches across a stop in it."""
    first = len(sentence.reading.before(time.start))
    near = (cue for cue in sentence.reading.find(name) if 0 <= first - cue.after <= REACH[name])
    return any(sentence.kind != "heading" or ". " not in sentence.text[cue.end : time.start] for cue in near)


def is_bound(sentence: Sentence, time: Time) -> bool:
    """A word such as "due" stands before the date, or one such as "at the latest" after it."""
    following = sentence.reading.after(time.end)[: 1 + REACH["deadline-after"]]
    return follows(sentence, time, "due") or any("deadline-after" in token.cues for token in following)


def is_stamp(sentence: Sentence, time: Time) -> bool:
    """A date that opens a bracket or a heading, or follows "updated", tells when something was written or done."""
    before = sentence.reading.before(time.start)[-1:]
    opening = sentence.text[: time.start].rstrip("*_ ")
    stands_apart = time.has_year and (opening.endswith("(") or (not opening and sentence.kind == "heading"))
    follows_verb = any(token.cues & {"since", "participle", "past"} for token in before)
    return (stands_apart or follows_verb) and not is_bound(sentence, time)


def is_still_due(sentence: Sentence, time: Time) -> bool:
    """The words alone show that something is yet to happen by that day, whenever they were written."""
    if not time.has_day or sentence.part == "why" or sentence.has("past", "closed", "history"):
        return False
    if sentence.block.setting == "account":
        return False
    is_planned = time.has_year and follows(sentence, time, "future") and not sentence.has("if")
    return (is_planned or is_bound(sentence, time) or sentence.has("expires")) and sentence.is_live


def lay_ahead(sentence: Sentence, time: Time, written: date, latest: date) -> bool:
    """The day was still to come when the sentence was written. A bare one counts only where a reader takes it away."""
    if time.day <= written or not (time.has_year or time.day - written < PLANNING_RANGE) or sentence.has("past"):
        return False
    if follows(sentence, time, "deadline") or (sentence.has(*AHEAD) and time.has_day):
        return True
    if not time.has_day:  # A month or a quarter ends after any day in it, so it needs its own word.
        return is_bound(sentence, time) or follows(sentence, time, "future")
    is_one_day = time.exact or (time.has_day and not time.has_year)
    margin = MARGIN_OF_STAMP if JOINED_DATE.search(sentence.text, time.start, time.end) else MARGIN
    return is_one_day and time.day > latest + margin and sentence.is_prominent and not sentence.has("closed")


def gather_outcomes(doc: Document, today: date) -> dict[str, int]:
    """Each date in a note has the offset of the last sentence that names it and says that something was done."""
    done = (one for one in doc.sentences if "closed" in one.cues and doc.role == "note" and one.state == "done")
    return {one.text[time.start : time.end]: one.start for one in done for time in list_dates(one, today)}


def find_passed_date(context: CheckContext, sentence: Sentence, written: Age) -> Time | None:
    times = list_dates(sentence, written.day)
    if any(time.has_year and time.day.year < written.day.year for time in times):
        times = [time for time in times if time.has_year]  # The others are of that year too.
    # A period that is still running, or a date that was moved, also names a day that lies ahead.
    if any(time.day >= context.today for time in times):
        return None
    # A stamp may be older than the sentence, so a bare date must lie after the latest day that it can be from.
    age = context.ages.of(sentence)
    latest = age.day if age and not age.edited else context.today
    for time in times[:MOST_DATES]:
        is_history = written.evidence == "git" and written.day - time.day > LATEST_SAVE
        is_plan = lay_ahead(sentence, time, written.day, latest) or (is_still_due(sentence, time) and not is_history)
        if is_plan and not is_stamp(sentence, time):
            outcomes = sentence.doc.once(gather_outcomes, sentence.doc, context.today)
            if outcomes.get(sentence.text[time.start : time.end], 0) <= sentence.start:
                return time
    return None


def may_plan(context: CheckContext, sentence: Sentence) -> bool:
    """A day that lay ahead is a plan even in an account of past work, but not in a record."""
    note = context.note_of(sentence)
    if sentence.kind in ("name", "code", "row") or sentence.has("sample", "yearly", "example"):
        return False
    if not sentence.has("deadline", *AHEAD) and not sentence.is_prominent:
        return False
    if {sentence.block.setting, note.root.setting} & {"record", "example"} or is_vouched_for(note, context.today):
        return False
    return not all(is_stamp(sentence, time) for time in list_dates(sentence, context.today))


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for sentence in context.sentences:
        may_have_date = "month" in sentence.cues or JOINED_DATE.search(sentence.text)
        written = find_writing_day(context, sentence) if may_have_date and may_plan(context, sentence) else None
        if written and (time := find_passed_date(context, sentence, written)):
            facts = {"date": time.day.isoformat(), "ago": (context.today - time.day).days}
            facts |= {"words": quote_words(sentence, time.start, time.end), **describe_age(written, context.today)}
            variant = "" if time.day > written.day else "saved-after"
            yield as_stale(context, sentence, PASSED_DATE, facts, variant=variant, group=group_passed_time(sentence))
