"""The formats share the view of where their output goes, and the lines that close a report."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from memlint.model import Report
from memlint.report.terminal import printable, shown_path
from memlint.text import count

FIX_FLAGS = {"safe": "--fix", "unsafe": "--fix --unsafe-fixes"}
NOUNS = {"error": "error", "warning": "warning", "info": "hint"}


class View(NamedTuple):
    cwd: Path
    root: Path  # of the repository, or the working folder outside one
    colour: bool = False
    command_for_all: str = ""  # With one, a long report is cut short and names it.


def tally(found: Counter[str]) -> str:
    """`found` has the number of findings of each severity."""
    return ", ".join(count(found[level], noun) for level, noun in NOUNS.items() if found[level]) or "no findings"


def closing_line(report: Report) -> str:
    notes = sum(store.notes for store in report.stores)
    instructions = max((store.instructions for store in report.stores), default=0)
    checked = f"{count(notes, 'note')} in {count(len(report.stores), 'store')}"
    found = tally(Counter(finding.severity for finding in report.findings))
    return f"Checked {checked} against {count(instructions, 'instruction file')}: {found}."


def suggest_judge(report: Report) -> list[str]:
    """A short report must not pass for a clean memory while only the rules have read it."""
    what = "these notes" if report.unread == 1 else f"{report.unread:.0%} of these notes as they are now"
    how = '`memlint check --judge claude`, or with the plugin say "review my memory"'
    return [f"No judge has read {what}, and rules miss most stale ones. Run {how}."] if report.needs_judge else []


def remarks(report: Report, cwd: Path) -> list[str]:
    lines = list(report.notices)
    if report.unpacked:
        names = [f"{shown_path(path, cwd)} ({code})" for path, code in report.unpacked]
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        lines.append(f"No language pack, so only the language-neutral checks ran on {', '.join(names[:3])}{more}.")
    if report.baselined:
        lines.append(f"{count(report.baselined, 'finding')} in the baseline.")
    if report.kept:
        lines.append(f"{count(report.kept, 'finding')} kept quiet by `memlint keep` or `review`.")
    if report.hidden:
        lines.append(f"{count(report.hidden, 'doubtful finding')} hidden; `--min-confidence low` shows all.")
    singles = [single for finding in report.findings for single in (finding, *finding.members)]
    fixes: Counter[str] = Counter(single.fix.safety for single in singles if single.fix)
    if offers := [f"{fixes[safety]:,} fixable with `{flag}`" for safety, flag in FIX_FLAGS.items() if fixes[safety]]:
        lines.append(f"{', '.join(offers)}; `--diff` shows the changes.")
    return lines


def portable(report: Report, root: Path) -> Report:
    """The notices of a published report must not tell where the checkout lies on this machine."""
    if root == root.parent:
        return report
    notices = (text.replace(os.path.join(root, ""), "").replace(str(root), "This checkout") for text in report.notices)
    return report._replace(notices=tuple(map(printable, notices)))
