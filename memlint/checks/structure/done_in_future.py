"""Finished work is dated on a day that has not come yet."""

import re
from collections.abc import Iterator
from datetime import timedelta

from memlint.analysis.ages import list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.language.reading import read_words
from memlint.language.times import Time
from memlint.model import Violation
from memlint.tree.nodes import Sentence

# With one of these, a sentence in the past tense may rightly name a day that lies ahead.
LOOKS_AHEAD = ("future", "must", "if", "due", "expires", "deadline-after", "sample", "example", "open")
TIME_ZONES = timedelta(1)


def may_tell_of_deed(sentence: Sentence) -> bool:
    is_past = sentence.has("past", "participle", "perfect") and not sentence.has(*LOOKS_AHEAD)
    return is_past and bool(re.search(r"\d{4}", sentence.text))


def dates_the_deed(sentence: Sentence, time: Time) -> bool:
    """The work is dated by "on that day" and "merged that day", and not by "moved to that day"."""
    before = read_words(sentence.text[: time.start].rstrip(" (:*"), sentence.language)
    if before.find("relative") or any("deadline" in token.cues for token in before.tokens[-2:]):
        return False  # The day is that of another verb, as in "renewed the lease, which ends on that day".
    if (sentence.reading if sentence.language.verb_final else before).find("arranging"):
        return False
    is_its_day = not before.tokens or not before.tokens[-1].cues.isdisjoint(("before-day", "closed"))
    return is_its_day and (sentence.has("perfect") or before.tells_story() or sentence.reading.tells_story())


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for sentence in filter(may_tell_of_deed, context.sentences):
        for time in list_dates(sentence, context.today):
            if not time.exact or time.day <= context.today + TIME_ZONES or not dates_the_deed(sentence, time):
                continue
            # `--today` may lie before the writing, so the day must also be later than the latest day of that.
            age = context.ages.of(sentence)
            if age and time.day > age.day + TIME_ZONES and sentence.stance != "example":
                location = locate_span(sentence.doc, sentence.start + time.start, sentence.start + time.end)
                facts = {"date": quote_words(sentence, time.start, time.end), "written": age.day.isoformat()}
                yield Violation(location, facts, cause=f"done on {time.day} in {context.note_of(sentence).path}")
