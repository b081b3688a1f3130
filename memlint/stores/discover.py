"""Finds the memory that a command is to look at."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.folders import holder_of
from memlint.agents.known import AGENTS
from memlint.agents.refs import StoreRef
from memlint.agents.search import Search
from memlint.model import Environment, Limits, MemlintError, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import allowed, inside, real
from memlint.stores.projects import project_refs
from memlint.stores.reader import instructions_for, read_store
from memlint.stores.sharing import sources_of


def find_stores(paths: Sequence[Path], env: Environment, limits: Limits) -> list[Store]:
    """The stores that the paths stand for; with no paths, those of the working folder's project, auto memory first."""
    search = Search(env, limits)
    if not paths:
        return with_neighbours(read_stores(search, project_refs(search, search.env.cwd)))
    stores: dict[Path, Store] = {}
    for path in paths:
        for store in stores_at(search, path):
            stores[store.path] = merged(stores.get(store.path, store), store)
    # A store of no project is read with the working folder's, into which its notes may be promoted.
    projects = {store.project or project_root(env.cwd) for store in stores.values()}
    folders = sorted(env.cwd if root == project_root(env.cwd) else root for root in projects)
    others = (ref for folder in folders for ref in project_refs(search, folder) if ref.path not in stores)
    return with_neighbours(list(stores.values()), read_stores(search, others))


def with_neighbours(stores: Sequence[Store], others: Sequence[Store] = ()) -> list[Store]:
    """Each store carries the files of all, so that it knows their secrets however a command narrows the stores."""
    files = {source.path: source for store in (*stores, *others) for source in sources_of(store)}
    neighbours = tuple(files.values())
    return [store._replace(neighbours=neighbours) for store in stores]


def read_stores(search: Search, refs: Iterable[StoreRef]) -> list[Store]:
    """Each store once, as it was first met."""
    chosen: dict[Path, StoreRef] = {}
    for ref in refs:
        if ref.path not in chosen or (chosen[ref.path].withheld and not ref.withheld):
            chosen[ref.path] = ref
    return [read_store(search, ref) for ref in chosen.values()]


def private_store(
    search: Search, store: Path, project: Path | None, agent: str = "claude", kind: str = "auto"
) -> Store:
    """One of the user's own stores, bound to a project's instruction files. One `Search` can serve many calls."""
    path, folder = real(store), real(project) if project else None
    # A private store that is a link into its project holds whatever the repository brought.
    held = folder and inside(path, project_root(folder)) and not inside(path, search.config)
    return read_store(search, StoreRef(path, agent, kind, folder, project_root(folder) if folder and held else None))


def merged(first: Store, second: Store) -> Store:
    only = first.only | second.only if first.only and second.only else frozenset()
    return (second if first.withheld else first)._replace(named=first.named or second.named, only=only)


def stores_at(search: Search, given: Path) -> list[Store]:
    from memlint.stores import named_paths

    path = search.env.cwd / given
    if not os.path.lexists(path):
        raise MemlintError(f"{given}: no such file or folder")
    if os.path.isdir(path):
        return read_stores(search, named_paths.folder_refs(search, real(path)))
    file, target = real(path.parent) / path.name, real(path)
    only = frozenset((file, target))
    if folder := named_paths.instruction_folder(search, file):
        return [store._replace(only=only) for store in read_stores(search, named_paths.named_project(search, folder))]
    # A link in a checkout is not followed out of it, even when a hook or a shell glob names the link.
    root = None if inside(file, search.config) else checkout_root(file.parent)
    places = list(dict.fromkeys((file, target) if allowed(target, root) else (file,)))
    for place in places:
        for store in read_stores(search, named_paths.enclosing_stores(search, place)):
            if any(source and source.path in only for source in (store.index, *store.notes)):
                return [store._replace(only=only)]
    folder = holder_of(search, file.parent) or search.env.cwd
    if any(source.path == target for agent in AGENTS.values() for source in instructions_for(search, agent, folder)):
        return [store._replace(only=only) for store in read_stores(search, named_paths.named_project(search, folder))]
    return [read_store(search, named_paths.unplaced_ref(search, places[-1]))]
