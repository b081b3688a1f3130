"""Run as a Claude Code hook: read a SessionStart or PostToolUse event on standard input, and answer it.

It always exits 0. `memlint install claude-hook` sets it up.
"""

import argparse
import sys

from memlint.integrations.hook.protocol import Reply, encode_reply, read_event
from memlint.model import Environment, MemlintError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The hook has no flags, since the event says it all."""


def run(args: argparse.Namespace, env: Environment) -> int:
    event, reply = None, Reply()
    try:
        if event := read_event(b"" if sys.stdin.isatty() else sys.stdin.buffer.read(), env):
            from memlint.integrations.hook.handlers import HANDLERS  # Most events concern no note, and do without it.

            reply = HANDLERS[event.action](event, env)
    except Exception as error:  # no fault of memlint's may break a session
        if env.variables.get("MEMLINT_DEBUG"):
            raise
        from memlint.cli.output import warn
        from memlint.integrations.hook.handlers import on_trouble

        # The words of an unforeseen error could hold a note's unmasked text.
        known = isinstance(error, MemlintError | OSError)
        reason = str(error) if known else f"{type(error).__name__}; `memlint check` may show more"
        warn(reason)
        reply = on_trouble(event, reason, env) if event else Reply()
    if event:
        sys.stdout.write(encode_reply(event, reply))
    return 0
