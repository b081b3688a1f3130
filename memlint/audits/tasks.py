"""Findings are ranked by the harm that they do, and each gets the command that deals with it."""

import shlex
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from memlint.engine.findings import worst_first
from memlint.model import DANGERS, Finding
from memlint.model.audit import StoreAudit, Task

TOP = 10
OF_STORES = ("stranded-store", "shared-store", "unloaded-store")
MISLEADS = ("contradiction", "overgeneral", "stale", "reference")
# One action deals with all the findings of such a rule in a store.
ALIKE = ("structure", "advice")
DANGER, ERROR, MISLEADS_EVERY_SESSION, MISLEADING, CLUTTER, HARMLESS = range(6)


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
    """A command must look as deep as the audit, and on the same day, or it may not meet the finding."""
    as_audited = ["--deep"] if today == date.today() else ["--deep", "--today", str(today)]
    singles = (finding, *finding.members)
    path = finding.path if all(single.path == finding.path for single in singles) else store.path
    target = f"./{path.relative_to(store.project)}" if store.project and store.project in path.parents else str(path)
    fixes = [single.fix for single in singles if single.fix and single.fix.cures]
    if len(fixes) == len(singles):
        flags = ["--fix"] if all(fix.safety == "safe" for fix in fixes) else ["--fix", "--unsafe-fixes"]
        rules = ",".join(dict.fromkeys(single.rule for single in singles))
        return ["check", *flags, *as_audited, "--select", rules, target]
    if finding.rule == "worth-promoting":
        return ["promote", target]
    if finding.rule == "repeated-across-projects":
        return ["promote", "--user", target]
    doubtful = ["--min-confidence", "low"] if finding.confidence == "low" else []
    return ["review", *as_audited, *doubtful, "--finding", finding.fingerprint, target]


def command_for(finding: Finding, store: StoreAudit, today: date) -> str:
    if "heir" in finding.facts:
        home = shlex.quote(finding.facts["home"])
        return f"mkdir -p {home} && cp -pRn {shlex.quote(str(store.path))}/. {home}"
    if finding.rule in OF_STORES:
        return f"memlint rule {finding.rule}"
    command = shlex.join(["memlint", *arguments_for(finding, store, today)])
    # An auto memory is bound to its project's instructions by the working folder.
    return f"cd {shlex.quote(str(store.project))} && {command}" if store.project else command


def ranked(findings: Sequence[Finding], stores: Mapping[Path, StoreAudit], today: date) -> list[Task]:
    def rank(finding: Finding) -> tuple[object, ...]:
        how_bad, lost = harm(finding, stores[finding.store]), len(finding.facts.get("lost", ()))
        return how_bad == HARMLESS, finding.confidence != "high", how_bad, -lost, worst_first(finding)

    tasks = []
    for finding in sorted(findings, key=rank):
        store = stores[finding.store]
        is_new = any(single.fingerprint in store.changes.new for single in (finding, *finding.members))
        finding = finding._replace(at_start=finding.at_start and not store.is_idle)
        tasks.append(Task(finding, command_for(finding, store, today), is_new))
    return tasks


def most_worth_doing(tasks: Sequence[Task]) -> tuple[tuple[Task, int], ...]:
    alike: dict[tuple[Path, str], list[Task]] = {}
    for task in tasks:
        finding = task.finding
        alike.setdefault(
            (finding.store, finding.rule if finding.category in ALIKE else finding.fingerprint), []
        ).append(task)
    return tuple((first, len(others)) for first, *others in alike.values())[:TOP]
