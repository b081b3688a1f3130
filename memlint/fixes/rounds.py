"""Applies fixes to drafts of a store, round after round, until none is left that the guard lets through."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.engine.linter import Linter
from memlint.fixes import drafts
from memlint.fixes.context import FULL, ROOMY, FixContext
from memlint.fixes.edits import Fix, letters_of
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


def split_by_suspicion(batch: list[Planned], harms: Sequence[Harm]) -> tuple[list[Planned], list[Planned]]:
    """The fixes that write a harmed finding's words, or else touch its files, and the others; failing that, halves."""
    passages = {passage for harm in harms for passage in harm.passages if passage}
    files = {side.path for harm in harms for side in (harm.finding.location, *harm.finding.related)}

    def writes_passage(finding: Finding, fix: Fix) -> bool:
        written = letters_of("".join(edit.text for edit in fix.edits))
        return any(passage in written for passage in passages)

    def touches_file(finding: Finding, fix: Fix) -> bool:
        return not files.isdisjoint({finding.path, *fix.removed, *(edit.path for edit in fix.edits)})

    for is_suspect in (writes_passage, touches_file):
        suspects = [pair for pair in batch if is_suspect(*pair)]
        if 0 < len(suspects) < len(batch):
            return suspects, [pair for pair in batch if not is_suspect(*pair)]
    half = len(batch) // 2
    return batch[half:], batch[:half]


class Rounds:
    def __init__(self, store: Store, examiner: Examiner, unsafe: bool) -> None:
        self.examiner, self.unsafe = examiner, unsafe
        self.draft, self.examined = store, examiner.examine(store)
        self.made: list[Planned] = []
        self.refused: dict[Hashable, tuple[Finding, Sequence[Harm]]] = {}
        self.has_old_refusals = False  # whether the draft has changed since one of them

    def makes_room(self, finding: Finding) -> bool:
        return kind_of(self.examiner.linter, finding) == "index-limit"

    def identity(self, finding: Finding, fix: Fix) -> Hashable:
        """Room can be made in another way, around what was harmed. Any other finding has one fix."""
        return fix.edits if self.makes_room(finding) else finding.fingerprint

    def plan_or_retry(self) -> list[Planned]:
        """A refused fix may be harmless on a later draft. It gets its next trial when nothing else is left."""
        if (planned := self.plan()) or not self.has_old_refusals:
            return planned
        self.refused, self.has_old_refusals = {}, False
        return self.plan()

    def plan(self) -> list[Planned]:
        """The fixes that can be made together."""
        linter = self.examiner.linter
        harms = (harm for _, harms in self.refused.values() for harm in harms)
        protected = {passage for harm in harms for passage in harm.passages if passage}
        # New lines must not use up the room that has just been made.
        full = ROOMY if any(self.makes_room(finding) for finding, _ in self.made) else FULL
        context = FixContext(self.examined.store, linter, protected, full)
        planned = []
        for finding in self.examiner.to_fix(self.examined):
            fix = fix_for(context, finding)
            if fix and (self.unsafe or fix.safety == "safe") and self.identity(finding, fix) not in self.refused:
                planned.append((finding, fix))
        # Making room rewrites the index, so it waits until nothing else is left to do there.
        planned = [pair for pair in planned if not self.makes_room(pair[0])] or planned
        chosen = set(map(id, drafts.compatible(self.draft, (fix for _, fix in planned), full)))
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
                self.refused |= {self.identity(finding, fix): (finding, harms) for finding, fix in batch}
        if accepted:
            self.draft, self.examined = result
            self.made += accepted
            if any(self.makes_room(finding) for finding, _ in accepted):
                self.refused.clear()  # the index is another now
            self.has_old_refusals = bool(self.refused)


def fix_store(store: Store, examiner: Examiner, unsafe: bool) -> Outcome:
    rounds = Rounds(store, examiner, unsafe)
    for _ in range(MOST_ROUNDS):
        if not (planned := rounds.plan_or_retry()):
            break
        rounds.make_harmless(planned)
    needed: set[Path] = {edit.path for _, fix in rounds.made for edit in fix.needs}
    withheld = {finding.fingerprint: (finding, str(harms[0])) for finding, harms in rounds.refused.values()}
    return Outcome(
        drafts.changes(store, rounds.draft, needed) if rounds.made else [],
        [(finding, fix.description) for finding, fix in rounds.made],
        list(withheld.values()),
    )
