"""A command looks at the memory of the working folder's project, or at the memory that its PATHs stand for."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from memlint.agents import places
from memlint.agents.claude import project_root
from memlint.agents.known import AGENTS
from memlint.agents.names import INDEX, MARKER_FOLDERS
from memlint.agents.places import StoreRef, guess_agent, has_markers, mostly_markdown, plainly_store
from memlint.agents.search import Search, is_foreign
from memlint.model import Environment, Limits, MemlintError, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import allowed, inside, real, subfolders
from memlint.stores.reader import read_store
from memlint.stores.sharing import sources_of

HIDDEN_STORE = ".memory"  # it is of no one agent, and needs no index to be a store


def find_stores(paths: Sequence[Path], env: Environment, limits: Limits) -> list[Store]:
    """With no paths, the stores are those of the working folder's project, and its auto memory is the first."""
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
    """Each store is read once, as it was first met."""
    chosen: dict[Path, StoreRef] = {}
    for ref in refs:
        if ref.path not in chosen or (chosen[ref.path].withheld and not ref.withheld):
            chosen[ref.path] = ref
    return [read_store(search, ref) for ref in chosen.values()]


def private_store(
    search: Search, store: Path, project: Path | None, agent: str = "claude", kind: str = "auto"
) -> Store:
    """One of the user's own stores is read with a project's instruction files."""
    path, folder = real(store), real(project) if project else None
    # A private store that is a link into its project holds whatever the repository brought.
    held = folder and inside(path, project_root(folder)) and not inside(path, search.config)
    return read_store(search, StoreRef(path, agent, kind, folder, project_root(folder) if folder and held else None))


def merged(first: Store, second: Store) -> Store:
    only = first.only | second.only if first.only and second.only else frozenset()
    return (second if first.withheld else first)._replace(named=first.named or second.named, only=only)


# These functions find the stores of a project.


def project_refs(search: Search, folder: Path, personal: bool = True) -> list[StoreRef]:
    """A session that starts in a real folder has these stores, of which Claude Code's auto memory is the first."""
    refs = [ref for agent in AGENTS.values() for ref in agent.project_stores(search, folder)]
    if personal:
        refs += (ref for agent in AGENTS.values() for ref in agent.personal_stores(search))
    return refs + held_refs(search, folder, project_root(folder))


def held_refs(search: Search, folder: Path, top: Path) -> list[StoreRef]:
    """The stores under `top` are found for a session that starts in `folder`."""
    root = project_root(folder)
    scan = search.scan_project(root)

    def own(folders: Iterable[Path]) -> list[Path]:
        return [path for path in folders if inside(path, top) and not is_foreign(path, top)]

    above = [path for path in (*reversed(folder.parents), folder) if inside(path, top)]
    refs: list[StoreRef] = []
    for holder in dict.fromkeys((*above, *own(scan.holders))):
        for agent in AGENTS.values():
            refs += agent.committed_stores(search, holder, folder if holder in above else holder)
    for path in (*own(scan.indexes), *places.folders_matching(top, ("memory", places.TEAM_STORES, HIDDEN_STORE))):
        if any(inside(path, ref.path) for ref in refs) or not allowed(real(path), root):
            continue
        if plainly_store(path, root) or (path.name == HIDDEN_STORE and mostly_markdown(path)):
            # The notes of a submodule speak of that repository.
            checkout = project_root(path)
            session = checkout if checkout not in (root, path) else folder
            refs.append(places.held_ref(path, guess_agent(path, root), "committed", session))
    order = list(AGENTS)
    return sorted(refs, key=lambda ref: (order.index(ref.agent), ref.kind != "subagent"))


# These functions work out what a PATH is.


def stores_at(search: Search, given: Path) -> list[Store]:
    path = search.env.cwd / given
    if not os.path.lexists(path):
        raise MemlintError(f"{given}: no such file or folder")
    if os.path.isdir(path):
        return read_stores(search, folder_refs(search, real(path)))
    file, target = real(path.parent) / path.name, real(path)
    only = frozenset((file, target))
    if not (folder := instruction_folder(search, file)):
        # A link in a checkout is not followed out of it, even when a hook or a shell glob names the link.
        root = None if inside(file, search.config) else checkout_root(file.parent)
        names = list(dict.fromkeys((file, target) if allowed(target, root) else (file,)))
        for store in (store for name in names for store in read_stores(search, enclosing_refs(search, name))):
            if any(source and source.path in only for source in (store.index, *store.notes)):
                return [store._replace(only=only)]
        folder = places.holder_of(search, file.parent) or search.env.cwd
        if not any(one.path == target for agent in AGENTS.values() for one in agent.instructions(search, folder)):
            return [read_store(search, unplaced_ref(search, names[-1]))]
    return [store._replace(only=only) for store in read_stores(search, named_project(search, folder))]


def unplaced_ref(search: Search, path: Path) -> StoreRef:
    """A file or folder that lies in no agent's usual place is a store because it was named."""
    ref = places.named_ref(search, path, "", "named")
    return ref._replace(agent=guess_agent(path, ref.fence))


def known_refs(search: Search, folder: Path) -> list[StoreRef]:
    """The first agent that knows a real folder, by its place or its name, says which stores it is."""
    for agent in AGENTS.values():
        if refs := agent.stores_at(search, folder):
            return [ref._replace(named=True) for ref in refs]
    return []


def refs_at(search: Search, folder: Path) -> list[StoreRef]:
    """A MEMORY.md makes any folder a store, but in a project's folder it takes more evidence."""
    is_store = plainly_store(folder, project_root(folder)) if has_markers(folder) else os.path.lexists(folder / INDEX)
    return known_refs(search, folder) or ([unplaced_ref(search, folder)] if is_store else [])


def named_project(search: Search, folder: Path) -> list[StoreRef]:
    """A subproject with stores of its own stands for those alone; any other folder for its whole project."""
    own = held_refs(search, folder, folder) if folder != project_root(folder) else []
    return own or project_refs(search, folder, personal=folder == search.env.cwd)


def folder_refs(search: Search, folder: Path) -> list[StoreRef]:
    if refs := refs_at(search, folder):
        return refs
    if folder.name in MARKER_FOLDERS:
        return named_project(search, folder.parent)
    if not has_markers(folder):
        if mostly_markdown(folder):
            return [unplaced_ref(search, folder)]
        children = [path for path in subfolders(folder) if not os.path.islink(path) and os.path.lexists(path / INDEX)]
        refs = [ref for path in children for ref in refs_at(search, path)]
    return refs or named_project(search, folder)


def enclosing_refs(search: Search, file: Path) -> list[StoreRef]:
    """Of the stores around a file, a known one wins over a subfolder of it that has an index of its own."""
    root = checkout_root(file.parent)
    folders = [folder for folder in file.parents if root is None or inside(folder, root)]
    for folder in folders:
        if refs := known_refs(search, folder):
            return [ref for ref in refs if inside(file, ref.path)]
    stores = [folder for folder in reversed(folders) if plainly_store(folder, root)] or folders[:2]
    return next(filter(None, (refs_at(search, folder) for folder in stores)), [])


def instruction_folder(search: Search, file: Path) -> Path | None:
    """A file that is an instruction file by its name or place is loaded by sessions in this folder."""
    if any(inside(file, own) for agent in AGENTS.values() for own in agent.own_files(search)):
        return search.env.cwd
    return next(filter(None, (agent.instruction_folder(file) for agent in AGENTS.values())), None)
