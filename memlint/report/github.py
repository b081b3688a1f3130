"""This format is GitHub Actions' annotations. GitHub shows ten of a level, and the findings come worst first."""

from collections.abc import Mapping

from memlint.model import Finding, Report
from memlint.report import concise
from memlint.report.terminal import printable, shown_path
from memlint.report.view import View, closing_line, portable, remarks

LEVELS = {"error": "error", "warning": "warning", "info": "notice"}


def escaped(text: str) -> str:
    """`printable` leaves no line end, so `%` is the only sign left that the runner would decode."""
    return printable(text).replace("%", "%25")


def command(level: str, properties: Mapping[str, object], *lines: str) -> str:
    pairs = (
        f"{key}={escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
    )
    return f"::{level} {','.join(pairs)}::{'%0A'.join(escaped(line) for line in lines if line)}"


def annotation(finding: Finding, report: Report, view: View) -> str:
    location = finding.location
    properties = {"file": shown_path(location.path, view.root), "line": location.line, "endLine": location.end_line}
    # GitHub takes columns only for an annotation of one line.
    if location.line == location.end_line:
        properties |= {"col": location.column, "endColumn": location.end_column}
    properties["title"] = f"memlint ({finding.rule})"
    # The job's log shows the message alone, so that names the place too.
    message = concise.line(finding, view.root)
    return command(LEVELS[finding.severity], properties, message, report.rules[finding.rule].help)


def render(report: Report, view: View) -> str:
    lines = [command("notice", {"title": "memlint"}, notice) for notice in portable(report, view.root).notices]
    lines += (annotation(finding, report, view) for finding in report.findings)
    lines += map(printable, remarks(report._replace(notices=()), view.root))
    return "\n".join([*lines, closing_line(report), ""])
