"""`memlint.audit` checks every store, and compares each with the last audit."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.agents.claude import config_folder
from memlint.api.options import Options, Paths, StrPath, as_paths, environment, notifier, with_options
from memlint.api.pipeline import conclude
from memlint.audits.across import across
from memlint.audits.changes import Fated
from memlint.audits.history import audit_folder, read_history
from memlint.audits.stores import Estate, Group, find_estate
from memlint.audits.summary import NoteAges, ProjectResult, date_note, summarise
from memlint.config.settings import load_settings, user_settings
from memlint.cores import map_on_cores
from memlint.engine.findings import findings_of
from memlint.engine.linter import Linter, prepare, run_rules, select_rules
from memlint.engine.prompts import with_prompts
from memlint.engine.reporting import apply_suppressions, confident, each_once, narrowed
from memlint.judge.asking import unjudged_notes, with_verdicts
from memlint.model import Finding, Judge, MemlintError, Settings
from memlint.model.audit import Audit
from memlint.storage.files import real
from memlint.storage.state import locked, write_atomically
from memlint.stores.documents import Library, ParsedStore
from memlint.stores.secrets import hide_secrets_in
from memlint.stores.selection import refuse_to_overwrite

Batch = tuple[Linter, list[ParsedStore], list[Finding]]


class ProjectOutcome(NamedTuple):
    """This is what a core hands back of a project. Its documents stay behind, and are read again from the cache."""

    findings: list[Finding]
    ages: NoteAges
    notices: list[str]
    settings: Settings  # These are the defaults if the project's own could not be used.


def audit(
    projects: Paths = (),
    *,
    html: StrPath | None = None,
    scheduled: bool = False,
    allow_empty: bool = False,
    judge: Judge | None = None,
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
        remembered = [Path(record.project) for record in history.stores.values() if record.project]
        estate = find_estate(env, [*named, *remembered], settings_in)
        if not (estate.groups or history.stores or allow_empty or scheduled):
            raise MemlintError(f"found no memory in {config_folder(env)} or in any known project; nothing was checked")
        if page:
            refuse_to_overwrite(page, "--html", [store for group in estate.groups for store in group.stores])

        run = partial(run_in_project, default=default, options=options)
        outcomes = map_on_cores(run, estate.groups)
        estate.notices.extend(notice for outcome in outcomes for notice in outcome.notices)
        batches = [open_batch(*pair, default, options) for pair in zip(estate.groups, outcomes, strict=True)]
        add_findings_across_stores(batches, estate, default)
        results = [
            result_of(linter, stores, with_prompts(linter, stores, findings), options)
            for (linter, stores, _), findings in zip(batches, with_verdicts(batches, judge, notify), strict=True)
        ]
        ages = {path: age for outcome in outcomes for path, age in outcome.ages.items()}
        result = summarise(results, estate, ages, history, env, attended=not scheduled)
    # These notes may be gone, and then no check has looked for a secret in their names.
    gone = [name for store in result.stores for name in (*store.changes.gone, *store.changes.retired)]
    gone += [one.note for store in result.stores for one in store.changes.closed]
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


def linter_for(settings: Settings, default: Linter, options: Options) -> Linter:
    """The linter has the rules that the settings select, for the history, and any others that the options do."""
    # Each project saves its own files, which must not take longer the more projects there are.
    library = Library(default.languages, default.env, default.library.cache, deep=True)
    linter = prepare(settings, default.env) if settings.path else default._replace(library=library, contexts={})
    rules = {rule.id: rule for rule in (*linter.rules, *as_asked(linter, options).rules)}
    return linter._replace(rules=tuple(rules.values()))


def run_in_project(group: Group, default: Linter, options: Options) -> ProjectOutcome:
    try:
        linter = linter_for(group.settings, default, options)
        stores = linter.library.open(group.stores)
        findings = run_rules(linter, stores)
        ages = {note.path: date_note(store, note) for store in stores for note in store.notes}
    except MemlintError as error:
        if not group.settings.path:
            raise
        # One project's broken rule file does not stop the others from being checked.
        outcome = run_in_project(group._replace(settings=Settings()), default, options)
        return outcome._replace(notices=[f"{error}; the defaults were used there", *outcome.notices])
    notices = [notice for store in stores for notice in linter.library.list_notices(store)]
    linter.library.save()
    return ProjectOutcome(findings, ages, notices, group.settings)


def open_batch(group: Group, outcome: ProjectOutcome, default: Linter, options: Options) -> Batch:
    linter = linter_for(outcome.settings, default, options)
    return linter, linter.library.open(group.stores), outcome.findings


def add_findings_across_stores(batches: Sequence[Batch], estate: Estate, default: Linter) -> None:
    owners = {store.source.path: batch for batch in batches for store in batch[1]}
    every_store = [store for _, stores, _ in batches for store in stores]
    for store, rule_id, violation in across(estate, every_store, default.rulebook.rules):
        linter, _, findings = owners[store.source.path]
        findings += findings_of(store, [(rule, violation) for rule in linter.rules if rule.id == rule_id])


def result_of(
    linter: Linter, stores: list[ParsedStore], findings: Sequence[Finding], options: Options
) -> ProjectResult:
    everything = conclude(linter._replace(settings=linter.settings._replace(min_confidence="low")), stores, findings)
    as_set, asked = linter._replace(rules=select_rules(linter.rulebook, linter.settings)), as_asked(linter, options)

    # Each step keeps fewer findings than the one before, and so takes over the fate of those that it keeps.
    fates: dict[tuple[Path, str], Fated] = {}
    for step, fate in (
        (each_once(findings), "suppressed"),
        (apply_suppressions(linter, stores, findings), "kept"),
        (everything.findings, "doubtful"),
        ((one for one in everything.findings if one.judged and one.confidence == "low"), "dismissed"),
        (confident(as_set, everything.findings), ""),
    ):
        fates |= {(one.store, one.fingerprint): (one, fate) for one in step}
    ran = {rule.id for rule in as_set.rules}
    recorded = [pair for pair in fates.values() if pair[0].rule in ran]

    return ProjectResult(as_set, stores, recorded, narrowed(asked, everything))
