"""Works out what a PATH on the command line is, and which project it belongs to."""

import os
from pathlib import Path

from memlint.agents.claude import auto_store, project_root
from memlint.agents.layouts import (
    AGENTS,
    STORE_FOLDERS,
    SUBAGENT_FOLDERS,
    gemini_store,
    hermes_folder,
    hermes_stores,
    is_openclaw_workspace,
)
from memlint.agents.names import INDEX, MARKER_FILES, MARKER_FOLDERS
from memlint.repo.git import checkout_root
from memlint.storage.files import inside, real, subfolders
from memlint.stores.projects import auto_ref, held_refs, mostly_markdown, plainly_store, project_refs
from memlint.stores.reader import StoreRef, fenced
from memlint.stores.search import Search

INSTRUCTION_NAMES = {*MARKER_FILES, "GEMINI.md", ".clinerules"}


def has_markers(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (".git", *INSTRUCTION_NAMES, *MARKER_FOLDERS))


def holder_of(search: Search, path: Path) -> Path | None:
    """The nearest folder, from `path` up, that is a project or a subproject."""
    if inside(path, search.config):
        return None
    for folder in (path, *path.parents):
        if folder == search.env.home:
            break
        if folder.name not in MARKER_FOLDERS and has_markers(folder):
            return folder
    return None


def named_ref(search: Search, path: Path, agent: str = "claude", kind: str = "named") -> StoreRef:
    holder = holder_of(search, path)
    return StoreRef(path, agent, kind, holder, project_root(holder) if holder else None, named=True)


def known_stores(search: Search, folder: Path) -> list[StoreRef]:
    """The stores that a real folder is by its place or its name."""
    env = search.env
    if folder == auto_store(env.cwd, env)[0]:
        ref = auto_ref(search, env.cwd)
        return [ref._replace(named=True, withheld="", fence=checkout_root(folder) if ref.withheld else ref.fence)]
    if folder.name == "memory" and folder.parent.parent == search.config / "projects":
        return [StoreRef(folder, "claude", "auto", None, None, named=True)]
    if folder.name == "memory" and folder.parent.parent == real(env.home / ".gemini/tmp"):
        is_here = folder == gemini_store(project_root(env.cwd), env)
        return [StoreRef(folder, "gemini", "auto", env.cwd if is_here else None, None, named=True)]
    if folder == hermes_folder(env) or folder.parts[-2:] == (".hermes", "memories"):
        fence = None if folder == hermes_folder(env) else checkout_root(folder)
        return [StoreRef(path, "hermes", "auto", None, fence, named=True) for path in hermes_stores(folder)]
    if folder.parent.name in SUBAGENT_FOLDERS and folder.parent.parent.name in (".claude", search.config.name):
        return [named_ref(search, folder, kind="subagent")]
    for name, agent in STORE_FOLDERS.items():
        if folder.as_posix().endswith(f"/{name}") and not os.path.lexists(folder / ".claude"):
            return [named_ref(search, folder, agent, "committed")]
    if folder.name == "memory" and is_openclaw_workspace(folder.parent):
        return [fenced(folder.parent, "openclaw", "committed", folder.parent)._replace(named=True)]
    return []


def stores_at(search: Search, folder: Path) -> list[StoreRef]:
    """The stores that a real folder is, by its place or by its MEMORY.md."""
    if known := known_stores(search, folder):
        return known
    if not os.path.lexists(folder / INDEX):
        return []
    if is_openclaw_workspace(folder):
        return known_stores(search, folder / "memory")
    if has_markers(folder) and not plainly_store(folder, project_root(folder)):
        return []
    return [named_ref(search, folder, kind="subagent" if folder.parent.name in SUBAGENT_FOLDERS else "named")]


def named_project(search: Search, folder: Path) -> list[StoreRef]:
    """A subproject with stores of its own stands for those alone; any other folder for its whole project."""
    own = held_refs(search, folder, folder) if folder != project_root(folder) else []
    return own or project_refs(search, folder, personal=folder == search.env.cwd)


def folder_refs(search: Search, folder: Path) -> list[StoreRef]:
    if refs := stores_at(search, folder):
        return refs
    if folder.name in SUBAGENT_FOLDERS and not has_markers(folder):
        private = inside(folder, search.config)
        refs = [
            named_ref(search, real(path), kind="subagent") if private else child_ref(search, path)
            for path in subfolders(folder)
        ]
    elif not has_markers(folder) and folder.name not in MARKER_FOLDERS:
        if mostly_markdown(folder):
            return [named_ref(search, folder)]
        children = [path for path in subfolders(folder) if not os.path.islink(path)]
        refs = [ref for path in children if os.path.lexists(path / INDEX) for ref in stores_at(search, path)]
    return refs or named_project(search, folder.parent if folder.name in MARKER_FOLDERS else folder)


def child_ref(search: Search, path: Path) -> StoreRef:
    return fenced(path, "claude", "subagent", holder_of(search, path.parent) or path.parent)._replace(named=True)


def enclosing_stores(search: Search, file: Path) -> list[StoreRef]:
    """The store around a file. A known one wins over a subfolder of it that has an index of its own."""
    root = checkout_root(file.parent)
    folders = [folder for folder in file.parents if root is None or inside(folder, root)]
    for folder in folders:
        if refs := known_stores(search, folder):
            return [ref for ref in refs if ref.agent != "hermes" or ref.path == file]
    outer = next((folder for folder in reversed(folders) if plainly_store(folder, root)), None)
    near = (refs for folder in ((outer,) if outer else folders[:2]) if (refs := stores_at(search, folder)))
    return next(near, [])


def instruction_folder(search: Search, file: Path) -> Path | None:
    """Where a session starts that loads a file, if its name or place shows an instruction file."""
    if file == search.config / "CLAUDE.md" or inside(file, search.config / "rules"):
        return search.env.cwd
    for folder in file.parents:
        if folder.name == ".clinerules":
            return folder.parent
        if folder.parts[-2:] == (".claude", "rules"):
            return folder.parent.parent
    if file.name in INSTRUCTION_NAMES:
        return file.parent.parent if file.parent.name == ".claude" else file.parent
    return file.parent if file.name in AGENTS["openclaw"].instructions and is_openclaw_workspace(file.parent) else None
