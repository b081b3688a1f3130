"""The judge's step of `check` and `audit`."""

import os
from collections.abc import Callable, Iterator, Sequence

from memlint.engine.linter import Linter
from memlint.judge.verdicts import DAMAGED, read_record
from memlint.model import Finding, Judge, ParsedStore
from memlint.stores.verdict_files import committed_path, state_path, verdict_files

Batch = tuple[Linter, Sequence[ParsedStore], Sequence[Finding]]


def with_verdicts(batches: Sequence[Batch], judge: Judge | None, notify: Callable[[str], None]) -> list[list[Finding]]:
    """The findings of each batch as the stored verdicts leave them, once any judge has added to those."""
    if judge:
        from memlint.judge.rounds import hold_round

        hold_round(batches, judge, notify)
    return [with_stored_verdicts(*batch, dismiss=not (judge and judge.ignore_dismissals)) for batch in batches]


def with_stored_verdicts(
    linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding], dismiss: bool = True
) -> list[Finding]:
    if not any(map(os.path.lexists, verdict_files((store.source for store in stores), linter.env))):
        return list(found)
    from memlint.judge.opinion import apply_verdicts

    return apply_verdicts(linter, stores, found, dismiss)


def verdict_notices(linter: Linter, stores: Sequence[ParsedStore]) -> Iterator[str]:
    """A file of verdicts that needs mending stops no check, so the report names it."""
    for path in dict.fromkeys(committed_path(store.source) for store in stores):
        reading = read_record(path)
        if reading.is_damaged:
            yield f"{path} {DAMAGED}, so its verdicts were not used; restore or delete it."
        if reading.has_conflict:
            yield f"{path} has a merge conflict. Both sides were used; `memlint check --update-verdicts` joins them."
    for store in stores:
        if read_record(state_path(store.source, linter.env)).is_damaged:
            yield f"Your file of verdicts on {store.source.path} {DAMAGED}; `--forget-verdicts` deletes it."


def unjudged_notes(linter: Linter, stores: Sequence[ParsedStore]) -> int:
    """How many notes and indexes have words that no judge has read."""
    from memlint.judge.project import group_projects

    return sum(len(project.list_unread()) for project in group_projects(stores, linter.env))
