"""Every store that the user has is found here, with the project that it belongs to.

Auto memory is filed by its project's path, so a project that is renamed or moved leaves its store stranded. A store's
name cannot be turned back into that path, so paths are matched against it.
"""

import os
import re
import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import MAX_NAME, config_folder, main_checkout, project_root, store_name
from memlint.agents.known import AGENTS
from memlint.agents.known.claude import auto_ref
from memlint.agents.places import StoreRef, has_markers
from memlint.agents.search import Search
from memlint.model import Environment, Limits, MemlintError, Settings, Store
from memlint.storage.files import is_markdown, names_in, read_text, real, subfolders
from memlint.stores.discover import project_refs, read_stores
from memlint.stores.selection import why_withheld, with_memory

MOST_FOLDERS = 2000  # looked into for one name

CITED_FILE = re.compile(r"(?<![\w./~-])\w[\w-]{0,60}(?:/\w[\w.-]{0,60}){1,9}\.[a-z]{1,5}\b")
MOST_NOTES = 50  # that are read of one store
FEWEST_FILES = 3  # Any two projects may both have a `src/index.ts`.


class Group(NamedTuple):
    """A group has the stores of one project, or those of none."""

    project: Path | None
    settings: Settings
    stores: list[Store]


class Estate(NamedTuple):
    groups: list[Group]
    users: dict[Path, list[Path]]  # the projects whose own name leads to each auto memory, whether it exists or not
    stranded: dict[Path, Path | None]  # auto memory without a project, and where that was if it is known
    notices: list[str]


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


def private_refs(search: Search) -> Iterator[StoreRef]:
    """An audit is of no one session, so the working folder's instruction files bind none of these."""
    return (ref._replace(session=None) for agent in AGENTS.values() for ref in agent.private_stores(search))


def is_stranded(store: Path, config: Path, checkouts: list[Path]) -> bool:
    """A store that no project led to is stranded if it is filed under a path, and that is no worktree's."""
    name = store.parent.name
    # A name that is no path was chosen by the user, and says nothing of a project.
    if store.parent.parent != config / "projects" or "-" not in name[:2]:
        return False
    if any(name == store_name(path) and main_checkout(path) != path for path in checkouts):
        return False
    return not any(name.startswith(store_name(path / ".claude/worktrees") + "-") for path in checkouts)


def find_estate(env: Environment, more: Iterable[Path], settings_in: Callable[[Path | None], Settings]) -> Estate:
    """`settings_in` gives a folder's settings, and for None those of the command line alone."""
    plain = Search(env, Limits())
    here = project_root(plain.env.cwd)
    is_project = has_markers(here) and here != plain.env.home
    checkouts, gone = known_projects(plain, [*more, here] if is_project else more)
    # A store that two projects share is bound by the instructions of one: the working folder's, if it is among them.
    projects = sorted(set(map(main_checkout, checkouts)), key=lambda project: (project != main_checkout(here), project))
    estate = Estate([], {}, {}, [])
    seen: set[Path] = set()
    for project in (*projects, None):
        try:
            settings = settings_in(project or env.home)
        except MemlintError as error:
            estate.notices.append(f"{error}; the defaults were used there")
            settings = settings_in(None)
        search = Search(env, settings.limits)
        if project and (auto := auto_ref(search, project).path).parent.name == store_name(project):
            estate.users.setdefault(auto, []).append(project)
        refs = project_refs(search, project, personal=False) if project else private_refs(search)
        stores = read_stores(search, (ref for ref in refs if ref.path not in seen and os.path.lexists(ref.path)))
        seen.update(store.path for store in stores)
        estate.notices.extend(why_withheld(stores))
        if stores := with_memory(stores):
            estate.groups.append(Group(project, settings, stores))
    former = {store_name(path): path for path in gone}
    for store in (store for group in estate.groups if not group.project for store in group.stores):
        if is_stranded(store.path, plain.config, checkouts):
            estate.stranded[store.path] = former.get(store.path.parent.name)
    return estate


def has_like_name(name: str, project: Path) -> bool:
    """The project has kept its name in a new place, or has gained or lost words of it in the same place."""
    parent, own = store_name(project.parent), store_name(project.name)
    old = name.removeprefix(f"{parent}-")
    is_reworded = old != name and (f"-{own}-" in f"-{old}-" or f"-{old}-" in f"-{own}-")
    return bool(own.strip("-")) and (is_reworded or name.endswith(f"-{own}"))


def list_heirs(store: Path, projects: Iterable[Path]) -> list[Path]:
    """A stranded store may be of these projects. The files that it cites decide, and where they are few, the name."""
    texts = (read_text(store / name) for name in names_in(store)[:MOST_NOTES] if is_markdown(name))
    cited = {path for text in texts for path in CITED_FILE.findall(text)}

    def is_heir(project: Path) -> bool:
        present = sum(os.path.lexists(os.path.join(project, path)) for path in cited)
        if present >= max(FEWEST_FILES, len(cited) / 2):
            return True
        return (present > 0 or len(cited) < 2) and has_like_name(store.parent.name, project)

    return list(filter(is_heir, projects))


def describe_stranded(found: Sequence[Store], env: Environment) -> str:
    """A project without memory is told of the one store that is clearly its own, and whose old folder is gone."""
    auto = next((store for store in found if (store.agent, store.kind) == ("claude", "auto")), None)
    if not auto or not auto.project:
        return ""
    project, config = main_checkout(auto.project), config_folder(env)
    stores = (folder / "memory" for folder in subfolders(config / "projects"))
    filled = (store for store in stores if any(map(is_markdown, names_in(store))))
    left = (store for store in filled if not on_disk(store.parent.name, Path(project.anchor)))
    stranded = [store for store in left if is_stranded(store, config, [project]) and list_heirs(store, [project])]
    if len(stranded) != 1:
        return ""
    command = shlex.join(["memlint", "adopt", str(stranded[0])])
    return f"This project seems to have been renamed or moved, and its memory left behind. `{command}` brings it over."
