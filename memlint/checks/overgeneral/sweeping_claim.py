"""A claim about all of someone's taste, or a whole class of things, with no reason, scope or source."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import Lesson, lessons
from memlint.analysis.locations import locate_statement, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.model import Statement, Violation

SWEEPING = ("taste", "verdict", "liking", "widening", "judging")


class Options(RuleOptions, frozen=True):
    threshold: float


def breadth(context: CheckContext, statement: Statement) -> float:
    """How sweeping one sentence is."""
    cues = statement.cues
    if "past" in cues or cues.isdisjoint(SWEEPING):
        return 0
    sentence = context.parse(statement)
    universals = len({cue.first for cue in sentence.find("universal")})
    absolute, wide = "absolute" in cues or universals > ("widening" in cues), "widening" in cues
    describes = not sentence.directs() and not any(map(str.isdigit, statement.text[:40]))
    if "taste" in cues or ("liking" in cues and (absolute or wide)):
        score = 1.0 + 0.6 * absolute + 0.6 * wide
        score += 0.3 * ("taste" in cues and "person" in cues)
    elif "verdict" in cues:
        score = 0.9 + 0.4 * absolute + 0.6 * wide
    elif "judging" in cues and describes and universals:
        score = 0.6 + 0.4 * absolute + 0.5 * wide + 0.4 * (len(sentence.find("judging")) > 1)
    elif "person" in cues and describes:
        score = 0.4 + 0.5 * absolute + 0.5 * wide
    else:
        return 0
    return score - 0.7 * ("condition" in cues) - 0.4 * ("`" in statement.text)


def support(lesson: Lesson) -> float:
    labelled = any(statement.part == "why" for statement in lesson.reasons)
    sourced = lesson.has("source") or any('"' in statement.text for statement in lesson.statements)
    return 1.0 * labelled + 0.8 * bool(lesson.reasons) + 0.7 * sourced + 1.0 * lesson.has("standing")


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for lesson in context.shared(lessons):
        scores = [breadth(context, statement) for statement in lesson.claims]
        if max(scores) <= 0:
            continue
        claim = max(zip(scores, lesson.claims, strict=True), key=lambda pair: (pair[0], pair[1].start))[1]
        widened = sum("widening" in s.cues for s in lesson.statements if s is not claim)
        score = max(scores) + 0.4 * min(2, widened) + 0.3 * (sum(score > 0 for score in scores) > 1) - support(lesson)
        score -= 0.6 * (len(lesson.statements) > 14) + 0.5 * lesson.has("safety")
        note = context.listing.note_of(lesson.topic.doc.source.path, claim)
        if score >= 0.9 and not note:  # an index line has no room for the reason that its note may give
            sure = "high" if score >= 2 else "medium" if round(score, 2) >= options.threshold else "low"
            cues = context.parse(claim).find(*SWEEPING, "absolute")
            cue = quote_words(lesson.topic.doc, claim, cues[0].start, cues[0].end) if cues else ""
            yield Violation(
                locate_statement(lesson.topic.doc, claim),
                {"words": cue, "score": round(score, 2)},
                (),
                sure,
                "",
                lesson.cause,
                score,
            )
