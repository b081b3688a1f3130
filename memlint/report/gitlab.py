"""This format is GitLab's Code Quality report."""

import json
from pathlib import Path

from memlint.model import Finding, Report
from memlint.report.terminal import printable, shown_path, where
from memlint.report.view import View

SEVERITIES = {"error": "major", "warning": "minor", "info": "info"}


def describe(finding: Finding, root: Path) -> dict[str, object]:
    other = "".join(f" (see {where(side, root)})" for side in finding.related[:1])
    return {
        "description": printable(finding.message + other),
        "check_name": finding.rule,
        "fingerprint": finding.fingerprint,
        "severity": SEVERITIES[finding.severity],
        "location": {"path": shown_path(finding.path, root), "lines": {"begin": finding.line, "end": finding.end_line}},
    }


def render(report: Report, view: View) -> str:
    return json.dumps([describe(finding, view.root) for finding in report.findings], indent=1) + "\n"
