"""A rule in a note is held against the request that it came from, to see how far the user meant that to reach."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from memlint.analysis.locations import quote_words
from memlint.analysis.retrieval import gather_terms
from memlint.language.clauses import MARKS
from memlint.language.reading import Cue, Token
from memlint.text import clipped
from memlint.tree.nodes import Sentence

BOUNDS = ("for-once", "limited-to", "at-hand")
OWN_BOUNDS = (*BOUNDS, "own-limit", "bounded", "narrowed", "month", "tomorrow", "next-week", "lasting-for")
DATE = re.compile(r"\d{4}[-/]\d")
DENYING = ("negation", "contrast", "banned", "out-of")
FRAMING = ("command", "imperative", "light-verb", "person", "liking", "taste")  # Such words are the agent's own.
WISHES = ("feedback", "user")  # A note of these types most likely comes from the prompt.
SHORT_WISH, ENOUGH_TERMS = 20, 2  # Any other note, or one with more terms, must share two with the request.
# The prompt must hold this share of a claim's terms. "Deploy this release" is not where a lesson on deploying is from.
RESTATED, RESTATED_AT_HAND = 0.25, 0.6
LONGEST_QUOTE = 60  # So many characters of a prompt may be shown.


class Request(NamedTuple):
    """A request is a clause of a prompt."""

    sentence: Sentence
    tokens: Sequence[Token]

    def has(self, *cues: str) -> bool:
        return any(not token.cues.isdisjoint(cues) for token in self.tokens)

    @property
    def terms(self) -> set[str]:
        return {term for token in self.tokens if token.cues.isdisjoint(BOUNDS) for term in token.terms}


def split_requests(sentence: Sentence) -> Iterator[Request]:
    """A clause opens after a mark, at "also" or "but", and at an "and" before a command."""
    tokens = sentence.reading.tokens
    openings = {0, *(cue.first for cue in sentence.reading.find("new-request"))}
    for at, (token, following) in enumerate(pairwise(tokens)):
        if token.word in MARKS or "reason" in token.cues:
            openings.add(at + 1)
        elif "conjunction" in token.cues and not following.cues.isdisjoint(("command", "negation")):
            openings.add(at)
    for first, after in pairwise(sorted({*openings, len(tokens)})):
        yield Request(sentence, tokens[first:after])


def find_bounded(requests: list[Request], own: Request, bound: Cue) -> list[Request]:
    """A bound holds for its clause. It reaches on if it opens that or is a reason, and back if it stands alone."""
    at = requests.index(own)
    later = list(takewhile(lambda one: one.sentence is own.sentence and not one.has("new-request"), requests[at + 1 :]))
    reaches_on = bound.start == own.tokens[0].start or "reason" in own.tokens[-1].cues
    stands_alone = not own.terms or (bound.name == "limited-to" and bound.start == own.tokens[0].start and not later)
    return [own, *(requests[:at][-1:] if stands_alone else ()), *(later if reaches_on else ())]


def list_claims(lesson: Sequence[Sentence]) -> list[Sentence]:
    return [one for one in lesson if not one.part and one.kind != "name"]


def measure_restated(prompt: Sequence[Sentence], claim: Sentence) -> float:
    terms = {term for token in claim.reading.tokens if token.cues.isdisjoint(FRAMING) for term in token.terms}
    return len(terms & gather_terms(prompt)) / max(1, len(terms))


def limits_nothing(request: Request, bound: Cue, lesson: Sequence[Sentence]) -> bool:
    """A story or an errand bounds no rule, nor does "this chart" in a complaint, nor a limit that the note keeps."""
    if bound.name == "limited-to":
        following = request.sentence.reading.tokens[bound.first + 1 :]
        subject = next((token.terms for token in following if token.terms), ())
        return not gather_terms(one for one in lesson if one.part != "why").isdisjoint(subject)
    is_statement = request.has("must") or (request.has("present") and not request.has("command", "imperative"))
    is_doubtful = bound.name == "at-hand" and (is_statement or lesson[0].doc.type not in WISHES)
    return is_doubtful or request.has("past", "errand")


def is_about(bounded: list[Request], others: list[Request], lesson: Sequence[Sentence]) -> bool:
    """No other clause may be closer to the lesson, and the lesson must not say the opposite."""
    terms = gather_terms(one for one in lesson if one.part != "why")
    shared = terms.intersection(term for request in bounded for term in request.terms)
    fewest = 1 if lesson[0].doc.type in WISHES and len(terms) <= SHORT_WISH else ENOUGH_TERMS
    if len(shared) < max([fewest, *(len(terms & other.terms) for other in others)]):
        return False
    denials = [request.has(*DENYING) for request in bounded if request.terms & shared]
    if all(denials):
        return any(one.has(*DENYING) for one in lesson) or len(shared) > ENOUGH_TERMS
    return any(denials) or not all(one.has("negation") for one in list_claims(lesson))


def find_dropped_bound(prompt: Sequence[Sentence], lesson: Sequence[Sentence]) -> str:
    """With these words the user bounded what the lesson lays down without bounds. In any doubt there are none."""
    # A reason that tells of the occasion does not bound the rule.
    stated = (one for one in lesson if not (one.part == "why" and one.has("past")))
    is_bounded = lesson[0].doc.field("expires") or any(one.has(*OWN_BOUNDS) or DATE.search(one.text) for one in stated)
    if is_bounded or any(one.has("for-good") for one in prompt):
        return ""
    requests = [request for sentence in prompt for request in split_requests(sentence)]
    restated = max(measure_restated(prompt, claim) for claim in list_claims(lesson))
    for sentence, bound in ((one, cue) for one in prompt for cue in one.reading.find(*BOUNDS)):
        own = next(one for one in requests if one.sentence is sentence and one.tokens[-1].end > bound.start)
        bounded = find_bounded(requests, own, bound)
        others = [other for other in requests if other not in bounded]
        is_restated = restated >= (RESTATED_AT_HAND if bound.name == "at-hand" else RESTATED)
        if is_restated and not limits_nothing(own, bound, lesson) and is_about(bounded, others, lesson):
            end = own.tokens[-1].end if bound.name == "limited-to" else bound.end
            return clipped(quote_words(sentence, bound.start, end), LONGEST_QUOTE).rstrip(",.")
    return ""


def lays_down_for_good(prompt: Sequence[Sentence], lesson: Sequence[Sentence]) -> bool:
    """The words stand in a sentence about the lesson, or in a short one after it, such as "Remember that"."""
    about = [one for one in prompt if not gather_terms(lesson).isdisjoint(one.terms) and not one.has("for-once")]
    after = [one for last, one in pairwise(prompt) if last in about and len(one.terms) <= ENOUGH_TERMS]
    return any(one.has("for-good") for one in (*about, *after))
