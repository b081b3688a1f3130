"""This is the judge's step of a check. A run with no judge and no verdicts imports little else of this package."""

from collections.abc import Callable, Iterator, Sequence

from memlint.engine.linter import Linter
from memlint.engine.options import JUDGED
from memlint.judge.project import group_projects
from memlint.judge.verdicts import DAMAGED, read_record
from memlint.model import Finding, Judge
from memlint.stores.documents import ParsedStore
from memlint.stores.verdict_files import committed_path, state_path

Batch = tuple[Linter, Sequence[ParsedStore], Sequence[Finding]]


def with_verdicts(batches: Sequence[Batch], judge: Judge | None, notify: Callable[[str], None]) -> list[list[Finding]]:
    """Any judge first adds to the stored verdicts, and then those are applied to the findings of each batch."""
    if judge and batches:
        from memlint.judge.rounds import hold_round, update_committed

        hold_round([one for batch in batches for one in group_projects(*batch)], judge, batches[0][0].env, notify)
        if judge.update_committed:
            # A project reads its verdicts once, so it is made anew to get the latest.
            update_committed([one for batch in batches for one in group_projects(*batch)], notify)
    return [with_stored_verdicts(*batch, dismiss=not (judge and judge.ignore_dismissals)) for batch in batches]


def with_stored_verdicts(
    linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding], dismiss: bool = True
) -> list[Finding]:
    if not (projects := [project for project in group_projects(linter, stores, found) if project.record.files]):
        return list(found)
    from memlint.judge.opinion import apply_verdicts

    return apply_verdicts(projects, found, dismiss)


def verdict_notices(linter: Linter, stores: Sequence[ParsedStore]) -> Iterator[str]:
    """A file of verdicts that needs mending stops no check, so the report names it."""
    for path in dict.fromkeys(committed_path(store.source) for store in stores):
        file = read_record(path)
        if file.is_damaged:
            yield f"{path} {DAMAGED}, so its verdicts were not used; restore or delete it."
        if file.has_conflict:
            yield f"{path} has a merge conflict. Both sides were used; `memlint check --update-verdicts` joins them."
    for store in stores:
        if read_record(state_path(store.source, linter.env)).is_damaged:
            yield f"Your file of verdicts on {store.source.path} {DAMAGED}; `--forget-verdicts` deletes it."


def unjudged_notes(linter: Linter, stores: Sequence[ParsedStore]) -> int:
    """So many notes and indexes have words that no judge has read."""
    return sum(one.measure_unread(file) > 0 for one in group_projects(linter, stores) for file in one.memory)


def measure_unread(linter: Linter, stores: Sequence[ParsedStore]) -> float:
    """No judge has read this share of the memory's text. It is 0 for a user who has turned the judge's rules off."""
    projects = group_projects(linter, stores) if any(rule.kind == JUDGED for rule in linter.rules) else []
    unread = sum(project.measure_unread(file) for project in projects for file in project.memory)
    return unread / sum(len(file.doc.text) for project in projects for file in project.memory) if unread else 0
