"""A rule in a note is held against the request that it came from, to see how far the user meant that to reach."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, product
from typing import NamedTuple

from memlint.analysis.locations import quote_words
from memlint.analysis.retrieval import gather_terms
from memlint.language.clauses import MARKS
from memlint.language.reading import Token
from memlint.text import clipped
from memlint.tree.nodes import Sentence

# The weaker a sign of one occasion is, the larger is the share of a claim's terms that the prompt must hold.
SIGNS = {"for-once": 0.25, "limited-to": 0.4, "situation": 0.3, "circumstance": 0.5, "at-hand": 0.5, "pointing": 0.8}
WISHES = ("feedback", "user")  # A note of these types most likely comes from the prompt.
LIMITS = {"for-once": 0.6, "limited-to": 0.6}  # Only these count against what the agent may have found out itself.
OWN_BOUNDS = (*LIMITS, "at-hand", "own-limit", "bounded", "narrowed", "month", "tomorrow", "next-week", "lasting-for")
DATE = re.compile(r"\d{4}[-/]\d")
DENYING = ("negation", "contrast", "banned", "out-of")
FRAMING = ("command", "imperative", "light-verb", "person", "liking", "taste")  # Such words are the agent's own.
FEW_TERMS = 2
LEAD_IN, LONGEST_QUOTE = 3, 60  # So many words before a sign, and so many characters in all, may be shown.


class PromptClause(NamedTuple):
    sentence: Sentence
    tokens: Sequence[Token]
    shared: frozenset[str]  # It has these terms in common with the note.

    @property
    def is_request(self) -> bool:
        """The packs cannot list every verb, but an opening word that has an object is one."""
        words = list(dropwhile(lambda one: not one.terms and not has([one], "command", "subject"), self.tokens))
        has_verb = has(words[:1], "command") or (has(words[1:2], "object") and not has(words[:1], "subject"))
        return has_verb or has(self.tokens, "asking", "imperative", "errand")


def has(tokens: Sequence[Token], *cues: str) -> bool:
    return any(not token.quoted and not token.cues.isdisjoint(cues) for token in tokens)


def terms_without(tokens: Sequence[Token], *cues: str) -> frozenset[str]:
    return frozenset(term for token in tokens if token.cues.isdisjoint(cues) for term in token.terms)


def find_part(prompt: Sequence[Sentence], terms: frozenset[str]) -> list[PromptClause]:
    """Words such as "also" cut a prompt into parts, and the note is about the part that has the closest clause."""
    parts: list[list[PromptClause]] = [[]]
    for sentence in prompt:
        tokens, turns = sentence.reading.tokens, {cue.first for cue in sentence.reading.find("new-request")}
        openings = {0, len(tokens), *turns}
        for at, (last, token) in enumerate(pairwise(tokens), start=1):
            joins_orders = has([last], "conjunction") and has([token], "command", "negation")
            if last.word in MARKS or has([token], "reason", "but") or joins_orders:
                openings.add(at)
        for first, after in pairwise(sorted(openings)):
            if first in turns:
                parts.append([])
            words = tokens[first:after]
            shared = frozenset[str]() if has(words, "errand") else terms & terms_without(words, "for-once")
            parts[-1].append(PromptClause(sentence, words, shared))
    return max(parts, key=lambda part: max((len(one.shared) for one in part), default=0))


def is_bounded_by(sign: str, clause: PromptClause, part: list[PromptClause]) -> bool:
    """A sign belongs to the nearest request. Only a plain limit bounds a fact, a taste or a correction."""
    places, own = [at for at, one in enumerate(part) if one.is_request] or range(len(part)), part.index(clause)
    request = part[min(places, key=lambda at: (part[at].sentence is not clause.sentence, abs(at - own)))]
    source = max(reversed(part), key=lambda one: (len(one.shared), one.is_request))
    is_about = request.sentence is source.sentence and bool(request.shared or not source.is_request)
    if sign == "for-once" or (sign == "limited-to" and request.sentence is clause.sentence):
        return is_about or len(request.shared) >= FEW_TERMS
    # A story or an afterthought bounds nothing, and nor does the "this" of a complaint.
    is_afterthought = clause.sentence.start > request.sentence.start
    is_aside = not clause.is_request and (is_afterthought or sign == "pointing" or has(clause.tokens, "past"))
    is_fact = not source.is_request or has(source.tokens, "must")
    return is_about and not (is_aside or is_fact or any(has(one.tokens, "correcting") for one in part))


def says_otherwise(part: list[PromptClause], claims: list[Sentence]) -> bool:
    """A note that turns a request round does not widen it."""
    if all(has(one.tokens, *DENYING) for one in part if one.shared):
        return not any(one.has(*DENYING) for one in claims) and sum(len(one.shared) for one in part) <= FEW_TERMS
    return all(one.has("negation") for one in claims) and not any(has(one.tokens, *DENYING) for one in part)


def find_dropped_bound(prompt: Sequence[Sentence], lesson: Sequence[Sentence]) -> str:
    """With these words the user bounded what the lesson lays down without bounds. In any doubt there are none."""
    # A reason that tells of the occasion does not bound the rule.
    stated = (one for one in lesson if one.part != "why" or one.stance != "record")
    is_bounded = lesson[0].doc.field("expires") or any(one.has(*OWN_BOUNDS) or DATE.search(one.text) for one in stated)
    terms = gather_terms(one for one in lesson if one.part != "why")
    part, claims = find_part(prompt, terms), [one for one in lesson if not one.part and one.kind != "name"]
    if is_bounded or any(one.has("for-good") for one in prompt) or says_otherwise(part, claims):
        return ""
    wordings = (terms_without(one.reading.tokens, *FRAMING) for one in claims)
    restated = max(len(wording & gather_terms(prompt)) / max(1, len(wording)) for wording in wordings)
    # A figure that the user did not give is something that the agent has found out.
    figures = (figure for one in claims for figure in re.findall(r"\d+", one.text))
    is_learned = not all(any(figure in one.text for one in prompt) for figure in figures)
    signs = SIGNS if lesson[0].doc.type in WISHES and not is_learned else LIMITS
    for sign, clause in product(signs, part):
        words = [one for one in clause.tokens if has([one], sign)]
        if not words or restated < signs[sign] or not is_bounded_by(sign, clause, part):
            continue
        # A note that names the occasion keeps the bound.
        occasion = next((one.terms for one in clause.tokens if one.terms and one.start >= words[0].start), ())
        if sign in ("for-once", "at-hand", "pointing") or terms.isdisjoint(occasion):
            shown = words if sign == "for-once" else clause.tokens[max(0, clause.tokens.index(words[0]) - LEAD_IN) :]
            return clipped(quote_words(clause.sentence, shown[0].start, shown[-1].end), LONGEST_QUOTE).rstrip(",.")
    return ""


def lays_down_for_good(prompt: Sequence[Sentence], lesson: Sequence[Sentence]) -> bool:
    """The words stand in a sentence about the lesson, or in a short one after it, such as "Remember that"."""
    about = [one for one in prompt if not gather_terms(lesson).isdisjoint(one.terms) and not one.has("for-once")]
    after = [one for last, one in pairwise(prompt) if last in about and len(one.terms) <= FEW_TERMS]
    return any(one.has("for-good") for one in (*about, *after))
