"""`memlint.fix` makes the fixes of all findings that have one."""

from typing import Literal, NamedTuple, Unpack

from memlint.api.changes import FileChange, carry_out
from memlint.api.checking import report_on
from memlint.api.options import Options, Paths
from memlint.api.project import open_project, require_memory
from memlint.engine.linter import prepare
from memlint.engine.reporting import confident
from memlint.engine.reviews import drop_reviewed
from memlint.fixes.context import FixContext
from memlint.fixes.guard import Rounds
from memlint.fixes.plans import Change, Plan
from memlint.judge.asking import with_stored_verdicts
from memlint.model import Finding
from memlint.report.terminal import where
from memlint.stores.sharing import files_of, narrowed, publishable, tracked_files
from memlint.text import count


class FixResult(NamedTuple):
    fixed: tuple[tuple[Finding, str], ...]  # Each finding has what was done about it.
    changes: tuple[FileChange, ...]
    withheld: tuple[tuple[Finding, str], ...] = ()  # Each finding whose fix was not made has the reason.


def list_reported(draft: FixContext) -> list[Finding]:
    linter, stores, only = draft.linter, [draft.store], draft.source.only
    found = confident(linter, with_stored_verdicts(linter, stores, draft.find(linter.rules)))
    asked = [one for one in found if not only or any(side.path in only for side in (one.location, *one.related))]
    return drop_reviewed(linter, stores, asked)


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
    changes: list[Change] = []
    fixed: list[tuple[Finding, str]] = []
    withheld: list[tuple[Finding, str]] = []
    # The report is often cached. Where there is nothing to fix, it also serves the check that follows.
    offered = [one for one in report_on(stores, project.settings, env, linter=linter).findings if one.fix]
    wanted = {one.store for one in offered if unsafe or (one.fix and one.fix.safety == "safe")}
    checked = [context.store for context in linter.contexts.values()]
    for store in (store for store in checked or linter.library.open(stores) if store.source.path in wanted):
        rounds = Rounds(FixContext(store, linter))
        rounds.run(list_reported, unsafe)
        withheld += rounds.refused.values()
        # One store may lie inside another, and a file is changed for the first alone.
        if {change.path for change in changes}.isdisjoint(change.path for change in rounds.draft.list_changes()):
            changes += rounds.draft.list_changes()
            fixed += [(finding, made.description) for finding, made in rounds.made]
    title = f"{'--fix --unsafe-fixes' if unsafe else '--fix'}: {count(len(fixed), 'fix', 'fixes')}"
    result = carry_out(Plan(title, stores, changes), linter, dry_run)
    for finding, reason in withheld:
        project.notify(f"did not fix {where(finding.location, env.cwd)} [{finding.rule}]: {reason}")
    for remark in result.remarks:
        project.notify(remark)
    return FixResult(tuple(fixed), result.changes, tuple(withheld))
