"""The frozen records that an audit hands to its reports."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Finding, Load, Report


def note_path(store: Path, name: str) -> Path:
    """A store of one file is that file."""
    return store if store.name == name else store / name


class Resolved(NamedTuple):
    """A finding of the last audit that is no longer there."""

    rule: str
    note: str
    message: str


class Changes(NamedTuple):
    """Since the last audit that saw the store. All are empty for a store that none has seen."""

    added: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    new: frozenset[str] = frozenset()  # fingerprints
    resolved: tuple[Resolved, ...] = ()


class StoreAudit(NamedTuple):
    path: Path
    label: str
    agent: str
    kind: str
    project: Path | None
    is_stranded: bool
    ages: tuple[tuple[str, int | None], ...]  # each note, with the days since its last change
    load: Load | None = None
    index_text: str = ""  # masked
    changes: Changes = Changes()
    costs: tuple[tuple[Path, int], ...] = ()  # each file that is loaded at start, with its estimated tokens


class Task(NamedTuple):
    """A finding, and the command that deals with it."""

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

    @property
    def total(self) -> int:
        return self.errors + self.warnings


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
