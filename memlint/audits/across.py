"""What shows only with every store in view: stranded stores, shared stores, and a note that many projects repeat."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rapidfuzz.fuzz import ratio, token_sort_ratio

from memlint.agents.claude import store_name
from memlint.analysis.locations import listed, locate, locate_line
from memlint.analysis.pairs.scopes import differ_in_detail
from memlint.audits.stores import Estate
from memlint.model import Location, Rule, Violation
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Sentence

# How alike the names of a project are before and after a rename, in percent.
ALIKE = 65
ONE_WITHIN_THE_OTHER = 90
SAME_NAME_ELSEWHERE = 80
MOST_HOLDERS = 60  # a word that more notes than this open with is no use for finding a twin
MOST_TWINS_SHOWN = 8

RuleViolation = tuple[ParsedStore, str, Violation]


def likeness(name: str, project: Path) -> float:
    """How likely it is that the store of this name was a project's before a rename or a move."""
    parent, own = store_name(project.parent), store_name(project.name)
    if not own.strip("-"):
        return 0
    if name.startswith(f"{parent}-"):
        old = name.removeprefix(f"{parent}-")
        return ONE_WITHIN_THE_OTHER if own in old or old in own else ratio(own, old)
    return SAME_NAME_ELSEWHERE if name.endswith(f"-{own}") else 0


def heir_of(name: str, candidates: Sequence[Path]) -> Path | None:
    """The project with little or no memory that a store's project most likely became."""
    best = max(candidates, key=lambda project: likeness(name, project), default=None)
    return best if best and likeness(name, best) >= ALIKE else None


def about_stores(estate: Estate, stores: Sequence[ParsedStore]) -> Iterator[RuleViolation]:
    sizes = {store.source.path: len(store.memory) for store in stores}
    homes = {user: auto for auto, users in estate.users.items() for user in users}
    for store in stores:
        path, location = store.source.path, locate_line(store.memory[0], 0)
        name = path.parent.name
        if path in estate.stranded:
            heir = heir_of(name, [user for user, auto in homes.items() if sizes.get(auto, 0) < sizes[path]])
            facts = {"name": name, "old": str(estate.stranded[path] or name)}
            if heir:
                facts |= {"heir": str(heir), "home": str(homes[heir])}
            yield store, "stranded-store", Violation(location, facts, variant="renamed" if heir else "")
        if store.source.unloaded:
            yield store, "unloaded-store", Violation(location, {"name": path.name, "reason": store.source.unloaded})
        users = [str(user) for user in estate.users.get(path, [])]
        if len(users) > 1:
            yield store, "shared-store", Violation(location, {"name": name, "projects": listed(users)})


def points(stores: Sequence[ParsedStore]) -> Iterator[tuple[ParsedStore, Sentence]]:
    """The rules and preferences in private stores. What is committed belongs to its repository, and to its clones."""
    for store in (store for store in stores if store.source.kind == "auto"):
        for doc in store.notes:
            if doc.holds_one_fact and doc.type not in ("project", "reference") and not store.ages.is_tracked(doc):
                claims = (one for one in doc.sentences if one.kind in ("text", "item") and len(one.terms) >= 2)
                if claim := next((claim for claim in claims if not claim.part and claim.is_live), None):
                    yield store, claim


def say_the_same(one: Sentence, other: Sentence, similarity: float) -> bool:
    # "Answer in French" and "Answer in German" differ in one word each, which a rewording seldom does.
    if len(set(one.terms) - set(other.terms)) == len(set(other.terms) - set(one.terms)) == 1:
        return False
    if differ_in_detail(one, other):
        return False
    return token_sort_ratio(" ".join(one.terms), " ".join(other.terms)) >= similarity


def repeated(stores: Sequence[ParsedStore], rules: Mapping[str, Rule]) -> Iterator[RuleViolation]:
    options = rules["repeated-across-projects"].options
    everything = list(points(stores))
    holders: dict[str, list[int]] = {}
    for number, (_, claim) in enumerate(everything):
        for term in set(claim.terms):
            holders.setdefault(term, []).append(number)
    taken: set[int] = set()
    for number, (store, claim) in enumerate(everything):
        if number in taken:
            continue
        terms = set(claim.terms)
        shared = Counter(other for term in terms for other in holders[term][-MOST_HOLDERS:] if other > number)
        twins: dict[Path, Location] = {}
        for other in sorted(other for other in shared if 2 * shared[other] > len(terms) and other not in taken):
            its_store, its_claim = everything[other]
            if its_store is not store and say_the_same(claim, its_claim, options["similarity"]):
                twins.setdefault(its_store.source.path, locate(its_claim, "says the same"))
                taken.add(other)
        if twins and len(twins) + 1 >= options["projects"]:
            related = tuple(twins.values())[:MOST_TWINS_SHOWN]
            violation = Violation(locate(claim), {"count": len(twins) + 1}, related)
            yield store, "repeated-across-projects", violation


def across(estate: Estate, stores: Sequence[ParsedStore], rules: Mapping[str, Rule]) -> Iterator[RuleViolation]:
    yield from about_stores(estate, stores)
    # A stranded store and its copy under the new name are one project.
    yield from repeated([store for store in stores if store.source.path not in estate.stranded], rules)
