"""Each event that may concern memory is answered with the few findings and passages that are worth attention.

The client shows these lines to the model as a system reminder, so they state facts and give no orders.
"""

import json
import time
from collections.abc import Collection, Sequence
from hashlib import sha256
from pathlib import Path

from memlint.api.checking import check
from memlint.api.notes import NoteReport, check_note, list_audit_news, list_changed
from memlint.integrations.hook import marks
from memlint.integrations.hook.protocol import Event, Reply
from memlint.model import Environment, Finding, Location, Report
from memlint.report.terminal import printable, shown_path, where
from memlint.report.view import suggest_judge
from memlint.text import clipped, count

MOST_AT_START = 3
# These lengths are in characters.
ROOM, ROOM_FOR_PASSAGES, LONGEST_LINE = 2_500, 1_400, 900
LONGEST_QUOTE = LONGEST_MESSAGE = 240
PASSAGES = "Passages that bear on the new text. If one says otherwise, either it or the new text is out of date:"

MOST_FILES = 3  # So many are checked after one command.
GRACE = 10  # So many seconds may pass between the end of a command and the hook's look at the files.
TOO_EARLY = ("unlisted-note",)  # The agent writes a note first and its index line next.


def make_inert(line: str) -> str:
    """The result is one line, in which a note cannot close the tag that the client wraps around it."""
    return clipped(printable(line).replace("<", "\\x3c"), LONGEST_LINE)


def cite(location: Location, cwd: Path) -> str:
    label = f" ({location.label})" if location.label else ""
    return f"{where(location, cwd)}{label} {json.dumps(clipped(location.text, LONGEST_QUOTE), ensure_ascii=False)}"


def describe_briefly(finding: Finding, cwd: Path) -> str:
    line = f"- {where(finding.location, cwd)} [{finding.rule}] {clipped(finding.message, LONGEST_MESSAGE)}"
    return f"{line} (see {where(finding.related[0], cwd)})" if finding.related else line


def describe_fully(finding: Finding, report: Report, cwd: Path) -> str:
    """Both sides are quoted, so that the note can be mended without opening another file."""
    message = clipped(finding.message, LONGEST_MESSAGE).rstrip(".")
    other = "".join(f" {cite(side, cwd)}." for side in finding.related[:1])
    if said := finding.facts.get("said"):
        other += f" The user's words were {json.dumps(said, ensure_ascii=False)}."
    remedy = report.rules[finding.rule].help
    return f"- {cite(finding.location, cwd)} [{finding.rule}] {message}.{other} The usual remedy: {remedy}"


def fit_list(heading: str, lines: Sequence[str], total: int, room: int = ROOM) -> list[str]:
    """The heading gets as many of the lines as there is room for, and then the count of those left out."""
    for kept in range(len(lines), 0, -1):
        fitted = [heading, *lines[:kept]]
        if kept < total:
            fitted.append(f"`memlint check` lists these and {total - kept} more.")
        fitted = [make_inert(line) for line in fitted]
        if len("\n".join(fitted)) <= room:
            return fitted
    return []


def on_notes(event: Event, notes: Sequence[NoteReport], env: Environment) -> Reply:
    cwd, listener = event.folders[-1], event.listener
    described: list[str] = []
    cited: list[str] = []
    for path, report, bearing in notes:
        fresh = marks.take_untold(env, listener, (one for one in report.findings if one.severity != "info"))
        described += (describe_fully(finding, report, cwd) for finding in fresh)
        quoted = [side for finding in fresh for side in finding.sides[:2]]
        # A passage is told once for a file, however often the listener goes on to edit that.
        untold = [one for one in bearing if marks.is_first(env, listener, "passage", path, one.path, one.text)]
        cited += (f"- {cite(passage, cwd)}" for passage in untold if not any(map(passage.overlaps, quoted)))

    passages = fit_list(PASSAGES, cited, 0, ROOM_FOR_PASSAGES)
    files = ", ".join(shown_path(note.path, cwd) for note in notes)
    heading = f"memlint checked {files} against the memory. Quoted text is from the files."
    found = f"{heading} {count(len(described), 'finding')}; in a conflict either side may be the outdated one:"
    lines = fit_list(found, described, len(described), ROOM - sum(len(line) + 1 for line in passages))
    return Reply(model="\n".join([*(lines or [make_inert(heading)]), *passages]) if lines or passages else "")


def surely_misleads(finding: Finding) -> bool:
    """A finding misleads if the session is about to miss something or to believe something wrong."""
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
        # A finding that was only counted here is still to be told when its note is read.
        uncounted = [one for one in urgent if marks.is_first(env, listener, "counted", one.store, one.fingerprint)]
        findings = [*(one for one in uncounted if one not in news), *news]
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
    is_news = marks.is_first(env, event.listener, reason)
    return Reply(user=make_inert(f"memlint could not check the memory: {reason}") if is_news else "")


def on_start(event: Event, env: Environment) -> Reply:
    marks.forget(env, event.listener if event.forgot else "")
    report = check(cwd=event.folders[0], allow_empty=True)
    if report.stranded:
        line = make_inert(f"memlint: {report.stranded}")
        return Reply(model=line, user=line)
    return at_start(event, report, list_audit_news(cwd=event.folders[0]), env)


def on_write(event: Event, env: Environment) -> Reply:
    for folder in event.folders:
        if note := check_note(event.file, turn=event.turn, original=event.turn.before, cwd=folder, ignore=TOO_EARLY):
            # The mark keeps the next command from being taken for the note's writer.
            marks.is_first(env, event.listener, "version", note.path, note.path.stat().st_mtime)
            return on_notes(event, [note], env)
    return Reply()


def on_read(event: Event, env: Environment) -> Reply:
    path = event.file.resolve()
    for folder in event.folders:
        # The report on the whole memory is the one that is cached, since the start of the session.
        report = check(cwd=folder, allow_empty=True)
        own = [one for one in report.findings if any(side.path == path for side in one.sides)]
        # That report knows nothing of the prompt, which may have laid a rule down for good.
        if any(one.category == "overgeneral" for one in own) and (
            note := check_note(path, turn=event.turn, cwd=folder)
        ):
            own = list(note.report.findings)
        if own := [one for one in own if one.rule not in TOO_EARLY]:
            return on_notes(event, [NoteReport(path, report._replace(findings=tuple(own)), ())], env)
    return Reply()


def on_shell(event: Event, env: Environment) -> Reply:
    command, started = event.turn.written, time.time() - event.seconds - GRACE
    changed = {one.path: (one, folder) for folder in event.folders for one in list_changed(started, cwd=folder)}
    named = [path for path in changed if path.name in command]
    notes = []
    for source, folder in (changed[path] for path in (named or list(changed))[:MOST_FILES]):
        if marks.is_first(env, event.listener, "version", source.path, source.mtime):
            # The lines that the command spells out are the new ones. If it has none, any may be.
            lines = source.text.splitlines()
            kept = [line for line in lines if not line.strip() or line.strip() not in command]
            turn = event.turn._replace(before="\n".join(kept) if kept != lines else "")
            notes.append(check_note(source.path, turn=turn, cwd=folder, ignore=TOO_EARLY))
    return on_notes(event, list(filter(None, notes)), env)


HANDLERS = {"start": on_start, "write": on_write, "read": on_read, "shell": on_shell}
