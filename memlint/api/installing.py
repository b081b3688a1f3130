"""`memlint install` makes sure of these things first, since a job that can only fail is better refused now."""

from pathlib import Path

from memlint.judge.command import find_program
from memlint.model import Environment, Limits, MemlintError
from memlint.programs import program_path
from memlint.repo.git import checkout_root
from memlint.stores.discover import find_stores
from memlint.stores.selection import with_memory


def find_repository(env: Environment) -> Path | None:
    return checkout_root(env.cwd)


def holds_memory(root: Path, env: Environment) -> bool:
    return any(store.repository == root for store in with_memory(find_stores([root], env, Limits())))


def require_judge(name: str, env: Environment) -> None:
    command = find_program(name).command
    if not isinstance(command, str) and not program_path(command[0], env.variables):
        raise MemlintError(f"`{command[0]}` is not on the PATH")
