"""This format is GitLab's Code Quality report."""

import json
from collections import Counter

from memlint.model import Report
from memlint.report.terminal import printable, shown_path, where
from memlint.report.view import View

SEVERITIES = {"error": "major", "warning": "minor", "info": "info"}


def render(report: Report, view: View) -> str:
    issues = []
    seen: Counter[str] = Counter()
    for finding in report.findings:
        location, mark = finding.location, finding.fingerprint
        other = "".join(f" (see {where(side, view.root)})" for side in finding.related[:1])
        # GitLab merges equal fingerprints, and ours are unique only within a store.
        seen[mark] += 1
        issues.append(
            {
                "description": printable(finding.message + other),
                "check_name": finding.rule,
                "fingerprint": mark if seen[mark] == 1 else f"{mark}-{seen[mark]}",
                "severity": SEVERITIES[finding.severity],
                "location": {
                    "path": shown_path(location.path, view.root),
                    "lines": {"begin": location.line, "end": location.end_line},
                },
            }
        )
    return json.dumps(issues, indent=1) + "\n"
