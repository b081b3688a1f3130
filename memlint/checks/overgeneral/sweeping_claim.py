"""A claim about all of someone's taste, or a whole class of things, with no reason, scope or source."""

from collections.abc import Iterator
from math import log

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import Lesson, lessons
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.scoring import Candidate, grade_confidence, probability
from memlint.analysis.text_kinds import gives_order
from memlint.analysis.topics import is_lasting
from memlint.checks.overgeneral import DOUBTFUL, Options
from memlint.language.sentence import Sentence
from memlint.model import Statement, Violation

MODEL = "sweeping-claim"
SWEEPING = ("taste", "verdict", "liking", "judging", "person", "widening")
USUAL_LENGTH = 8  # statements in a note with one claim and its use


def kind_of_claim(context: CheckContext, statement: Statement) -> str:
    """ "taste", "verdict", "generality", or "" for a sentence that sweeps nothing."""
    cues = statement.cues
    if "past" in cues or cues.isdisjoint(SWEEPING):
        return ""
    if "taste" in cues or ("liking" in cues and not cues.isdisjoint(("absolute", "widening"))):
        return "taste"
    # "Cache unreliable under load" is a finding about one thing; a verdict is a whole sentence, or is about a class.
    if "verdict" in cues and not cues.isdisjoint(("present", "universal", "absolute", "negation")):
        return "verdict"
    # Milder words sweep only when they are said of a whole class.
    if not cues.isdisjoint(("universal", "widening")) and not cues.isdisjoint(("judging", "person")):
        return "" if gives_order(context.parse(statement)) else "generality"
    return ""


def is_about_class(sentence: Sentence) -> bool:
    """Whether it opens with "all", "every" or the like."""
    return any(cue.first == 0 for cue in sentence.find("universal"))


def rank_claim(context: CheckContext, claim: Statement) -> tuple[bool, bool]:
    return kind_of_claim(context, claim) != "generality", claim.kind != "description"


def sweeping_claims(context: CheckContext) -> Iterator[tuple[Lesson, Statement]]:
    for lesson in context.shared(lessons):
        # An index line has no room for the reason that its note may give.
        if lesson.topic.kind == "pointer":
            continue
        claims = [claim for claim in lesson.claims if kind_of_claim(context, claim)]
        if claims:
            yield lesson, max(claims, key=lambda claim: rank_claim(context, claim))


def features_of(context: CheckContext, lesson: Lesson, claim: Statement) -> dict[str, float]:
    kind, topic = kind_of_claim(context, claim), lesson.topic
    others = [statement for statement in lesson.statements if statement is not claim]
    return {
        "taste": kind == "taste",
        "verdict": kind == "verdict",
        "absolute": kind != "generality" and any(s.cues & {"absolute", "universal"} for s in lesson.claims),
        "judges-a-class": is_about_class(context.parse(claim)) and "judging" in claim.cues,
        "widened": "widening" in claim.cues,
        "widened-elsewhere": any("widening" in statement.cues for statement in others),
        "conditional": "condition" in claim.cues,
        "specific": "`" in claim.text or any(character.isdigit() for character in claim.text),
        "has-reason": bool(lesson.reasons),
        "has-why": any(reason.part == "why" for reason in lesson.reasons),
        "has-source": lesson.has("source") or any('"' in statement.text for statement in lesson.statements),
        "standing": lesson.has("standing") or lesson.has("safety"),
        "length": log(max(1, len(lesson.statements) / USUAL_LENGTH)),
        # A line in a long report describes its subject; it is not there to be obeyed.
        "line-of-report": topic.kind == "section" and topic.doc.source.role == "note" and not is_lasting(topic.doc),
    }


def candidates(context: CheckContext) -> Iterator[Candidate]:
    for lesson, claim in sweeping_claims(context):
        yield Candidate(MODEL, features_of(context, lesson, claim), locate_statement(lesson.topic.doc, claim))


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for lesson, claim in sweeping_claims(context):
        score = probability(features_of(context, lesson, claim), context.weights[MODEL])
        if score < DOUBTFUL:
            continue
        doc, sentence = lesson.topic.doc, context.parse(claim)
        cue = (sentence.find(*SWEEPING) or sentence.find("universal"))[0]
        yield Violation(
            locate_statement(doc, claim),
            {"words": quote_words(doc, claim, cue.start, cue.end), "score": round(score, 2)},
            confidence=grade_confidence(score, options.least_probability),
            cause=lesson.cause,
            weight=score,
        )
