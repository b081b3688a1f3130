"""Finds a relative time such as "next week": one that has run out, or one that can still be given its date."""

import re
from collections.abc import Iterator
from itertools import takewhile

from memlint.analysis.ages import describe_age, find_writing_day, list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import quote_words
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import RUN_OUT_TIME, as_stale, group_passed_time
from memlint.language.times import HORIZONS, Time, find_relative_times
from memlint.model import Age, Violation
from memlint.tree.nodes import Sentence

DATED = re.compile(r"[*_]*\s*[(,]\D{0,20}\d{4}-\d\d-\d\d")
# With one of these the words mean no one day: a habit, an example, or a span that a program counts from each run.
ROLLING = ("absolute", "example", "schedule", "habit", "sample", "automatic")
PLANNING = ("future", "due", "expires", "lasting-for")
CAN_BE_FIXED = 1.5
LONGEST_QUOTATION = 600  # characters


class RelativeTimeOptions(RuleOptions, frozen=True):
    run_out: bool  # The rule reports times that have run out, or else those that can still get their date.


def is_name(sentence: Sentence, time: Time) -> bool:
    """The words name a tab or a button, explain a value in code, or lie in a quotation of several sentences."""
    before, words = sentence.text[: time.start].rstrip(), sentence.text[time.start : time.end]
    is_capitalised = " " in words and words.istitle() and bool(before) and not sentence.block.is_title
    earlier = sentence.doc.text[max(sentence.block.start, sentence.start - LONGEST_QUOTATION) : sentence.start]
    return is_capitalised or before.endswith("` (") or sentence.doc.languages.normalised(earlier).count('"') % 2 == 1


def is_plan(context: CheckContext, sentence: Sentence, time: Time, written: Age) -> bool:
    """The words must name a time that lay ahead, in a sentence that plans something or that a reader takes away."""
    if time.day < written.day or (time.day == written.day and not sentence.has("later-today")):
        return False  # "Today" mostly means "these days".
    is_task = sentence.stance == "order" and not sentence.doc.is_lasting
    if sentence.has(*PLANNING) or sentence.state == "open" or is_task:
        return True
    is_taken_away = sentence.is_prominent and not context.note_of(sentence).is_lasting
    return is_taken_away and time.day > written.day and not sentence.has("if") and sentence.part != "why"


def plan_anchor(sentence: Sentence, time: Time, written: Age) -> dict[str, str | int]:
    """This says what a fix may append, and where. Neither a file's time nor a later edit is the day of writing."""
    is_certain = written.evidence == "note" or (written.evidence == "git" and not written.edited)
    # In a rule, "tomorrow" may be the day after whichever day it applies on.
    if not is_certain or sentence.doc.is_lasting or sentence.has("if"):
        return {}
    # Under an earlier day, the note may have been committed long after it was written.
    if any(one.day < written.day for title in sentence.titles for one in list_dates(title, written.day)):
        return {}
    dayparts = list(takewhile(lambda token: "daypart" in token.cues, sentence.reading.after(time.end)))
    end = dayparts[-1].end if dayparts else time.end
    # "The Monday after" may go on, as in "the Monday after the fair".
    if DATED.match(sentence.text, end) or "after" in sentence.reading.before(time.end)[-1].cues:
        return {}
    as_of = sentence.language.pack.get("as-of", "")
    text = time.day.isoformat() if time.exact else f"{as_of} {written.day.isoformat()}".strip()
    return {"anchor": f"({text})", "anchor_at": sentence.start + end}


def check(context: CheckContext, options: RelativeTimeOptions) -> Iterator[Violation]:
    ahead = [name for name, days in HORIZONS.items() if days > 0]
    for sentence in context.find_live(*ahead, "later-today", "counted", "lasting-for"):
        is_exempt = sentence.kind in ("name", "row", "quote") or sentence.has(*ROLLING)
        # Git is asked only if the words are a time at all.
        is_time = any(find_relative_times(sentence.text, sentence.reading, sentence.language, context.today))
        if is_exempt or not is_time or not (written := find_writing_day(context, sentence)):
            continue
        for time in find_relative_times(sentence.text, sentence.reading, sentence.language, written.day):
            has_run_out = time.day < context.today
            if has_run_out != options.run_out or is_name(sentence, time):
                continue
            fix = plan_anchor(sentence, time, written)
            if (fix or has_run_out) and is_plan(context, sentence, time, written):
                facts = {"words": quote_words(sentence, time.start, time.end), **describe_age(written, context.today)}
                group = group_passed_time(sentence) if has_run_out else ""
                yield as_stale(context, sentence, RUN_OUT_TIME + CAN_BE_FIXED * bool(fix), facts | fix, group=group)
                break
