"""Gemini CLI: a private store for each project, with an index that gives whole paths."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.instructions import InstructionFiles
from memlint.agents.names import INDEX
from memlint.agents.protocol import Agent, Layout
from memlint.agents.records import registered_projects
from memlint.agents.refs import StoreRef, private_ref
from memlint.agents.search import Search
from memlint.model import Source
from memlint.storage.files import read_json, read_text, subfolders


def gemini_folder(search: Search) -> Path:
    return search.folder_from("GEMINI_CLI_HOME", "") / ".gemini"


def folders_with_memory(search: Search) -> list[Path]:
    return [folder for folder in subfolders(gemini_folder(search) / "tmp") if os.path.isdir(folder / "memory")]


def is_folder_of(search: Search, folder: Path, project: Path) -> bool:
    """Gemini CLI names a project's folder in a registry and marks it with the project's path; it once used a hash."""
    from hashlib import sha256

    registry = read_json(gemini_folder(search) / "projects.json").get("projects")
    # On Windows it writes paths in lower case.
    paths = {str(project), os.path.normcase(project)}
    if isinstance(registry, dict) and any(registry.get(path) == folder.name for path in paths):
        return True
    return read_text(folder / ".project_root").strip() in paths or folder.name == sha256(bytes(project)).hexdigest()


def context_names(settings: Path, fence: Path | None) -> list[str]:
    """The names that `context.fileName` gives. A project's settings cannot name just any file of the user's."""
    context = read_json(settings, fence).get("context")
    value = context.get("fileName") if isinstance(context, dict) else None
    names = value if isinstance(value, list) else [value]
    return [name for name in names if isinstance(name, str) and re.fullmatch(r"[\w. -]+\.md", name)]


class Gemini(Agent):
    name = "gemini"
    title = "Gemini CLI"
    variables = ("GEMINI_CLI_HOME",)
    project_folders = (".gemini/memory",)
    home_folders = (".gemini/tmp/*/memory",)
    project_instructions = ("GEMINI.md",)
    promote_to = project_instructions

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        for own in folders_with_memory(search):
            if any(is_folder_of(search, own, project) for project in {project_root(folder), folder}):
                yield private_ref(own / "memory", self.name, folder)

    def private_stores(self, search: Search) -> list[StoreRef]:
        return [private_ref(folder / "memory", self.name) for folder in folders_with_memory(search)]

    def recorded_projects(self, search: Search) -> Iterator[str]:
        yield from registered_projects(gemini_folder(search) / "projects.json")
        yield from (read_text(folder / ".project_root").strip() for folder in subfolders(gemini_folder(search) / "tmp"))

    def layout(self, ref: StoreRef) -> Layout:
        # A whole path would be wrong in every other clone of a committed store.
        return Layout(INDEX, indexed=True, skipped=("skills/*",), absolute_pointers=ref.kind == "auto")

    def home_instructions(self, search: Search) -> list[Path]:
        return [gemini_folder(search) / "GEMINI.md"]

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        home = gemini_folder(search)
        names = context_names(home / "settings.json", None) or list(self.project_instructions)
        if folder:
            root = project_root(folder)
            names = context_names(root / ".gemini/settings.json", root) or names
        files = InstructionFiles(search)
        files.add_own(home / name for name in names)
        files.add_project(folder, names)
        return files.sources()
