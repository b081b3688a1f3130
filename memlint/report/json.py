"""The JSON format is a contract with other programs, so keys are added and never changed."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from memlint.model import Cure, Finding, Location, Report
from memlint.report.terminal import shown_path
from memlint.report.view import View
from memlint.text import with_names_masked

VERSION = 1


def location_data(location: Location, cwd: Path) -> dict[str, Any]:
    position = {
        "line": location.line,
        "column": location.column,
        "end_line": location.end_line,
        "end_column": location.end_column,
    }
    return {"path": shown_path(location.path, cwd), **position, "text": location.text}


def cure_data(cure: Cure, cwd: Path) -> dict[str, Any]:
    place = {"path": shown_path(cure.location.path, cwd), "line": cure.location.line}
    return {"kind": cure.kind, **place, "old": cure.old, "new": cure.new}


def costs_data(costs: Iterable[tuple[Path, int]], cwd: Path) -> list[dict[str, Any]]:
    return [{"path": shown_path(path, cwd), "tokens": tokens} for path, tokens in costs]


def finding_data(finding: Finding, cwd: Path) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "category": finding.category,
        "severity": finding.severity,
        "confidence": finding.confidence,
        "variant": finding.variant,
        "message": finding.message,
        **location_data(finding.location, cwd),
        "fingerprint": finding.fingerprint,
        "related": [location_data(side, cwd) | {"label": side.label} for side in finding.related],
        "fix": finding.fix and {"safety": finding.fix.safety, "description": finding.fix.description},
        "cure": [cure_data(cure, cwd) for one in (finding, *finding.members) for cure in one.cure] or None,
        "store": shown_path(finding.store, cwd),
        "at_start": finding.at_start,
        "judged": finding.judged,
        "age_from": finding.age_from,
    }


def report_data(report: Report, view: View) -> dict[str, Any]:
    used = {finding.rule for finding in report.findings}
    return {
        "version": VERSION,
        "today": report.today.isoformat(),
        "findings": [finding_data(finding, view.cwd) for finding in report.findings],
        "rules": {rule.id: {"why": rule.why, "help": rule.help} for rule in report.rules.values() if rule.id in used},
        "stores": [store._asdict() | {"path": shown_path(store.path, view.cwd)} for store in report.stores],
        "no_language_pack": [{"path": shown_path(path, view.cwd), "language": code} for path, code in report.unpacked],
        "notices": report.notices,
        "hidden": report.hidden,
        "baselined": report.baselined,
        "kept": report.kept,
    }


def map_strings(data: Any, work: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {key: map_strings(item, work) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [map_strings(item, work) for item in data]
    return work(data) if isinstance(data, str) else data


def as_json(data: Any) -> str:
    """Any string in it may name a file, and it is masked before JSON escapes it."""
    return json.dumps(map_strings(data, with_names_masked), indent=1) + "\n"


def render(report: Report, view: View) -> str:
    return as_json(report_data(report, view))
