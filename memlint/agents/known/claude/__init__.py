"""Claude Code: auto memory, the memory of its subagents, and the copies that people commit."""

import os
from collections.abc import Iterator
from pathlib import Path

from memlint.agents.claude import auto_store, main_checkout, project_root, why_memory_is_off
from memlint.agents.folders import has_typed_notes
from memlint.agents.known.claude.instructions import AGENTS_FILES, CLAUDE_FILES, session_instructions
from memlint.agents.known.claude.readers import (
    SUBAGENT_FOLDERS,
    notes_cited_outside,
    why_no_subagent,
    why_not_imported,
)
from memlint.agents.loading import STRIPPED, VERBATIM, with_index_loaded
from memlint.agents.names import INDEX
from memlint.agents.protocol import Agent, Layout
from memlint.agents.records import read_head, registered_projects, transcript_folders, values_of
from memlint.agents.refs import NAME_IT, StoreRef, held_ref, named_ref, private_ref
from memlint.agents.search import Search
from memlint.model import SKILL, UNLIMITED, Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import allowed, inside, real, subfolders

NAME = "claude"


def auto_ref(search: Search, folder: Path) -> StoreRef:
    """The auto memory of a session that starts in a folder, whether or not it exists."""
    root = project_root(folder)
    path, layer = auto_store(folder, search.env)
    if inside(path, search.config):
        return StoreRef(path, NAME, "auto", folder, None)
    fence = next((checkout for checkout in (root, main_checkout(root)) if inside(path, checkout)), None)
    ref = StoreRef(path, NAME, "auto", folder, fence)
    if not layer or layer.level not in ("project", "local") or (fence and allowed(path, fence)):
        return ref
    # A link can pass off any committed file as the local settings.
    is_local = layer.level == "local" and real(layer.path) == layer.path
    if is_local and not search.scan_project(root).shares_local_settings:
        return ref
    return ref._replace(withheld=f"{layer.path} came with the project, and points outside it; {NAME_IT}")


def subagent_folders(parent: Path) -> list[Path]:
    """Each subagent's folder, and the parent too where a subagent has written its index one level too high."""
    return [*subfolders(parent), parent] if os.path.lexists(parent / INDEX) else subfolders(parent)


def held_subagent_refs(parent: Path, folder: Path) -> list[StoreRef]:
    whole = held_ref(parent, NAME, "subagent", folder)
    if whole.withheld:
        return [whole]
    return [held_ref(path, NAME, "subagent", folder) for path in subagent_folders(parent)]


class Claude(Agent):
    name = NAME
    title = "Claude Code"
    variables = ("CLAUDE_CONFIG_DIR", "CLAUDE_CODE_PROJECT_DIR_NAME")
    project_folders = (
        ".claude/memory",
        ".claude/memories",
        ".claude/auto-memory",
        ".claude/projects/*/memory",
        ".claude-memory",
        "docs/claude-memory",
        ".agents/memory",
        ".agent/memory",
    )
    project_instructions = (*CLAUDE_FILES, *AGENTS_FILES)
    promote_to = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        yield auto_ref(search, folder)

    def personal_stores(self, search: Search) -> Iterator[StoreRef]:
        for path in subagent_folders(search.config / "agent-memory"):
            yield StoreRef(real(path), NAME, "subagent", None, None)

    def private_stores(self, search: Search) -> Iterator[StoreRef]:
        yield from self.personal_stores(search)
        yield from (private_ref(folder / "memory", NAME) for folder in subfolders(search.config / "projects"))

    def recorded_projects(self, search: Search) -> Iterator[str]:
        yield from registered_projects(search.env.home / ".claude.json")
        yield from registered_projects(search.config / ".claude.json")
        yield from values_of("project", read_head(search.config / "history.jsonl"))
        for folder in subfolders(search.config / "projects"):
            yield from transcript_folders(folder)

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> Iterator[StoreRef]:
        # A home folder can be a project too, but the user's own stores are not that project's.
        is_users_own = real(holder / ".claude") == search.config
        for name in SUBAGENT_FOLDERS:
            if not is_users_own and os.path.isdir(holder / ".claude" / name):
                yield from held_subagent_refs(holder / ".claude" / name, folder)
        for ref in super().committed_stores(search, holder, folder):
            if not is_users_own or not inside(ref.path, search.config / "projects"):
                yield ref

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        if folder == auto_store(search.env.cwd, search.env)[0]:
            ref = auto_ref(search, search.env.cwd)
            return [ref._replace(withheld="", fence=checkout_root(folder)) if ref.withheld else ref]
        if folder.name == "memory" and folder.parent.parent == search.config / "projects":
            return [private_ref(folder, NAME)]
        if folder.parent.name in SUBAGENT_FOLDERS:
            if folder.parent.parent.name in (".claude", search.config.name) or os.path.lexists(folder / INDEX):
                return [named_ref(search, folder, NAME, "subagent")]
        elif folder.name in SUBAGENT_FOLDERS and folder.parent.name in (".claude", search.config.name):
            if inside(folder, search.config):
                return [named_ref(search, real(path), NAME, "subagent") for path in subagent_folders(folder)]
            return held_subagent_refs(folder, folder.parent.parent)
        return self.committed_at(search, folder)

    def resembles(self, folder: Path, fence: Path | None) -> bool:
        if NAME in f"{folder.parent.name}/{folder.name}".lower() or has_typed_notes(folder, fence):
            return True
        # `memory` is its own name for the folder, but a hidden folder around it is some other program's.
        return folder.name == "memory" and not folder.parent.name.startswith(".")

    def layout(self, ref: StoreRef) -> Layout:
        if ref.kind == "subagent" and ref.path.name in SUBAGENT_FOLDERS:
            return Layout(INDEX, indexed=True, skipped=("*/*",), fixable="notes")
        return Layout(INDEX, indexed=True)

    def home_instructions(self, search: Search) -> list[Path]:
        return [search.config / name for name in ("CLAUDE.md", "rules", "skills")]

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        return session_instructions(search, folder)

    def instruction_folder(self, search: Search, file: Path) -> Path | None:
        if file.match(f".claude/skills/*/{SKILL}"):
            return file.parents[3]
        return super().instruction_folder(search, file)

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        store = store._replace(cited_outside=notes_cited_outside(search, ref, store))
        imported = {source.path for source in search.instructions[NAME, ref.folder] if source.at_start}
        if store.index and store.index.path in imported:
            # An import is loaded whole, whatever its length.
            return with_index_loaded(store, UNLIMITED, STRIPPED)
        if store.kind in ("auto", "subagent") and (reason := why_memory_is_off(ref.folder, search.env)):
            return with_index_loaded(store._replace(unloaded=reason), UNLIMITED, STRIPPED)
        if store.kind == "subagent":
            store = store._replace(unloaded=why_no_subagent(search, ref))
            return with_index_loaded(store, search.limits, VERBATIM)
        if store.kind == "committed":
            store = store._replace(unloaded=why_not_imported(search, ref, store))
        return with_index_loaded(store, search.limits, STRIPPED)
