"""Finds a short, permanent rule whose own reason is one occasion, one coming event, an outburst or a guess."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import Lesson, find_lessons
from memlint.analysis.locations import locate, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.language.reading import Cue
from memlint.model import Violation
from memlint.tree.nodes import Sentence

# Each sign that a reason held only once counts so much. A plain one is enough, and a weak one needs a second.
PLAIN, WEAK = 1.0, 0.5
COMING = ("tomorrow", "in-two-days", "next-week", "later-today", "counted")
SIGNS = dict.fromkeys(("passing", "outburst", "guess", "circumstance", *COMING), PLAIN)
SIGNS |= dict.fromkeys(("occasion", "remark", "this-week"), WEAK)
LONGEST_RULE, LONGEST_REASONS = 20, 40  # With more terms, it is a technical lesson.
FEWEST_TERMS = 4  # A sentence with fewer explains nothing.


class OneOffOptions(RuleOptions, frozen=True):
    threshold: Annotated[float, Meta(ge=0)]  # The signs must add up to so much.


class Sign(NamedTuple):
    weight: float
    cue: Cue
    reason: Sentence


def tells_of_one_time(reason: Sentence) -> bool:
    if reason.has("past", "guess"):
        return True
    # "The shop is closed over the weekend" holds every week, and "the demo is on Thursday" does not.
    is_pinned = reason.has(*COMING, "today", "bounded", "temporary", "occasion", "circumstance")
    if reason.has("passing", "this-week", *COMING) and (is_pinned or not reason.has("present", "future")):
        return not reason.has("if", "habit")
    is_fragment = not reason.has("present", "must", "future")
    return reason.part == "why" and is_fragment and (reason.has("participle", *SIGNS) or '"' in reason.text)


def find_signs(reason: Sentence) -> Iterator[Sign]:
    """What the user is quoted as saying counts too. Of two cues that overlap, the first and longer counts."""
    covered = 0
    for cue in reason.reading.find(*SIGNS, quoted=True) if tells_of_one_time(reason) else ():
        if cue.first >= covered:
            covered = cue.after
            yield Sign(SIGNS[cue.name], cue, reason)


def find_rule(lesson: Lesson) -> Sentence | None:
    """The rule is the claim that lays down the most. A description, a bug report or a story has none."""
    claims = [claim for claim in lesson.claims if len(claim.terms) <= LONGEST_RULE]
    rules = [claim for claim in claims if claim.stance == "order"]
    if not rules and lesson.sentences[0].doc.type in ("feedback", "user"):
        # Such a note is there to be obeyed, even if it says how things are: "Subjects are one line."
        facts = (claim for claim in claims if claim.is_live and claim not in lesson.reasons)
        rules = [claim for claim in facts if claim.has("present", "negation", "widening", "taste", "liking")]
    rule = max(rules, key=lambda one: (one.has("absolute", "widening"), one.kind != "description"), default=None)
    return rule if rule and (rule.doc.is_lasting or rule.has("absolute", "widening")) else None


def has_own_bounds(lesson: Lesson) -> bool:
    claims = [claim for claim in lesson.claims if claim not in lesson.reasons]
    opens_with_scope = any(claim.has("scoped", "open", "lasting-for") for claim in claims[:2])
    return opens_with_scope or any(claim.has("bounded") for claim in claims)


def has_lasting_ground(lesson: Lesson) -> bool:
    """A reason lasts if it tells how things work, what the user prefers, or that they laid the rule down for good."""
    reasons = lesson.reasons
    explains = any(len(one.terms) >= FEWEST_TERMS and not tells_of_one_time(one) for one in reasons)
    # "From now on" in the rule is the agent's wording. In the reason, or beside "said", it is the user's.
    is_standing = any(one.has("standing") and (one in reasons or one.has("source")) for one in lesson.sentences)
    is_preferred = any(reason.has("liking") and not reason.has("past") for reason in reasons)
    return explains or lesson.has("safety") or ((is_standing or is_preferred) and not lesson.has("guess"))


def weigh_signs(lesson: Lesson, rule: Sentence, signs: list[Sign]) -> float:
    is_stretched = any(one.has("widening") for one in lesson.sentences if one is rule or one not in lesson.reasons)
    # Nearly every rule began with a request, so that alone shows nothing.
    if has_lasting_ground(lesson) or (not is_stretched and all(sign.cue.name == "remark" for sign in signs)):
        return 0
    # It takes more to show that a mild rule is too wide, or that damage taught no lasting lesson.
    is_rule_note = rule.doc.is_lasting or (rule.doc.holds_one_fact and rule.doc.type != "project")
    is_strict = is_rule_note and (is_stretched or rule.has("absolute", "universal"))
    is_lesson = any(reason.has("harm") for reason in lesson.reasons)
    return sum(sign.weight for sign in signs) - (0 if is_strict else WEAK) - (PLAIN if is_lesson else 0)


def check(context: CheckContext, options: OneOffOptions) -> Iterator[Violation]:
    for lesson in find_lessons(context, *SIGNS):
        reasons = lesson.reasons
        if sum(len(reason.terms) for reason in reasons) > LONGEST_REASONS or not (rule := find_rule(lesson)):
            continue
        signs = [sign for reason in reasons for sign in find_signs(reason)]
        if signs and weigh_signs(lesson, rule, signs) >= options.threshold and not has_own_bounds(lesson):
            _, cue, reason = max(signs, key=lambda sign: sign.weight)
            yield Violation(
                locate(rule),
                {"words": quote_words(reason, cue.start, cue.end)},
                related=() if reason is rule else (locate(reason, "its reason"),),
                cause=context.cause_of(rule),
                weight=1,
            )
