"""Finds two sentences that conflict, or a note that makes a point that is already made."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.analysis.pairs.conflicts import find_conflicts
from memlint.analysis.pairs.points import Pair, is_short_note
from memlint.analysis.pairs.repeats import find_repeats
from memlint.checks.protocol import RuleOptions, Share
from memlint.model import Violation


class PairOptions(RuleOptions, frozen=True):
    sort: Literal["opposite", "value", "tool", "order", "repeat"]
    # The two sides must be at least so alike. Without a value, such pairs are not reported.
    against_instructions: Share | None = None
    against_memory: Share | None = None


def find_pairs(context: CheckContext, sort: str, least: float, in_instructions: bool) -> list[Pair]:
    if sort == "repeat":
        # An agent that writes its store anew repeats itself by design.
        return find_repeats(context, least, in_instructions) if context.store.source.fixable != "none" else []
    conflicts = (pair for pair in context.shared(find_conflicts) if pair.sort == sort and pair.likeness >= least)
    return [pair for pair in conflicts if (pair.other.doc.role == "instruction") == in_instructions]


def is_plain_conflict(pair: Pair) -> bool:
    """Two notes that seem to conflict are mostly about two like things, unless both are short and in the same words."""
    other = pair.other.doc
    return other.role == "instruction" or (is_short_note(other) and pair.own.terms == pair.other.terms)


def check(context: CheckContext, options: PairOptions) -> Iterator[Violation]:
    is_repeat = options.sort == "repeat"
    for least, in_instructions in ((options.against_instructions, True), (options.against_memory, False)):
        for pair in find_pairs(context, options.sort, least, in_instructions) if least is not None else ():
            other = pair.other.doc
            is_hint = pair.variant == "point" or not (is_repeat or is_plain_conflict(pair))
            yield Violation(
                locate(pair.own),
                {**pair.facts, "where": other.source.name if other.source.is_skill else other.path.name},
                (locate(pair.other, "says the same" if is_repeat else "says otherwise"),),
                variant=pair.variant,
                cause=context.cause_of(pair.own),
                weight=pair.likeness + (pair.variant != "point"),
                group=f"repeats in {pair.own.doc.path}" if is_repeat else "",
                severity="info" if is_hint else "",
            )
