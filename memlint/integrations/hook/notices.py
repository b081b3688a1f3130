"""Chooses the few findings and passages that are worth a session's attention, and words them.

The client shows these lines to the model as a system reminder, so they state facts and give no orders.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from memlint.api.notes import MOST_PASSAGES, NoteReport
from memlint.integrations.hook import marks
from memlint.integrations.hook.protocol import Event, Reply
from memlint.model import Environment, Finding, Location, Report
from memlint.report.terminal import printable, shown_path, where
from memlint.report.view import suggest_judge
from memlint.text import clipped, count

MOST_AT_START = 3
# In characters.
ROOM, ROOM_FOR_PASSAGES, LONGEST_LINE = 2_500, 1_100, 900  # the second is kept free of findings, if there are any
LONGEST_QUOTE, SHORTEST_QUOTE, LONGEST_PASSAGE, LONGEST_MESSAGE = 160, 60, 300, 240
# The agent writes a note first and its index line next.
TOO_EARLY = ("unlisted-note",)
PASSAGES = "Passages that bear on the new text. If one says otherwise, either it or the new text is out of date:"


def make_inert(line: str) -> str:
    """One line in which a note cannot close the tag that the client wraps around it."""
    return clipped(printable(line).replace("<", "\\x3c"), LONGEST_LINE)


def cite(location: Location, cwd: Path, room: int = LONGEST_QUOTE) -> str:
    words = clipped(location.text, room)
    return f"{where(location, cwd)} {json.dumps(words, ensure_ascii=False)}" if words else where(location, cwd)


def describe_briefly(finding: Finding, cwd: Path) -> str:
    line = f"- {where(finding.location, cwd)} [{finding.rule}] {clipped(finding.message, LONGEST_MESSAGE)}"
    return f"{line} (see {where(finding.related[0], cwd)})" if finding.related else line


def describe_fully(finding: Finding, report: Report, cwd: Path) -> str:
    """With both sides quoted, so that the note can be mended without opening another file."""
    message = clipped(finding.message, LONGEST_MESSAGE).rstrip(".")
    line = f"- {cite(finding.location, cwd)} [{finding.rule}] {message}."
    if finding.related:
        other = finding.related[0]
        words = json.dumps(clipped(other.text, LONGEST_QUOTE), ensure_ascii=False)
        line += f" {where(other, cwd)} ({other.label or 'related'}) {words}."
    if card := report.rules.get(finding.rule):
        line += f" The usual remedy: {card.help}"
    return line


def fit_list(heading: str, lines: Sequence[str], total: int, room: int = ROOM) -> list[str]:
    """The heading and as many of the lines as there is room for, then how many of the total are left out."""
    for kept in range(len(lines), 0, -1):
        fitted = [heading, *lines[:kept]]
        if kept < total:
            fitted.append(f"`memlint check` lists these and {total - kept} more.")
        fitted = [make_inert(line) for line in fitted]
        if len("\n".join(fitted)) <= room:
            return fitted
    return []


def fit_passages(passages: Sequence[Location], cwd: Path, room: int) -> list[str]:
    """The quotations get shorter before any passage is left out."""
    for longest in range(LONGEST_PASSAGE, SHORTEST_QUOTE - 1, -SHORTEST_QUOTE // 2):
        lines = [f"- {cite(passage, cwd, longest)}" for passage in passages]
        if len("\n".join(map(make_inert, (PASSAGES, *lines)))) <= room:
            return fit_list(PASSAGES, lines, 0, room)
    return fit_list(PASSAGES, lines, 0, room)


def list_singly(report: Report) -> Iterator[Finding]:
    for finding in report.findings:
        yield from (finding, *finding.members)


def is_worth_telling(finding: Finding) -> bool:
    return finding.severity != "info" and finding.rule not in TOO_EARLY


def is_quoted(passage: Location, lines: Sequence[str], cwd: Path) -> bool:
    return any(f"{where(passage, cwd)} " in line for line in lines)


def after_write(event: Event, notes: Sequence[NoteReport], env: Environment) -> Reply:
    cwd = event.folders[-1]
    described: list[str] = []
    passages: list[Location] = []
    for note in notes:
        # A fault that was mended and comes back is news again.
        standing = {marks.name_finding(event.listener, finding) for finding in list_singly(note.report)}
        marks.forget(env, marks.prefix(event.listener, note.path), standing)
        worth = filter(is_worth_telling, note.report.findings)
        described += (describe_fully(one, note.report, cwd) for one in marks.take_untold(env, event.listener, worth))
        passages += (one for one in note.passages if marks.is_untold_passage(env, event.listener, note.path, one))
    files = ", ".join(shown_path(note.path, cwd) for note in notes)
    heading = f"memlint checked the memory after this write to {files}. Quoted text is from the files."
    room = ROOM - ROOM_FOR_PASSAGES if passages else ROOM
    found = f"{count(len(described), 'finding')}; in a conflict either side may be the outdated one:"
    lines = fit_list(f"{heading} {found}", described, len(described), room) or [make_inert(heading)]
    passages = [passage for passage in passages if not is_quoted(passage, lines, cwd)][:MOST_PASSAGES]
    lines += fit_passages(passages, cwd, ROOM - len("\n".join(lines)) - 1)
    return Reply(model="\n".join(lines) if len(lines) > 1 else "")


def after_read(event: Event, report: Report, env: Environment) -> Reply:
    cwd, path = event.folders[-1], event.file.resolve()
    own = (one for one in report.findings if any(side.path == path for side in (one.location, *one.related)))
    fresh = marks.take_untold(env, event.listener, filter(is_worth_telling, own))
    heading = f"memlint has {count(len(fresh), 'finding')} on {shown_path(path, cwd)}. Quoted text is from the files."
    return Reply(model="\n".join(fit_list(heading, [describe_fully(one, report, cwd) for one in fresh], len(fresh))))


def surely_misleads(finding: Finding) -> bool:
    """Whether the session is about to miss something or to believe something wrong, and that is no guess."""
    if finding.severity != "warning":
        return finding.severity == "error"
    if finding.judged:
        return finding.confidence != "low" and finding.category in ("contradiction", "stale")
    is_expired = finding.rule in ("expired-note", "expired-date") and finding.confidence != "low"
    return is_expired or finding.category == "index"


def at_start(event: Event, report: Report, audited: Collection[tuple[Path, str]], env: Environment) -> Reply:
    """`audited` has the store and fingerprint of each finding that the last scheduled audit found new.

    Each session's model starts blank, so it is told again. The user is told once, and alone hears of the audit.
    """
    new = (one for one in report.findings if (one.store, one.fingerprint) in audited and one.severity != "info")
    # A verdict may be folded into a rule's guess about the same passage.
    firsts = (next(filter(surely_misleads, (finding, *finding.members)), None) for finding in report.findings)
    # A check also covers what other agents keep in the home folder, which this session does not read.
    project = event.folders[0].resolve()
    read = {one.path for one in report.stores if one.agent == "claude" or one.path.is_relative_to(project)}
    urgent = [finding for finding in firsts if finding and finding.store in read]

    def summarise(listener: str, news: Sequence[Finding]) -> str:
        findings = [*(one for one in marks.take_uncounted(env, listener, urgent) if one not in news), *news]
        heading = f"memlint: {count(len(findings), 'finding')} in this project's memory"
        heading += f", {len(news)} of them new in the last scheduled audit." if news else "."
        marks.take_untold(env, listener, findings[:MOST_AT_START])
        lines = [describe_briefly(finding, event.folders[-1]) for finding in findings[:MOST_AT_START]]
        return "\n".join(fit_list(heading, lines, len(findings)))

    news = marks.take_untold(env, marks.NEWS, new)
    told = [summarise(marks.USER, news)]
    # A mark lasts a little over a month, so a project gets this no more often.
    if read and report.needs_judge and marks.is_first(env, sha256(bytes(project)).hexdigest()):
        told += (f"memlint: {line}" for line in suggest_judge(report))
    return Reply(model=summarise(event.listener, ()), user="\n".join(filter(None, told)))


def on_trouble(event: Event, reason: str, env: Environment) -> Reply:
    """Silence would pass for a clean memory, so the user hears of a failure, once a session."""
    first = not event.listener or marks.is_first(env, marks.prefix(event.listener, reason))
    return Reply(user=make_inert(f"memlint could not check the memory: {reason}") if first else "")
