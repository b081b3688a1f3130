"""Two passages that conflict, or that make the same point."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.pairs.verdicts import VETO, Verdict, verdicts
from memlint.checks.protocol import RuleOptions, Share
from memlint.model import Violation

ASIDE, HIGHEST = 0.12, 0.95
OWN_NOTE = 0.7  # an index line and its note are surely about the same thing


class Options(RuleOptions, frozen=True):
    sort: Literal["opposite", "value", "tool", "order", "repeat"]
    # The least probability at which a pair is shown by default. Without one, such pairs are not reported.
    against_instructions: Share | None = None
    against_memory: Share | None = None


def is_aside(verdict: Verdict) -> bool:
    """Whether a conflict needs more proof: neither note was written to say it, or they are two of a series."""
    features = verdict.features
    if verdict.kind not in ("opposite", "value"):
        return False
    is_point = features["point"] or features.get("ban-point") or features["mirror"] > 0.7
    return not is_point or bool(features.get("sibling") and features["in-memory"])


def sides_of(verdict: Verdict) -> frozenset[str]:
    return frozenset((verdict.pair.own.topic.cause_of(verdict.own), verdict.pair.other.topic.cause_of(verdict.other)))


def stronger_direction(found: list[Verdict]) -> Iterator[Verdict]:
    """Two notes find each other. The one that the other covers best is the one to report."""
    best: dict[frozenset[str], Verdict] = {}
    for verdict in sorted(found, key=lambda verdict: -verdict.probability):
        best.setdefault(sides_of(verdict), verdict)
    return iter(best.values())


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    kind = options.sort
    repeats = kind == "repeat"
    everything = context.shared(verdicts)
    opposed = {sides_of(v) for v in everything if repeats and v.kind != "repeat" and v.probability >= VETO}
    for verdict in stronger_direction(
        [v for v in everything if (v.kind == "repeat") == repeats and sides_of(v) not in opposed]
    ):
        own, other = verdict.pair.own.topic, verdict.pair.other.topic
        least = options.against_instructions if other.doc.source.role == "instruction" else options.against_memory
        if ("tool" if verdict.facts.get("family") else verdict.kind) != kind or least is None:
            continue
        threshold = min(OWN_NOTE if own.cause == other.cause else HIGHEST, least + ASIDE * is_aside(verdict))
        if (
            verdict.features.get("in-memory")
            and is_aside(verdict)
            and own.cause != other.cause
            and verdict.features["bulk"]
        ):
            threshold = 1  # two long notes always differ somewhere
        sure = (
            "low"
            if verdict.probability < threshold
            else "high"
            if verdict.probability > (1 + threshold) / 2
            else "medium"
        )
        where = "this file" if other.doc is own.doc else other.doc.source.path.name
        facts = {
            **verdict.facts,
            "where": where,
            "probability": round(verdict.probability, 2),
            "whole_note": own.kind == "note" and verdict.features.get("whole", 0) > 0.6,
        }
        related = (locate_statement(other.doc, verdict.other, "says the same" if repeats else "says otherwise"),)
        cause = own.cause if repeats and own.statements[0].kind == "heading" else own.cause_of(verdict.own)
        weight = verdict.probability - (own.kind == "pointer")
        yield Violation(
            locate_statement(own.doc, verdict.own),
            facts,
            related,
            sure,
            verdict.facts.get("variant", ""),
            cause,
            weight,
        )
