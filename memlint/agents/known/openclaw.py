"""OpenClaw has a workspace with MEMORY.md and dated logs. Of a file that is too long it drops the middle."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from memlint.agents.agent import DATE, Agent, StoreLayout
from memlint.agents.claude import project_root
from memlint.agents.instructions import InstructionFiles
from memlint.agents.loading import load_index, units, with_index_loaded
from memlint.agents.names import INDEX
from memlint.agents.places import StoreRef, held_ref
from memlint.agents.search import Search
from memlint.model import NO_LIMIT, Limits, Loading, Store
from memlint.storage.files import names_in, read_json, real, subfolders

FILE_SIZE = 20_000
USER_SIZE = 4_000
TOTAL_SIZE = 60_000
HEAD_AND_TAIL = Loading(head_share=0.75, marker_size=120)


def is_workspace(folder: Path) -> bool:
    """Any one sign could be some other project's, so it takes two."""
    has_logs = any(re.match(DATE, name) for name in names_in(folder / "memory"))
    has_index = os.path.lexists(folder / INDEX)
    is_marked = os.path.lexists(folder / "SOUL.md") or folder.parent.name.startswith(".openclaw")
    return (has_index and has_logs) or (is_marked and (has_index or has_logs))


def state_folder(search: Search) -> Path:
    profile = search.env.variables.get("OPENCLAW_PROFILE") or "default"
    return search.folder_from(".openclaw" if profile == "default" else f".openclaw-{profile}", "OPENCLAW_STATE_DIR")


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def configured_workspaces(search: Search) -> dict[Path | None, dict[str, Any]]:
    """Each agent's workspace has its own settings. Those of any other workspace are under None."""
    state = state_folder(search)
    agents = mapping(read_json(state / "openclaw.json").get("agents"))
    defaults = mapping(agents.get("defaults"))

    def workspace_in(settings: dict[str, Any], otherwise: Path) -> Path:
        written = settings.get("workspace")
        return search.folder_named(written) if isinstance(written, str) else real(otherwise)

    main = workspace_in(defaults, search.folder_from(state / "workspace", "OPENCLAW_WORKSPACE_DIR"))
    found: dict[Path | None, dict[str, Any]] = {None: defaults, main: defaults}
    listed = agents.get("list")
    entries = {str(mapping(entry).get("id")): entry for entry in listed} if isinstance(listed, list) else {}
    for name, entry in (entries | mapping(agents.get("entries"))).items():
        own = mapping(entry)
        is_main = name == "main" or own.get("default") is True
        found[workspace_in(own, main if is_main else state / f"workspace-{name}")] = defaults | own
    return found


def size_setting(settings: dict[str, Any], key: str, default: int) -> int:
    value = settings.get(key)
    return value if type(value) is int and value > 0 else default


class OpenClaw(Agent):
    name = "openclaw"
    title = "OpenClaw"
    variables = ("OPENCLAW_STATE_DIR", "OPENCLAW_WORKSPACE_DIR", "OPENCLAW_PROFILE")
    project_instructions = ("AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md")
    # A log may have a topic after its date.
    layout = StoreLayout(INDEX, notes_in="memory", logs=rf"(?:.*/)?{DATE}[^/]*")

    def private_stores(self, search: Search) -> Iterator[StoreRef]:
        configured = filter(None, configured_workspaces(search))
        for folder in (*configured, *subfolders(state_folder(search)), *subfolders(search.env.home / ".openclaw")):
            if is_workspace(folder):
                yield StoreRef(real(folder), self.name, folder=real(folder))

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> list[StoreRef]:
        return [held_ref(holder, self.name, "committed", holder)] if is_workspace(holder) else []

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        workspace = folder.parent if folder.name == "memory" else folder
        if workspace == folder and not os.path.lexists(folder / INDEX):
            return []
        return self.committed_stores(search, workspace, workspace)

    def gather(self, files: InstructionFiles, folder: Path | None) -> None:
        if folder and is_workspace(folder):
            files.add(folder, self.project_instructions, project_root(folder))

    def instruction_folder(self, file: Path) -> Path | None:
        return file.parent if file.name in self.project_instructions and is_workspace(file.parent) else None

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """The files share one budget, and MEMORY.md comes last."""
        workspaces = configured_workspaces(search)
        settings = workspaces.get(store.path, workspaces[None])
        file_size = size_setting(settings, "bootstrapMaxChars", FILE_SIZE)
        left = size_setting(settings, "bootstrapTotalMaxChars", TOTAL_SIZE)
        instructions = []
        for source in store.instructions:
            if source.name in self.project_instructions:
                size = min(file_size, left, USER_SIZE if source.name == "USER.md" else file_size)
                left -= min(size, units(source.text.rstrip()))
                # Of a long AGENTS.md it keeps a digest of the rules, so no line is certain to be lost.
                if source.name != "AGENTS.md":
                    lost = load_index(source.text, Limits(NO_LIMIT, size), HEAD_AND_TAIL).lost_lines
                    source = source._replace(lost_lines=lost)
            instructions.append(source)
        limits = Limits(NO_LIMIT, max(1, min(file_size, left)))
        return with_index_loaded(store._replace(instructions=tuple(instructions)), limits, HEAD_AND_TAIL)
