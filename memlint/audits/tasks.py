"""Ranks findings by the harm that they do, and names the command that deals with each."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from memlint.engine.findings import worst_first
from memlint.model import Finding
from memlint.model.audit import StoreAudit, Task

TOP = 10
OF_STORES = ("stranded-store", "shared-store")
MISLEADS = ("contradiction", "overgeneral", "stale", "reference")
# One action deals with all the findings of such a rule in a store.
ALIKE = ("structure", "advice")


def harm(finding: Finding, store: StoreAudit) -> int:
    """0 is the worst: a secret, or a wrong line that is loaded in every session."""
    misleads = finding.category in MISLEADS
    if finding.category == "secret" or (misleads and finding.at_start and not store.is_stranded):
        return 0
    if finding.rule in OF_STORES:
        return 1 if finding.rule == "shared-store" or "heir" in finding.facts else 4
    if store.is_stranded or finding.severity == "info" or finding.confidence == "low":
        return 5  # no session loads it, or it is no fault
    return 1 if finding.severity == "error" else 2 if misleads else 3


def command_for(finding: Finding, store: StoreAudit) -> str:
    note, facts = str(finding.location.path), finding.facts
    if "heir" in facts:
        home = shlex.quote(facts["home"])
        return f"mkdir -p {home} && cp -pRn {shlex.quote(str(store.path))}/. {home}"
    if finding.rule in OF_STORES:
        words = ["rule", finding.rule]
    elif finding.judged and finding.confidence != "high":
        return f"${{EDITOR:-vi}} {shlex.quote(note)}"  # `review` asks no judge
    elif finding.fix:
        unsafe = ["--unsafe-fixes"] * (finding.fix.safety == "unsafe")
        words = ["check", "--fix", *unsafe, "--select", finding.rule, note]
    elif finding.rule in ("worth-promoting", "repeated-across-projects"):
        words = ["promote", *["--user"] * (finding.category == "duplicate"), note]
    else:
        words = ["review", note]
    # An auto memory is bound to its project's instructions by the working folder.
    enter = f"cd {shlex.quote(str(store.project))} && " if store.project and words[0] != "rule" else ""
    return enter + shlex.join(["memlint", *words])


def ranked(findings: Sequence[Finding], stores: Mapping[Path, StoreAudit]) -> list[Task]:
    ordered = sorted(findings, key=lambda one: (harm(one, stores[one.store]), worst_first(one)))
    return [
        Task(one, command_for(one, stores[one.store]), one.fingerprint in stores[one.store].changes.new)
        for one in ordered
    ]


def most_worth_doing(tasks: Sequence[Task]) -> list[tuple[Task, int]]:
    def kind(finding: Finding) -> tuple[Path, str]:
        return finding.store, finding.rule if finding.category in ALIKE else finding.fingerprint

    first = {kind(task.finding): task for task in reversed(tasks)}
    sizes = Counter(kind(task.finding) for task in tasks)
    return [(task, sizes[kind(task.finding)] - 1) for task in tasks if first[kind(task.finding)] is task][:TOP]
