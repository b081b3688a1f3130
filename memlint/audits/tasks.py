"""Ranks findings by the harm that they do, and names the command that deals with each."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from enum import IntEnum, auto
from pathlib import Path

from memlint.engine.findings import worst_first
from memlint.model import Finding
from memlint.model.audit import StoreAudit, Task

TOP = 10
OF_STORES = ("stranded-store", "shared-store", "unloaded-store")
ENDANGERS = ("secret", "safety")
MISLEADS = ("contradiction", "overgeneral", "stale", "reference")
# One action deals with all the findings of such a rule in a store.
ALIKE = ("structure", "advice")


class Urgency(IntEnum):
    """The worst first."""

    DANGER = auto()
    ERROR = auto()
    MISLEADS_EVERY_SESSION = auto()
    MISLEADS = auto()
    CLUTTER = auto()
    NONE = auto()


def harm(finding: Finding, store: StoreAudit) -> Urgency:
    if finding.severity == "info" or finding.confidence == "low":
        return Urgency.NONE
    if finding.category in ENDANGERS:
        return Urgency.DANGER
    if finding.rule in OF_STORES:
        return Urgency.ERROR if finding.rule == "shared-store" or "heir" in finding.facts else Urgency.CLUTTER
    if store.is_stranded:
        return Urgency.NONE  # no session loads it
    if finding.severity == "error":
        return Urgency.ERROR
    if finding.category in MISLEADS:
        return Urgency.MISLEADS_EVERY_SESSION if finding.at_start else Urgency.MISLEADS
    return Urgency.CLUTTER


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
        return f"cd {shlex.quote(finding.facts['heir'])} && memlint adopt {shlex.quote(str(store.path))}"
    if finding.rule in OF_STORES:
        return f"memlint rule {finding.rule}"
    command = shlex.join(["memlint", *arguments_for(finding, store, today)])
    # An auto memory is bound to its project's instructions by the working folder.
    return f"cd {shlex.quote(str(store.project))} && {command}" if store.project else command


def ranked(findings: Sequence[Finding], stores: Mapping[Path, StoreAudit], today: date) -> list[Task]:
    def rank(finding: Finding) -> tuple[object, ...]:
        how_bad = harm(finding, stores[finding.store])
        return how_bad == Urgency.NONE, finding.confidence != "high", how_bad, worst_first(finding)

    tasks = []
    for finding in sorted(findings, key=rank):
        store = stores[finding.store]
        is_new = any(single.fingerprint in store.changes.new for single in (finding, *finding.members))
        tasks.append(Task(finding, command_for(finding, store, today), is_new))
    return tasks


def most_worth_doing(tasks: Sequence[Task]) -> list[tuple[Task, int]]:
    def kind(finding: Finding) -> tuple[Path, str]:
        return finding.store, finding.rule if finding.category in ALIKE else finding.fingerprint

    first = {kind(task.finding): task for task in reversed(tasks)}
    sizes = Counter(kind(task.finding) for task in tasks)
    return [(task, sizes[kind(task.finding)] - 1) for task in tasks if first[kind(task.finding)] is task][:TOP]
