"""Cline: a memory bank, which its rules tell it to read."""

from pathlib import Path

from memlint.agents.protocol import Agent
from memlint.agents.search import Search


class Cline(Agent):
    name = "cline"
    title = "Cline"
    project_folders = ("memory-bank",)
    project_instructions = (".clinerules", ".cline/rules", "AGENTS.md")
    promote_to = (".clinerules",)

    def home_instructions(self, search: Search) -> list[Path]:
        return [search.env.home / "Documents/Cline/Rules"]
