"""Two passages that conflict, or that make the same point."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.pairs.conflicts import CLOSE_MIRROR, are_long_notes
from memlint.analysis.pairs.copies import Copies
from memlint.analysis.pairs.pairing import find_pairs
from memlint.analysis.pairs.verdicts import VETO, Verdict, verdicts, weigh_conflicts, weigh_repeat
from memlint.analysis.pairs.worth import LIKELY, Worth
from memlint.analysis.scoring import Candidate, grade_confidence
from memlint.checks.protocol import RuleOptions, Share
from memlint.model import Location, Violation

ASIDE_MARGIN, HIGHEST_THRESHOLD = 0.12, 0.95
OWN_NOTE_THRESHOLD = 0.7  # an index line and its note are surely about the same thing


class Options(RuleOptions, frozen=True):
    sort: Literal["opposite", "value", "tool", "order", "repeat"]
    # The least probability at which a pair is shown by default. Without one, such pairs are not reported.
    against_instructions: Share | None = None
    against_memory: Share | None = None


def locate_sides(verdict: Verdict) -> tuple[Location, tuple[Location]]:
    label = "says the same" if verdict.kind == "repeat" else "says otherwise"
    own, other, _ = verdict.pair
    return locate_statement(own.doc, verdict.own), (locate_statement(other.doc, verdict.other, label),)


def causes_of(verdict: Verdict) -> frozenset[str]:
    own, other, _ = verdict.pair
    return frozenset((own.topic.cause_of(verdict.own), other.topic.cause_of(verdict.other)))


def rank_direction(verdict: Verdict) -> float:
    """Of two likely repeats, the one whose note adds less."""
    if verdict.kind == "repeat" and verdict.probability >= LIKELY:
        return verdict.probability + verdict.features["covered"]
    return verdict.probability


def keep_better_direction(found: Iterable[Verdict]) -> Iterable[Verdict]:
    """Two notes find each other. The one that the other covers best is the one to report."""
    best: dict[frozenset[str], Verdict] = {}
    for verdict in sorted(found, key=rank_direction, reverse=True):
        best.setdefault(causes_of(verdict), verdict)
    return best.values()


def threshold_for(verdict: Verdict, options: Options) -> float | None:
    return options.against_instructions if verdict.pair.other.is_instruction else options.against_memory


def facts_of(verdict: Verdict) -> dict[str, Any]:
    own, other, _ = verdict.pair
    where = other.doc.source.name if other.doc.source.is_skill else other.doc.source.path.name
    return {
        **verdict.facts,
        "where": "this file" if other.doc is own.doc else where,
        "probability": round(verdict.probability, 2),
    }


def is_aside(conflict: Verdict) -> bool:
    """Whether it needs more proof: neither note was written to say it, or they are two of a series."""
    if conflict.model not in ("opposite", "value"):
        return False
    features = conflict.features
    is_point = features["point"] or features.get("ban-point") or features["mirror"] > CLOSE_MIRROR
    return not is_point or bool(features.get("sibling") and features["in-memory"])


def grade_conflict(conflict: Verdict, threshold: float) -> str:
    own, other, _ = conflict.pair
    if is_aside(conflict):
        if are_long_notes(own, other):
            return "low"
        threshold = min(HIGHEST_THRESHOLD, threshold + ASIDE_MARGIN)
    if own.topic.cause == other.topic.cause:
        threshold = min(OWN_NOTE_THRESHOLD, threshold)
    return grade_confidence(conflict.probability, threshold)


def check_conflicts(context: CheckContext, options: Options) -> Iterator[Violation]:
    for conflict in keep_better_direction(v for v in context.shared(verdicts) if v.kind != "repeat"):
        threshold = threshold_for(conflict, options)
        if conflict.kind != options.sort or threshold is None:
            continue
        topic = conflict.pair.own.topic
        location, related = locate_sides(conflict)
        yield Violation(
            location,
            facts_of(conflict),
            related,
            grade_conflict(conflict, threshold),
            variant=conflict.facts.get("variant", ""),
            cause=topic.cause_of(conflict.own),
            # A note's own conflict comes before that of its index line.
            weight=0 if topic.kind == "pointer" else conflict.probability,
        )


def cause_of_repeat(repeat: Verdict, is_copy: bool) -> str:
    """A note that is largely a copy is one fault, and so is a section with a heading."""
    topic = repeat.pair.own.topic
    if is_copy:
        return str(topic.doc.source.path)
    return topic.cause if topic.statements[0].kind == "heading" else topic.cause_of(repeat.own)


def check_repeats(context: CheckContext, options: Options) -> Iterator[Violation]:
    if context.store.source.fixable == "none":
        return  # the agent writes such a store anew, and repeats itself by design
    everything = context.shared(verdicts)
    opposed = {causes_of(v) for v in everything if v.kind != "repeat" and v.probability >= VETO}
    for repeat in keep_better_direction(v for v in everything if v.kind == "repeat" and causes_of(v) not in opposed):
        threshold = threshold_for(repeat, options)
        if threshold is None:
            continue
        own, other, _ = repeat.pair
        if not other.is_instruction and context.shared(Copies).group_of(own.passage, other.passage):
            continue  # `repeated-statement` reports the copy as a whole
        is_copy = context.shared(Worth).is_largely_copied(own.doc, other.doc)
        is_minor = not context.shared(Worth).is_worth_an_edit(repeat)
        location, related = locate_sides(repeat)
        yield Violation(
            location,
            facts_of(repeat),
            related,
            grade_confidence(repeat.probability, threshold),
            variant="overlap" if is_minor else "",
            cause=cause_of_repeat(repeat, is_copy),
            # What is worth an edit comes before what is not.
            weight=repeat.probability if is_minor else 1 + repeat.probability,
            severity="info" if is_minor else "",
        )


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    return check_repeats(context, options) if options.sort == "repeat" else check_conflicts(context, options)


def candidates(context: CheckContext) -> Iterator[Candidate]:
    for pair in find_pairs(context):
        for verdict in (*weigh_conflicts(pair), *weigh_repeat(pair)):
            yield Candidate(verdict.model, verdict.features, *locate_sides(verdict))
