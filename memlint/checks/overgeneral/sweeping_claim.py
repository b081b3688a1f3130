"""A claim about all of someone's taste, or a whole class of things, with no reason, scope or source."""

from collections.abc import Iterator
from math import log

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.lessons import Lesson, lessons_in
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.scoring import Candidate, grade_confidence, probability
from memlint.analysis.text_kinds import gives_order
from memlint.analysis.topics import Topic, is_lasting
from memlint.checks.overgeneral import DOUBTFUL, Options
from memlint.language.sentence import Sentence
from memlint.model import Statement, Violation

MODEL = "sweeping-claim"
SWEEPING = ("taste", "verdict", "liking", "judging", "person", "widening")
SUBJECT_REACH = 1  # tokens, such as "the", before the subject
PREDICATE_REACH = 2  # tokens between the verb and its adjective, on either side
LONGEST_CLAIM = 40  # tokens; a longer sentence brings its own scope
USUAL_LENGTH = 8  # statements in a note with one claim and its use


def kind_of_claim(context: TextContext, statement: Statement) -> str:
    """ "taste", "verdict", "generality", or "" for a sentence that sweeps nothing."""
    cues = statement.cues
    if "past" in cues or cues.isdisjoint(SWEEPING):
        return ""
    sentence = context.parse(statement)
    if len(sentence.tokens) > LONGEST_CLAIM:
        return ""
    if "taste" in cues or ("liking" in cues and not cues.isdisjoint(("absolute", "widening"))):
        return "" if orders_a_choice(sentence) else "taste"
    # "All build plugins are slow" only opens like an order.
    describes_all = opens_with(sentence, "universal") and "present" in cues and "must" not in cues
    if cues.isdisjoint(("verdict", "universal", "widening")) or (gives_order(sentence) and not describes_all):
        return ""
    # "Cache unreliable under load" is a finding about one thing; a verdict is a whole sentence, or is about a class.
    if "verdict" in cues:
        return "" if cues.isdisjoint(("present", "universal", "absolute", "negation")) else "verdict"
    # Milder words sweep only when they are said of a whole class: "all plugins are slow", "readers never scroll".
    judges_all = (opens_with(sentence, "universal") or "widening" in cues) and has_judging_predicate(sentence)
    is_total = (
        not cues.isdisjoint(("negation", "only", "widening")) or {"person", "universal"} <= sentence.tokens[0].cues
    )
    rules_out = opens_with(sentence, "person") and is_total
    return "generality" if judges_all or rules_out else ""


def orders_a_choice(sentence: Sentence) -> bool:
    """ "Always prefer the cache" tells what to do, not what somebody likes."""
    verbs = (sentence.tokens[cue.after - 1] for cue in sentence.find("taste", "liking"))
    return sentence.directs() and all("command" in verb.cues for verb in verbs)


def has_judging_predicate(sentence: Sentence) -> bool:
    """ "Plugins are slow" judges them; "remove slow plugins" does not."""
    verbs = sentence.find("present")
    return any(abs(cue.first - verb.after) <= PREDICATE_REACH for cue in sentence.find("judging") for verb in verbs)


def opens_with(sentence: Sentence, name: str) -> bool:
    return any(cue.first <= SUBJECT_REACH for cue in sentence.find(name))


def rank_claim(context: TextContext, claim: Statement) -> tuple[bool, bool]:
    return kind_of_claim(context, claim) != "generality", claim.kind != "description"


def find_sweeping_claims(context: TextContext, topic: Topic) -> Iterator[tuple[Lesson, Statement]]:
    for lesson in lessons_in(topic):
        # An index line has no room for the reason that its note may give.
        if lesson.topic.kind == "pointer":
            continue
        claims = [claim for claim in lesson.claims if kind_of_claim(context, claim)]
        if claims:
            yield lesson, max(claims, key=lambda claim: rank_claim(context, claim))


def features_of(context: CheckContext, lesson: Lesson, claim: Statement) -> dict[str, float]:
    kind, topic = kind_of_claim(context, claim), lesson.topic
    sweeping = [other for other in lesson.claims if kind_of_claim(context, other)]
    others = [statement for statement in lesson.statements if statement not in sweeping]
    has_sections = claim.heading >= 0 or len(topic.doc.parsed.statements) > USUAL_LENGTH
    is_report = topic.doc.source.role == "note" and has_sections and not is_lasting(topic.doc)
    return {
        "taste": kind == "taste",
        "verdict": kind == "verdict",
        "absolute": kind != "generality" and any(other.cues & {"absolute", "universal"} for other in sweeping),
        "said-again": len(sweeping) > 1,
        "judges-a-class": kind == "generality" and "judging" in claim.cues,
        "widened": any("widening" in other.cues for other in sweeping),
        "widened-elsewhere": any("widening" in statement.cues for statement in others),
        "conditional": all("condition" in other.cues for other in sweeping),
        "specific": "`" in claim.text or any(character.isdigit() for character in claim.text),
        "has-reason": bool(lesson.reasons),
        "has-why": any(reason.part == "why" for reason in lesson.reasons),
        "has-source": any("source" in s.cues or '"' in s.text for s in (*lesson.claims, *lesson.reasons)),
        "standing": lesson.has("standing") or lesson.has("safety"),
        "length": log(max(1, len(lesson.statements) / USUAL_LENGTH)),
        # A line in a long report describes its subject; it is not there to be obeyed.
        "line-of-report": topic.kind == "section" and is_report,
    }


def candidates(context: CheckContext) -> Iterator[Candidate]:
    for lesson, claim in find_cached(context, context.topics, find_sweeping_claims):
        yield Candidate(MODEL, features_of(context, lesson, claim), locate_statement(lesson.topic.doc, claim))


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for lesson, claim in find_cached(context, context.topics, find_sweeping_claims):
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
