"""An audit finds every store that the user has, each with the project and the settings that it belongs to."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import main_checkout, project_root, store_name
from memlint.agents.known import AGENTS
from memlint.agents.known.claude import auto_ref
from memlint.agents.places import StoreRef, has_markers
from memlint.agents.search import Search
from memlint.audits.projects import known_projects
from memlint.model import Environment, Limits, MemlintError, Settings, Store
from memlint.stores.discover import project_refs, read_stores
from memlint.stores.selection import why_withheld, with_memory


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


def private_refs(search: Search) -> Iterator[StoreRef]:
    """An audit is of no one session, so the working folder's instruction files bind none of these."""
    return (ref._replace(session=None) for agent in AGENTS.values() for ref in agent.private_stores(search))


def is_stranded(store: Store, search: Search, checkouts: list[Path]) -> bool:
    """A store that no project led to is stranded if it is filed under a path, and that is no worktree's."""
    name = store.path.parent.name
    # A name that is no path was chosen by the user, and says nothing of a project.
    if store.path.parent.parent != search.config / "projects" or "-" not in name[:2]:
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
        if is_stranded(store, plain, checkouts):
            estate.stranded[store.path] = former.get(store.path.parent.name)
    return estate
