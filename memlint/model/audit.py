"""An audit hands these frozen records to its reports."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Finding, Load, Report

# A finding of the last audit that is not in this one has one of these fates. Only the first means that it was cured.
FATES = {
    "resolved": "resolved",
    "kept": "kept",
    "dismissed": "dismissed by the judge",
    "suppressed": "suppressed",
    "doubtful": "now doubtful",
    "unreported": "no longer reported",
}
# The count of "before", plus that of "new", minus those of the fates, is that of "now".
COUNTS = ("before", "new", *FATES, "now")


def note_path(store: Path, name: str) -> Path:
    """A store of one file is that file."""
    return store if store.name == name else store / name


class PastFinding(NamedTuple):
    rule: str
    note: str
    message: str
    fate: str


class Changes(NamedTuple):
    """These are the changes to a store since the audit that this one is compared with."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    gone: tuple[str, ...]  # These notes are lost.
    retired: Mapping[str, str]  # These were moved, or removed on purpose. Each has the reason.
    new: frozenset[str]  # These are fingerprints.
    closed: tuple[PastFinding, ...]
    counts: Counter[str]  # Each finding counts by itself, under its severity and under the COUNTS.

    @property
    def resolved(self) -> tuple[PastFinding, ...]:
        return tuple(one for one in self.closed if one.fate == "resolved")


class StoreAudit(NamedTuple):
    path: Path
    label: str
    agent: str
    kind: str
    project: Path | None
    is_stranded: bool
    changes: Changes
    ages: tuple[tuple[str, int | None], ...] = ()  # each note, with the days since its last change
    load: Load | None = None
    index_text: str = ""  # masked
    costs: tuple[tuple[Path, int], ...] = ()  # each file that is loaded at start, with its estimated tokens
    is_unloaded: bool = False

    @property
    def is_idle(self) -> bool:
        """No session loads an idle store."""
        return self.is_stranded or self.is_unloaded

    @property
    def lost_lines(self) -> range:
        return self.load.lost_lines if self.load else range(0)


class Task(NamedTuple):
    """A task is a finding with the command that deals with it."""

    finding: Finding
    command: str
    is_new: bool

    @property
    def marks(self) -> list[str]:
        marks = {"new": self.is_new, "loaded in every session": self.finding.at_start}
        return [mark for mark, applies in marks.items() if applies]


class Tally(NamedTuple):
    day: date
    notes: int
    errors: int
    warnings: int
    hints: int | None = None  # Release 0.2 counted none, and took a group of findings for one.

    @property
    def total(self) -> int:
        return self.errors + self.warnings + (self.hints or 0)


class Audit(NamedTuple):
    report: Report
    stores: tuple[StoreAudit, ...]  # the worst first
    tasks: tuple[Task, ...]  # the most harmful first
    top: tuple[tuple[Task, int], ...]  # those most worth doing, each with how many more are like it
    trend: tuple[Tally, ...]  # ends with this audit
    previous: date | None  # the day of the audit that this one is compared with
    home: Path
    unjudged: int = 0  # memory files that no judge has read as they are now

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.report.findings

    @property
    def counts(self) -> Counter[str]:
        return sum((store.changes.counts for store in self.stores), Counter[str]())
