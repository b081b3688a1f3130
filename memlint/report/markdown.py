"""The Markdown format makes a job summary or the body of an issue."""

import re
from collections.abc import Iterator

from memlint.model import Finding, Location, Report, RuleCard
from memlint.report.terminal import printable, where
from memlint.report.view import View, closing_line, portable, remarks
from memlint.text import clipped, count

# GitHub refuses an issue body of over 65,536 characters, and drops a job summary of over 1 MiB.
ROOM = 60_000
LONGEST_QUOTE = 300
MOST_REMARKS = 10
MOST_SIDES = 10


def code(text: str) -> str:
    """Whatever may hold a note's words is a code span: a backslash stops no bare URL, @name or #12 from linking."""
    text = printable(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " if len(fence) > 1 else ""
    return f"{fence}{pad}{text}{pad}{fence}"


def quoted(location: Location, indent: str) -> list[str]:
    return [f"{indent}> {code(clipped(location.text, LONGEST_QUOTE))}"] if location.text.strip() else []


def item(finding: Finding, view: View) -> Iterator[str]:
    yield f"- {code(where(finding.location, view.root))}: {code(finding.message)}"
    yield from quoted(finding.location, "  ")
    for side in finding.related[:MOST_SIDES]:
        yield f"  - {code(where(side, view.root))} {code(side.label) if side.label else ''}".rstrip()
        yield from quoted(side, "    ")
    if len(finding.related) > MOST_SIDES:
        yield f"  - and {count(len(finding.related) - MOST_SIDES, 'more place')}"


def heading(rule: RuleCard) -> list[str]:
    advice = printable(f"{rule.why} {rule.help}".strip())
    return ["", f"### {rule.severity.capitalize()}: {printable(rule.summary)} ({code(rule.id)})", "", advice, ""]


def render(report: Report, view: View) -> str:
    notes = remarks(portable(report, view.root), view.root)[:MOST_REMARKS]
    quoted_notes = (f"> {code(clipped(note, LONGEST_QUOTE))}" for note in notes)
    text = "\n\n".join(["## memlint", closing_line(report), *quoted_notes]) + "\n"
    by_rule: dict[str, list[Finding]] = {}
    for finding in report.findings:
        by_rule.setdefault(finding.rule, []).append(finding)
    left = len(report.findings)
    for rule, findings in by_rule.items():
        for finding in findings:
            lines = [*(heading(report.rules[rule]) if finding is findings[0] else ()), *item(finding, view)]
            if len(text) + sum(len(line) + 1 for line in lines) > ROOM:
                return f"{text}\n{count(left, 'more finding')} did not fit; `memlint check` shows all.\n"
            text += "".join(f"{line}\n" for line in lines)
            left -= 1
    return text
