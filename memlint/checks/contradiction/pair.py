"""Finds two sentences that conflict, or a note that makes a point that is already made."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.analysis.pairs.conflicts import find_conflicts
from memlint.analysis.pairs.repeats import find_repeats
from memlint.checks.protocol import RuleOptions, Share
from memlint.model import Violation
from memlint.tree.nodes import Sentence


class PairOptions(RuleOptions, frozen=True):
    sort: Literal["opposite", "value", "tool", "order", "repeat"]
    # The two sides must be at least so alike. Without a value, such pairs are not reported.
    against_instructions: Share | None = None
    against_memory: Share | None = None


def name_file(other: Sentence) -> str:
    return other.doc.source.name if other.doc.source.is_skill else other.doc.path.name


def check_conflicts(context: CheckContext, options: PairOptions) -> Iterator[Violation]:
    for sort, own, other, likeness, facts in context.shared(find_conflicts):
        least = options.against_instructions if other.doc.role == "instruction" else options.against_memory
        if sort == options.sort and least is not None and likeness >= least:
            yield Violation(
                locate(own),
                {**facts, "where": name_file(other)},
                (locate(other, "says otherwise"),),
                variant=facts.get("variant", ""),
                cause=context.cause_of(own),
                weight=likeness,
            )


def check_repeats(context: CheckContext, least: float, in_instructions: bool) -> Iterator[Violation]:
    repeats = find_repeats(context, least, in_instructions)
    lines = [repeat.variant for repeat in repeats if repeat.own.doc.role == "index"]
    for own, other, likeness, variant in repeats:
        if own.doc.role == "index":
            # The lines are one finding, which is worth an edit if there are several and one is an order.
            variant = "line" if len(lines) > 1 and "line" in lines else "point"
        yield Violation(
            locate(own),
            {"where": name_file(other)},
            (locate(other, "says the same"),),
            variant=variant,
            cause=context.cause_of(own),
            weight=likeness + (variant != "point"),
            group=f"repeats in {own.doc.path}",
            severity="info" if variant == "point" else "",
        )


def check(context: CheckContext, options: PairOptions) -> Iterator[Violation]:
    if options.sort != "repeat":
        yield from check_conflicts(context, options)
    elif context.store.source.fixable != "none":  # An agent that writes its store anew repeats itself by design.
        for least, in_instructions in ((options.against_instructions, True), (options.against_memory, False)):
            yield from check_repeats(context, least, in_instructions) if least is not None else ()
