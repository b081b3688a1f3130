"""What a command means to write, as data: it can be shown as a diff, or handed to the writer."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.model import MemlintError, Source, Store

MIXED_LINE_ENDS = "some of its lines end in CR alone, and some do not"


class Change(NamedTuple):
    """One file. With `after` equal to `before` it is only required to be as it was read."""

    path: Path  # real, but for a symbolic link that is to be removed
    before: str | None  # None when there must be no such file
    after: str | None  # None removes it
    mtime: float | None = None  # of a new file, which is otherwise new today
    fresh: bool = False  # an edited file keeps its time, unless a person has just rewritten it
    mode: int | None = None  # of a new file


def rewriting(source: Source, text: str, fresh: bool = False) -> Change:
    """A file whose lines end in CR alone is read with LF, and gets its CR back."""
    if not source.cr_text:
        return Change(source.path, source.text, text, fresh=fresh)
    if text == source.text:
        return Change(source.path, source.cr_text, source.cr_text)
    if has_mixed_line_ends(source):
        raise MemlintError(f"{source.path} was left alone: {MIXED_LINE_ENDS}")
    return Change(source.path, source.cr_text, text.replace("\n", "\r"), fresh=fresh)


def has_mixed_line_ends(source: Source) -> bool:
    return "\n" in source.cr_text


class Plan(NamedTuple):
    title: str  # as `memlint undo --list` shows it
    stores: Sequence[Store]
    changes: Sequence[Change]
    summary: str = ""  # a sentence on what was done
    remarks: Sequence[str] = ()  # what else the user should know
    instruction: Path | None = None  # the one file outside the stores that may be written

    @property
    def writes(self) -> list[Change]:
        return [change for change in self.changes if change.before != change.after]


def combined(plans: Sequence[Plan]) -> Plan:
    """The plans for several stores as one change."""
    return Plan(
        "; ".join(plan.title for plan in plans),
        [store for plan in plans for store in plan.stores],
        [change for plan in plans for change in plan.changes],
        ". ".join(plan.summary for plan in plans),
        [remark for plan in plans for remark in plan.remarks],
    )
