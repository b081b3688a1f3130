"""An installation is planned as data and shown to the user. Only `apply` changes anything."""

import os
import shlex
import stat
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from memlint.language.masking import masked
from memlint.model import Environment, MemlintError
from memlint.programs import program_path
from memlint.report.diff import diff_lines
from memlint.report.terminal import shown_path
from memlint.storage.files import Entry, allowed, read_source, real
from memlint.storage.state import write_atomically

SIGNATURE = "Written by `memlint install"
TEMPLATES = Path(__file__).parent / "templates"

TIMEOUT = 60


class SetupFile(NamedTuple):
    path: Path | None  # real; None stands for the user's crontab
    old: str | None  # None: there is no such file
    new: str | None
    shown: tuple[str, str] | None = None  # memlint's own part, old and new, of a file that may hold credentials


class Setup(NamedTuple):
    changes: tuple[SetupFile, ...] = ()
    before: tuple[tuple[str, ...], ...] = ()  # commands that stop an old job; there may be none, so they may fail
    after: tuple[tuple[str, ...], ...] = ()  # commands that start the new job
    notes: tuple[str, ...] = ()


def join_plans(*plans: Setup) -> Setup:
    return Setup(*(sum(parts, ()) for parts in zip(*plans, strict=True)))


def text_of(path: Path) -> str | None:
    if not os.path.lexists(path):
        return None
    source = read_source(Entry(path.name, str(path)), "note")
    if source.problem:
        raise MemlintError(f"{path}: {source.detail}")
    return source.text


def read_file(path: Path, fence: Path | None = None) -> SetupFile:
    """A link to the file stays a link, but a repository's link may not lead out of it."""
    target = real(path)
    if not allowed(target, fence):
        raise MemlintError(f"{path} is a symbolic link that leads out of the project")
    text = text_of(target)
    return SetupFile(target, text, text)


def is_ours(text: str | None) -> bool:
    return SIGNATURE in (text or "")


def template(name: str, **values: str) -> str:
    text = (TEMPLATES / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key}@", value)
    return text


def read_yaml(text: str) -> Any:
    """The last document is read with its values as text, since GitLab has tags of its own. Broken YAML gives None."""
    try:
        return [{}, *yaml.load_all(text, yaml.BaseLoader)][-1] or {}
    except (yaml.YAMLError, RecursionError):
        return None


def describe(plan: Setup, cwd: Path) -> Iterator[str]:
    yield from (f"$ {shlex.join(words)}" for words in plan.before)
    for change in plan.changes:
        old, new = change.shown or (change.old, change.new)
        name = shown_path(change.path, cwd) if change.path else "crontab"
        yield from diff_lines(old and masked(old), new and masked(new), name)
    yield from (f"$ {shlex.join(words)}" for words in plan.after)
    if plan.before or plan.changes or plan.after:
        yield ""
    yield from plan.notes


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
