"""Claude Code has auto memory and the memory of its subagents, and people commit copies of both."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from memlint.agents import claude
from memlint.agents.agent import Agent, StoreLayout
from memlint.agents.claude import main_checkout, project_root
from memlint.agents.instructions import InstructionFiles
from memlint.agents.known import claude_readers as readers
from memlint.agents.loading import STRIPPED, VERBATIM, with_index_loaded
from memlint.agents.names import INDEX, SUBAGENT_FOLDERS
from memlint.agents.places import NAME_IT, StoreRef, folders_matching, held_ref, named_ref
from memlint.agents.search import Search, is_foreign
from memlint.model import SKILL, UNLIMITED, Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import allowed, inside, real, subfolders

NAME = "claude"
CLAUDE_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", ".claude/rules", "CLAUDE.local.md")
AGENTS_FILES = ("AGENTS.md", ".claude/AGENTS.md")  # by default they stand in where a project has none of the above


def prefix_of(holder: Path, root: Path) -> str:
    """The globs of a folder's rules start at that folder, and memlint gives them from the project's root."""
    return f"{holder.relative_to(root).as_posix()}/" if holder != root and inside(holder, root) else ""


def add_above(files: InstructionFiles, folder: Path, names: Sequence[str]) -> bool:
    """The files of each folder from the top of the disk down to this one load at start."""
    root = project_root(folder)
    gave_text = False
    for above in (*reversed(folder.parents), folder):
        # The user's own folder is read before these, or else CLAUDE_CONFIG_DIR has replaced it.
        own = [name for name in names if above != files.search.env.home or not name.startswith(".claude/")]
        gave_text |= files.add(above, own, project_root(above), base=prefix_of(above, root))
    return gave_text


def add_project_files(files: InstructionFiles, folder: Path, mode: object) -> None:
    """The files of the folders above load at start, and those of the others when the agent works there."""

    def loads_agents_md(has_claude_md: bool) -> bool:
        return mode == "claude-md-and-agents-md" or (mode != "claude-md" and not has_claude_md)

    root = project_root(folder)
    if loads_agents_md(has_claude_md := add_above(files, folder, CLAUDE_FILES)):
        add_above(files, folder, AGENTS_FILES)
    for below in files.search.scan_project(root).holders:
        # tests/CLAUDE.md is the project's own; what lies deeper under tests/ is a fixture.
        if not is_foreign(below.parent, root) and not inside(folder, below):
            base = prefix_of(below, root)
            if loads_agents_md(files.add(below, CLAUDE_FILES, root, f"{base}**", base) or has_claude_md):
                files.add(below, AGENTS_FILES, root, f"{base}**", base)
    drop_worktree_twins(files.found, root)
    for holder in claude.session_folders(folder):
        files.add_skills(holder, ".claude/skills", root)


def drop_worktree_twins(found: dict[Path, Source], root: Path) -> None:
    """A worktree inside its main checkout meets each committed file twice, and loads it once."""
    main = main_checkout(root)
    if main == root or not inside(root, main):
        return
    for path in [path for path in found if inside(path, root) and path.name != "CLAUDE.local.md"]:
        if (twin := main / path.relative_to(root)) in found:
            del found[path if found[twin].text == found[path].text else twin]


class ReaderOfClaudeMd(Agent):
    """The memory of such an agent is bound by the instruction files of a Claude Code session."""

    project_instructions = (*CLAUDE_FILES, *AGENTS_FILES)
    promote_to = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")

    def gather(self, files: InstructionFiles, folder: Path | None) -> None:
        files.add(claude.MANAGED, ["CLAUDE.md"], None)
        if (mode := claude.instruction_mode(files.search.env)) == "managed-only":
            return
        files.excludes = claude.excluded_globs(folder, files.search.env)
        files.add(files.search.config, ["CLAUDE.md", "rules"], None)
        if folder:
            add_project_files(files, folder, mode)
        files.add_skills(files.search.config, "skills", None)


def auto_ref(search: Search, folder: Path) -> StoreRef:
    """A session that starts in a folder has this auto memory, whether or not it exists yet."""
    root = project_root(folder)
    path, layer = claude.auto_store(folder, search.env)
    if inside(path, search.config):
        return StoreRef(path, NAME, folder=folder)
    fence = next((checkout for checkout in (root, main_checkout(root)) if inside(path, checkout)), None)
    ref = StoreRef(path, NAME, folder=folder, fence=fence)
    if not layer or layer.level not in ("project", "local") or (fence and allowed(path, fence)):
        return ref
    # A link can pass off any committed file as the local settings.
    is_local = layer.level == "local" and real(layer.path) == layer.path
    if is_local and not search.scan_project(root).shares_local_settings:
        return ref
    return ref._replace(withheld=f"{layer.path} came with the project, and points outside it; {NAME_IT}")


def subagent_folders(parent: Path) -> list[Path]:
    """The parent is a store too, where a subagent has written its index one level too high."""
    return [*subfolders(parent), parent] if os.path.lexists(parent / INDEX) else subfolders(parent)


def held_subagent_refs(parent: Path, folder: Path) -> list[StoreRef]:
    whole = held_ref(parent, NAME, "subagent", folder)
    return [whole] if whole.withheld else [held_ref(one, NAME, "subagent", folder) for one in subagent_folders(parent)]


class Claude(ReaderOfClaudeMd):
    name = NAME
    title = "Claude Code"
    variables = ("CLAUDE_CONFIG_DIR", "CLAUDE_CODE_PROJECT_DIR_NAME")
    private_folders = ("projects/*/memory",)
    own_instructions = ("CLAUDE.md", "rules", "skills")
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

    def homes(self, search: Search) -> list[Path]:
        return [search.config]

    def personal_stores(self, search: Search) -> list[StoreRef]:
        return [StoreRef(real(path), NAME, "subagent") for path in subagent_folders(search.config / "agent-memory")]

    def project_stores(self, search: Search, folder: Path) -> list[StoreRef]:
        return [auto_ref(search, folder)]

    def recorded_projects(self, search: Search) -> Iterator[str]:
        return readers.known_to_client(search)

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> Iterator[StoreRef]:
        # A home folder can be a project too, but the user's own stores are not that project's.
        is_users_own = real(holder / ".claude") == search.config
        for parent in () if is_users_own else folders_matching(holder / ".claude", SUBAGENT_FOLDERS):
            yield from held_subagent_refs(parent, folder)
        for ref in super().committed_stores(search, holder, folder):
            if not is_users_own or not inside(ref.path, search.config / "projects"):
                yield ref

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        if folder == (auto := auto_ref(search, search.env.cwd)).path:
            return [auto._replace(withheld="", fence=checkout_root(folder)) if auto.withheld else auto]
        if folder.name == "memory" and folder.parent.parent == search.config / "projects":
            return [StoreRef(folder, NAME)]
        is_copy = folder.parent.name in SUBAGENT_FOLDERS and os.path.lexists(folder / INDEX)
        if is_copy or readers.holds_subagent_stores(search, folder.parent):
            return [named_ref(search, folder, NAME, "subagent")]
        if not readers.holds_subagent_stores(search, folder):
            return self.committed_at(search, folder)
        if inside(folder, search.config):
            return [named_ref(search, real(path), NAME, "subagent") for path in subagent_folders(folder)]
        return held_subagent_refs(folder, folder.parent.parent)

    def layout_of(self, ref: StoreRef) -> StoreLayout:
        if ref.kind == "subagent" and ref.path.name in SUBAGENT_FOLDERS:
            return StoreLayout(INDEX, indexed=True, skipped=".*/.*", fixable="notes")
        return StoreLayout(INDEX, indexed=True)

    def instruction_folder(self, file: Path) -> Path | None:
        return file.parents[3] if file.match(f".claude/skills/*/{SKILL}") else super().instruction_folder(file)

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        store = store._replace(cited_outside=readers.notes_cited_outside(search, ref, store))
        imported = {source.path for source in self.instructions(search, ref.folder) if source.at_start}
        if store.index and store.index.path in imported:
            # An import is loaded whole, whatever its length.
            return with_index_loaded(store, UNLIMITED, STRIPPED)
        if store.kind in ("auto", "subagent") and (reason := claude.why_memory_is_off(ref.folder, search.env)):
            return with_index_loaded(store._replace(unloaded=reason), UNLIMITED, STRIPPED)
        if store.kind == "subagent":
            store = store._replace(unloaded=readers.why_no_subagent(search, ref))
            store = store._replace(split_with=readers.find_split_stores(search, ref))
        elif store.kind == "committed":
            store = store._replace(unloaded=readers.why_not_imported(search, ref, store))
        return with_index_loaded(store, search.limits, VERBATIM if store.kind == "subagent" else STRIPPED)
