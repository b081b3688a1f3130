"""A lasting, deliberate rule that lives only in memory."""

from collections.abc import Iterator
from itertools import islice

from memlint.analysis.ages import age_facts, last_touched
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.pairs.verdicts import verdicts
from memlint.analysis.topics import Topic, note_type
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Violation

# What ties a rule to a time, or to one person's taste.
UNSETTLED = ("passing", "circumstance", "bounded", "narrowed", "open", "taste", "verdict")
LONGEST = 14  # statements


class Options(RuleOptions, frozen=True):
    days: Count
    most: Count


def paired_topics(context: CheckContext) -> set[str]:
    return {side.topic.cause for one in context.shared(verdicts) for side in (one.pair.own, one.pair.other)}


def is_standing_rule(topic: Topic) -> bool:
    if topic.kind != "note" or note_type(topic.doc) != "feedback" or len(topic.statements) > LONGEST:
        return False
    if topic.doc.parsed.secrets or topic.doc.parsed.field("expires"):
        return False
    cues = {cue for statement in topic.statements for cue in statement.cues}
    return {"standing", "source"} <= cues and cues.isdisjoint(UNSETTLED)


def suggestions(context: CheckContext, options: Options) -> Iterator[Violation]:
    for topic in filter(is_standing_rule, context.topics):
        claim = next((s for s in topic.statements if s.kind in ("text", "item") and not s.part), None)
        age = last_touched(topic, claim, context.languages) if claim else None
        if not claim or not age or (context.today - age.day).days < options.days:
            continue
        # Even a doubtful likeness to another passage, or conflict with one, is to be settled first.
        if context.parse(claim).directs() and topic.cause not in context.shared(paired_topics):
            yield Violation(locate_statement(topic.doc, claim), age_facts(age, context.today), confidence="medium")


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    # A subagent's rules are its own, and would bind every session from CLAUDE.md.
    if context.store.source.kind != "subagent":
        yield from islice(suggestions(context, options), options.most)
