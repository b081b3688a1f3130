"""The concise format gives one line a finding. So does the commit hook, for all that does not block the commit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from memlint.model import CommitReport, Finding, Report, fails
from memlint.report.terminal import painter, printable, shown_path, where
from memlint.report.text import block, doubt_of
from memlint.report.view import View, closing_line, remarks, tally
from memlint.text import count

MOST_TRACKED, MOST_PRIVATE = 5, 3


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


def briefly(title: str, findings: Sequence[Finding], most: int, view: View) -> Iterator[str]:
    shown = [finding for finding in findings if finding.severity != "info"]
    if shown:
        yield f"{title} (not blocking):"
        yield from (f"  - {line(finding, view.cwd, view.colour)}" for finding in shown[:most])
    if len(shown) > most:
        yield f"  - and {len(shown) - most:,} more; `memlint check` shows all."


def render_commit(result: CommitReport, view: View) -> str:
    report, private, forgotten = result
    blocking = [finding for finding in report.findings if fails(finding, report.fail_on)]
    lines: list[str] = []
    for finding in blocking:
        lines += block(finding, view)
    for rule in dict.fromkeys(finding.rule for finding in blocking):
        lines.append(printable(f"help[{rule}]: {report.rules[rule].help}"))
    levels = Counter(finding.severity for finding in blocking)
    lines += briefly("In tracked memory", [f for f in report.findings if f.severity not in levels], MOST_TRACKED, view)
    lines += briefly("In private or untracked files", private, MOST_PRIVATE, view)
    if forgotten:
        first = printable(shown_path(forgotten[0], view.cwd))
        others = f" and {count(len(forgotten) - 1, 'other note')}" if forgotten[1:] else ""
        lines.append(f"The index names {first}{others}, which git does not track: in a clone that is a dead link.")
    if blocking:
        lines.append(f"The commit is blocked by {tally(levels)} in tracked memory.")
    return "\n".join([*lines, ""])
