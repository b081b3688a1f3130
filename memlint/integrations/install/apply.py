"""Carries a plan out. The only module here that changes anything."""

import os
import shlex
import stat
import subprocess
from collections.abc import Sequence

from memlint.integrations.install.plan import Change, Command, Plan, text_of
from memlint.model import Environment, MemlintError
from memlint.programs import program_path
from memlint.storage.state import write_atomically

TIMEOUT = 60


def call(words: Sequence[str], env: Environment, stdin: str = "") -> subprocess.CompletedProcess[bytes]:
    variables = {**env.variables, "LC_ALL": "C"}
    if not (program := program_path(words[0], variables)):
        return subprocess.CompletedProcess(words, 127, b"", b"it is not on the PATH")
    try:
        return subprocess.run(
            words, executable=program, env=variables, input=os.fsencode(stdin), capture_output=True, timeout=TIMEOUT
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return subprocess.CompletedProcess(words, 127, b"", os.fsencode(str(error)))


def failure(done: subprocess.CompletedProcess[bytes]) -> MemlintError:
    return MemlintError(f"`{shlex.join(done.args)}` failed: {os.fsdecode(done.stderr).strip() or done.returncode}")


def execute(command: Command, env: Environment, stdin: str = "") -> None:
    done = call(command.words, env, stdin)
    if done.returncode and not command.may_fail:
        raise failure(done)


def crontab(env: Environment) -> str:
    """A table that cannot be read must not pass for an empty one, or writing it back would wipe it."""
    done = call(("crontab", "-l"), env)
    if done.returncode and b"no crontab" not in done.stderr.lower():
        raise failure(done)
    return os.fsdecode(done.stdout)


def write(change: Change, env: Environment) -> None:
    if change.path is None:
        execute(Command(("crontab", "-")), env, change.new or "")
    elif change.new is None:
        change.path.unlink()
    else:
        fresh = 0o600 if change.private else 0o644
        mode = fresh if change.old is None else stat.S_IMODE(change.path.stat().st_mode)
        change.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(change.path, change.new.encode(), mode)


def apply(plan: Plan, env: Environment) -> None:
    for change in plan.changes:
        if (text_of(change.path) if change.path else crontab(env)) != change.old:
            raise MemlintError(f"{change.path or 'the crontab'} changed meanwhile, so nothing was written")
    for command in plan.before:
        execute(command, env)
    for change in plan.changes:
        write(change, env)
    for command in plan.after:
        execute(command, env)
