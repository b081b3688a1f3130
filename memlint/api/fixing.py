"""`memlint.fix`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Unpack

from memlint.api.options import Options, Paths, as_paths, environment, notifier, settings_for
from memlint.engine.linter import prepare
from memlint.fixes.rounds import fixed
from memlint.fixes.writer import Change, apply, recover
from memlint.language.secrets import masked
from memlint.model import Environment, Finding, Store
from memlint.report.terminal import count
from memlint.stores.discover import find_stores
from memlint.stores.selection import nothing_to_check, with_memory
from memlint.stores.sharing import files_of, narrowed, publishable, tracked_files


class FileChange(NamedTuple):
    """The texts have their secrets masked. None stands for no file."""

    path: Path
    before: str | None
    after: str | None


class FixResult(NamedTuple):
    fixed: tuple[tuple[Finding, str], ...]  # each finding, with what was done about it
    changes: tuple[FileChange, ...]


def masked_changes(changes: Sequence[Change], labels: Sequence[str]) -> tuple[FileChange, ...]:
    return tuple(
        FileChange(path, before and masked(before, labels), after and masked(after, labels))
        for path, before, after, *_ in changes
        if before != after
    )


def recover_interrupted(stores: Sequence[Store], env: Environment, notify: Callable[[str], None]) -> bool:
    """Whether an interrupted change was taken back, so that the stores must be read again."""
    records = recover(env, stores)
    for record in records:
        notify(f"change {record.number} ({record.title}) was interrupted, and has been taken back")
    return bool(records)


def fix(
    paths: Paths = (),
    *,
    unsafe: bool = False,
    dry_run: bool = False,
    files: Literal["all", "shared", "tracked"] = "all",
    allow_empty: bool = False,
    **options: Unpack[Options],
) -> FixResult:
    """Make the fixes that lose nothing, and with `unsafe` the others too. `memlint undo` takes them back."""
    env = environment(options)
    settings = settings_for(env, options)._replace(reviews=files != "shared")
    found = find_stores(as_paths(paths), env, settings.limits)
    if not dry_run and recover_interrupted(found, env, notifier(options)):
        found = find_stores(as_paths(paths), env, settings.limits)
    if files == "shared":
        found = publishable(found, env)
    elif files == "tracked":
        # The instructions are narrowed too: one person's own CLAUDE.md is no reason to change the team's notes.
        tracked = tracked_files(files_of(found), env)
        found = [narrowed(store, tracked) for store in found]
    stores = with_memory(found)
    if not stores and not allow_empty:
        raise nothing_to_check(found)

    linter = prepare(settings, env)
    changes: list[Change] = []
    made: list[tuple[Finding, str]] = []
    for store in stores:
        outcome = fixed(linter, store, unsafe)
        # One store may lie inside another, and a file is changed for the first alone.
        if {change.path for change in changes}.isdisjoint(change.path for change in outcome.changes):
            changes += outcome.changes
            made += outcome.made
    if made and not dry_run:
        flags = "--fix --unsafe-fixes" if unsafe else "--fix"
        apply(env, f"{flags}: {count(len(made), 'fix', 'fixes')}", stores, changes)
    return FixResult(tuple(made), masked_changes(changes, linter.languages.secret_labels))
