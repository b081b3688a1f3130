"""Codex: one store for all projects, which it writes anew from its sessions."""

from collections.abc import Iterator
from pathlib import Path

from memlint.agents.folders import folders_matching
from memlint.agents.loading import with_index_loaded
from memlint.agents.protocol import Agent, Layout
from memlint.agents.refs import StoreRef, private_ref
from memlint.agents.search import Search
from memlint.model import BYTES_PER_TOKEN, NO_LIMIT, Limits, Loading, Store

SUMMARY_TOKENS = 2_500


def codex_folder(search: Search) -> Path:
    return search.folder_from("CODEX_HOME", ".codex")


class Codex(Agent):
    name = "codex"
    title = "Codex"
    variables = ("CODEX_HOME",)
    home_folders = (".codex/memories", ".codex/memories_v2")
    project_instructions = ("AGENTS.md",)

    def personal_stores(self, search: Search) -> Iterator[StoreRef]:
        for folder in folders_matching(codex_folder(search), ("memories", "memories_v2")):
            yield private_ref(folder, self.name)._replace(session=search.env.cwd)

    def layout(self, ref: StoreRef) -> Layout:
        # It searches MEMORY.md, and makes that file and the summary from the others.
        sources = r"raw_memories\.md|(?:rollout_summaries|extensions)/.*"
        return Layout("memory_summary.md", skipped=("skills/*",), logs=sources, fixable="none")

    def home_instructions(self, search: Search) -> list[Path]:
        return [codex_folder(search) / "AGENTS.md"]

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        limits = Limits(NO_LIMIT, SUMMARY_TOKENS * BYTES_PER_TOKEN)
        return with_index_loaded(store, limits, Loading(head_share=0.5, unit="bytes"))
