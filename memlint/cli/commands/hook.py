"""Run as a Claude Code hook: read a SessionStart or PostToolUse event on standard input, and answer it.

It always exits 0. `memlint install claude-hook` sets it up.
"""

import argparse
import sys
from pathlib import Path

from memlint.integrations.hook.protocol import Event, Reply, encoded, read_event
from memlint.model import Environment, MemlintError

# This runs after every write of a session, so each function imports what only it needs.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none: the event says it all."""


def session_start(event: Event, env: Environment) -> Reply:
    from memlint.api.checking import report_on
    from memlint.audits.history import scheduled_news
    from memlint.config.settings import load_settings
    from memlint.integrations.hook import marks, notices
    from memlint.stores.discover import find_stores
    from memlint.stores.selection import with_memory

    marks.forget_old(env)
    if event.forgot:
        marks.forget(env, marks.prefix(event.listener))
    settings = load_settings(env)
    stores = with_memory(find_stores([], env, settings.limits))
    if not stores:
        return Reply()
    return notices.at_start(event, report_on(stores, settings, env), scheduled_news(env), env)


def memory_write(event: Event, file: Path, env: Environment) -> Reply | None:
    """None when the file is no part of the memory of a session in `env.cwd`."""
    from memlint.api.checking import report_on
    from memlint.config.settings import load_settings
    from memlint.integrations.hook import notices
    from memlint.storage.files import real
    from memlint.stores.discover import find_stores
    from memlint.stores.selection import with_memory

    target, settings = real(file), load_settings(env)
    stores = [
        store._replace(only=frozenset((target,)))
        for store in with_memory(find_stores([], env, settings.limits))
        if any(source and source.path == target for source in (store.index, *store.notes, *store.instructions))
    ]
    return notices.after_write(event, target, report_on(stores, settings, env), env) if stores else None


def answer(event: Event, env: Environment) -> Reply:
    from memlint.integrations.hook.watch import may_be_memory

    views = [env._replace(cwd=folder) for folder in event.folders]
    if event.file is None:
        return session_start(event, views[0])
    for view in views:
        if may_be_memory(event.file, view) and (reply := memory_write(event, event.file, view)):
            return reply
    return Reply()


def run(args: argparse.Namespace, env: Environment) -> int:
    event = None
    try:
        event = read_event(b"" if sys.stdin.isatty() else sys.stdin.buffer.read(), env)
        reply = answer(event, env) if event else Reply()
    except Exception as error:  # no fault of memlint's may break a session
        from memlint.cli.output import warn
        from memlint.integrations.hook.notices import trouble

        # The words of an unforeseen error could hold a note's unmasked text.
        known = isinstance(error, MemlintError | OSError)
        reason = str(error) if known else f"{type(error).__name__}; `memlint check` may show more"
        warn(reason)
        reply = trouble(event, reason, env) if event else Reply()
    if event:
        sys.stdout.write(encoded(event, reply))
    return 0
