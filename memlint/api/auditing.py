"""`memlint.audit`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.agents.claude import config_folder
from memlint.api.options import Options, Paths, StrPath, as_paths, environment, notifier, with_options
from memlint.api.pipeline import conclude
from memlint.audits.across import across
from memlint.audits.history import audit_folder, read_history
from memlint.audits.stores import Estate, Group, find_estate
from memlint.audits.summary import ProjectResult, summarise
from memlint.config.settings import load_settings, user_settings
from memlint.cores import map_on_cores
from memlint.engine.findings import findings_of
from memlint.engine.linter import Linter, parse_and_run_rules, prepare, select_rules
from memlint.engine.reporting import narrowed
from memlint.judge.asking import unjudged_notes, with_verdicts
from memlint.model import Finding, Judge, MemlintError, ParsedStore, Settings
from memlint.model.audit import Audit
from memlint.storage.files import real
from memlint.storage.state import locked, write_atomically
from memlint.stores.secrets import hide_secrets_in
from memlint.stores.selection import refuse_to_overwrite
from memlint.text import hide_in_names

Batch = tuple[Linter, list[ParsedStore], list[Finding]]
Progress = Callable[[int, int], None]


class Outcome(NamedTuple):
    stores: list[ParsedStore]
    findings: list[Finding]
    notice: str = ""  # why the project's own settings were not used


def audit(
    projects: Paths = (),
    *,
    html: StrPath | None = None,
    scheduled: bool = False,
    allow_empty: bool = False,
    judge: Judge | None = None,
    progress: Progress = lambda done, total: None,
    **options: Unpack[Options],
) -> Audit:
    """Check every store that the user has, and compare each with the last audit of an earlier day."""
    env, notify = environment(options), notifier(options)
    named = [env.cwd / project for project in as_paths(projects)]
    for project in named:
        if not project.is_dir():
            raise MemlintError(f"{project}: no such folder")

    def settings_in(folder: Path | None) -> Settings:
        settings = load_settings(env, folder) if folder else user_settings(env)
        return settings._replace(deep=True, cache=options.get("cache", True))

    default = prepare(settings_in(None), env)
    fail_on = with_options(default.settings, options).fail_on
    page = real(env.cwd / html) if html else None
    if scheduled and not page:
        page = audit_folder(env) / "latest.html"

    with locked(audit_folder(env)):
        history = read_history(env)
        remembered = [Path(record["project"]) for record in history["stores"].values() if record["project"]]
        estate = find_estate(env, [*named, *remembered], settings_in)
        if not (estate.groups or history["stores"] or allow_empty or scheduled):
            raise MemlintError(f"found no memory in {config_folder(env)} or in any known project; nothing was checked")
        if page:
            refuse_to_overwrite(page, "--html", [store for group in estate.groups for store in group.stores])

        batches = run_in_projects(estate, default, options, progress)
        add_findings_across_stores(batches, estate, default)
        results = [
            result_of(linter, stores, findings, options)
            for (linter, stores, _), findings in zip(batches, with_verdicts(batches, judge, notify), strict=True)
        ]
        result = summarise(results, estate, history, env, attended=not scheduled)
    # These notes may be gone, and then no check has looked for a secret in their names.
    gone = [name for store in result.stores for name in store.changes.gone]
    gone += [one.note for store in result.stores for one in store.changes.resolved]
    hide_secrets_in(map(Path, gone), default.languages.secret_labels, env)
    unjudged = sum(unjudged_notes(linter, stores) for linter, stores, _ in batches)
    result = result._replace(report=result.report._replace(fail_on=fail_on), unjudged=unjudged)

    if page:
        from memlint.report.audit.html import render

        page.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(page, render(result).encode(errors="replace"))
        notify(f"wrote {page}")
    return result


def as_asked(linter: Linter, options: Options) -> Linter:
    settings = with_options(linter.settings, options)._replace(deep=True)
    return linter._replace(settings=settings, rules=select_rules(linter.rulebook, settings))


def linter_for(group: Group, default: Linter, options: Options) -> Linter:
    """It has the rules that the settings select, for the history, and any others that the options do."""
    linter = prepare(group.settings, default.env) if group.settings.path else default
    rules = {rule.id: rule for rule in (*linter.rules, *as_asked(linter, options).rules)}
    return linter._replace(rules=tuple(rules.values()))


def run_in_project(group: Group, default: Linter, options: Options) -> Outcome:
    try:
        return Outcome(*parse_and_run_rules(linter_for(group, default, options), group.stores))
    except MemlintError as error:
        if not group.settings.path:
            raise
        # One project's broken rule file does not stop the others from being checked.
        outcome = run_in_project(with_defaults(group), default, options)
        return outcome._replace(notice=f"{error}; the defaults were used there")


def with_defaults(group: Group) -> Group:
    return group._replace(settings=Settings())


def run_in_projects(estate: Estate, default: Linter, options: Options, progress: Progress) -> list[Batch]:
    outcomes = map_on_cores(partial(run_in_project, default=default, options=options), estate.groups, progress=progress)
    batches = []
    for group, (stores, findings, notice) in zip(estate.groups, outcomes, strict=True):
        hide_in_names(secret for store in stores for secret in store.mask.in_names)  # another process found them
        if notice:
            estate.notices.append(notice)
        batches.append((linter_for(with_defaults(group) if notice else group, default, options), stores, findings))
    return batches


def add_findings_across_stores(batches: Sequence[Batch], estate: Estate, default: Linter) -> None:
    owners = {store.source.path: batch for batch in batches for store in batch[1]}
    every_store = [store for _, stores, _ in batches for store in stores]
    for store, rule_id, violation in across(estate, every_store, default.rulebook.rules, default.languages):
        linter, _, findings = owners[store.source.path]
        findings += findings_of(store, [(rule, violation) for rule in linter.rules if rule.id == rule_id])


def result_of(linter: Linter, stores: list[ParsedStore], findings: list[Finding], options: Options) -> ProjectResult:
    everything = conclude(linter._replace(settings=linter.settings._replace(min_confidence="low")), stores, findings)
    as_set = linter._replace(rules=select_rules(linter.rulebook, linter.settings))
    return ProjectResult(linter, stores, narrowed(as_set, everything), narrowed(as_asked(linter, options), everything))
