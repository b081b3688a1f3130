"""This module has `memlint.check`, and the check that a commit gets."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from memlint.api.options import Options, Paths, StrPath, as_paths
from memlint.api.project import open_project, require_memory
from memlint.engine.baseline import only_new, read_baseline, update_baseline_file
from memlint.engine.grouping import grouped
from memlint.engine.report_cache import LastReport
from memlint.engine.traces import trace_of
from memlint.model import CommitReport, Environment, Finding, Judge, MemlintError, Report, Settings, Store, fails
from memlint.repo.git import GitError, checkout_root
from memlint.storage.cache import Cache
from memlint.storage.files import real
from memlint.stores.overlay import find_with_overlay
from memlint.stores.selection import refuse_to_overwrite, why_withheld, with_memory
from memlint.stores.sharing import files_of, publishable, tracked_files

if TYPE_CHECKING:
    from memlint.engine.linter import Linter


def check(
    paths: Paths = (),
    *,
    overlay: Mapping[StrPath, str] | Mapping[str, str] | Mapping[Path, str] | None = None,
    baseline: StrPath | None = None,
    update_baseline: bool = False,
    shared: bool = False,
    allow_empty: bool = False,
    judge: Judge | None = None,
    **options: Unpack[Options],
) -> Report:
    """Check the stores, project folders or files in `paths`; by default, the memory of the working folder's project.

    `overlay` maps a path to text that is not saved yet. With `shared`, private files that were not named are left out.
    """
    if update_baseline and not baseline:
        raise MemlintError("--update-baseline needs --baseline FILE")
    if update_baseline:
        shared = True
        # What only this user's judge has dismissed would be missing from the baseline, and fail CI as new.
        judge = (judge or Judge())._replace(ignore_dismissals=True)
    env, settings, notify = open_project(options, shared)

    unsaved = {real(env.cwd / path): text for path, text in (overlay or {}).items()}
    found = find_with_overlay(as_paths(paths), unsaved, env, settings.limits)
    stranded = ""
    if shared:
        found = publishable(found, env)
    elif not any(store.project for store in with_memory(found)):
        from memlint.audits.stores import describe_stranded

        stranded = describe_stranded(found, env)
    if stranded and not allow_empty and not with_memory(found):
        raise MemlintError(f"found no memory, so nothing was checked.\n{stranded}")
    stores = require_memory(found, allow_empty)

    report = report_on(stores, settings, env, judge, notify)
    report = report._replace(withheld=why_withheld(found), root=root_of(stores, env), fail_on=settings.fail_on)
    if stranded:
        report = report._replace(stranded=stranded, notices=(stranded, *report.notices))
    if baseline:
        if update_baseline:
            checked_stores = stores if paths else None
            checked_rules = report.rules if options.get("select") or options.get("ignore") else None
            notify(f"{baseline} {update_baseline_file(env.cwd / baseline, report, checked_stores, checked_rules)}")
        report = without_baseline(report, env.cwd / baseline, stores, settings, env)
    return report._replace(findings=tuple(grouped(report.findings)))


def report_on(
    stores: Sequence[Store],
    settings: Settings,
    env: Environment,
    judge: Judge | None = None,
    notify: Callable[[str], None] = lambda message: None,
    linter: "Linter | None" = None,
) -> Report:
    """The last report serves if nothing that it depends on has changed. Only otherwise is the engine imported."""
    last = None
    with suppress(GitError):
        last = LastReport(settings, stores, env) if settings.cache and not judge else None
    if last and (report := last.read()):
        return report

    from memlint.api.pipeline import examine
    from memlint.engine.linter import prepare

    parsed_stores, report = examine(linter or prepare(settings, env), stores, judge, notify)
    if last:
        last.write(parsed_stores, report)
    return report


def without_baseline(
    report: Report, file: Path, stores: Sequence[Store], settings: Settings, env: Environment
) -> Report:
    """Only a baseline of an earlier release needs the engine, which a cached report does without."""
    accepted = read_baseline(file)
    if any(trace.sketch is None for trace in accepted):
        from memlint.engine.former import find_former
        from memlint.engine.linter import prepare

        linter = prepare(settings, env)
        former = find_former(accepted, report.findings, linter.rulebook.rules, linter.library.open(stores))
        accepted += [trace_of(finding, finding.path.as_posix()) for _, finding in former]
    return only_new(report, accepted)


def root_of(stores: Sequence[Store], env: Environment) -> Path:
    """Published paths start in the working folder's checkout, or else in the one that holds the stores."""
    holders = {store.repository for store in stores}
    only_holder = holders.pop() if len(holders) == 1 else None
    return checkout_root(env.cwd) or only_holder or env.cwd


def seen_at_last_commit(report: Report, env: Environment, settings: Settings) -> set[str]:
    """The result has the fingerprints that the last commit's check found. This one's take their place."""
    cache, name = Cache(env, settings.cache), ("commit", str(env.cwd))
    seen, found = set(cache.read(name) or ()), {finding.fingerprint for finding in report.findings}
    if found != seen:
        cache.write(name, sorted(found))
    return seen


def check_commit(
    paths: Paths = (), *, baseline: StrPath | None = None, judge: Judge | None = None, **options: Unpack[Options]
) -> CommitReport:
    """The report has what blocks a commit, and what is new since the last. A staged note counts as tracked."""
    project = open_project(options)
    env, settings, notify = project
    stores = with_memory(project.stores(paths))
    report = report_on(stores, settings, env, judge, notify)
    if baseline:
        report = without_baseline(report, env.cwd / baseline, stores, settings, env)

    tracked = tracked_files({*files_of(stores), *filter(None, [settings.path])}, env)
    fail_on = options.get("fail_on") or "error"
    seen = seen_at_last_commit(report, env, settings)
    shared: list[Finding] = []
    private: list[Finding] = []
    for finding in report.findings:
        is_tracked = all(side.path in tracked for side in (finding.location, *finding.related))
        blocks = is_tracked and fails(finding, fail_on)
        if blocks or finding.fingerprint not in seen:
            (shared if is_tracked else private).append(finding)
    # `git commit -a` takes the new line of an index along, but not the new note.
    forgotten = tuple(
        note.path
        for store in stores
        if store.index and store.index.path in tracked
        for note in store.notes
        if note.path not in tracked and note.name in store.index.text
    )
    report = report._replace(findings=tuple(grouped(shared)), fail_on=fail_on)
    return CommitReport(report, tuple(grouped(private)), forgotten)


def guard_output_file(file: Path, paths: Paths, baseline: Path | None, **options: Unpack[Options]) -> None:
    """The report must not go into a file that a check of these paths reads, or would take for a note."""
    project = open_project(options)
    cwd = project.env.cwd
    also_read = [real(cwd / path) for path in (project.settings.path, baseline) if path]
    refuse_to_overwrite(real(cwd / file), "--output-file", project.stores(paths), also_read)
