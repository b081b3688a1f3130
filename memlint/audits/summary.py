"""Puts one audit together from the reports on each project, and brings the history up to date."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path

from memlint.agents.claude import store_name
from memlint.analysis.ages import declared_age
from memlint.audits.changes import carry_over, record_of, vanished
from memlint.audits.history import History, hash_of, write_history
from memlint.audits.stores import Estate
from memlint.audits.tasks import most_worth_doing, ranked
from memlint.engine.linter import Linter
from memlint.model import Environment, ParsedStore, Report
from memlint.model.audit import Audit, Changes, StoreAudit, Tally

Checked = tuple[Linter, Sequence[ParsedStore], Report]


def label_of(path: Path, project: Path | None, agent: str, kind: str, env: Environment) -> str:
    if project and kind == "auto" and agent != "openclaw":
        return project.name + f" ({agent})" * (agent != "claude")
    if project and path.is_relative_to(project) and path != project:
        return f"{project.name}: {path.name if kind == 'subagent' else path.relative_to(project).as_posix()}"
    if path.name == "memory":
        return path.parent.name.removeprefix(store_name(env.home) + "-")
    return f"{'subagent' if kind == 'subagent' else agent}: {path.name}"


def store_audit(linter: Linter, parsed_store: ParsedStore, estate: Estate, changes: Changes) -> StoreAudit:
    store, env = parsed_store.source, linter.env
    days = ((doc.source.name, declared_age(doc, linter.languages) or doc.changed) for doc in parsed_store.notes)
    ages = tuple((name, max(0, (env.today - age.day).days) if age else None) for name, age in days)
    label = label_of(store.path, store.project or estate.stranded.get(store.path), store.agent, store.kind, env)
    about = store.path, label, store.agent, store.kind, store.project, store.path in estate.stranded
    return StoreAudit(*about, ages, store.load, parsed_store.index.text if parsed_store.index else "", changes)


def joined(reports: Sequence[Report], notices: Sequence[str], today: date) -> Report:
    return Report(
        findings=tuple(one for report in reports for one in report.findings),
        stores=tuple(one for report in reports for one in report.stores),
        rules={name: card for report in reports for name, card in report.rules.items()},
        today=today,
        notices=tuple(dict.fromkeys((*notices, *(notice for report in reports for notice in report.notices)))),
        unpacked=tuple(one for report in reports for one in report.unpacked),
        hidden=sum(report.hidden for report in reports),
        kept=sum(report.kept for report in reports),
    )


def compared(
    checked: Sequence[Checked], estate: Estate, history: History, skipped: Collection[str], env: Environment
) -> list[StoreAudit]:
    """Each store with its changes. `history` gets their new records."""
    records, audits = history["stores"], []
    for linter, stores, report in checked:
        ran = {rule.id for rule in linter.rules if rule.kind not in skipped}
        for store in stores:
            path = store.source.path
            now = record_of(store, [one for one in report.findings if one.store == path], env.today)
            before = records.get(str(path)) or (vanished(now) if history["audits"] else None)
            changes = carry_over(path, before, now, ran) if before else Changes()
            now["project"] = now["project"] or (before["project"] if before else None)
            now["news"] = sorted(changes.new if before else now["findings"])
            records[str(path)] = now
            audits.append(store_audit(linter, store, estate, changes))
    for name in sorted(records.keys() - {str(audit.path) for audit in audits}):
        before, path = records[name], Path(name)
        records[name] = vanished(before)
        # Only what is no longer on disk is gone: a store may merely be out of this run's sight.
        changes = carry_over(path, before, records[name], ())
        records[name]["findings"] = before["findings"] if os.path.lexists(path) and not changes.gone else {}
        if changes.gone:
            project = Path(before["project"]) if before["project"] else None
            label = label_of(path, project, before["agent"], before["kind"], env)
            audits.append(StoreAudit(path, label, before["agent"], before["kind"], project, False, (), changes=changes))
    labels = Counter(audit.label for audit in audits)
    return [
        a._replace(label=f"{a.project.parent.name}/{a.label}") if labels[a.label] > 1 and a.project else a
        for a in audits
    ]


def summarise(
    checked: Sequence[Checked],
    estate: Estate,
    history: History,
    env: Environment,
    skipped: Collection[str],
    attended: bool,
) -> Audit:
    """`skipped` has the kinds of rule that did not run. What an unattended audit finds new is news for the hook."""
    stores = compared(checked, estate, history, skipped, env)
    report = joined([report for *_, report in checked], estate.notices, env.today)
    for record in history["stores"].values() if attended else ():
        record["news"] = []
    previous = date.fromisoformat(history["audits"][-1][0]) if history["audits"] else None
    levels = Counter(finding.severity for finding in report.findings)
    tally = str(env.today), sum(len(store.ages) for store in stores), levels["error"], levels["warning"]
    history["audits"] = [*(audit for audit in history["audits"] if audit[0] != tally[0]), tally]
    texts = (doc.source.text for _, found, _ in checked for store in found for doc in store.memory)
    try:
        left_out = write_history(env, history, {hash_of(text): text for text in texts})
        trouble = [f"The history is full: it holds no copy of {left_out:,} notes."] * bool(left_out)
    except OSError as error:
        trouble = [f"This audit could not be recorded: {error}"]
    tasks = ranked(report.findings, {store.path: store for store in stores})
    report = report._replace(findings=tuple(task.finding for task in tasks), notices=(*report.notices, *trouble))
    trend = tuple(Tally(date.fromisoformat(day), *counts) for day, *counts in history["audits"])
    return Audit(
        report,
        tuple(sorted(stores, key=lambda s: s.label)),
        tuple(tasks),
        tuple(most_worth_doing(tasks)),
        trend,
        previous,
    )
