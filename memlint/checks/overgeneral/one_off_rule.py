"""A permanent rule whose own reason was true of one occasion."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import Lesson, lessons
from memlint.analysis.locations import locate_statement, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.model import Statement, Violation

OCCASION = {"passing": 1.0, "circumstance": 0.8, "occasion": 0.6, "remark": 0.5}
GOING_ON = 0.6


class Options(RuleOptions, frozen=True):
    threshold: float


def force(context: CheckContext, statement: Statement) -> float:
    """How much a sentence reads as a rule with no end."""
    sentence, cues = context.parse(statement), statement.cues
    directs = sentence.directs() or "negation" in cues
    if "absolute" in cues or "widening" in cues:
        return 1.0 if directs or "liking" in cues else 0.7
    if not directs or (not sentence.directs() and "present" in cues):
        return 0.0
    return 0.8 if "negation" in cues or "universal" in cues else 0.5


def occasion_cues(context: CheckContext, statement: Statement) -> Iterator[tuple[float, int, int]]:
    """The words that bind a reason to one time, each with its strength. What the user is quoted as saying counts."""
    sentence = context.parse(statement)
    covered = dict.fromkeys(OCCASION, 0)
    for cue in sentence.find(*OCCASION, quoted=True):
        if cue.first >= covered[cue.name]:
            covered[cue.name] = cue.after
            yield OCCASION[cue.name], cue.start, cue.end
    for cue in sentence.find("past-be"):
        for token in sentence.tokens[cue.after : cue.after + 1]:
            if "gerund" in token.cues and "circumstance" not in token.cues:  # "was travelling"
                yield GOING_ON, cue.start, token.end


def tells_of_past(context: CheckContext, reason: Statement) -> bool:
    if "past" in reason.cues or not reason.part:
        return "past" in reason.cues or ("passing" in reason.cues and "future" not in reason.cues)
    is_moment = "passing" in reason.cues and reason.cues.isdisjoint(("future", "if", "deadline"))
    return is_moment or ("present" not in reason.cues and context.parse(reason).tense() in ("past", ""))


def mechanisms(context: CheckContext, reasons: list[Statement]) -> int:
    """A reason in the present tense tells how things work, which will hold next time too."""
    general = (s for s in reasons if "passing" not in s.cues and len(s.terms) > 3 and s.kind != "description")
    return sum("past" not in s.cues and context.parse(s).tense() != "past" for s in general)


def doubts(lesson: Lesson, mechanism_count: int) -> float:
    # "From now on" in the rule is the agent's wording; in the reason it is the user's.
    standing = any("standing" in s.cues and (s in lesson.reasons or "source" in s.cues) for s in lesson.statements)
    bounded = any("bounded" in s.cues and s not in lesson.reasons for s in lesson.claims)
    bounded = bounded or any(
        s.cues & {"open", "lasting-for", "closed"} and s not in lesson.reasons for s in lesson.claims[:2]
    )
    bounded = bounded or any("scoped" in s.cues for s in lesson.claims[:2])
    long, harm = len(lesson.statements) > 16, any("harm" in s.cues for s in lesson.reasons)
    return 0.6 * min(2, mechanism_count) + standing + bounded + 0.7 * lesson.has("safety") + 0.5 * long + 0.3 * harm


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for lesson in context.shared(lessons):
        reasons, doc = lesson.reasons[:6], lesson.topic.doc
        cued = [s for s in reasons if '"' in s.text or "past-be" in s.cues or not s.cues.isdisjoint(OCCASION)]
        cued = [s for s in cued if tells_of_past(context, s)]
        found = {
            quote_words(doc, s, *span): (strength, s) for s in cued for strength, *span in occasion_cues(context, s)
        }
        if not found or doc.parsed.field("expires"):
            continue
        features = sorted(found.items(), key=lambda feature: -feature[1][0])
        claim = max(lesson.claims, key=lambda s: force(context, s) - 0.01 * (s.kind == "description"))
        strength = force(context, claim)
        score = strength + sum(feature[1][0] * 0.6**rank for rank, feature in enumerate(features))
        # One sign is enough only if it is a strong one, under a rule that allows no exception.
        score -= 0.4 * (len(features) == 1 and (strength < 1 or features[0][1][0] < OCCASION["circumstance"]))
        score -= doubts(lesson, mechanisms(context, reasons))
        if strength and score >= 1:
            sure = "high" if score >= 2.2 else "medium" if round(score, 2) >= options.threshold else "low"
            cue, (_, reason) = features[0]
            related = (locate_statement(doc, reason, "its reason"),) if reason is not claim else ()
            yield Violation(
                locate_statement(doc, claim),
                {"words": cue, "score": round(score, 2)},
                related,
                sure,
                "",
                lesson.cause,
                score,
            )
