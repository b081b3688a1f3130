"""What a commit hook prints. It is read at every commit, so only what blocks is shown in full."""

from collections.abc import Iterator, Sequence

from memlint.model import CommitReport, Finding, fails
from memlint.report import concise, text
from memlint.report.summary import tally
from memlint.report.terminal import printable, shown_path
from memlint.report.view import View
from memlint.text import count

MOST_TRACKED = 5
MOST_PRIVATE = 3


def briefly(title: str, findings: Sequence[Finding], most: int, view: View) -> Iterator[str]:
    shown = [finding for finding in findings if finding.severity != "info"]
    if shown:
        yield f"{title} (not blocking):"
        yield from (f"  - {concise.line(finding, view.cwd, view.colour)}" for finding in shown[:most])
    if len(shown) > most:
        yield f"  - and {len(shown) - most:,} more; `memlint check` shows all."


def render(result: CommitReport, view: View) -> str:
    report, private, forgotten = result
    blocking = [finding for finding in report.findings if fails(finding, report.fail_on)]
    lines: list[str] = []
    for finding in blocking:
        lines += text.block(finding, view)
    for rule in dict.fromkeys(finding.rule for finding in blocking):
        lines.append(printable(f"help[{rule}]: {report.rules[rule].help}"))
    levels = {finding.severity for finding in blocking}
    lines += briefly("In tracked memory", [f for f in report.findings if f.severity not in levels], MOST_TRACKED, view)
    lines += briefly("In private or untracked files", private, MOST_PRIVATE, view)
    if forgotten:
        first = printable(shown_path(forgotten[0], view.cwd))
        others = f" and {count(len(forgotten) - 1, 'other note')}" if forgotten[1:] else ""
        lines.append(f"The index names {first}{others}, which git does not track: in a clone that is a dead link.")
    if blocking:
        lines.append(f"The commit is blocked by {tally(report._replace(findings=tuple(blocking)))} in tracked memory.")
    return "".join(f"{line}\n" for line in lines)
