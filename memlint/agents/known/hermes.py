"""Hermes: two files that load whole, each with a limit on what may be written to it."""

import os
from collections.abc import Iterator
from pathlib import Path

from memlint.agents.folders import folders_matching
from memlint.agents.instructions import InstructionFiles
from memlint.agents.loading import with_index_loaded
from memlint.agents.protocol import Agent, Layout
from memlint.agents.refs import StoreRef
from memlint.agents.search import Search
from memlint.model import NO_LIMIT, Limits, Loading, Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import read_text, real

# Each file with its key under `memory` in config.yaml, and the default.
LIMITS = {"MEMORY.md": ("memory_char_limit", 2_200), "USER.md": ("user_char_limit", 1_375)}


def size_limit(file: Path, fence: Path | None) -> int:
    key, default = LIMITS[file.name]
    text = read_text(file.parent.parent / "config.yaml", fence)
    if key not in text:
        return default
    import yaml

    try:
        return max(0, int(yaml.safe_load(text)["memory"][key])) or default
    except (yaml.YAMLError, RecursionError, KeyError, TypeError, ValueError, OverflowError):
        return default


class Hermes(Agent):
    name = "hermes"
    title = "Hermes"
    variables = ("HERMES_HOME", "LOCALAPPDATA")
    home_folders = (".hermes/memories", ".hermes/profiles/*/memories")
    project_instructions = (".hermes.md", "HERMES.md", "AGENTS.md", "CLAUDE.md")

    def homes(self, search: Search) -> list[Path]:
        on_windows = search.folder_from("LOCALAPPDATA", "AppData/Local") / "hermes"
        tops = dict.fromkeys((search.folder_from("HERMES_HOME", ".hermes"), search.env.home / ".hermes", on_windows))
        return [home for top in tops for home in folders_matching(top, ("", "profiles/*"))]

    def files_in(self, folder: Path, fence: Path | None) -> list[StoreRef]:
        """Each of the two files has a limit of its own, so each is a store."""
        files = (real(folder) / name for name in LIMITS)
        return [StoreRef(file, self.name, "auto", None, fence) for file in files if os.path.lexists(file)]

    def personal_stores(self, search: Search) -> Iterator[StoreRef]:
        for home in self.homes(search):
            yield from (ref._replace(session=search.env.cwd) for ref in self.files_in(home / "memories", None))

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        own = [ref for ref in self.personal_stores(search) if ref.path.parent == folder]
        if not own and any(map(folder.match, self.home_folders)):
            return self.files_in(folder, checkout_root(folder))
        return own

    def layout(self, ref: StoreRef) -> Layout:
        return Layout(index_name=ref.path.name)

    def home_instructions(self, search: Search) -> list[Path]:
        return [home / "SOUL.md" for home in self.homes(search)]

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        """Hermes loads only the first of a project's files that it finds."""
        files = InstructionFiles(search)
        for name in self.project_instructions:
            if not files.found:
                files.add_project(folder, [name])
        return files.sources()

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """Each profile has a SOUL.md of its own, beside its folder of memories."""
        soul = InstructionFiles(search)
        soul.add(ref.path.parent.parent, ["SOUL.md"], ref.fence)
        store = store._replace(instructions=(*soul.sources(), *store.instructions))
        limits = Limits(NO_LIMIT, size_limit(ref.path, ref.fence))
        return with_index_loaded(store, limits, Loading(caps_writing=True))
