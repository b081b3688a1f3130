"""Applies fixes to drafts of the stores, round after round, until none is left."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.engine.linter import Linter, parse_stores, run_rules
from memlint.engine.reporting import apply_suppressions, confident
from memlint.engine.reviews import not_kept
from memlint.fixes import drafts
from memlint.fixes.offers import PLANNERS, fixes
from memlint.fixes.writer import Change
from memlint.model import Finding, ParsedStore, Store

MOST_ROUNDS = 25


class Outcome(NamedTuple):
    changes: list[Change]
    made: list[tuple[Finding, str]]  # with what was done about each


def errors(found: Sequence[Finding]) -> Counter[str]:
    return Counter(finding.rule for finding in found if finding.severity == "error")


def fixed(linter: Linter, store: Store, unsafe: bool) -> Outcome:
    # Findings of one category and cause are merged, so a fixable one needs its whole category to come out the same.
    needed = {rule.category for rule in linter.rules if rule.id in PLANNERS or rule.severity == "error"}
    linter = linter._replace(rules=tuple(rule for rule in linter.rules if rule.category in needed))

    def look(draft: Store) -> tuple[list[ParsedStore], list[Finding]]:
        stores = parse_stores(linter, [draft])
        found = apply_suppressions(linter, stores, run_rules(linter, stores))
        return stores, not_kept(linter, stores, confident(linter, found))

    draft, (stores, found) = store, look(store)
    made: list[tuple[Finding, str]] = []
    twins: set[Path] = set()
    for _ in range(MOST_ROUNDS):
        planned = [(one, fix) for one, fix in fixes(linter, stores, found) if fix and (unsafe or fix.safety == "safe")]
        # The cure of an overflow rewrites the index, so it waits until nothing else is left to do there.
        others = [pair for pair in planned if pair[0].rule != "index-overflow"]
        chosen = drafts.compatible(draft, (fix for _, fix in others or planned))
        if not chosen:
            break
        following = drafts.after(draft, chosen)
        stores, left = look(following)
        if errors(left) - errors(found):
            if not unsafe:
                break
            unsafe = False  # the safe ones may still be sound
            continue
        taken = set(map(id, chosen))
        made += [(one, fix.description) for one, fix in planned if id(fix) in taken]
        twins |= {edit.path for fix in chosen for edit in fix.needs}
        draft, found = following, left
    return Outcome(drafts.changes(store, draft, twins) if made else [], made)
