"""A store that is located but not yet read."""

from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import project_root
from memlint.agents.folders import holder_of
from memlint.agents.search import Search
from memlint.storage.files import allowed, real

NAME_IT = "pass the store as a PATH to have it read"


class StoreRef(NamedTuple):
    path: Path  # real
    agent: str
    kind: str
    folder: Path | None  # where the sessions that use it start; None when it is no one project's
    fence: Path | None  # the folder that its symlinks may not leave
    named: bool = False
    withheld: str = ""
    session: Path | None = None  # for a store of no one project: the folder whose instruction files load beside it


def private_ref(path: Path, agent: str, folder: Path | None = None) -> StoreRef:
    """A store of the user's own, which may link to anywhere."""
    return StoreRef(real(path), agent, "auto", folder, None)


def held_ref(path: Path, agent: str, kind: str, folder: Path) -> StoreRef:
    """A store that a project holds. Where a symlink takes it out of the project, it waits to be named."""
    root, target = project_root(folder), real(path)
    withheld = "" if allowed(target, root) else f"{path} leads out of the project; {NAME_IT}"
    return StoreRef(target, agent, kind, folder, root, withheld=withheld)


def named_ref(search: Search, path: Path, agent: str, kind: str) -> StoreRef:
    """A store that was given as a PATH. It belongs to the project around it, if there is one."""
    holder = holder_of(search, path)
    return StoreRef(path, agent, kind, holder, project_root(holder) if holder else None, named=True)
