"""Qwen Code: notes like Claude Code's, with an index that it builds anew from them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from memlint.agents.claude import main_checkout, project_root
from memlint.agents.folders import folders_matching
from memlint.agents.loading import with_index_loaded
from memlint.agents.names import INDEX
from memlint.agents.protocol import Agent, Layout
from memlint.agents.records import transcript_folders
from memlint.agents.refs import StoreRef, private_ref
from memlint.agents.search import Search
from memlint.model import Limits, Store

LIMITS = Limits(lines=200, size=25_000)


def qwen_folder(search: Search) -> Path:
    return search.folder_from("QWEN_HOME", ".qwen")


def runtime_folder(search: Search) -> Path:
    return search.folder_from("QWEN_RUNTIME_DIR", qwen_folder(search))


def memory_folder(search: Search) -> Path:
    return search.folder_from("QWEN_CODE_MEMORY_BASE_DIR", runtime_folder(search))


class Qwen(Agent):
    name = "qwen"
    title = "Qwen Code"
    variables = ("QWEN_CODE_MEMORY_BASE_DIR", "QWEN_RUNTIME_DIR", "QWEN_HOME")
    project_folders = (".qwen/team-memory", ".qwen/memory")
    home_folders = (".qwen/memories", ".qwen/projects/*/memory")
    project_instructions = ("QWEN.md", "AGENTS.md", ".qwen/QWEN.local.md")
    promote_to = ("QWEN.md", "AGENTS.md")

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        root = project_root(folder)
        for project in dict.fromkeys((root, main_checkout(root))):
            dashed = re.sub(r"[^A-Za-z0-9]", "-", os.path.normcase(project))
            store = memory_folder(search) / "projects" / dashed / "memory"
            if os.path.isdir(store):
                yield private_ref(store, self.name, folder)

    def personal_stores(self, search: Search) -> Iterator[StoreRef]:
        for folder in folders_matching(memory_folder(search), ["memories"]):
            yield private_ref(folder, self.name)._replace(session=search.env.cwd)

    def private_stores(self, search: Search) -> Iterator[StoreRef]:
        yield from self.personal_stores(search)
        for folder in folders_matching(memory_folder(search), ["projects/*/memory"]):
            yield private_ref(folder, self.name)

    def recorded_projects(self, search: Search) -> Iterator[str]:
        for chats in folders_matching(runtime_folder(search), ["projects/*/chats"]):
            yield from transcript_folders(chats)

    def layout(self, ref: StoreRef) -> Layout:
        return Layout(INDEX, indexed=True, fixable="notes")

    def home_instructions(self, search: Search) -> list[Path]:
        return [qwen_folder(search) / "QWEN.md"]

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        return with_index_loaded(store, LIMITS)
