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
PROMOTIONS = {"worth-promoting": ["promote"], "repeated-across-projects": ["promote", "--user"]}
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
