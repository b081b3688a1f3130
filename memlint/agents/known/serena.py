"""Serena: a tool server that lists its notes by name and reads them on demand."""

import os
from collections.abc import Iterator
from pathlib import Path

from memlint.agents.known.claude import Claude
from memlint.agents.protocol import Agent, Layout
from memlint.agents.refs import StoreRef, private_ref
from memlint.agents.search import Search
from memlint.model import Source


def own_memories(search: Search) -> Path:
    return search.folder_from("SERENA_HOME", ".serena") / "memories"


class Serena(Agent):
    name = "serena"
    title = "Serena"
    variables = ("SERENA_HOME",)
    project_folders = (".serena/memories",)
    # It has no instruction files of its own: those of the agent that calls it apply.
    project_instructions = Claude.project_instructions
    promote_to = Claude.promote_to

    def personal_stores(self, search: Search) -> Iterator[StoreRef]:
        folder = own_memories(search) / "global"
        if os.path.isdir(folder):
            yield private_ref(folder, self.name)

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> list[StoreRef]:
        """Where the home folder is the project, the global notes are not found a second time."""
        return [ref for ref in super().committed_stores(search, holder, folder) if ref.path != own_memories(search)]

    def layout(self, ref: StoreRef) -> Layout:
        return Layout(link_prefix="mem:")

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        return Claude().instructions(search, folder)
