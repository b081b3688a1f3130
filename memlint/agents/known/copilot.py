"""Copilot in VS Code: the user's notes load at start, up to one limit for all; a workspace's are read on demand."""

import os
from collections.abc import Iterator
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.folders import folders_matching
from memlint.agents.loading import VERBATIM, load_index
from memlint.agents.protocol import Agent
from memlint.agents.refs import StoreRef, private_ref
from memlint.agents.search import Search
from memlint.model import NO_LIMIT, Limits, Store
from memlint.storage.files import read_json, real

USER_STORE = "globalStorage/github.copilot-chat/memory-tool/memories"
WORKSPACE_STORES = "workspaceStorage/*/GitHub.copilot-chat/memory-tool/memories/repo"
MOST_LINES = 200


def editor_folders(search: Search) -> list[Path]:
    """Where VS Code keeps a user's data on Linux, macOS and Windows, and on a remote host."""
    parents = (
        search.folder_from("XDG_CONFIG_HOME", ".config"),
        search.env.home / "Library/Application Support",
        search.folder_from("APPDATA", "AppData/Roaming"),
    )
    local = [parent / edition / "User" for parent in parents for edition in ("Code", "Code - Insiders")]
    return [*local, search.env.home / ".vscode-server/data/User"]


def stores_matching(search: Search, glob: str) -> Iterator[Path]:
    return (store for editor in editor_folders(search) for store in folders_matching(editor, [glob]))


def project_of(store: Path) -> Path | None:
    """The folder that was open in the window whose store this is."""
    from urllib.request import url2pathname

    uri = read_json(store.parents[3] / "workspace.json").get("folder")
    if not isinstance(uri, str) or not uri.startswith("file:///"):
        return None
    return real(url2pathname(uri.removeprefix("file://")))


class Copilot(Agent):
    name = "copilot"
    title = "Copilot"
    variables = ("XDG_CONFIG_HOME", "APPDATA")
    home_folders = ("memory-tool/memories", "memory-tool/memories/repo")
    project_instructions = (".github/copilot-instructions.md", "AGENTS.md", ".github/instructions")
    promote_to = (".github/copilot-instructions.md",)

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        for store in stores_matching(search, WORKSPACE_STORES):
            project = project_of(store)
            if project and project_root(project) == project_root(folder) and os.path.isdir(project):
                yield private_ref(store, self.name, project)

    def personal_stores(self, search: Search) -> Iterator[StoreRef]:
        for store in stores_matching(search, USER_STORE):
            yield private_ref(store, self.name)._replace(session=search.env.cwd)

    def private_stores(self, search: Search) -> Iterator[StoreRef]:
        yield from self.personal_stores(search)
        yield from (private_ref(store, self.name) for store in stores_matching(search, WORKSPACE_STORES))

    def recorded_projects(self, search: Search) -> Iterator[str]:
        return map(str, filter(None, map(project_of, stores_matching(search, WORKSPACE_STORES))))

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """Each file at the top of the user's store is loaded under a line with its name."""
        if store.path.name == "repo":
            return store
        lines: list[str] = []
        notes = []
        for note in store.notes:
            if "/" not in note.name and note.text:
                room = max(0, MOST_LINES - len(lines) - 1)
                lost = range(room + 1, note.text.rstrip().count("\n") + 2)
                note = note._replace(at_start=room > 0, lost_lines=lost)
                lines += (f"## {note.name}", *note.text.split("\n"))
            notes.append(note)
        load = load_index("\n".join(lines), Limits(MOST_LINES, NO_LIMIT), VERBATIM)
        return store._replace(notes=tuple(notes), load=load._replace(lost_lines=range(0)))
