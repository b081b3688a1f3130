"""What shows only with every store in view: stranded stores, shared stores, and a note that many projects repeat."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rapidfuzz.fuzz import ratio, token_sort_ratio

from memlint.agents.claude import store_name
from memlint.analysis.locations import listed, locate_line, locate_statement
from memlint.analysis.topics import holds_one_fact, live_statements, note_type
from memlint.audits.stores import Estate
from memlint.checks.duplicate.repeated_statement import agree
from memlint.model import Document, ParsedStore, Rule, Statement, Violation

ALIKE = 65  # percent, between the names of a project before and after a rename
MOST_HOLDERS = 60  # a word that more notes than this open with is no use for finding a twin

Point = tuple[ParsedStore, Document, Statement]


def heir_of(name: str, empty: Sequence[Path]) -> Path | None:
    """The project with little or no memory that a store's project most likely became."""

    def likeness(project: Path) -> float:
        parent, own = store_name(project.parent), store_name(project.name)
        if name.startswith(parent + "-"):
            old = name[len(parent) + 1 :]
            return 90 if own.strip("-") and (own in old or old in own) else ratio(own, old)
        return 80 if own.strip("-") and name.endswith("-" + own) else 0

    best = max(empty, key=likeness, default=None)
    return best if best and likeness(best) >= ALIKE else None


def about_stores(estate: Estate, stores: Sequence[ParsedStore]) -> Iterator[tuple[ParsedStore, str, Violation]]:
    sizes = {store.source.path: len(store.memory) for store in stores}
    homes = {user: auto for auto, users in estate.users.items() for user in users}
    for store in stores:
        path, location = store.source.path, locate_line(store.memory[0], 0)
        if path in estate.stranded:
            heir = heir_of(path.parent.name, [user for user, auto in homes.items() if sizes.get(auto, 0) < sizes[path]])
            facts = {"name": path.parent.name, "old": str(estate.stranded[path] or path.parent.name)}
            facts |= {"heir": str(heir), "home": str(homes[heir])} if heir else {}
            yield store, "stranded-store", Violation(location, facts, variant="renamed" if heir else "")
        if len(users := estate.users.get(path, [])) > 1:
            yield (
                store,
                "shared-store",
                Violation(location, {"name": path.parent.name, "projects": listed([*map(str, users)])}),
            )


def points(stores: Sequence[ParsedStore]) -> Iterator[Point]:
    """The rules and preferences in private stores. What is committed belongs to its repository, and to its clones."""
    for store in (store for store in stores if store.source.kind == "auto"):
        for doc in store.notes:
            if not doc.tracked and holds_one_fact(doc) and note_type(doc) not in ("project", "reference"):
                claims = (s for s in live_statements(doc) if s.kind in ("text", "item") and len(s.terms) >= 2)
                if claim := next((claim for claim in claims if not claim.part), None):
                    yield store, doc, claim


def repeated(stores: Sequence[ParsedStore], rules: Mapping[str, Rule]) -> Iterator[tuple[ParsedStore, str, Violation]]:
    everything = list(points(stores))
    holders: dict[str, list[int]] = {}
    for number, (_, _, claim) in enumerate(everything):
        for term in set(claim.terms):
            holders.setdefault(term, []).append(number)
    options, taken = rules["repeated-across-projects"].options, set[int]()
    for number, (store, doc, claim) in enumerate(everything):
        rarest = sorted(set(claim.terms), key=lambda term: (len(holders[term]), term))
        shared = Counter(other for term in rarest for other in holders[term][-MOST_HOLDERS:] if other > number)
        twins: dict[Path, Point] = {}
        for other in () if number in taken else sorted(other for other in shared if 2 * shared[other] > len(rarest)):
            its_store, _, its_claim = everything[other]
            alike = token_sort_ratio(" ".join(claim.terms), " ".join(its_claim.terms)) >= options["similarity"]
            # "Answer in French" and "Answer in German" differ in one word each, which a rewording seldom does.
            swapped = len(set(claim.terms) - set(its_claim.terms)) == len(set(its_claim.terms) - set(claim.terms)) == 1
            if alike and not swapped and its_store is not store and other not in taken and agree(claim, its_claim):
                twins.setdefault(its_store.source.path, everything[other])
                taken.add(other)
        if len(twins) + 1 >= max(2, options["projects"]):
            related = tuple(
                locate_statement(its_doc, its_claim, "says the same") for _, its_doc, its_claim in twins.values()
            )
            yield (
                store,
                "repeated-across-projects",
                Violation(locate_statement(doc, claim), {"count": len(twins) + 1}, related[:8]),
            )


def across(
    estate: Estate, stores: Sequence[ParsedStore], rules: Mapping[str, Rule]
) -> Iterator[tuple[ParsedStore, str, Violation]]:
    yield from about_stores(estate, stores)
    # A stranded store and its copy under the new name are one project.
    yield from repeated([store for store in stores if store.source.path not in estate.stranded], rules)
