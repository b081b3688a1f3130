"""Stranded stores, shared stores and a note that many projects repeat show only with every store in view."""

from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extract_iter

from memlint.analysis.locations import listed, locate, locate_line
from memlint.analysis.pairs.scopes import differ_in_detail
from memlint.audits.stores import Estate, list_heirs
from memlint.model import Rule, Violation
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Sentence

MOST_TWINS_SHOWN = 8

RuleViolation = tuple[ParsedStore, str, Violation]


def about_stores(estate: Estate, stores: Sequence[ParsedStore]) -> Iterator[RuleViolation]:
    sizes = {store.source.path: len(store.memory) for store in stores}
    homes = {user: auto for auto, users in estate.users.items() for user in users}
    for store in stores:
        path, location = store.source.path, locate_line(store.memory[0], 0)
        name = path.parent.name
        if path in estate.stranded:
            heirs = list_heirs(path, (user for user, auto in homes.items() if sizes.get(auto, 0) < sizes[path]))
            facts = {"name": name, "old": str(estate.stranded[path] or name)}
            if len(heirs) == 1:
                facts["heir"] = str(heirs[0])
            yield store, "stranded-store", Violation(location, facts, variant="renamed" if "heir" in facts else "")
        if store.source.unloaded:
            yield store, "unloaded-store", Violation(location, {"name": path.name, "reason": store.source.unloaded})
        users = [str(user) for user in estate.users.get(path, [])]
        if len(users) > 1:
            yield store, "shared-store", Violation(location, {"name": name, "projects": listed(users)})


def points(stores: Sequence[ParsedStore]) -> Iterator[tuple[ParsedStore, Sentence]]:
    """These are the rules and preferences in private stores. What is committed belongs to its repository."""
    for store in (store for store in stores if store.source.kind == "auto"):
        for doc in store.notes:
            if doc.holds_one_fact and doc.type not in ("project", "reference") and not store.ages.is_tracked(doc):
                claims = (one for one in doc.sentences if one.kind in ("text", "item") and len(one.terms) >= 2)
                if claim := next((claim for claim in claims if not claim.part and claim.is_live), None):
                    yield store, claim


def may_say_the_same(one: Sentence, other: Sentence) -> bool:
    # "Answer in French" and "Answer in German" differ in one word each, which a rewording seldom does.
    if len(set(one.terms) - set(other.terms)) == len(set(other.terms) - set(one.terms)) == 1:
        return False
    return not differ_in_detail(one, other)


def across(estate: Estate, stores: Sequence[ParsedStore], rules: Mapping[str, Rule]) -> Iterator[RuleViolation]:
    yield from about_stores(estate, stores)
    options = rules["repeated-across-projects"].options
    # A stranded store and its copy under the new name are one project.
    homes = {claim: store for store, claim in points([one for one in stores if one.source.path not in estate.stranded])}
    left = {claim: " ".join(sorted(claim.terms)) for claim in homes}
    for claim, store in ((claim, store) for claim, store in homes.items() if claim in left):
        close = extract_iter(left.pop(claim), left, scorer=ratio, score_cutoff=options["similarity"])
        same = [other for _, _, other in close if homes[other] is not store and may_say_the_same(claim, other)]
        twins = {homes[other].source.path: locate(other, "says the same") for other in same}
        for other in same:
            del left[other]
        if twins and len(twins) + 1 >= options["projects"]:
            related = tuple(twins.values())[:MOST_TWINS_SHOWN]
            yield store, "repeated-across-projects", Violation(locate(claim), {"count": len(twins) + 1}, related)
