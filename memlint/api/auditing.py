"""`memlint.audit`."""

from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from memlint.agents.claude import config_folder
from memlint.api.options import Options, Paths, StrPath, as_paths, environment, notifier, with_options
from memlint.api.pipeline import conclude
from memlint.audits.across import across
from memlint.audits.history import audit_folder, read_history
from memlint.audits.stores import Estate, find_estate
from memlint.audits.summary import summarise
from memlint.config.settings import load_settings
from memlint.engine.findings import findings_of
from memlint.engine.linter import Linter, parse_stores, prepare, run_rules
from memlint.engine.options import JUDGED
from memlint.judge.asking import with_verdicts
from memlint.model import Finding, Judge, MemlintError, ParsedStore, Settings
from memlint.model.audit import Audit
from memlint.report.audit import html as html_report
from memlint.storage.files import real
from memlint.storage.state import locked, write_atomically
from memlint.stores.selection import refuse_to_overwrite

Batch = tuple[Linter, list[ParsedStore], list[Finding]]


def audit(
    projects: Paths = (),
    *,
    html: StrPath | None = None,
    scheduled: bool = False,
    allow_empty: bool = False,
    judge: Judge | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    **options: Unpack[Options],
) -> Audit:
    """Check every store that the user has, and compare each with the last audit."""
    env, notify = environment(options), notifier(options)
    named = [env.cwd / project for project in as_paths(projects)]
    for project in named:
        if not project.is_dir():
            raise MemlintError(f"{project}: no such folder")

    def settings_in(folder: Path | None) -> Settings:
        return with_options(load_settings(env, folder) if folder else Settings(), options)

    default = prepare(settings_in(None), env)
    page = real(env.cwd / html) if html else None
    if scheduled and not page:
        page = audit_folder(env) / "latest.html"
    with locked(audit_folder(env)):
        history = read_history(env)
        remembered = [Path(record["project"]) for record in history["stores"].values() if record["project"]]
        estate = find_estate(env, [*named, *remembered], settings_in)
        if not (estate.groups or history["stores"] or allow_empty or scheduled):
            raise MemlintError(
                f"found no memory in {config_folder(env)} or in any known project, so nothing was checked"
            )
        if page:
            refuse_to_overwrite(page, "--html", [store for group in estate.groups for store in group.stores])
        batches = run_everywhere(estate, default, progress)
        checked = [
            (linter, stores, conclude(linter, stores, findings))
            for (linter, stores, _), findings in zip(batches, with_verdicts(batches, judge, notify), strict=True)
        ]
        result = summarise(checked, estate, history, env, () if judge else (JUDGED,), attended=not scheduled)
    if page:
        page.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(page, html_report.render(result).encode(errors="replace"))
        notify(f"wrote {page}")
    return result._replace(report=result.report._replace(fail_on=default.settings.fail_on))


def run_everywhere(estate: Estate, default: Linter, progress: Callable[[int, int], None]) -> list[Batch]:
    """One project's broken rule file does not stop the others from being checked."""
    batches: list[Batch] = []
    for group in estate.groups:
        try:
            linter = prepare(group.settings, default.env) if group.settings.path else default
            stores = parse_stores(linter, group.stores)
            batches.append((linter, stores, run_rules(linter, stores)))
        except MemlintError as error:
            estate.notices.append(f"{error}; the defaults were used there")
            stores = parse_stores(default, group.stores)
            batches.append((default, stores, run_rules(default, stores)))
        progress(len(batches), len(estate.groups))
    owners = {store.source.path: batch for batch in batches for store in batch[1]}
    every_store = [store for _, stores, _ in batches for store in stores]
    for store, name, violation in across(estate, every_store, default.rulebook.rules):
        linter, _, findings = owners[store.source.path]
        findings += findings_of(store, [(rule, violation) for rule in linter.rules if rule.id == name])
    return batches
