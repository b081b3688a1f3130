"""`memlint.fix`."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Unpack

from memlint.api.changes import FileChange, carry_out
from memlint.api.options import Options, Paths
from memlint.api.project import open_project, require_memory
from memlint.config.settings import load_settings
from memlint.engine.linter import Linter, prepare, run_rules, select_rules
from memlint.engine.reporting import apply_suppressions, confident
from memlint.engine.reviews import drop_reviewed
from memlint.fixes.guard import Examined
from memlint.fixes.plans import Change, Plan
from memlint.fixes.rounds import Examiner, Outcome, fix_store
from memlint.judge.asking import with_stored_verdicts
from memlint.model import Finding, Store
from memlint.report.terminal import where
from memlint.stores.documents import ParsedStore
from memlint.stores.sharing import files_of, narrowed, publishable, tracked_files
from memlint.text import count


class FixResult(NamedTuple):
    fixed: tuple[tuple[Finding, str], ...]  # each finding, with what was done about it
    changes: tuple[FileChange, ...]
    withheld: tuple[tuple[Finding, str], ...] = ()  # each finding whose fix was not made, with the reason


def reported(linter: Linter, store: ParsedStore) -> list[Finding]:
    findings = with_stored_verdicts(linter, [store], run_rules(linter, [store]))
    return drop_reviewed(linter, [store], confident(linter, apply_suppressions(linter, [store], findings)))


def examiner_for(linter: Linter, is_wanted: Callable[[Finding], bool]) -> Examiner:
    """`--select` and a PATH narrow what is fixed. They do not narrow the findings that no fix may hide."""
    usual = select_rules(linter.rulebook, load_settings(linter.env, personal=linter.settings.reviews))
    watcher = linter._replace(rules=tuple(r for r in linter.rulebook.rules.values() if r in usual or r in linter.rules))

    def examine(draft: Store) -> Examined:
        [store] = linter.library.open([draft])
        return Examined(store, reported(watcher, store._replace(source=draft._replace(only=frozenset()))))

    def to_fix(examined: Examined) -> list[Finding]:
        is_narrowed = watcher.rules != linter.rules or examined.store.source.only
        return list(filter(is_wanted, reported(linter, examined.store) if is_narrowed else examined.findings))

    return Examiner(linter, examine, to_fix)


def plan_fixes(
    linter: Linter, stores: Sequence[Store], unsafe: bool, is_wanted: Callable[[Finding], bool] = lambda finding: True
) -> Outcome:
    examiner = examiner_for(linter, is_wanted)
    changes: list[Change] = []
    made, withheld = [], []
    for store in stores:
        outcome = fix_store(store, examiner, unsafe)
        withheld += outcome.withheld
        # One store may lie inside another, and a file is changed for the first alone.
        if {change.path for change in changes}.isdisjoint(change.path for change in outcome.changes):
            changes += outcome.changes
            made += outcome.made
    return Outcome(changes, made, withheld)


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
    project = open_project(options, shared=files != "all")
    env, found = project.env, project.stores_for_writing(paths, dry_run)
    if files == "shared":
        found = publishable(found, env)
    elif files == "tracked":
        # The instructions are narrowed too: one person's own CLAUDE.md is no reason to change the team's notes.
        tracked = tracked_files(files_of(found), env)
        found = [narrowed(store, tracked) for store in found]
    stores = require_memory(found, allow_empty)

    linter = prepare(project.settings, env)
    outcome = plan_fixes(linter, stores, unsafe)
    flags = "--fix --unsafe-fixes" if unsafe else "--fix"
    plan = Plan(f"{flags}: {count(len(outcome.made), 'fix', 'fixes')}", stores, outcome.changes)
    result = carry_out(plan, linter, dry_run)
    for finding, reason in outcome.withheld:
        project.notify(f"did not fix {where(finding.location, env.cwd)} [{finding.rule}]: {reason}")
    for remark in result.remarks:
        project.notify(remark)
    return FixResult(tuple(outcome.made), result.changes, tuple(outcome.withheld))
