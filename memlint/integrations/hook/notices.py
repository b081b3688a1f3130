"""Chooses the few findings that are worth a session's attention, and words them.

The client shows these lines to the model as a system reminder, so they state facts and give no orders.
"""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

from memlint.integrations.hook import marks
from memlint.integrations.hook.protocol import Event, Reply
from memlint.model import Environment, Finding, Location, Report
from memlint.report.terminal import count, printable, shown_path, where
from memlint.text import clipped

MOST_AT_START, MOST_AFTER_WRITE = 3, 5
LONGEST_QUOTE, LONGEST_MESSAGE, LONGEST_LINE = 160, 300, 1_500  # the client cuts a reply at 10,000 characters
EXPIRED = ("expired-note", "expired-date")
# The agent writes a note first and its index line next.
TOO_EARLY = ("unlisted-note",)


def inert(line: str) -> str:
    """One line in which a note cannot close the tag that the client wraps around it."""
    return clipped(printable(line).replace("<", "\\x3c"), LONGEST_LINE)


def quoted(location: Location) -> str:
    words = clipped(location.text, LONGEST_QUOTE)
    return " " + json.dumps(words, ensure_ascii=False) if words else ""


def brief(finding: Finding, cwd: Path) -> str:
    other = "".join(f" (see {where(side, cwd)})" for side in finding.related[:1])
    return f"- {where(finding.location, cwd)} [{finding.rule}] {clipped(finding.message, LONGEST_MESSAGE)}{other}"


def full(finding: Finding, report: Report, cwd: Path) -> str:
    """With both sides quoted, so that the note can be mended without opening another file."""
    parts = [f"- {where(finding.location, cwd)}{quoted(finding.location)} [{finding.rule}]"]
    parts.append(clipped(finding.message, LONGEST_MESSAGE) + ".")
    parts += (f"{where(side, cwd)} ({side.label or 'related'}){quoted(side)}." for side in finding.related[:1])
    if card := report.rules.get(finding.rule):
        parts.append(f"The usual remedy: {card.help}")
    return " ".join(parts)


def listed(heading: str, lines: Sequence[str], total: int) -> str:
    rest = [f"`memlint check` lists these and {total - len(lines)} more."] if total > len(lines) else []
    return "\n".join(map(inert, (heading, *lines, *rest))) if lines else ""


def after_write(event: Event, file: Path, report: Report, env: Environment) -> Reply:
    """`report` is about the written file alone."""
    # A fault that was mended and comes back is news again.
    standing = {marks.mark(event.listener, finding) for finding in report.findings}
    marks.forget(env, marks.prefix(event.listener, file), standing)
    worth = (finding for finding in report.findings if finding.severity != "info" and finding.rule not in TOO_EARLY)
    fresh = marks.untold(env, event.listener, worth)
    cwd = event.folders[-1]
    lines = [full(finding, report, cwd) for finding in fresh[:MOST_AFTER_WRITE]]
    heading = (
        f"memlint checked the memory after this write to {shown_path(file, cwd)}: {count(len(fresh), 'finding')}. "
        "Quoted text is from the files. In a conflict either side may be the outdated one."
    )
    return Reply(model=listed(heading, lines, len(fresh)))


def misleads(finding: Finding) -> bool:
    """Whether the session is about to miss something, or to believe something wrong."""
    wrong = finding.category in ("index", "contradiction") or finding.rule in EXPIRED
    return finding.severity == "error" or (finding.severity == "warning" and wrong)


def digest(findings: Sequence[Finding], news: Sequence[Finding], cwd: Path) -> str:
    heading = f"memlint: {count(len(findings), 'finding')} in this project's memory"
    heading += f", {len(news)} of them new in the last scheduled audit." if news else "."
    return listed(heading, [brief(finding, cwd) for finding in findings[:MOST_AT_START]], len(findings))


def at_start(event: Event, report: Report, audited: Collection[tuple[Path, str]], env: Environment) -> Reply:
    """`audited` has the store and fingerprint of each finding that the last scheduled audit found new.

    Each session's model starts blank, so it is told again; the user is told once.
    """
    new = (one for one in report.findings if (one.store, one.fingerprint) in audited and one.severity != "info")
    news = marks.untold(env, marks.NEWS, new)
    urgent = [finding for finding in report.findings if misleads(finding)]

    def for_listener(listener: str) -> str:
        fresh = marks.untold(env, listener, urgent)
        return digest([one for one in report.findings if one in news or one in fresh], news, event.folders[-1])

    return Reply(model=for_listener(event.listener), user=for_listener(marks.USER))


def trouble(event: Event, reason: str, env: Environment) -> Reply:
    """Silence would pass for a clean memory, so the user hears of a failure, once a session."""
    first = not event.listener or marks.is_first(env, marks.prefix(event.listener, reason))
    return Reply(user=inert(f"memlint could not check the memory: {reason}") if first else "")
