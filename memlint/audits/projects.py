"""A store's name cannot be turned back into its project's path, so paths are matched against it."""

import os
from collections.abc import Iterable
from pathlib import Path

from memlint.agents.claude import MAX_NAME, project_root, store_name
from memlint.agents.known import AGENTS
from memlint.agents.places import has_markers
from memlint.agents.search import Search
from memlint.storage.files import names_in, real, subfolders

MOST_FOLDERS = 2000  # looked into for one name


def on_disk(name: str, top: Path) -> list[Path]:
    """These folders have the store name. The search enters only those whose own name is the start of it."""
    # On Windows a session may have spelled the path, and above all its drive, in either case.
    name = os.path.normcase(name)
    found, pending = [], [top]
    for folder in pending:
        for child in (folder / child for child in names_in(folder)):
            own = os.path.normcase(store_name(child))
            leads_there = name.startswith(own + "-") or (len(own) > MAX_NAME and own[:MAX_NAME] == name[:MAX_NAME])
            if not (own == name or leads_there) or not os.path.isdir(child) or os.path.islink(child):
                continue
            if own == name:
                found.append(child)
            if leads_there and len(pending) < MOST_FOLDERS:
                pending.append(child)
    return found


def projects_named(name: str, search: Search, recorded: set[Path]) -> list[Path]:
    """A folder of auto memory may be named for any of these projects."""
    matches = on_disk(name, Path(f"{name[0]}:/" if search.env.home.drive else "/"))
    # Any two Persian or Chinese names of one length match, so a folder must show that it is a project.
    chosen = [path for path in matches if has_markers(path)]
    if not chosen and len(matches) == 1 and (str(matches[0]).isascii() or name not in map(store_name, recorded)):
        chosen = matches
    return [path for path in chosen if project_root(path) == path]


def known_projects(search: Search, also: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The result has the checkouts that exist, worktrees among them, and the folders on record that are gone."""
    names = (name for agent in AGENTS.values() for name in agent.recorded_projects(search))
    recorded = {*(Path(name) for name in names if os.path.isabs(name) and "\0" not in name), *also}
    living = {project_root(real(path)) for path in recorded if os.path.isdir(path)}
    for folder in subfolders(search.config / "projects"):
        living.update(projects_named(folder.name, search, recorded))
    return sorted(living), sorted(path for path in recorded if not os.path.isdir(path))
