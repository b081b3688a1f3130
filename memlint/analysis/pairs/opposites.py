"""The features of one statement prescribing what another rules out, or the same steps in the opposite order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from memlint.analysis.pairs.sides import Side
from memlint.analysis.term_index import Idf, Terms
from memlint.language.claims import Claim, Denial, is_preposition, quoted_code_of, terms_of
from memlint.language.sentence import Token
from memlint.model import Statement

COVERED = 0.6  # of what is denied, for it to count as affirmed or as denied again
SHORTEST_ORDER = 3  # terms in a heading; "Build steps" orders nothing
MOST_SPECIFIC, MOST_REPEATS = 2.0, 2


def share_affirmed(denial: Denial, claim: Claim, idf: Idf) -> float:
    """How much of what is denied a claim affirms."""
    if denial.code:
        return float(denial.code <= claim.code)
    return idf.share(denial.thing, claim.affirmed)


def denies_terms(side: Side, terms: Terms) -> bool:
    denials = (denial for _, claim in side.claims_about(terms) for denial in claim.denials)
    return any(side.idf.share(terms, denial.terms) >= COVERED for denial in denials)


def also_denies(side: Side, denial: Denial) -> bool:
    """Whether a passage rules out the same thing, which makes it agreement in other words."""
    if denial.code:
        return any(denial.code <= own.code for _, claim in side.claims_about(denial.thing) for own in claim.denials)
    return denies_terms(side, denial.thing)


def phrases_of(place: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each preposition with its words."""
    starts = [at for at, token in enumerate(place) if is_preposition(token)]
    return (place[start:end] for start, end in pairwise((*starts, len(place))))


def keeps_clear(side: Side, claim: Claim, denial: Denial) -> bool:
    """Whether it does the thing elsewhere or otherwise: "save times in UTC" obeys "never save times in local time"."""
    if place_code := quoted_code_of(denial.place):
        return place_code.isdisjoint(claim.code)
    own_words = set() if claim.sentence.find("widening") else {token.word for token in claim.standing}
    for phrase in phrases_of(denial.place):
        place = terms_of(phrase) - denial.thing
        if not place or side.idf.share(place, claim.affirmed) >= COVERED:
            continue
        if denies_terms(side, place) or (phrase[0].word in own_words and place.isdisjoint(side.terms)):
            return True
    return False


def meets_condition(side: Side, affirming: Claim, denying: Claim) -> bool:
    """ "Never A without B" is kept by whoever does A with B."""
    if not denying.sentence.find("lacking"):
        return False
    return side.idf.share(denying.conditions, affirming.affirmed | affirming.conditions) >= COVERED


def breaks(does: Side, affirming: Claim, denying: Claim, denial: Denial) -> bool:
    if share_affirmed(denial, affirming, does.idf) < COVERED:
        return False
    unsaid = denial.thing - affirming.affirmed
    # "Do not install with npm" leaves every other way to install.
    if any(term in does.context.tools for term in unsaid) or (unsaid and denies_terms(does, unsaid)):
        return False
    if unsaid and affirming.conditions:
        return False  # the condition may be what sets its case apart
    if denial.code and (quoted_code_of(denying.standing) - denial.code) & affirming.code:
        return False  # it speaks of both the right way and the wrong one
    affirms_it_too = denial.code <= denying.code if denial.code else denial.thing <= denying.affirmed
    if affirms_it_too or also_denies(does, denial):
        return False
    return not keeps_clear(does, affirming, denial) and not meets_condition(does, affirming, denying)


def has_other_verb(affirming: Claim, denial: Denial) -> bool:
    """ "Never hardcode the port" is about hardcoding, however much another sentence says of the port."""
    if denial.preposition and all(token.word != denial.preposition for token in affirming.standing):
        return True
    if denial.code or denial.lead <= affirming.affirmed:
        return False
    # "Keep A in B" does what "never store A in B" forbids.
    place = terms_of(denial.place)
    return not (place and place <= affirming.affirmed and "light-verb" in affirming.standing[0].cues)


def find_opposites(
    does: Side, doing: Statement, bans: Side, ban: Statement
) -> Iterator[tuple[Denial, dict[str, float]]]:
    denying = bans.claim(ban)
    if not denying.denials or denying.is_history or (affirming := does.claim(doing)).is_history:
        return
    if doing.kind == "heading" and (not affirming.directs or len(doing.terms) < SHORTEST_ORDER):
        return  # it only names a subject
    if doing.text.rstrip('"*').endswith("?"):
        return
    idf = does.idf
    for denial in denying.denials:
        if not breaks(does, affirming, denying, denial) or has_other_verb(affirming, denial):
            continue
        times_affirmed = sum(
            statement.part != "why" and share_affirmed(denial, claim, idf) >= COVERED
            for statement, claim in does.claims_about(denial.thing)
        )
        both_ways = any(
            share_affirmed(own, denying, idf) >= COVERED and not also_denies(bans, own)
            for _, claim in does.claims_about(denying.affirmed)
            for own in claim.denials
        )
        reach = denial.scope | denying.conditions
        features = {
            "covered": share_affirmed(denial, affirming, idf),
            "specific": min(MOST_SPECIFIC, idf.weight(denial.thing & affirming.affirmed)),
            "code": bool(denial.code),
            "scope-missed": (1 - idf.share(reach, does.terms)) * min(1.0, idf.weight(reach)),
            "scope-unsaid": 1 - idf.share(denial.scope, affirming.affirmed) if denial.scope else 0,
            "narrower": 1 - idf.share(affirming.conditions, bans.terms) if affirming.conditions else 0,
            "condition-met": idf.share(denying.conditions, affirming.affirmed),
            "prescribes": affirming.directs,
            "orders-it": idf.share(denial.thing, affirming.ordered),
            "forbids": denying.directs or "absolute" in ban.cues,
            "rejects": denial.polarity == "rejects",
            "point": does.is_point(doing),
            "ban-point": bans.is_point(ban),
            "in-title": idf.share(denial.thing, does.head_terms) if does.opens else 0,
            "repeated": min(MOST_REPEATS, times_affirmed - 1),
            "both-ways": both_ways,
            "same-words": set(doing.terms) == set(ban.terms),
            "parallel": idf.share(frozenset(ban.terms), does.terms_around(doing)),
            "subject": idf.share(frozenset(doing.terms), bans.terms_around(ban)),
            "negative": "negation" in doing.cues,
        }
        yield denial, features


def order_features(own: Claim, other: Claim, idf: Idf) -> dict[str, float] | None:
    """None unless the steps match better crossed than straight."""
    if not own.order or not other.order:
        return None

    def likeness(one: Terms, two: Terms) -> float:
        return (idf.share(one, two) + idf.share(two, one)) / 2

    crossed = min(likeness(own.order[0], other.order[1]), likeness(own.order[1], other.order[0]))
    straight = max(likeness(own.order[0], other.order[0]), likeness(own.order[1], other.order[1]))
    if crossed <= straight:
        return None
    return {"crossed": crossed, "straight": straight, "prescribes": sum((own.directs, other.directs))}
