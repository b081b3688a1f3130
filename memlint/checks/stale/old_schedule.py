"""Finds a recurring schedule, or who holds a role, that nobody has confirmed for months."""

from collections.abc import Iterator

from memlint.analysis.ages import describe_age, find_last_touch
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import quote_words
from memlint.checks.protocol import Count, RuleOptions
from memlint.checks.stale import OLD_SCHEDULE, as_stale
from memlint.model import Violation

# What a machine does on a timer, and a ban such as "never on Fridays", do not drift as people's plans do.
LASTING = ("automatic", "example", "negation", "if")


class ScheduleOptions(RuleOptions, frozen=True):
    days: Count


def check(context: CheckContext, options: ScheduleOptions) -> Iterator[Violation]:
    for sentence in context.find_live("schedule", "role"):
        age = None if sentence.has(*LASTING) else find_last_touch(context, sentence)
        if age and (context.today - age.day).days >= options.days:
            cue = sentence.reading.find("schedule", "role")[0]
            facts = {"words": quote_words(sentence, cue.start, cue.end), **describe_age(age, context.today)}
            yield as_stale(context, sentence, OLD_SCHEDULE, facts)
