"""Finds every store that the user has, each with the project and the settings that it belongs to."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import project_root, store_name
from memlint.agents.layouts import is_openclaw_workspace
from memlint.audits.projects import known_projects
from memlint.model import Environment, Limits, MemlintError, Settings, Store
from memlint.storage.files import real, subfolders
from memlint.stores.discover import read_stores
from memlint.stores.named_paths import has_markers
from memlint.stores.projects import auto_ref, personal_refs, project_refs
from memlint.stores.reader import StoreRef
from memlint.stores.search import Search


class Group(NamedTuple):
    """The stores of one project, or those of none."""

    project: Path | None
    settings: Settings
    stores: list[Store]


class Estate(NamedTuple):
    groups: list[Group]
    users: dict[Path, list[Path]]  # the projects whose own name leads to each auto memory, whether it exists or not
    stranded: dict[Path, Path | None]  # auto memory without a project, and where that was if it is known
    notices: list[str]


def unowned(search: Search) -> Iterator[StoreRef]:
    home = search.env.home
    yield from personal_refs(search)
    for agent, parent in (("claude", search.config / "projects"), ("gemini", home / ".gemini/tmp")):
        yield from (StoreRef(real(folder / "memory"), agent, "auto", None, None) for folder in subfolders(parent))
    for folder in subfolders(home / ".openclaw"):
        if is_openclaw_workspace(folder):
            yield StoreRef(real(folder), "openclaw", "auto", real(folder), None)


def find_estate(env: Environment, more: Iterable[Path], settings_in: Callable[[Path | None], Settings]) -> Estate:
    """`settings_in` gives a folder's settings, and for None those of the command line alone."""
    plain = Search(env, Limits())
    here = project_root(plain.env.cwd)
    living, gone = known_projects(env, (*more, *[here] * (has_markers(here) and here != plain.env.home)))
    estate = Estate([], {}, {}, [])
    seen: set[Path] = set()
    # A store that two projects share is bound by the instructions of one: the working folder's, if it is among them.
    for project in (*sorted(living, key=lambda project: project != here), None):
        try:
            settings = settings_in(project or env.home)
        except MemlintError as error:
            estate.notices.append(f"{error}; the defaults were used there")
            settings = settings_in(None)
        search = Search(env, settings.limits)
        if project and (auto := auto_ref(search, project).path).parent.name == store_name(project):
            estate.users.setdefault(auto, []).append(project)
        refs = project_refs(search, project, personal=False) if project else list(unowned(search))
        stores = read_stores(search, (ref for ref in refs if ref.path not in seen and os.path.lexists(ref.path)))
        seen.update(store.path for store in stores)
        estate.notices.extend(f"{store.path} was not checked: {store.withheld}" for store in stores if store.withheld)
        if stores := [store for store in stores if store.index or store.notes]:
            estate.groups.append(Group(project, settings, stores))
    former = {store_name(path): path for path in gone}
    for store in (store for group in estate.groups if not group.project for store in group.stores):
        name = store.path.parent.name
        # A name that is no path was chosen by the user, and says nothing of a project.
        if (store.agent, store.kind) == ("claude", "auto") and "-" in name[:2]:
            estate.stranded[store.path] = former.get(name)
    return estate
