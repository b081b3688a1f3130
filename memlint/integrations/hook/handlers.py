"""What the hook does on each event. Most events concern no note, so each function imports what only it needs."""

import time
from pathlib import Path

from memlint.integrations.hook.protocol import Event, Reply
from memlint.model import Environment

MOST_FILES = 3  # checked after one command
GRACE = 10  # seconds between the end of a command and the hook's look at the files


def on_start(event: Event, env: Environment) -> Reply:
    from memlint.api.checking import check
    from memlint.api.notes import list_audit_news
    from memlint.integrations.hook import marks, notices

    marks.forget_old(env)
    if event.forgot:
        marks.forget(env, marks.prefix(event.listener))
    report = check(cwd=event.folders[0], allow_empty=True)
    if report.stranded:
        line = notices.make_inert(f"memlint: {report.stranded}")
        return Reply(model=line, user=line)
    return notices.at_start(event, report, list_audit_news(cwd=event.folders[0]), env)


def list_folders(event: Event, env: Environment) -> list[Path]:
    """Those in whose memory the event's file may be."""
    from memlint.api.watch import may_be_memory

    return [folder for folder in event.folders if may_be_memory(event.file, env._replace(cwd=folder))]


def text_before(event: Event) -> str:
    """Where the client does not give it, an edit's own words are all that is new."""
    if event.original or not event.inserted:
        return event.original
    return event.file.read_text(encoding="utf-8", errors="replace").replace(event.inserted, "")


def on_write(event: Event, env: Environment) -> Reply:
    for folder in list_folders(event, env):
        from memlint.api.notes import check_note
        from memlint.integrations.hook import marks, notices

        if note := check_note(event.file, before=text_before(event), original=event.original, cwd=folder):
            marks.is_new_version(env, event.listener, note.path)  # so that the next command is not taken for its writer
            return notices.after_write(event, [note], env)
    return Reply()


def on_read(event: Event, env: Environment) -> Reply:
    for folder in list_folders(event, env):
        from memlint.api.checking import check
        from memlint.integrations.hook import notices

        # The report on the whole memory is the one that is cached, since the start of the session.
        reply = notices.after_read(event, check(cwd=folder, allow_empty=True), env)
        if reply.model:
            return reply
    return Reply()


def on_shell(event: Event, env: Environment) -> Reply:
    from memlint.api.notes import check_note, list_changed
    from memlint.integrations.hook import marks, notices

    started = time.time() - event.seconds - GRACE
    changed = {
        source.path: (source, folder) for folder in event.folders for source in list_changed(started, cwd=folder)
    }
    named = [path for path in changed if path.name in event.command]
    notes = []
    for source, folder in (changed[path] for path in (named or list(changed))[:MOST_FILES]):
        if not marks.is_new_version(env, event.listener, source.path):
            continue
        # The lines that the command spells out are the new ones. If it has none, any may be.
        lines = source.text.splitlines()
        kept = [line for line in lines if not line.strip() or line.strip() not in event.command]
        if note := check_note(source.path, before="\n".join(kept) if kept != lines else "", cwd=folder):
            notes.append(note)
    return notices.after_write(event, notes, env)


HANDLERS = {"start": on_start, "write": on_write, "read": on_read, "shell": on_shell}
