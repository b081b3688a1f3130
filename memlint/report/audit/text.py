"""An audit in the terminal: the stores, then the things most worth doing."""

from collections.abc import Iterator

from memlint.model.audit import Audit
from memlint.report.audit.figures import COLUMNS, gone_notes, headline, more_like_it, rows
from memlint.report.summary import remarks
from memlint.report.terminal import Paint, painter, printable
from memlint.report.text import block, width
from memlint.report.view import View

MOST_GONE = 10


def table(audit: Audit, paint: Paint) -> Iterator[str]:
    cells = [[*map(printable, row[: None if audit.previous else -1])] for row in (COLUMNS, *rows(audit))]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        pads = [" " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)]
        line = "  ".join(pads[at] + cell if 0 < at < 5 else cell + pads[at] for at, cell in enumerate(row))
        yield f"{paint('gutter', '|')} {line.rstrip() if number else paint('bold', line.rstrip())}"


def render(audit: Audit, view: View) -> str:
    paint = painter(view.colour)
    labels = {store.path: store.label for store in audit.stores}
    lines = [*table(audit, paint), ""]
    if gone := gone_notes(audit):
        lines.append(paint("bold", "Gone since the last audit (`memlint restore NOTE` brings one back):"))
        lines += [f"  - {printable(path)}" for path in gone[:MOST_GONE]]
        lines += [f"  - and {len(gone) - MOST_GONE} more; `memlint restore` lists all"] * (len(gone) > MOST_GONE) + [""]
    lines += [paint("bold", "Most worth doing"), ""] * bool(audit.top)
    for number, (task, others) in enumerate(audit.top, 1):
        marks = ", new" * task.is_new + ", loaded in every session" * task.finding.at_start
        lines.append(paint("bold", printable(f"{number}. {labels[task.finding.store]}{marks}{more_like_it(others)}")))
        lines += [*block(task.finding, view), f"{paint('gutter', '    $')} {printable(task.command)}", ""]
    rest = len(audit.tasks) > sum(others + 1 for _, others in audit.top)
    lines += map(printable, remarks(audit.report._replace(findings=()), view.cwd))
    lines += ["`--html FILE` shows every finding."] * rest
    return "\n".join([*lines, paint("bold", f"Audited {headline(audit)}"), ""])
