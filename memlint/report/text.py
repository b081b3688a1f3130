"""The terminal report: each finding with its excerpt, its other side, why it matters and what to do."""

import unicodedata
from collections.abc import Iterator

from memlint.model import Finding, Location, Report, RuleCard
from memlint.report.summary import closing_line, remarks
from memlint.report.terminal import Paint, painter, printable, shown_path
from memlint.report.view import View

WIDTH = 100
MOST_ROWS = 5
CONTEXT = 30


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    shown = (sign for sign in text if unicodedata.category(sign) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in shown)


def rows(location: Location) -> Iterator[tuple[str, str, str, str]]:
    """The excerpt as rows that fit a terminal: (line number, before, marked, after)."""
    lines = location.text.split("\n")
    for offset, line in enumerate(lines):
        number, text = str(location.line + offset), printable(line)
        before = printable(location.before) if offset == 0 else ""
        before = before if len(before) <= CONTEXT else "…" + before[-CONTEXT:]
        while len(before + text) > WIDTH:
            cut = text.rfind(" ", CONTEXT, WIDTH - len(before))
            cut = cut if cut > 0 else WIDTH - len(before)
            yield number, before, text[:cut], ""
            number, before, text = "", "", text[cut:].lstrip()
        after, room = printable(location.after) if offset == len(lines) - 1 else "", WIDTH - len(before + text)
        yield number, before, text, after if len(after) <= room else after[:room] + "…"


def excerpt(location: Location, mark: str, style: str, view: View, paint: Paint) -> Iterator[str]:
    where = printable(f"{shown_path(location.path, view.cwd)}:{location.line}:{location.column}")
    label = paint("dim", f"  {printable(location.label)}") if location.label else ""
    # Every line starts with a gutter, so that a CI runner never takes note text for a command.
    yield f"{paint('gutter', '   -->')} {where}{label}"
    shown = list(rows(location)) if location.text else []
    for number, before, text, after in shown[:MOST_ROWS]:
        yield f"{paint('gutter', f'{number:>3} |')} {paint('dim', before)}{text}{paint('dim', after)}".rstrip()
        if text.strip():
            yield f"{paint('gutter', '    |')} {' ' * width(before)}{paint(style, mark * width(text))}"
    if len(shown) > MOST_ROWS:
        yield paint("gutter", "    | ...")


def doubt_of(finding: Finding) -> str:
    marks = (" (dismissed by the judge)", " (judged)") if finding.judged else (" (doubtful)", "")
    return marks[finding.confidence != "low"]


def block(finding: Finding, view: View) -> list[str]:
    """One finding without the advice of its rule."""
    paint = painter(view.colour)
    title = paint(finding.severity, f"{finding.severity}[{finding.rule}]")
    lines = [f"{title}: {paint('bold', printable(finding.message))}{doubt_of(finding)}"]
    lines += excerpt(finding.location, "^", finding.severity, view, paint)
    for side in finding.related:
        lines += excerpt(side, "-", "gutter", view, paint)
    if finding.fix:
        flag = "--fix" if finding.fix.safety == "safe" else "--fix --unsafe-fixes"
        lines.append(
            f"{paint('gutter', '    =')} {paint('good', f'fix ({flag})')}: {printable(finding.fix.description)}"
        )
    return lines


def advice(rule: RuleCard, view: View) -> list[str]:
    paint = painter(view.colour)
    parts = (("why", rule.why), ("help", rule.help))
    return [f"{paint('gutter', '    =')} {paint('bold', name)}: {printable(text)}" for name, text in parts if text]


def render(report: Report, view: View) -> str:
    lines: list[str] = []
    explained = set()
    for finding in report.findings:
        lines += block(finding, view)
        # The advice is the same for each finding of a rule, so it is given once.
        if finding.rule not in explained and finding.rule in report.rules:
            lines += advice(report.rules[finding.rule], view)
        explained.add(finding.rule)
        lines.append("")
    closing = painter(view.colour)("bold" if report.findings else "good", closing_line(report))
    return "\n".join([*lines, *map(printable, remarks(report, view.cwd)), closing, ""])
