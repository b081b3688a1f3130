"""Finished work is dated on a day that has not come yet."""

import re
from collections.abc import Iterator
from datetime import timedelta

from memlint.analysis.ages import list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.language.times import Time
from memlint.model import Violation
from memlint.tree.nodes import Sentence

# With one of these, a sentence in the past tense may rightly name a day that lies ahead.
LOOKS_AHEAD = ("arranging", "future", "must", "if", "due", "expires", "deadline-after", "sample", "example", "open")
TIME_ZONES = timedelta(1)


def tells_what_happened(sentence: Sentence) -> bool:
    if not sentence.has("past", "participle", "perfect") or sentence.has(*LOOKS_AHEAD):
        return False
    return bool(re.search(r"\d{4}", sentence.text)) and (sentence.has("perfect") or sentence.reading.tells_story())


def dates_the_deed(sentence: Sentence, time: Time) -> bool:
    """The work is dated by "on that day" and "merged that day", and not by "moved to that day"."""
    before = [token for token in sentence.reading.tokens if token.end <= time.start and token.word not in ("(", ":")]
    if any("relative" in token.cues for token in before) or any("deadline" in token.cues for token in before[-2:]):
        return False  # The day is that of another verb, as in "renewed the lease, which ends on that day".
    return not before or not before[-1].cues.isdisjoint(("before-day", "closed"))


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for sentence in filter(tells_what_happened, context.sentences):
        for time in list_dates(sentence, context.today):
            if not time.exact or time.day <= context.today + TIME_ZONES or not dates_the_deed(sentence, time):
                continue
            # `--today` may lie before the writing, so the day must also be later than the latest day of that.
            age = context.ages.of(sentence)
            if age and time.day > age.day + TIME_ZONES and sentence.stance != "example":
                location = locate_span(sentence.doc, sentence.start + time.start, sentence.start + time.end)
                facts = {"date": quote_words(sentence, time.start, time.end), "written": age.day.isoformat()}
                yield Violation(location, facts, cause=f"done on {time.day} in {context.note_of(sentence).path}")
