"""The only writer of users' notes: it journals a set of changes, then makes all of them or none."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import project_root
from memlint.fixes import journal
from memlint.fixes.disk import State, Step, carry_out, changed_meanwhile, holds, state_of, sweep
from memlint.fixes.journal import Record
from memlint.model import Environment, MemlintError, Source, Store
from memlint.storage.files import inside, real
from memlint.storage.state import locked


class Change(NamedTuple):
    """One file. With `after` equal to `before` it is only required to be as it was read."""

    path: Path  # real, but for a symbolic link that is to be removed
    before: str | None  # None when there must be no such file
    after: str | None  # None removes it
    mtime: float | None = None  # of a new file, which is otherwise new today
    fresh: bool = False  # an edited file keeps its time, unless a person has just rewritten it
    mode: int | None = None  # of a new file


def writable(store: Store, source: Source) -> bool:
    """A note may be a symbolic link to anywhere, and only the store is ours to change."""
    return not source.problem and inside(source.path, store.path)


def homes_of(env: Environment, stores: Sequence[Store]) -> frozenset[str]:
    places = (project_root(real(env.cwd)), *(place for store in stores for place in (store.path, store.project)))
    return frozenset(str(place) for place in places if place)


def step_for(change: Change) -> Step:
    old = state_of(change.path)
    expected = None if change.before is None else change.before.encode(errors="surrogateescape")
    if (old and old.data) != expected or (old and old.is_link and change.after is not None):
        raise changed_meanwhile(change.path)
    if change.after is None:
        return Step(change.path, old, None)
    data = change.after.encode(errors="surrogateescape")
    if old:
        return Step(change.path, old, State(data, old.mode, None if change.fresh else old.times))
    moment = None if change.mtime is None else round(change.mtime * 1e9)
    return Step(change.path, None, State(data, change.mode, None if moment is None else (moment, moment)))


def edited_since(record: Record) -> list[Path]:
    steps = journal.steps_of(record)
    return [step.path for step in steps if not holds(step.path, step.new) and not holds(step.path, step.old)]


def take_back(record: Record, status: str, keep_added: bool = False) -> None:
    """Restore each file that is as the change left it. Doing so twice is harmless, so a killed undo can be rerun."""
    steps = journal.steps_of(record)
    sweep(steps, record.folder.name)
    back = [Step(step.path, step.new, step.old) for step in reversed(steps) if holds(step.path, step.new)]
    # Text may have moved out of a file that stays as it is. Then the place that it moved to must stay too.
    back = [step for step in back if not keep_added or not step.old]
    carry_out(back, record.folder.name)
    journal.mark(record, status)


def recover(env: Environment, stores: Sequence[Store]) -> list[Record]:
    """Take back what a killed run left half done. The stores must be read again if there was any."""
    if not journal.numbers(env):
        return []
    with locked(journal.journal_folder(env)):
        unfinished = journal.records(env, homes_of(env, stores), ("started", "undoing"))
        found = [record for record in unfinished if not edited_since(record)]
        for record in found:
            take_back(record, "cancelled" if record.status == "started" else "undone")
    return found


def apply(
    env: Environment, title: str, stores: Sequence[Store], changes: Sequence[Change], instruction: Path | None = None
) -> Record:
    """Make the changes, which lie in the stores or are to one instruction file. `memlint undo` takes them back.

    Files are created first and removed last, and edited in the order given: name the file that gains a text before
    the one that loses it, and every word is on disk at every moment.
    """
    writes = [change for change in changes if change.before != change.after]
    for change in writes:
        is_ours = change.path == instruction or any(inside(change.path, store.path) for store in stores)
        if not is_ours or os.pardir in change.path.parts:
            raise MemlintError(f"{change.path} is outside the store, so nothing was changed")
    writes.sort(key=lambda change: (change.before is not None, change.after is None))
    with locked(journal.journal_folder(env)):
        for change in changes:
            if change.before == change.after:
                step_for(change)
        steps = [step_for(change) for change in writes]
        record = journal.write_record(env, title, homes_of(env, stores), steps)
        try:
            carry_out(steps, record.folder.name)
        except BaseException as error:
            # Only a file that was already replaced can have lost text to another.
            touched = edited_since(record)
            if any(step.path in touched for step in steps[: reached(steps)]):
                raise MemlintError(f"{touched[0]} changed meanwhile; this stopped half way, losing nothing") from None
            take_back(record, "cancelled")
            if isinstance(error, OSError):
                raise MemlintError(f"cannot write, so nothing was changed: {error}") from None
            raise
        return journal.mark(record, "done")


def reached(steps: Sequence[Step]) -> int:
    """How many steps lie before the last one that is seen to be made."""
    return max((number for number, step in enumerate(steps) if holds(step.path, step.new)), default=0)


def undo(env: Environment, record: Record, removed_only: bool = False) -> None:
    """`removed_only` brings back the files that the change removed, and touches no other."""
    with locked(journal.journal_folder(env)):
        if removed_only:
            return take_back(record, record.status, keep_added=True)
        if edited := edited_since(record):
            raise MemlintError(
                f"{edited[0]} was edited after that change, so nothing was undone.\n"
                f"`memlint undo {record.number} --removed-only` brings back only the notes that it removed; "
                f"every old text is in {record.folder}"
            )
        return take_back(journal.mark(record, "undoing"), "undone")
