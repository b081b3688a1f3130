"""Conflicts between statements in different languages, of which only the code, names and numbers can be compared."""

from collections.abc import Iterator

from memlint.analysis.pairs.opposites import also_denies
from memlint.analysis.pairs.sides import Side
from memlint.analysis.retrieval import names_in
from memlint.language.claims import Claim, Denial, terms_of
from memlint.language.tokens import CODE
from memlint.language.values import Value
from memlint.model import Statement

UNITS = frozenset(("time", "size", "percent"))  # the measures that every pack calls the same


def is_plain(side: Side, claim: Claim) -> bool:
    """A condition or an exception might settle the matter, in words that the other side does not share."""
    return not (claim.is_history or claim.conditions or side.makes_exception)


def find_banned_code(
    does: Side, doing: Statement, bans: Side, ban: Statement
) -> Iterator[tuple[Denial, dict[str, float]]]:
    """One orders the very code that the other forbids outright."""
    affirming, denying = does.claim(doing), bans.claim(ban)
    if not (affirming.directs and denying.directs and is_plain(does, affirming) and is_plain(bans, denying)):
        return
    code_terms = terms_of(token for token in denying.sentence.tokens if token.word == CODE)
    for denial in denying.denials:
        is_outright = denial.code and denial.terms <= code_terms
        if is_outright and denial.code <= affirming.code and not also_denies(does, denial):
            yield denial, {"point": does.is_point(doing), "ban-point": bans.is_point(ban)}


def find_named_values(
    one: Side, first: Statement, two: Side, second: Statement
) -> Iterator[tuple[Value, Value, dict[str, float]]]:
    """Each names the same one thing, and gives one number."""
    names = names_in([first])
    own, other = one.claim(first), two.claim(second)
    if len(names) != 1 or names != names_in([second]) or not (is_plain(one, own) and is_plain(two, other)):
        return
    if len(own.counted) != 1 or len(other.counted) != 1:
        return
    mine, theirs = own.counted[0], other.counted[0]
    is_comparable = mine.measures & UNITS == theirs.measures & UNITS and {mine.bound, theirs.bound} != {
        "limit",
        "floor",
    }
    if is_comparable and not one.count_mentions(theirs) and not two.count_mentions(mine):
        yield mine, theirs, {"point": sum((one.is_point(first), two.is_point(second)))}
