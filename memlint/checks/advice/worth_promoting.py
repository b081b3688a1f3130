"""A lasting, deliberate rule that lives only in memory."""

from collections.abc import Iterator
from itertools import islice

from memlint.analysis.ages import age_facts, last_touched
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.pairs.verdicts import verdicts
from memlint.analysis.topics import note_type
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Violation

# What ties a rule to a time, or to one person's taste.
UNSETTLED = ("passing", "circumstance", "bounded", "narrowed", "open", "taste", "verdict")
LONGEST = 14  # statements


class Options(RuleOptions, frozen=True):
    days: Count
    most: Count


def paired(context: CheckContext) -> set[str]:
    return {side.topic.cause for one in context.shared(verdicts) for side in (one.pair.own, one.pair.other)}


def candidates(context: CheckContext, options: Options) -> Iterator[Violation]:
    for topic in context.topics:
        if topic.kind != "note" or note_type(topic.doc) != "feedback" or len(topic.statements) > LONGEST:
            continue
        cues = frozenset().union(*(statement.cues for statement in topic.statements))
        parsed = topic.doc.parsed
        if not {"standing", "source"} <= cues or not cues.isdisjoint(UNSETTLED) or parsed.secrets:
            continue
        claim = next((s for s in topic.statements if s.kind in ("text", "item") and not s.part), None)
        age = last_touched(topic, claim, context.languages) if claim else None
        if not claim or not age or (context.today - age.day).days < options.days or parsed.field("expires"):
            continue
        # Even a doubtful likeness to another passage, or conflict with one, is to be settled first.
        if context.parse(claim).directs() and topic.cause not in context.shared(paired):
            yield Violation(locate_statement(topic.doc, claim), age_facts(age, context.today), confidence="medium")


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    """A subagent's rules are its own, and would bind every session from CLAUDE.md."""
    return islice(candidates(context, options), 0 if context.store.source.kind == "subagent" else options.most)
