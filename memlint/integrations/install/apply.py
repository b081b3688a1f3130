"""Only this module carries an installation out. The others plan it, and change nothing."""

import os
import shlex
import stat
import subprocess
from collections.abc import Sequence
from contextlib import suppress

from memlint.integrations.install.plan import Setup, SetupFile, text_of
from memlint.model import Environment, MemlintError
from memlint.programs import program_path
from memlint.storage.state import write_atomically

TIMEOUT = 60


def call(words: Sequence[str], env: Environment, stdin: str = "") -> str:
    """A program's output is returned, and its failure is an error."""
    if not (program := program_path(words[0], env.variables)):
        raise MemlintError(f"`{words[0]}` is not on the PATH")
    variables, given = {**env.variables, "LC_ALL": "C"}, os.fsencode(stdin)
    try:
        done = subprocess.run([program, *words[1:]], env=variables, input=given, capture_output=True, timeout=TIMEOUT)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise MemlintError(f"`{shlex.join(words)}` failed: {error}") from None
    if done.returncode:
        raise MemlintError(f"`{shlex.join(words)}` failed: {os.fsdecode(done.stderr).strip() or done.returncode}")
    return os.fsdecode(done.stdout)


def crontab(env: Environment) -> str:
    """A table that cannot be read must not pass for an empty one, or writing it back would wipe it."""
    try:
        return call(("crontab", "-l"), env)
    except MemlintError as error:
        if "no crontab" in str(error).lower():
            return ""
        raise


def write(file: SetupFile, env: Environment) -> None:
    if file.path is None:
        call(("crontab", "-"), env, file.new or "")
    elif file.new is None:
        file.path.unlink()
    else:
        fresh = 0o600 if file.shown else 0o644
        mode = fresh if file.old is None else stat.S_IMODE(file.path.stat().st_mode)
        file.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file.path, file.new.encode(), mode)


def apply(plan: Setup, env: Environment) -> None:
    for file in plan.changes:
        if (text_of(file.path) if file.path else crontab(env)) != file.old:
            raise MemlintError(f"{file.path or 'the crontab'} changed meanwhile, so nothing was written")
    for words in plan.before:
        with suppress(MemlintError):
            call(words, env)
    for file in plan.changes:
        write(file, env)
    for words in plan.after:
        call(words, env)
