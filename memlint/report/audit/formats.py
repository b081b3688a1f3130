"""Text and Markdown show the stores, and then what is most worth doing. The JSON adds keys to that of `check`."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from memlint.model.audit import COUNTS, Audit, StoreAudit
from memlint.report import concise
from memlint.report.audit.figures import COLUMNS, closing_remarks, gone_notes, headline, more_like_it, rows
from memlint.report.json import as_json, costs_data, report_data
from memlint.report.markdown import code, item
from memlint.report.terminal import Paint, painter, printable, shown_path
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


def render_text(audit: Audit, view: View) -> str:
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


def render_markdown(audit: Audit, view: View) -> str:
    lines = [f"## Memory audit of {audit.report.today}", "", headline(audit), ""]
    lines += [f"| {' | '.join(COLUMNS)} |", "|---|--:|--:|--:|--:|--:|--:|---|"]
    lines += ("| " + " | ".join((code(label).replace("|", r"\|"), *rest)) + " |" for label, *rest in rows(audit))
    if gone := gone_notes(audit):
        lines += ["", "### Gone since the last audit", "", *(f"- {code(path)}" for path in gone)]
    if audit.top:
        lines += ["", "### Most worth doing", ""]
    for task, others in audit.top:
        lines += [*item(task.finding, view), f"  - Run {code(task.command)}{more_like_it(others)}"]
    for remark in closing_remarks(audit, view.cwd):
        lines += ["", f"> {code(remark)}"]
    return "\n".join([*lines, ""])


def store_data(store: StoreAudit, view: View) -> dict[str, Any]:
    changes, load = store.changes, store.load
    return {
        "path": shown_path(store.path, view.cwd),
        "agent": store.agent,
        "kind": store.kind,
        "notes": len(store.ages),
        "project": store.project and str(store.project),
        "stranded": store.is_stranded,
        "index": load and {"lines": load.lines, "size": load.size, "truncated": load.truncated},
        "at_start": costs_data(store.costs, view.cwd),
        "added": changes.added,
        "changed": changes.changed,
        "gone": changes.gone,
        "resolved": [one._asdict() for one in changes.resolved],
        "retired": [{"note": note, "reason": reason} for note, reason in changes.retired.items()],
        "closed": [one._asdict() for one in changes.closed],
        "counts": {key: changes.counts[key] for key in COUNTS},
    }


def render_json(audit: Audit, view: View) -> str:
    data = report_data(audit.report, view)
    for finding, task in zip(data["findings"], audit.tasks, strict=True):
        finding |= {"new": task.is_new, "command": task.command, "count": 1 + len(task.finding.members)}
    data["stores"] = [store_data(store, view) for store in audit.stores]
    data["counts"] = {key: audit.counts[key] for key in COUNTS}
    data["previous"] = audit.previous and audit.previous.isoformat()
    data["trend"] = [one._asdict() | {"day": one.day.isoformat()} for one in audit.trend]
    return as_json(data)


def render_concise(audit: Audit, view: View) -> str:
    return concise.render(audit.report, view)


FORMATS = {"text": render_text, "concise": render_concise, "markdown": render_markdown, "json": render_json}
