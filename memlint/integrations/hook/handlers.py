"""Each event that may concern memory has a handler."""

import time

from memlint.api.checking import check
from memlint.api.notes import NoteReport, check_note, list_audit_news, list_changed
from memlint.integrations.hook import marks, notices
from memlint.integrations.hook.protocol import Event, Reply
from memlint.model import Environment

MOST_FILES = 3  # So many are checked after one command.
GRACE = 10  # So many seconds may pass between the end of a command and the hook's look at the files.
TOO_EARLY = ("unlisted-note",)  # The agent writes a note first and its index line next.


def on_start(event: Event, env: Environment) -> Reply:
    marks.forget(env, event.listener if event.forgot else "")
    report = check(cwd=event.folders[0], allow_empty=True)
    if report.stranded:
        line = notices.make_inert(f"memlint: {report.stranded}")
        return Reply(model=line, user=line)
    return notices.at_start(event, report, list_audit_news(cwd=event.folders[0]), env)


def on_write(event: Event, env: Environment) -> Reply:
    for folder in event.folders:
        if note := check_note(event.file, turn=event.turn, original=event.turn.before, cwd=folder, ignore=TOO_EARLY):
            # The mark keeps the next command from being taken for the note's writer.
            marks.is_first(env, event.listener, "version", note.path, note.path.stat().st_mtime)
            return notices.on_notes(event, [note], env)
    return Reply()


def on_read(event: Event, env: Environment) -> Reply:
    path = event.file.resolve()
    for folder in event.folders:
        # The report on the whole memory is the one that is cached, since the start of the session.
        report = check(cwd=folder, allow_empty=True)
        own = [one for one in report.findings if any(side.path == path for side in (one.location, *one.related))]
        # That report knows nothing of the prompt, which may have laid a rule down for good.
        if any(one.category == "overgeneral" for one in own) and (
            note := check_note(path, turn=event.turn, cwd=folder)
        ):
            own = list(note.report.findings)
        if own := [one for one in own if one.rule not in TOO_EARLY]:
            return notices.on_notes(event, [NoteReport(path, report._replace(findings=tuple(own)), ())], env)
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
    return notices.on_notes(event, list(filter(None, notes)), env)


HANDLERS = {"start": on_start, "write": on_write, "read": on_read, "shell": on_shell}
