"""Finds a claim about all of someone's taste, or a whole class of things, with no reason, scope or source."""

import re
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
SUBJECT_REACH = 1  # So many tokens, such as "the", may stand before the subject.
PREDICATE_REACH = 2  # So many may stand between the verb and its adjective, on either side.
LONGEST_CLAIM = 40  # A sentence with more tokens brings its own scope.
LONGEST_TASTE = 6  # terms
TIE = re.compile(r"[\d`]")  # A figure or a name in code ties a claim to one case.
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


def gives_taste(sentence: Sentence) -> bool:
    return sentence.has("taste") or (sentence.has("liking") and sentence.has("absolute", "widening"))


def sweeps(sentence: Sentence) -> bool:
    """A sentence sweeps if it gives a strong taste, condemns something outright, or judges a whole class."""
    if not sentence.has(*SWEEPING) or sentence.has("past", "condition") or len(sentence.reading.tokens) > LONGEST_CLAIM:
        return False
    reading = sentence.reading
    if gives_taste(sentence):
        return not orders_a_choice(reading)
    # "All build plugins are slow" only opens like an order.
    describes_all = opens_with(reading, "universal") and sentence.has("present") and not sentence.has("must")
    if not sentence.has("verdict", "universal", "widening") or (sentence.stance == "order" and not describes_all):
        return False
    # "Cache unreliable under load" is a finding about one thing. A verdict is a whole sentence, or is about a class.
    if sentence.has("verdict"):
        return sentence.has("present", "universal", "absolute", "negation")
    judges_all = (opens_with(reading, "universal") or sentence.has("widening")) and has_judging_predicate(reading)
    # What somebody does not want is an everyday wish, and what they do not do is a habit that is put down to them.
    is_total = (sentence.has("negation", "only") and not sentence.has("liking")) or {
        "person",
        "universal",
    } <= reading.tokens[0].cues
    # A note on the user is there to say what they are and are not.
    return judges_all or (opens_with(reading, "person") and is_total and sentence.doc.type != "user")


def is_grounded(lesson: Lesson) -> bool:
    """A reason, a source, a quotation or a matter of safety is a ground, and so is the detail of a long note."""
    is_quoted = any('"' in claim.text for claim in lesson.claims)
    is_detailed = len(lesson.sentences) > LONGEST_NOTE
    return bool(lesson.reasons) or is_quoted or is_detailed or lesson.has("source", "standing", "safety")


def count_total_words(sentence: Sentence) -> float:
    """A phrase such as "of any kind" counts as one, and an "always" or an "all" as a half."""
    return 1 if sentence.has("widening") else len({cue.first for cue in sentence.reading.find(*TOTAL)}) / 2


def weigh_claim(lesson: Lesson, claim: Sentence) -> float:
    """A strong word adds a half. A line in a report describes its subject, unless it is only somebody's taste."""
    is_bare_taste = gives_taste(claim) and len(claim.terms) <= LONGEST_TASTE
    has_subject = claim.reading.tokens[0].cues.isdisjoint(("taste", "liking", "absolute"))
    is_meant = claim.doc.holds_one_fact or (is_bare_taste and has_subject)
    is_strong = is_meant and (gives_taste(claim) or claim.has("verdict", "judging"))
    total = sum(count_total_words(one) for one in lesson.sentences if one.kind != "name") + (0.5 if is_strong else 0)
    return total if is_meant or (claim.has("person") and claim.has("taste", "liking")) else 0


def check(context: CheckContext, options: SweepingOptions) -> Iterator[Violation]:
    for lesson in find_lessons(context, *SWEEPING):
        claims = [one for one in lesson.claims if sweeps(one) and not TIE.search(one.text)]
        claims = [one for one in claims if not context.is_buried(one)]
        claim = max(claims, key=lambda one: (one.has("taste", "verdict"), one.kind != "description"), default=None)
        if claim and not is_grounded(lesson) and weigh_claim(lesson, claim) >= options.threshold:
            cue = (claim.reading.find(*SWEEPING) or claim.reading.find("universal"))[0]
            facts = {"words": quote_words(claim, cue.start, cue.end)}
            yield Violation(locate(claim), facts, cause=context.cause_of(claim))
