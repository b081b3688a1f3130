"""A recurring schedule, or who holds a role, that nobody has confirmed for months."""

from collections.abc import Iterator

from memlint.analysis.ages import age_facts, last_touched
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.precedence import OLD_SCHEDULE, precedence
from memlint.analysis.subjects.passages import passages_with
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Violation

# What a machine does on a timer, and a ban such as "never on Fridays", do not drift as people's plans do.
LASTING = ("automatic", "example", "negation", "if")


class Options(RuleOptions, frozen=True):
    days: Count


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for topic, statement in passages_with(context.topics, "schedule", "role"):
        age = last_touched(topic, statement, context.languages)
        cues = context.parse(statement).find("schedule", "role")
        if not cues or not age or (context.today - age.day).days < options.days or "past" in statement.cues:
            continue
        words = quote_words(topic.doc, statement, cues[0].start, cues[0].end)
        yield Violation(
            locate_statement(topic.doc, statement),
            {"words": words, **age_facts(age, context.today)},
            confidence="medium" if statement.cues.isdisjoint(LASTING) else "low",
            cause=topic.cause_of(statement),
            weight=precedence(OLD_SCHEDULE, topic, statement),
        )
