"""Finds a lasting, deliberate rule that lives only in memory."""

from collections.abc import Iterator
from itertools import islice

from memlint.analysis.ages import describe_age, find_last_touch
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.analysis.pairs.points import find_points, is_short_note
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Violation
from memlint.tree.nodes import Document

# These tie a rule to a time, or to one person's taste.
UNSETTLED = ("passing", "circumstance", "bounded", "narrowed", "open", "taste", "verdict")
CLOSE = 0.2  # A passage that is so like the rule may repeat it or conflict with it, which is to be settled first.


class PromotionOptions(RuleOptions, frozen=True):
    days: Count
    most: Count


def is_standing_rule(note: Document) -> bool:
    if note.type != "feedback" or not is_short_note(note) or note.secrets or note.field("expires"):
        return False
    return note.has("standing") and note.has("source") and not note.has(*UNSETTLED)


def suggest(context: CheckContext, options: PromotionOptions) -> Iterator[Violation]:
    for note in filter(is_standing_rule, context.store.notes):
        rule = next((one for one in note.sentences if one.kind in ("text", "item") and not one.part), None)
        age = find_last_touch(context, rule) if rule and rule.stance == "order" else None
        if not rule or not age or (context.today - age.day).days < options.days:
            continue
        points = (point for point in context.shared(find_points) if point.sentences[0].doc is note)
        if all(score < CLOSE for point in points for _, score in point.neighbours):
            yield Violation(locate(rule), describe_age(age, context.today))


def check(context: CheckContext, options: PromotionOptions) -> Iterator[Violation]:
    # A subagent's rules are its own, and would bind every session from CLAUDE.md.
    if context.store.source.kind != "subagent":
        yield from islice(suggest(context, options), options.most)
