"""Each event has a handler. Most events concern no note, so each function imports what only it needs."""

import time
from pathlib import Path

from memlint.integrations.hook.protocol import Event, Reply
from memlint.model import Environment

MOST_FILES = 3  # So many are checked after one command.
GRACE = 10  # So many seconds may pass between the end of a command and the hook's look at the files.


def on_start(event: Event, env: Environment) -> Reply:
    from memlint.api.checking import check
    from memlint.api.notes import list_audit_news
    from memlint.integrations.hook import marks, notices

    marks.forget_old(env)
    if event.forgot:
        marks.forget(env, event.listener)
    report = check(cwd=event.folders[0], allow_empty=True)
    return notices.at_start(event, report, list_audit_news(cwd=event.folders[0]), env)


def list_folders(event: Event, env: Environment) -> list[Path]:
    """The event's file may be in the memory of these folders."""
    from memlint.api.watch import may_be_memory

    return [folder for folder in event.folders if may_be_memory(event.file, env._replace(cwd=folder))]


def on_write(event: Event, env: Environment) -> Reply:
    for folder in list_folders(event, env):
        from memlint.api.notes import check_note
        from memlint.integrations.hook import marks, notices

        if note := check_note(event.file, before=event.original, original=event.original, cwd=folder):
            # The mark keeps the next command from being taken for the note's writer.
            marks.is_first(env, event.listener, "version", note.path, note.path.stat().st_mtime)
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
        if not marks.is_first(env, event.listener, "version", source.path, source.mtime):
            continue
        # The lines that the command spells out are the new ones. If it has none, any may be.
        lines = source.text.splitlines()
        kept = [line for line in lines if not line.strip() or line.strip() not in event.command]
        if note := check_note(source.path, before="\n".join(kept) if kept != lines else "", cwd=folder):
            notes.append(note)
    return notices.after_write(event, notes, env)


HANDLERS = {"start": on_start, "write": on_write, "read": on_read, "shell": on_shell}
