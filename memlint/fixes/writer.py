"""The only writer of users' notes: it journals a set of changes, then makes all of them or none."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.fixes import journal
from memlint.fixes.disk import State, Step, carry_out, changed_meanwhile, holds, state_of, sweep
from memlint.fixes.journal import Record
from memlint.fixes.plans import Change, Plan
from memlint.model import Environment, MemlintError, Store
from memlint.storage.files import inside, real
from memlint.storage.state import locked

NANOSECONDS = 10**9


def homes_of(env: Environment, stores: Sequence[Store]) -> frozenset[str]:
    folders = [project_root(real(env.cwd)), *(store.path for store in stores), *(store.project for store in stores)]
    return frozenset(str(folder) for folder in folders if folder)


def step_for(change: Change) -> Step:
    old = state_of(change.path)
    if (old and old.text) != change.before or (old and old.is_link and change.after is not None):
        raise changed_meanwhile(change.path)
    if change.after is None:
        return Step(change.path, old, None)
    data = change.after.encode(errors="surrogateescape")
    if old:
        return Step(change.path, old, State(data, old.mode, None if change.fresh else old.times))
    if change.mtime is None:
        return Step(change.path, None, State(data, change.mode))
    moment = round(change.mtime * NANOSECONDS)
    return Step(change.path, None, State(data, change.mode, (moment, moment)))


def edited_since(steps: Sequence[Step]) -> list[Path]:
    return [step.path for step in steps if not holds(step.path, step.new) and not holds(step.path, step.old)]


def steps_back(steps: Sequence[Step]) -> list[Step]:
    """What restores each file that is as the steps left it."""
    return [Step(step.path, step.new, step.old) for step in reversed(steps) if holds(step.path, step.new)]


def take_back(record: Record, status: str) -> None:
    """Doing so twice is harmless, so a killed undo can be rerun."""
    steps = journal.steps_of(record)
    sweep(steps, record.folder.name)
    carry_out(steps_back(steps), record.folder.name)
    journal.mark(record, status)


def recover(env: Environment, stores: Sequence[Store]) -> list[Record]:
    """Take back what a killed run left half done. The stores must be read again if there was any."""
    if not journal.numbers(env):
        return []
    recovered = []
    with locked(journal.journal_folder(env)):
        for record in journal.records(env, homes_of(env, stores), ("started", "undoing")):
            with suppress(MemlintError):  # `undo` names a damaged copy; it must not stop other work
                if not edited_since(journal.steps_of(record)):
                    take_back(record, "cancelled" if record.status == "started" else "undone")
                    recovered.append(record)
    return recovered


def apply(env: Environment, plan: Plan) -> Record:
    """Make the changes. `memlint undo` takes them back.

    Files are created first and removed last, and edited in the order given: name the file that gains a text before
    the one that loses it, and every word is on disk at every moment.
    """
    writes = sorted(plan.writes, key=lambda change: (change.before is not None, change.after is None))
    for change in writes:
        is_ours = change.path in plan.outside or any(inside(change.path, store.path) for store in plan.stores)
        if not is_ours or os.pardir in change.path.parts:
            raise MemlintError(f"{change.path} is outside the store, so nothing was changed")
    with locked(journal.journal_folder(env)):
        for change in plan.changes:
            if change.before == change.after:
                step_for(change)
        steps = [step_for(change) for change in writes]
        return journal.mark(write_steps(env, plan.title, homes_of(env, plan.stores), steps), "done")


def write_steps(env: Environment, title: str, homes: frozenset[str], steps: Sequence[Step]) -> Record:
    """The caller holds the lock, and marks the record as finished."""
    record = journal.write_record(env, title, homes, steps)
    try:
        carry_out(steps, record.folder.name)
    except BaseException as error:
        # Only a file that was replaced before another can hold text that the other has lost.
        last_made = max((number for number, step in enumerate(steps) if holds(step.path, step.new)), default=0)
        if touched := edited_since(steps[:last_made]):
            raise MemlintError(f"{touched[0]} changed meanwhile; this stopped half way, losing nothing") from None
        take_back(record, "cancelled")
        if isinstance(error, OSError):
            raise MemlintError(f"cannot write, so nothing was changed: {error}") from None
        raise
    return record
