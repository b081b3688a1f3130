"""Puts one audit together from the reports on each project, and brings the history up to date."""

import os
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import store_name
from memlint.agents.known.claude import Claude
from memlint.analysis.ages import read_field_day
from memlint.audits.changes import carry_over, changes_in, comparison_for, emptied, follow_moves, record_of
from memlint.audits.history import History, hash_of, write_history
from memlint.audits.stores import Estate
from memlint.audits.tasks import most_worth_doing, ranked
from memlint.engine.grouping import grouped
from memlint.model import Environment, Finding, Report
from memlint.model.audit import Audit, Changes, StoreAudit, Tally
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document

NoteAges = Mapping[Path, date | None]  # Each note has the day on which it was last written or confirmed.


class ProjectResult(NamedTuple):
    """The history records what the project's settings select. Flags narrow only the report."""

    stores: Sequence[ParsedStore]
    recorded: Report
    report: Report


def label_of(path: Path, project: Path | None, agent: str, kind: str, env: Environment) -> str:
    if project and path.is_relative_to(project) and path != project:
        return f"{project.name}: {path.name if kind == 'subagent' else path.relative_to(project).as_posix()}"
    if project and kind == "auto" and path != project:
        return project.name if agent == Claude.name else f"{project.name} ({agent})"
    if path.name == "memory":
        return path.parent.name.removeprefix(store_name(env.home) + "-")
    return f"{'subagent' if kind == 'subagent' else agent}: {path.name}"


def date_note(store: ParsedStore, note: Document) -> date | None:
    """A day that the note declares counts before that of its newest sentence."""
    if declared := [day for key in ("last_verified", "modified") if (day := read_field_day(note, key))]:
        return max(declared)
    age = store.ages.of_newest(note.sentences)
    return age.day if age else None


def date_notes(stores: Sequence[ParsedStore]) -> NoteAges:
    return {note.path: date_note(store, note) for store in stores for note in store.notes}


def store_audit(store: ParsedStore, estate: Estate, ages: NoteAges, changes: Changes, env: Environment) -> StoreAudit:
    source = store.source
    days = {doc.source.name: ages[doc.path] for doc in store.notes}
    project = source.project or estate.stranded.get(source.path)
    return StoreAudit(
        path=source.path,
        label=label_of(source.path, project, source.agent, source.kind, env),
        agent=source.agent,
        kind=source.kind,
        project=source.project,
        is_stranded=source.path in estate.stranded,
        ages=tuple((name, max(0, (env.today - day).days) if day else None) for name, day in days.items()),
        load=source.load,
        index_text=store.index.text if store.index else "",
        changes=changes,
        costs=tuple(source.start_tokens().items()),
    )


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


class Recorder:
    """Gives the history each store's new record, and says what has changed in it."""

    def __init__(self, history: History, env: Environment) -> None:
        self.records, self.env = history["stores"], env
        days = [date.fromisoformat(audit[0]) for audit in history["audits"]]
        self.last = days[-1] if days else env.today
        earlier_days = [day for day in days if day < env.today]
        self.previous = max(earlier_days, default=env.today if env.today in days else None)
        # `--today` can look back past a real audit. Such a run must not become what the next is compared with.
        self.looks_back = any(env.today < day <= date.today() for day in days)

    def record(self, store: ParsedStore, findings: Sequence[Finding], ran: Collection[str]) -> Changes:
        path = store.source.path
        now = record_of(store, [finding for finding in findings if finding.store == path], self.env.today)
        before = self.records.get(str(path)) or emptied(now)
        self.records[str(path)] = now
        now["project"] = now["project"] or before["project"]
        follow_moves(before, now)
        now["news"] = sorted(now["findings"].keys() - before["findings"].keys())
        if not self.previous:
            return Changes()
        carry_over(path, before, now, ran)
        now["compared_with"] = comparison_for(before, self.last, self.env.today)
        return changes_in(now, self.previous)

    def record_unseen(self, path: Path) -> StoreAudit | None:
        """Only what is no longer on disk is gone: a store may merely be out of this run's sight."""
        before = self.records[str(path)]
        now = self.records[str(path)] = emptied(before)
        carry_over(path, before, now, ())
        now["compared_with"] = comparison_for(before, self.last, self.env.today)
        gone = changes_in(now, self.previous or self.env.today).gone
        if gone or not os.path.lexists(path):
            now["findings"] = {}
        if not gone:
            return None
        project = Path(now["project"]) if now["project"] else None
        label = label_of(path, project, now["agent"], now["kind"], self.env)
        return StoreAudit(path, label, now["agent"], now["kind"], project, False, (), changes=Changes(gone=gone))


def with_distinct_labels(stores: Sequence[StoreAudit]) -> list[StoreAudit]:
    uses = Counter(store.label for store in stores)
    return [
        store._replace(label=f"{store.project.parent.name}/{store.label}")
        if uses[store.label] > 1 and store.project
        else store
        for store in stores
    ]


def add_tally(history: History, results: Sequence[ProjectResult], today: date) -> tuple[Tally, ...]:
    """Returns the trend up to today."""
    notes = sum(len(store.notes) for result in results for store in result.stores)
    levels = Counter(finding.severity for result in results for finding in grouped(result.recorded.findings))
    others = [audit for audit in history["audits"] if audit[0] != str(today)]
    history["audits"] = [*others, (str(today), notes, levels["error"], levels["warning"])]
    tallies = (Tally(date.fromisoformat(day), *counts) for day, *counts in history["audits"])
    return tuple(sorted(tally for tally in tallies if tally.day <= today))


def save(history: History, results: Sequence[ProjectResult], env: Environment) -> list[str]:
    """Returns what the user must know of it."""
    stores = [store for result in results for store in result.stores]
    texts = {hash_of(doc.source.text): doc.source.text for store in stores for doc in store.memory}
    try:
        left_out = write_history(env, history, texts)
    except OSError as error:
        return [f"This audit could not be recorded: {error}"]
    return [f"The history is full: it holds no copy of {left_out:,} notes."] if left_out else []


def summarise(
    results: Sequence[ProjectResult], estate: Estate, ages: NoteAges, history: History, env: Environment, attended: bool
) -> Audit:
    """What an unattended audit finds new is news for the hook."""
    recorder = Recorder(history, env)
    stores = []
    for parsed_stores, recorded, report in results:
        for store in parsed_stores:
            changes = recorder.record(store, recorded.findings, recorded.rules)
            resolved = tuple(one for one in changes.resolved if one.rule in report.rules)
            stores.append(store_audit(store, estate, ages, changes._replace(resolved=resolved), env))
    unseen = sorted(set(map(Path, history["stores"])) - {store.path for store in stores})
    stores = with_distinct_labels([*stores, *filter(None, map(recorder.record_unseen, unseen))])
    if attended:
        for record in history["stores"].values():
            record["news"] = []
    trend = add_tally(history, results, env.today)
    trouble = (
        ["This audit was not recorded, since there is a later one."]
        if recorder.looks_back
        else save(history, results, env)
    )

    report = joined([result.report for result in results], [*estate.notices, *trouble], env.today)
    tasks = ranked(report.findings, {store.path: store for store in stores}, env.today)
    levels = Counter((finding.store, finding.severity) for finding in report.findings)
    stores.sort(key=lambda s: (s.is_stranded, -levels[s.path, "error"], -levels[s.path, "warning"], s.label))
    return Audit(
        report=report._replace(findings=tuple(task.finding for task in tasks)),
        stores=tuple(stores),
        tasks=tuple(tasks),
        top=tuple(most_worth_doing(tasks)),
        trend=trend,
        previous=recorder.previous,
        home=env.home,
    )
