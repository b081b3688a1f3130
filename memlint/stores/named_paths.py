"""Works out what a PATH on the command line is, and which project it belongs to."""

import os
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.folders import has_markers, holder_of, mostly_markdown, plainly_store
from memlint.agents.known import AGENTS
from memlint.agents.names import INDEX, MARKER_FOLDERS
from memlint.agents.refs import StoreRef, named_ref
from memlint.agents.search import Search
from memlint.repo.git import checkout_root
from memlint.storage.files import inside, subfolders
from memlint.stores.projects import guess_agent, held_refs, project_refs


def unplaced_ref(search: Search, path: Path) -> StoreRef:
    """A file or folder that lies in no agent's usual place."""
    holder = holder_of(search, path)
    return named_ref(search, path, guess_agent(path, project_root(holder) if holder else None), "named")


def known_stores(search: Search, folder: Path) -> list[StoreRef]:
    """The stores that a real folder is by its place or its name."""
    for agent in AGENTS.values():
        if refs := agent.stores_at(search, folder):
            return [ref._replace(named=True) for ref in refs]
    return []


def stores_at(search: Search, folder: Path) -> list[StoreRef]:
    """The stores that a real folder is, by its place or by its MEMORY.md."""
    if known := known_stores(search, folder):
        return known
    if not os.path.lexists(folder / INDEX):
        return []
    if has_markers(folder) and not plainly_store(folder, project_root(folder)):
        return []
    return [unplaced_ref(search, folder)]


def named_project(search: Search, folder: Path) -> list[StoreRef]:
    """A subproject with stores of its own stands for those alone; any other folder for its whole project."""
    own = held_refs(search, folder, folder) if folder != project_root(folder) else []
    return own or project_refs(search, folder, personal=folder == search.env.cwd)


def folder_refs(search: Search, folder: Path) -> list[StoreRef]:
    if refs := stores_at(search, folder):
        return refs
    if folder.name in MARKER_FOLDERS:
        return named_project(search, folder.parent)
    if not has_markers(folder):
        if mostly_markdown(folder):
            return [unplaced_ref(search, folder)]
        children = [path for path in subfolders(folder) if not os.path.islink(path) and os.path.lexists(path / INDEX)]
        refs = [ref for path in children for ref in stores_at(search, path)]
    return refs or named_project(search, folder)


def enclosing_stores(search: Search, file: Path) -> list[StoreRef]:
    """The stores around a file. A known one wins over a subfolder of it that has an index of its own."""
    root = checkout_root(file.parent)
    folders = [folder for folder in file.parents if root is None or inside(folder, root)]
    for folder in folders:
        if refs := known_stores(search, folder):
            return [ref for ref in refs if inside(file, ref.path)]
    outer = next((folder for folder in reversed(folders) if plainly_store(folder, root)), None)
    for folder in [outer] if outer else folders[:2]:
        if refs := stores_at(search, folder):
            return refs
    return []


def instruction_folder(search: Search, file: Path) -> Path | None:
    """Where a session starts that loads a file, if its name or place shows an instruction file."""
    if any(inside(file, own) for agent in AGENTS.values() for own in agent.home_instructions(search)):
        return search.env.cwd
    return next(filter(None, (agent.instruction_folder(search, file) for agent in AGENTS.values())), None)
