"""In the terminal, an audit shows the stores and then the things most worth doing."""

import unicodedata
from collections.abc import Iterator

from memlint.model.audit import Audit
from memlint.report.audit.figures import COLUMNS, closing_remarks, gone_notes, headline, more_like_it, rows
from memlint.report.terminal import Paint, painter, printable
from memlint.report.text import block
from memlint.report.view import View

MOST_GONE = 10
LEFT_ALIGNED = (0, len(COLUMNS) - 1)


def width(text: str) -> int:
    """The width is in a terminal's cells."""
    shown = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)


def table(audit: Audit, paint: Paint) -> Iterator[str]:
    cells = [[*map(printable, row if audit.previous else row[:-1])] for row in (COLUMNS, *rows(audit))]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = []
        for column, cell in enumerate(row):
            padding = " " * (widths[column] - width(cell))
            padded.append(cell + padding if column in LEFT_ALIGNED else padding + cell)
        line = "  ".join(padded).rstrip()
        yield f"{paint('gutter', '|')} {paint('bold', line) if row is cells[0] else line}"


def render(audit: Audit, view: View) -> str:
    paint = painter(view.colour)
    labels = {store.path: store.label for store in audit.stores}
    lines = [*table(audit, paint), ""]
    if gone := gone_notes(audit):
        lines.append(paint("bold", f"{len(gone):,} gone since the last audit (`memlint restore` lists and restores):"))
        lines += [*(f"  - {printable(path)}" for path in gone[:MOST_GONE]), ""]
    if audit.top:
        lines += [paint("bold", "Most worth doing"), ""]
    for number, (task, others) in enumerate(audit.top, 1):
        title = ", ".join([labels[task.finding.store], *task.marks])
        lines.append(paint("bold", printable(f"{number}. {title}{more_like_it(others)}")))
        lines += block(task.finding, view, task.finding.store)
        lines += [f"{paint('gutter', '    $')} {printable(task.command)}", ""]
    if len(audit.tasks) > sum(others + 1 for _, others in audit.top):
        lines.append("`--html FILE` shows every finding.")
    lines.append(paint("bold", f"Audited {headline(audit)}"))
    return "\n".join([*lines, *map(printable, closing_remarks(audit, view.cwd)), ""])
