"""Applies fixes to drafts of a store, round after round, until none is left that the guard lets through."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.engine.linter import Linter
from memlint.fixes import drafts
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.guard import Examined, Harm, harm_of
from memlint.fixes.offers import fix_for, kind_of
from memlint.fixes.plans import Change
from memlint.model import Finding, Store

MOST_ROUNDS = 25
MOST_TRIALS = 30  # in a round; each is a check of the whole store

Planned = tuple[Finding, Fix]


class Examiner(NamedTuple):
    """How a draft is checked."""

    linter: Linter
    examine: Callable[[Store], Examined]  # with every rule whose findings the guard watches
    to_fix: Callable[[Examined], Sequence[Finding]]


class Outcome(NamedTuple):
    changes: list[Change]
    made: list[tuple[Finding, str]]  # with what was done about each
    withheld: list[tuple[Finding, str]]  # with the harm that its fix would do


def identity(finding: Finding, fix: Fix) -> Hashable:
    return finding.fingerprint, fix.edits, fix.removed


def split_by_suspicion(batch: list[Planned], harms: Sequence[Harm]) -> tuple[list[Planned], list[Planned]]:
    """The fixes that touch a harmed finding's files, and the others; where that parts nothing, two halves."""
    files = {side.path for harm in harms for side in (harm.finding.location, *harm.finding.related)}
    suspects: list[Planned] = []
    others: list[Planned] = []
    for finding, fix in batch:
        touched = {finding.path, *fix.removed, *(edit.path for edit in fix.edits)}
        (others if files.isdisjoint(touched) else suspects).append((finding, fix))
    half = len(batch) // 2
    return (suspects, others) if suspects and others else (batch[half:], batch[:half])


class Rounds:
    def __init__(self, store: Store, examiner: Examiner, unsafe: bool) -> None:
        self.examiner, self.unsafe = examiner, unsafe
        self.draft, self.examined = store, examiner.examine(store)
        self.made: list[Planned] = []
        self.refused: dict[Hashable, tuple[Finding, Sequence[Harm]]] = {}  # on the present draft

    def plan(self) -> list[Planned]:
        """The fixes that can be made together."""
        linter = self.examiner.linter
        harms = (harm for _, harms in self.refused.values() for harm in harms)
        context = FixContext(self.examined.store, linter, {p for harm in harms for p in harm.passages if p})
        planned = []
        for finding in self.examiner.to_fix(self.examined):
            fix = fix_for(context, finding)
            if fix and (self.unsafe or fix.safety == "safe") and identity(finding, fix) not in self.refused:
                planned.append((finding, fix))
        # Making room rewrites the index, so it waits until nothing else is left to do there.
        planned = [pair for pair in planned if kind_of(linter, pair[0]) != "index-limit"] or planned
        chosen = set(map(id, drafts.compatible(self.draft, (fix for _, fix in planned))))
        return [(finding, fix) for finding, fix in planned if id(fix) in chosen]

    def make_harmless(self, planned: list[Planned]) -> None:
        """All are tried at once. Only if that does harm are they tried in parts."""
        accepted: list[Planned] = []
        result, pending, trials = (self.draft, self.examined), [planned], 0
        while pending:
            batch, trials = pending.pop(), trials + 1
            draft = drafts.after(self.draft, [fix for _, fix in accepted + batch])
            examined = self.examiner.examine(draft)
            harms = harm_of(self.examiner.linter, self.examined, examined, accepted + batch)
            if not harms:
                accepted, result = accepted + batch, (draft, examined)
            elif len(batch) > 1 and trials < MOST_TRIALS:
                pending += split_by_suspicion(batch, harms)
            else:
                self.refused |= {identity(finding, fix): (finding, harms) for finding, fix in batch}
        if accepted:
            self.draft, self.examined = result
            self.made += accepted
            self.refused.clear()


def fix_store(store: Store, examiner: Examiner, unsafe: bool) -> Outcome:
    rounds = Rounds(store, examiner, unsafe)
    for _ in range(MOST_ROUNDS):
        if not (planned := rounds.plan()):
            break
        rounds.make_harmless(planned)
    needed: set[Path] = {edit.path for _, fix in rounds.made for edit in fix.needs}
    withheld = {finding.fingerprint: (finding, str(harms[0])) for finding, harms in rounds.refused.values()}
    return Outcome(
        drafts.changes(store, rounds.draft, needed) if rounds.made else [],
        [(finding, fix.description) for finding, fix in rounds.made],
        list(withheld.values()),
    )
