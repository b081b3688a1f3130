"""A plan is what a command means to write, as data: it can be shown as a diff, or handed to the writer."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.model import MemlintError, Source, Store

MIXED_LINE_ENDS = "some of its lines end in CR alone, and some do not"


class Change(NamedTuple):
    """A change is to one file. With `after` equal to `before`, the file is only required to be as it was read."""

    path: Path  # It is real, but for a symbolic link that is to be removed.
    before: str | None  # None means that there must be no such file.
    after: str | None  # None removes the file.
    mtime: float | None = None  # A new file gets this time, and is otherwise new today.
    fresh: bool = False  # An edited file keeps its time, unless a person has just rewritten it.
    mode: int | None = None  # A new file gets this mode.


def rewriting(source: Source, text: str, fresh: bool = False) -> Change:
    """A file whose lines end in CR alone is read with LF, and gets its CR back."""
    before = None if source.unsaved else source.cr_text or source.text
    if text == source.text:
        return Change(source.path, before, before)
    if "\n" in source.cr_text:
        raise MemlintError(f"{source.path} was left alone: {MIXED_LINE_ENDS}")
    return Change(source.path, before, text.replace("\n", "\r") if source.cr_text else text, fresh=fresh)


class Plan(NamedTuple):
    title: str  # `memlint undo --list` shows it.
    stores: Sequence[Store]
    changes: Sequence[Change]
    summary: str = ""  # This sentence says what was done.
    remarks: Sequence[str] = ()
    outside: Collection[Path] = ()  # No other file outside the stores may be written.

    @property
    def writes(self) -> list[Change]:
        return [change for change in self.changes if change.before != change.after]


def combined(plans: Sequence[Plan]) -> Plan:
    """The plans for several stores become one change."""
    return Plan(
        "; ".join(plan.title for plan in plans),
        [store for plan in plans for store in plan.stores],
        [change for plan in plans for change in plan.changes],
        ". ".join(plan.summary for plan in plans),
        [remark for plan in plans for remark in plan.remarks],
        [path for plan in plans for path in plan.outside],
    )
