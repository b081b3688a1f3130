"""One audit is put together from the reports on each project, with its findings ranked and the history updated."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import store_name
from memlint.agents.known.claude import Claude
from memlint.analysis.ages import read_field_day
from memlint.audits.changes import Fated, changes_in, start_comparison, take_snapshots, update_findings, update_notes
from memlint.audits.history import History, StoreRecord, write_history
from memlint.audits.lost import missing_notes, with_successor
from memlint.audits.stores import Estate
from memlint.engine.findings import worst_first
from memlint.engine.grouping import grouped
from memlint.engine.linter import Linter
from memlint.model import DANGERS, SEVERITIES, Environment, Finding, Report
from memlint.model.audit import Audit, StoreAudit, Tally, Task
from memlint.stores.documents import ParsedStore
from memlint.stores.sharing import sources_of
from memlint.tree.nodes import Document

TOP = 10
OF_STORES = ("stranded-store", "shared-store", "unloaded-store")
MISLEADS = ("contradiction", "overgeneral", "stale", "reference")
# One action deals with all the findings of such a rule in a store.
ALIKE = ("structure", "advice")
PROMOTIONS = {"worth-promoting": ["promote"], "repeated-across-projects": ["promote", "--user"]}
DANGER, ERROR, MISLEADS_EVERY_SESSION, MISLEADING, CLUTTER, HARMLESS = range(6)

NoteAges = Mapping[Path, date | None]  # Each note has the day on which it was last written or confirmed.


def harm(finding: Finding, store: StoreAudit) -> int:
    # That nothing loads a store is the first thing to know about it, and makes most of its other faults harmless.
    if finding.rule in OF_STORES:
        return ERROR if finding.rule == "shared-store" or "heir" in finding.facts else CLUTTER
    if finding.severity == "info" or finding.confidence == "low":
        return HARMLESS
    if finding.category in DANGERS:
        return DANGER
    if store.is_idle:
        return HARMLESS
    if finding.severity == "error":
        return ERROR
    if finding.category in MISLEADS:
        return MISLEADS_EVERY_SESSION if finding.at_start else MISLEADING
    return CLUTTER


def worst_store_first(store: StoreAudit) -> tuple[object, ...]:
    counts = store.changes.counts
    return store.is_idle, -counts["error"], -len(store.lost_lines), -counts["warning"], -counts["info"], store.label


def arguments_for(finding: Finding, store: StoreAudit, today: date) -> list[str]:
    """A command names the finding and not its file, since an earlier command may move the line."""
    if finding.rule in PROMOTIONS:
        return [*PROMOTIONS[finding.rule], str(finding.path)]
    is_curable = all(one.cure or (one.fix and one.fix.cures) for one in (finding, *finding.members))
    # It must look as deep as the audit, and on the same day, or it may not meet the finding.
    flags = ["--deep"] if today == date.today() else ["--deep", "--today", str(today)]
    flags += ["--min-confidence", "low"] if finding.confidence == "low" else []
    verb = ["apply"] if is_curable else ["review", "--finding"]
    return [*verb, finding.fingerprint, *flags, *([] if store.project else [str(store.path)])]


def command_for(finding: Finding, store: StoreAudit, today: date) -> str:
    if "heir" in finding.facts:
        return f"cd {shlex.quote(finding.facts['heir'])} && memlint adopt {shlex.quote(str(store.path))}"
    if finding.rule in OF_STORES or "said" in finding.facts:  # Only an audit meets these findings.
        return f"memlint rule {finding.rule}"
    command = shlex.join(["memlint", *arguments_for(finding, store, today)])
    # An auto memory is bound to its project's instructions by the working folder.
    return f"cd {shlex.quote(str(store.project))} && {command}" if store.project else command


def ranked(findings: Sequence[Finding], stores: Mapping[Path, StoreAudit], today: date) -> list[Task]:
    def rank(finding: Finding) -> tuple[object, ...]:
        how_bad, lost = harm(finding, stores[finding.store]), len(finding.facts.get("lost", ()))
        return how_bad == HARMLESS, finding.confidence != "high", how_bad, -lost, worst_first(finding)

    def make_task(finding: Finding, store: StoreAudit) -> Task:
        is_new = any(single.fingerprint in store.changes.new for single in (finding, *finding.members))
        finding = finding._replace(at_start=finding.at_start and not store.is_idle)
        return Task(finding, command_for(finding, store, today), is_new)

    return [make_task(finding, stores[finding.store]) for finding in sorted(findings, key=rank)]


def most_worth_doing(tasks: Sequence[Task]) -> tuple[tuple[Task, int], ...]:
    alike: dict[tuple[Path, str], list[Task]] = {}
    for task in tasks:
        kind = task.finding.rule if task.finding.category in ALIKE else task.finding.fingerprint
        alike.setdefault((task.finding.store, kind), []).append(task)
    return tuple((first, len(others)) for first, *others in alike.values())[:TOP]


class ProjectResult(NamedTuple):
    """The history records what the project's settings select. Flags narrow only the report."""

    linter: Linter
    stores: Sequence[ParsedStore]
    fates: Sequence[Fated]
    report: Report


def label_of(path: Path, project: Path | None, record: StoreRecord, env: Environment) -> str:
    if project and path.is_relative_to(project) and path != project:
        return f"{project.name}: {path.name if record.kind == 'subagent' else path.relative_to(project).as_posix()}"
    if project and record.kind == "auto" and path != project:
        return project.name if record.agent == Claude.name else f"{project.name} ({record.agent})"
    if path.name == "memory":
        return path.parent.name.removeprefix(store_name(env.home) + "-")
    return f"{'subagent' if record.kind == 'subagent' else record.agent}: {path.name}"


def with_distinct_label(store: StoreAudit, stores: Sequence[StoreAudit]) -> StoreAudit:
    """A label that others have too gets as many of the folders above it as tell it from theirs."""
    own, *others = ((one.project or one.path).parent.parts for one in (store, *stores) if one.label == store.label)
    depth = next(depth for depth in count(1) if all(other[-depth:] != own[-depth:] for other in others if other != own))
    return store._replace(label=Path(*own[-depth:], store.label).as_posix()) if len(others) > 1 else store


def date_note(store: ParsedStore, note: Document) -> date | None:
    """A day that the note declares counts before that of its newest sentence."""
    if declared := [day for key in ("last_verified", "modified") if (day := read_field_day(note, key))]:
        return max(declared)
    age = store.ages.of_newest(note.sentences)
    return age.day if age else None


def joined(reports: Sequence[Report], notices: Sequence[str], today: date) -> Report:
    return Report(
        findings=tuple(one for report in reports for one in grouped(report.findings)),
        stores=tuple(one for report in reports for one in report.stores),
        rules={name: card for report in reports for name, card in report.rules.items()},
        today=today,
        notices=tuple(dict.fromkeys((*notices, *(notice for report in reports for notice in report.notices)))),
        unpacked=tuple(one for report in reports for one in report.unpacked),
        hidden=sum(report.hidden for report in reports),
        kept=sum(report.kept for report in reports),
    )


def update_records(history: History, results: Sequence[ProjectResult], previous: date | None, today: date) -> None:
    last = history.audits[-1].day if history.audits else today
    for record in history.stores.values():
        if last < today:
            start_comparison(record)
        # What an audit of a later day found new has not come about yet.
        record.findings = [seen for seen in record.findings if last <= today or not seen.is_new]
    unseen = dict(history.stores)
    for linter, stores, fates, _ in results:
        for store in stores:
            source = store.source
            record = unseen.pop(str(source.path), StoreRecord(None, source.agent, source.kind))
            history.stores[str(source.path)] = record
            record.project = str(source.project) if source.project else record.project
            update_findings(record, store, [pair for pair in fates if pair[0].store == source.path], linter)
            update_notes(record, source.path, dict(take_snapshots(store, today)))
    for path, record in unseen.items():
        update_notes(record, Path(path), {})
        for seen in record.findings:
            seen.fate = seen.fate or "unreported"  # The store may merely have moved, or be out of this run's sight.
    for record in () if previous else history.stores.values():
        start_comparison(record)


def list_stores(
    history: History, results: Sequence[ProjectResult], estate: Estate, ages: NoteAges, since: date, env: Environment
) -> list[StoreAudit]:
    """A store that was not found this time is listed while it has changes to show."""
    found = {store.source.path: store for result in results for store in result.stores}
    levels = Counter((one.store, one.severity) for result in results for one, fate in result.fates if not fate)
    missing = missing_notes(env, history)
    stores = []
    for path, record in ((Path(path), record) for path, record in history.stores.items()):
        names = {name for name, note in record.gone.items() if name in record.earlier or note.seen > str(since)}
        files = sources_of(found[path].source) if path in found else []
        added = record.notes.keys() - record.earlier.keys()
        gone = [with_successor(note, files, added) for note in missing if note.store == path and note.name in names]
        for note in gone:
            record.gone[note.name].retired_by = note.retired_by
        changes = changes_in(record, gone)
        changes.counts.update({level: levels[path, level] for level in SEVERITIES})
        project = Path(record.project) if record.project else estate.stranded.get(path)
        label = label_of(path, project, record, env)
        store = StoreAudit(path, label, record.agent, record.kind, project, path in estate.stranded, changes)
        if parsed := found.get(path):
            days = ((doc.source.name, ages[doc.path]) for doc in parsed.notes)
            store = store._replace(
                project=parsed.source.project,
                ages=tuple((name, max(0, (env.today - day).days) if day else None) for name, day in days),
                load=parsed.source.load,
                index_text=parsed.index.text if parsed.index else "",
                costs=tuple(parsed.source.start_tokens().items()),
                is_unloaded=bool(parsed.source.unloaded),
            )
        if parsed or changes.gone or changes.closed:
            stores.append(store)
    return sorted((with_distinct_label(store, stores) for store in stores), key=worst_store_first)


def summarise(
    results: Sequence[ProjectResult], estate: Estate, ages: NoteAges, history: History, env: Environment, attended: bool
) -> Audit:
    """What an unattended audit finds new is news for the hook."""
    today, days = env.today, [tally.day for tally in history.audits]
    # `--today` can look back past a real audit. Such a run must not become what the next is compared with.
    looks_back = any(today < day <= date.today() for day in days)
    previous = max((day for day in days if day < today), default=today if today in days else None)
    # The history has the findings of only its last two days.
    previous = previous if previous in days[-2:] and not looks_back else None
    update_records(history, results, previous, today)
    for record in history.stores.values() if attended else ():
        record.news = []
    stores = list_stores(history, results, estate, ages, previous or today, env)

    levels = (sum(store.changes.counts[level] for store in stores) for level in SEVERITIES)
    tally = Tally(today, sum(len(store.ages) for store in stores), *levels)
    history.audits = [*sorted(one for one in history.audits if one.day < today), tally]
    notices = list(estate.notices)
    try:
        if looks_back:
            notices.append("This audit was not recorded, since there is a later one.")
        else:
            files = (doc.source for result in results for store in result.stores for doc in store.memory)
            write_history(env, history, (file.text for file in files if not file.problem))
    except OSError as error:
        notices.append(f"This audit could not be recorded: {error}")
    report = joined([result.report for result in results], notices, today)
    tasks = tuple(ranked(report.findings, {store.path: store for store in stores}, today))
    report = report._replace(findings=tuple(task.finding for task in tasks))
    return Audit(report, tuple(stores), tasks, most_worth_doing(tasks), tuple(history.audits), previous, env.home)
