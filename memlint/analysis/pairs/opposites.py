"""Finds a sentence that orders what another rules out, or puts the same steps the other way round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.points import get_idf, list_surroundings
from memlint.analysis.retrieval import gather_terms
from memlint.analysis.term_index import Idf, Terms
from memlint.language.claims import Claim, Denial, is_preposition, order_in, quoted_code_of, terms_of
from memlint.language.reading import Token
from memlint.tree.nodes import Sentence

COVERED = 0.6  # So much of what is denied must be affirmed, or denied again, to count as such.
# So much of the sentence that breaks a ban must stand around the ban too.
SAME_SUBJECT, MIRRORED = 0.3, 0.75
LEAST_WEIGHT = 0.5  # What is denied must be rarer than "update one".


def split_phrases(place: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each phrase is a preposition with its words."""
    starts = [at for at, token in enumerate(place) if is_preposition(token)]
    return (place[start:end] for start, end in pairwise((*starts, len(place))))


class Deed:
    """A deed is what a sentence does or tells to do, read with the sentences around it."""

    def __init__(self, context: CheckContext, sentence: Sentence) -> None:
        self.context, self.claim, self.idf = context, context.claim(sentence), get_idf(context)
        self.around = list_surroundings(sentence)
        self.terms = gather_terms(self.around)

    def denies(self, terms: Terms) -> bool:
        about = (sentence for sentence in self.around if not terms.isdisjoint(sentence.terms))
        denials = (denial for sentence in about for denial in self.context.claim(sentence).denials)
        return any(self.idf.share(terms, denial.thing | denial.scope) >= COVERED for denial in denials)

    def does(self, denial: Denial) -> bool:
        """The order "never hardcode the port" is about hardcoding, however much another sentence says of the port."""
        claim = self.claim
        if denial.preposition and all(token.word != denial.preposition for token in claim.standing):
            return False
        if denial.code:
            return denial.code <= claim.code
        place = terms_of(denial.place)
        # "Keep A in B" does what "never store A in B" forbids.
        has_light_verb = bool(place) and place <= claim.affirmed and "light-verb" in claim.standing[0].cues
        has_verb = has_light_verb or denial.lead <= claim.affirmed
        return has_verb and self.idf.share(denial.thing, claim.affirmed) >= COVERED

    def keeps_clear(self, denial: Denial) -> bool:
        """It may do the thing elsewhere or otherwise: "save times in UTC" obeys "never save times in local time"."""
        if place_code := quoted_code_of(denial.place):
            return place_code.isdisjoint(self.claim.code)
        own_words = set() if self.claim.reading.find("widening") else {token.word for token in self.claim.standing}
        for phrase in split_phrases(denial.place):
            place = terms_of(phrase) - denial.thing
            is_elsewhere = place and self.idf.share(place, self.claim.affirmed) < COVERED
            if is_elsewhere and (self.denies(place) or (phrase[0].word in own_words and place.isdisjoint(self.terms))):
                return True
        return False

    def breaks(self, ban: Claim, denial: Denial) -> bool:
        claim = self.claim
        if not self.does(denial) or self.denies(denial.thing) or self.keeps_clear(denial):
            return False
        unsaid = denial.thing - claim.affirmed
        # "Do not install with npm" leaves every other way to install, and a condition may set a case apart.
        if unsaid and (claim.conditions or self.denies(unsaid) or any(term in self.context.tools for term in unsaid)):
            return False
        if denial.code and (quoted_code_of(ban.standing) - denial.code) & claim.code:
            return False  # It speaks of both the right way and the wrong one.
        # "Never A without B" is kept by whoever does A with B.
        if ban.reading.find("lacking") and self.idf.share(ban.conditions, claim.affirmed | claim.conditions) >= COVERED:
            return False
        return not (denial.code <= ban.code if denial.code else denial.thing <= ban.affirmed)


def find_broken_bans(context: CheckContext, doing: Sentence, banning: Sentence) -> Iterator[Denial]:
    """Either one order demands what another forbids, or the one sentence is the other with its negation left out."""
    deed, ban = Deed(context, doing), context.claim(banning)
    share, subject = deed.idf.share, frozenset(doing.terms)
    likeness = share(subject, gather_terms(list_surroundings(banning)))
    is_mirror = likeness > MIRRORED and share(frozenset(banning.terms), subject) > COVERED
    is_ban = banning.stance == "order" or banning.is_banned
    are_orders = doing.stance == "order" and is_ban and likeness > SAME_SUBJECT
    for denial in ban.denials if is_mirror or are_orders else ():
        reach = denial.scope | ban.conditions
        is_in_reach = not reach or share(reach, deed.terms) > COVERED
        is_specific = denial.code or deed.idf.weight(denial.thing) > LEAST_WEIGHT
        is_ordered = are_orders and share(denial.thing, deed.claim.ordered) > COVERED
        is_done = is_ordered or (is_mirror and denial.thing <= deed.claim.affirmed)
        if is_in_reach and is_specific and is_done and deed.breaks(ban, denial):
            yield denial


def are_reversed(one: Sentence, two: Sentence, idf: Idf) -> bool:
    """The two steps must match well when they are crossed, and not when they are straight."""
    mine, theirs = (order_in(sentence.reading, sentence.language.verb_final) for sentence in (one, two))
    if not mine or not theirs:
        return False

    def measure(step: Terms, other: Terms) -> float:
        return (idf.share(step, other) + idf.share(other, step)) / 2

    return min(map(measure, mine, reversed(theirs))) - max(map(measure, mine, theirs)) >= COVERED
