"""The signs that one statement prescribes what another rules out, or the same steps in the opposite order."""

from collections.abc import Iterator

from memlint.analysis.pairs.passages import Corpus, Terms
from memlint.analysis.pairs.sides import Side
from memlint.language.claims import Claim, Denial
from memlint.model import Statement

COVERED = 0.6


def rules_out(denial: Denial, claim: Claim, corpus: Corpus) -> float:
    """How much of what is denied a claim affirms."""
    if denial.code:
        return float(denial.code <= claim.code)
    return corpus.share(denial.thing, claim.affirmed)


def also_denies(side: Side, denial: Denial, corpus: Corpus) -> bool:
    """Whether a passage rules out the same thing, which makes it agreement in other words."""
    return any(
        denial.code <= own.code if denial.code else corpus.share(denial.thing, own.thing | own.scope) >= COVERED
        for _, claim in side.mentioning(denial.thing)
        for own in claim.denials
    )


def opposite(
    does: Side, doing: Statement, bans: Side, ban: Statement, corpus: Corpus
) -> Iterator[tuple[Denial, dict[str, float]]]:
    denying = bans.claim(ban)
    if not denying.denials or denying.is_history or (affirming := does.claim(doing)).is_history:
        return
    for denial in denying.denials:
        covered = rules_out(denial, affirming, corpus)
        affirms_it_too = denial.code <= denying.code if denial.code else denial.thing <= denying.affirmed
        # "Do not install with npm" leaves every other way to install.
        if any(term in does.context.tools for term in denial.thing - affirming.affirmed):
            continue
        if covered < COVERED or affirms_it_too or also_denies(does, denial, corpus):
            continue
        affirmed = [
            s for s, c in does.mentioning(denial.thing) if s.part != "why" and rules_out(denial, c, corpus) >= COVERED
        ]
        both_ways = any(
            rules_out(own, denying, corpus) >= COVERED and not also_denies(bans, own, corpus)
            for _, claim in does.mentioning(denying.affirmed)
            for own in claim.denials
        )
        reach = denial.scope | denying.conditions
        yield (
            denial,
            {
                "covered": covered,
                "specific": min(2.0, corpus.weight(denial.thing & affirming.affirmed)),
                "code": bool(denial.code),
                "scope-missed": (1 - corpus.share(reach, does.passage.terms)) * min(1.0, corpus.weight(reach)),
                "narrower": (1 - corpus.share(affirming.conditions, bans.passage.terms)) * bool(affirming.conditions),
                # "Never A without B" is kept by whoever does A with B.
                "condition-met": corpus.share(denying.conditions, affirming.affirmed),
                "prescribes": affirming.directs,
                "forbids": denying.directs or "absolute" in ban.cues,
                "rejects": denial.polarity == "rejects",
                "point": does.is_point(doing),
                "ban-point": bans.is_point(ban),
                "in-title": corpus.share(denial.thing, does.head) * does.passage.opens,
                "repeated": min(2, len(affirmed) - 1),
                "both-ways": both_ways,
                "parallel": corpus.share(frozenset(ban.terms), does.around(doing)),
                "subject": corpus.share(frozenset(doing.terms), bans.around(ban)),
                "negative": "negation" in doing.cues,
            },
        )


def reversed_order(own: Claim, other: Claim, corpus: Corpus) -> dict[str, float] | None:
    if not own.order or not other.order:
        return None

    def alike(one: Terms, two: Terms) -> float:
        return (corpus.share(one, two) + corpus.share(two, one)) / 2

    crossed = min(alike(own.order[0], other.order[1]), alike(own.order[1], other.order[0]))
    straight = max(alike(own.order[0], other.order[0]), alike(own.order[1], other.order[1]))
    features = {"crossed": crossed, "straight": straight, "prescribes": own.directs + other.directs}
    return features if crossed > straight else None
