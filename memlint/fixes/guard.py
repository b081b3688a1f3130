"""Compares the findings before and after some fixes: none may vanish while its words remain, and none may be new."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from memlint.engine.linter import Linter
from memlint.fixes.edits import Edit, Fix, edited, letters_of
from memlint.fixes.offers import kind_of
from memlint.model import ABOUT_A_PASSAGE, TWO_SIDED, Finding, Location
from memlint.stores.documents import ParsedStore

# These are about the store as a whole, so an edit elsewhere can truly cure them.
CURED_FROM_AFAR = ("index-limit", "unlisted-note", "unused-suppression", "listed-twice")

Mark = tuple[str, str | Path]  # a category or rule, with the letters of a passage or the path of a one-fact note


class Examined:
    """A store or a draft of it, with what a check reports there."""

    def __init__(self, store: ParsedStore, findings: Sequence[Finding]) -> None:
        self.store, self.findings = store, findings
        self.docs = {doc.path: doc for doc in store.memory}

    @cached_property
    def letters(self) -> dict[Path, str]:
        return {path: letters_of(doc.text) for path, doc in self.docs.items()}

    def count(self, passage: str) -> int:
        return sum(letters.count(passage) for letters in self.letters.values())

    def passage(self, side: Location, edits: Sequence[Edit] = ()) -> str:
        """Its letters, as they are once those of the edits that lie inside it are made."""
        inner = (e for e in edits if e.path == side.path and side.start <= e.start <= e.end <= side.end and e.text)
        moved = [edit._replace(start=edit.start - side.start, end=edit.end - side.start) for edit in inner]
        return letters_of(edited(self.docs[side.path].text[side.start : side.end], moved))

    def sides(self, finding: Finding) -> list[Location]:
        return [side for side in (finding.location, *finding.related) if side.path in self.docs]

    def marks(
        self, finding: Finding, edits: Sequence[Edit] = (), homes: Collection[tuple[Path, str]] = ()
    ) -> set[Mark]:
        """By which a finding is known again. `homes` are the notes that text has moved to, with their letters."""
        sides = self.sides(finding)
        passages = {self.passage(side, made) for side in sides for made in ((), edits)}
        notes = {side.path for side in sides if self.docs[side.path].holds_one_fact}
        notes.update(path for path, letters in homes for passage in passages if passage and passage in letters)
        # Several rules of such a category report one fault, and which of them leads may change with a word.
        family = finding.category if finding.category in ABOUT_A_PASSAGE else finding.rule
        marks: list[str | Path] = [*passages, *notes]
        return {(family, mark) for mark in marks} or {(family, finding.fingerprint)}


class Harm(NamedTuple):
    finding: Finding
    is_new: bool  # or else it is hidden
    passages: frozenset[str]

    def __str__(self) -> str:
        what = "cause" if self.is_new else "hide"
        return f"it would {what} a finding of {self.finding.rule} in {self.finding.path.name}"


def is_cured(finding: Finding, before: Examined, after: Examined, edits: Sequence[Edit]) -> bool:
    """Whether its words, or those of its other side, have left the store."""
    for side in before.sides(finding)[: 2 if finding.category in TWO_SIDED else 1]:
        old, new = before.passage(side), before.passage(side, edits)
        if side.path not in after.docs or after.count(new) < (before.count(old) if new == old else 1):
            return True
    return False


def may_vanish(linter: Linter, finding: Finding) -> bool:
    return finding.category == "advice" or kind_of(linter, finding) in CURED_FROM_AFAR


def is_past_the_cut(finding: Finding, before: Examined) -> bool:
    store = before.store.source
    in_index = store.index and store.index.path == finding.path
    return bool(in_index and store.load and finding.location.line in store.load.lost_lines)


def may_appear(finding: Finding, before: Examined, grown: Collection[Path], cures_errors: bool) -> bool:
    """`grown` are the files that have gained words."""
    if finding.severity == "info":
        return True
    if finding.category == "index":  # it names the lost lines, which shift with every edit
        return any(old.rule == finding.rule for old in before.findings)
    # Moving words makes no conflict or repeat, but may bring one to light. That is no reason to leave an error.
    # Nor is one between untouched files, where only the weights of words have shifted.
    is_elsewhere = all(side.path not in grown for side in (finding.location, *finding.related))
    return finding.category in TWO_SIDED and (cures_errors or is_elsewhere)


def new_findings(before: Examined, after: Examined) -> list[Finding]:
    """Those whose rule had nothing to say of their words or their note before, wherever these stood."""
    known = {(finding.rule, mark) for finding in before.findings for mark in before.marks(finding)}
    return [one for one in after.findings if known.isdisjoint((one.rule, mark) for mark in after.marks(one))]


def harm_of(linter: Linter, before: Examined, after: Examined, made: Sequence[tuple[Finding, Fix]]) -> list[Harm]:
    edits = [edit for _, fix in made for edit in fix.edits]
    targets = {finding.fingerprint for finding, _ in made}
    grown = {path for path in after.docs if path not in before.docs} | {edit.path for edit in edits if edit.text}
    homes = [(path, after.letters[path]) for path in grown if after.docs[path].holds_one_fact]
    old = [(finding, before.marks(finding, edits, homes)) for finding in before.findings]
    new = [(finding, after.marks(finding)) for finding in after.findings]
    old_marks, new_marks = (set().union(*(marks for _, marks in side)) for side in (old, new))

    cures_errors = all(finding.severity == "error" for finding, _ in made)
    makes_room = any(kind_of(linter, finding) == "index-limit" for finding, _ in made)
    harms = []
    # A warning that has become a mere hint is as good as gone.
    warned_marks = set().union(*(marks for finding, marks in new if finding.severity != "info"))
    for finding, marks in old:
        # An index is held to be stale sooner than a note is. That is no reason to leave its lost lines out of reach.
        if makes_room and finding.category == "stale" and is_past_the_cut(finding, before):
            continue
        still_there = new_marks if finding.severity == "info" else warned_marks
        is_gone = finding.fingerprint not in targets and marks.isdisjoint(still_there)
        if is_gone and not may_vanish(linter, finding) and not is_cured(finding, before, after, edits):
            harms.append(Harm(finding, False, frozenset(map(before.passage, before.sides(finding)))))
    for finding, marks in new:
        if marks.isdisjoint(old_marks) and not may_appear(finding, before, grown, cures_errors):
            harms.append(Harm(finding, True, frozenset(map(after.passage, after.sides(finding)))))
    return harms
