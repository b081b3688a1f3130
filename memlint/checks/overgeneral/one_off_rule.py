"""A permanent rule whose own reason was true of one occasion."""

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.lessons import Lesson, lessons_in
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.scoring import Candidate, grade_confidence, probability
from memlint.analysis.status import progressives
from memlint.analysis.text_kinds import describes_behaviour, gives_order
from memlint.analysis.topics import Topic, note_type
from memlint.checks.overgeneral import DOUBTFUL, Options
from memlint.language.sentence import Cue
from memlint.model import Statement, Violation

MODEL = "one-off-rule"
# What binds a reason to one time, the plainest first. "past-be" stands for "was travelling" and the like.
BINDINGS = ("passing", "circumstance", "occasion", "past-be", "remark")
MOST_REASONS = 6
FEWEST_TERMS = 4  # of a sentence that explains something
USUAL_LENGTH = 8  # statements in a note with one rule, its reason and its use
MAIN_CLAIMS = 2


class Binding(NamedTuple):
    cue: Cue
    reason: Statement


class Suspect(NamedTuple):
    lesson: Lesson
    rule: Statement
    bindings: Sequence[Binding]


def tells_of_past(context: TextContext, reason: Statement) -> bool:
    if "past" in reason.cues:
        return True
    if "passing" in reason.cues and reason.cues.isdisjoint(("future", "if")):
        return True
    return reason.part == "why" and "present" not in reason.cues and context.parse(reason).tense() in ("past", "")


def bindings_in(context: TextContext, reason: Statement) -> Iterator[Binding]:
    """What the user is quoted as saying counts too. Of two cues that overlap, the first and longer counts."""
    sentence = context.parse(reason)
    cues = [cue for cue in sentence.find(*BINDINGS, quoted=True) if cue.name != "past-be"]
    covered = 0
    for cue in sorted([*cues, *progressives(sentence, "past-be")], key=lambda cue: (cue.first, -cue.after)):
        if cue.first >= covered:
            covered = cue.after
            yield Binding(cue, reason)


def rule_of(context: TextContext, lesson: Lesson) -> Statement | None:
    """The claim that lays down the most. A description, a bug report or a story has none."""
    claims = [claim for claim in lesson.claims if not describes_behaviour(context.parse(claim))]
    orders = [claim for claim in claims if gives_order(context.parse(claim))]
    if not orders and note_type(lesson.topic.doc) in ("feedback", "user"):
        # Such a note is there to be obeyed, even if it is worded as a fact: "Subjects are one line."
        orders = [claim for claim in claims if claim not in lesson.reasons and "past" not in claim.cues]
    return max(orders, key=lambda order: (is_absolute(order), order.kind != "description"), default=None)


def is_absolute(statement: Statement) -> bool:
    return not statement.cues.isdisjoint(("absolute", "widening"))


def find_suspects(context: TextContext, topic: Topic) -> Iterator[Suspect]:
    for lesson in lessons_in(topic):
        if not lesson.reasons or lesson.topic.doc.parsed.field("expires"):
            continue
        cued = (s for s in lesson.reasons[:MOST_REASONS] if '"' in s.text or not s.cues.isdisjoint(BINDINGS))
        bindings = [binding for s in cued if tells_of_past(context, s) for binding in bindings_in(context, s)]
        # Nearly every rule began with a request, so that alone shows nothing.
        if [binding.cue.name for binding in bindings] in ([], ["remark"]):
            continue
        if not is_standing_order(lesson) and not has_own_bounds(lesson) and (rule := rule_of(context, lesson)):
            yield Suspect(lesson, rule, sorted(bindings, key=lambda binding: BINDINGS.index(binding.cue.name)))


def explains_mechanism(context: CheckContext, reason: Statement) -> bool:
    """A reason in the present tense tells how things work, which will hold next time too."""
    if len(reason.terms) < FEWEST_TERMS or reason.kind == "description":
        return False
    return not tells_of_past(context, reason)


def is_standing_order(lesson: Lesson) -> bool:
    """ "From now on" in the rule is the agent's wording; in the reason, or beside "said", it is the user's."""
    return any("standing" in s.cues and (s in lesson.reasons or "source" in s.cues) for s in lesson.statements)


def has_own_bounds(lesson: Lesson) -> bool:
    claims = [claim for claim in lesson.claims if claim not in lesson.reasons]
    if any("bounded" in claim.cues for claim in claims):
        return True
    return any(claim.cues & {"scoped", "open", "lasting-for"} for claim in claims[:MAIN_CLAIMS])


def features_of(context: CheckContext, suspect: Suspect) -> dict[str, float]:
    lesson, reasons = suspect.lesson, suspect.lesson.reasons[:MOST_REASONS]
    kinds = {binding.cue.name for binding in suspect.bindings}
    laid_down = [statement for statement in lesson.statements if statement not in reasons] or [suspect.rule]
    return {
        "absolute-rule": is_absolute(suspect.rule),
        "widened": any("widening" in statement.cues for statement in laid_down),
        "one-moment": "passing" in kinds,
        "circumstance": not kinds.isdisjoint(("circumstance", "past-be")),
        "one-occasion": "occasion" in kinds,
        "one-remark": "remark" in kinds,
        "bindings": log(len(suspect.bindings)),
        "mechanism": any(explains_mechanism(context, reason) for reason in reasons),
        "harm": any("harm" in reason.cues for reason in reasons),
        "safety": lesson.has("safety"),
        "reasons": log(len(reasons)),
        "length": log(max(1, len(lesson.statements) / USUAL_LENGTH)),
    }


def candidates(context: CheckContext) -> Iterator[Candidate]:
    for suspect in find_cached(context, context.topics, find_suspects):
        yield Candidate(MODEL, features_of(context, suspect), locate_statement(suspect.lesson.topic.doc, suspect.rule))


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for suspect in find_cached(context, context.topics, find_suspects):
        score = probability(features_of(context, suspect), context.weights[MODEL])
        if score < DOUBTFUL:
            continue
        doc, (cue, reason) = suspect.lesson.topic.doc, suspect.bindings[0]
        yield Violation(
            locate_statement(doc, suspect.rule),
            {"words": quote_words(doc, reason, cue.start, cue.end), "score": round(score, 2)},
            related=() if reason is suspect.rule else (locate_statement(doc, reason, "its reason"),),
            confidence=grade_confidence(score, options.least_probability),
            cause=suspect.lesson.cause,
            weight=score,
        )
