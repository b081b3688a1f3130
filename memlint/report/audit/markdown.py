"""This format is an audit as Markdown."""

from memlint.model.audit import Audit
from memlint.report.audit.figures import COLUMNS, closing_remarks, gone_notes, headline, more_like_it, rows
from memlint.report.markdown import code, item
from memlint.report.view import View


def render(audit: Audit, view: View) -> str:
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
