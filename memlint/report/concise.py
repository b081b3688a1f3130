"""One line a finding."""

from pathlib import Path

from memlint.model import Finding, Report
from memlint.report.summary import closing_line, remarks
from memlint.report.terminal import painter, printable, shown_path, where
from memlint.report.text import doubt_of
from memlint.report.view import View


def line(finding: Finding, cwd: Path, colour: bool = False) -> str:
    location = finding.location
    path = shown_path(location.path, cwd)
    # A CI runner takes a line that starts with `::` for a command.
    if path.lstrip().startswith(":"):
        path = f"./{path}"
    start = printable(f"{path}:{location.line}:{location.column}")
    other = "".join(f" (see {where(side, cwd)})" for side in finding.related[:1])
    level = painter(colour)(finding.severity, f"{finding.severity}[{finding.rule}]")
    return f"{start}: {level} {printable(finding.message + doubt_of(finding) + other)}"


def render(report: Report, view: View) -> str:
    lines = [line(finding, view.cwd, view.colour) for finding in report.findings]
    return "\n".join([*lines, *map(printable, remarks(report, view.cwd)), closing_line(report), ""])
