"""Finds a claim about all of someone's taste, or a whole class of things, with no reason, scope or source."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import Lesson, find_lessons
from memlint.analysis.locations import locate, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.language.reading import Reading
from memlint.model import Violation
from memlint.tree.nodes import Sentence

SWEEPING = ("taste", "verdict", "liking", "judging", "person", "widening")
TOTAL = ("absolute", "universal", "widening")
SUBJECT_REACH = 1  # tokens, such as "the", before the subject
PREDICATE_REACH = 2  # tokens between the verb and its adjective, on either side
LONGEST_CLAIM = 40  # tokens; a longer sentence brings its own scope
LONGEST_NOTE = 9  # sentences


class SweepingOptions(RuleOptions, frozen=True):
    threshold: Annotated[float, Meta(ge=0)]  # The words that allow no exception must add up to so much.


def opens_with(reading: Reading, name: str) -> bool:
    return any(cue.first <= SUBJECT_REACH for cue in reading.find(name))


def has_judging_predicate(reading: Reading) -> bool:
    """The words "plugins are slow" judge them, and "remove slow plugins" does not."""
    verbs = reading.find("present")
    return any(abs(cue.first - verb.after) <= PREDICATE_REACH for cue in reading.find("judging") for verb in verbs)


def orders_a_choice(reading: Reading) -> bool:
    """The order "always prefer the cache" tells what to do, and not what somebody likes."""
    verbs = (reading.tokens[cue.after - 1] for cue in reading.find("taste", "liking"))
    return reading.directs() and all("command" in verb.cues for verb in verbs)


def sweeps(sentence: Sentence) -> bool:
    """A sentence sweeps if it gives a strong taste, condemns something outright, or judges a whole class."""
    if not sentence.has(*SWEEPING) or sentence.has("past", "condition") or len(sentence.reading.tokens) > LONGEST_CLAIM:
        return False
    reading = sentence.reading
    if sentence.has("taste") or (sentence.has("liking") and sentence.has("absolute", "widening")):
        return not orders_a_choice(reading)
    # "All build plugins are slow" only opens like an order.
    describes_all = opens_with(reading, "universal") and sentence.has("present") and not sentence.has("must")
    if not sentence.has("verdict", "universal", "widening") or (sentence.stance == "order" and not describes_all):
        return False
    # "Cache unreliable under load" is a finding about one thing. A verdict is a whole sentence, or is about a class.
    if sentence.has("verdict"):
        return sentence.has("present", "universal", "absolute", "negation")
    judges_all = (opens_with(reading, "universal") or sentence.has("widening")) and has_judging_predicate(reading)
    is_total = sentence.has("negation", "only", "widening") or {"person", "universal"} <= reading.tokens[0].cues
    return judges_all or (opens_with(reading, "person") and is_total)


def is_grounded(lesson: Lesson) -> bool:
    """A reason, a source, a quotation or a matter of safety is a ground, and so is the detail of a long note."""
    is_quoted = any('"' in claim.text for claim in lesson.claims)
    is_detailed = len(lesson.sentences) > LONGEST_NOTE
    return bool(lesson.reasons) or is_quoted or is_detailed or lesson.has("source", "standing", "safety")


def count_total_words(lesson: Lesson) -> float:
    """A phrase such as "of any kind" counts as one, and a mere "always" or "all" as a half."""
    sentences = [one for one in lesson.sentences if one.kind != "name"]
    return sum(
        1 if one.has("widening") else 0.5 * len({cue.first for cue in one.reading.find(*TOTAL)}) for one in sentences
    )


def check(context: CheckContext, options: SweepingOptions) -> Iterator[Violation]:
    for lesson in find_lessons(context, *SWEEPING):
        # A figure or a name in code ties a claim to one case.
        claims = [one for one in lesson.claims if sweeps(one) and not any(c.isdigit() or c == "`" for c in one.text)]
        if not claims or is_grounded(lesson):
            continue
        claim = max(claims, key=lambda one: (one.has("taste", "verdict"), one.kind != "description"))
        # A line in a report describes its subject. Only somebody's taste is there to be obeyed.
        is_meant = claim.doc.holds_one_fact or (claim.has("person") and claim.has("taste", "liking"))
        if is_meant and count_total_words(lesson) >= options.threshold:
            cue = (claim.reading.find(*SWEEPING) or claim.reading.find("universal"))[0]
            facts = {"words": quote_words(claim, cue.start, cue.end)}
            yield Violation(locate(claim), facts, cause=context.cause_of(claim))
