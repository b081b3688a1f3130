"""These agents take few words to describe."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from memlint.agents.agent import Agent, StoreLayout
from memlint.agents.claude import main_checkout, project_root, session_folders
from memlint.agents.instructions import InstructionFiles
from memlint.agents.known.claude import ReaderOfClaudeMd
from memlint.agents.known.openclaw import size_setting
from memlint.agents.loading import VERBATIM, load_index, size_of, with_index_loaded
from memlint.agents.names import INDEX
from memlint.agents.places import StoreRef
from memlint.agents.search import Search
from memlint.model import BYTES_PER_TOKEN, NO_LIMIT, Limits, Loading, Store, value_at
from memlint.storage.files import is_markdown, names_in, read_json, read_text, real


class Cline(Agent):
    """Cline has a memory bank, which its rules tell it to read."""

    name = "cline"
    title = "Cline"
    home = "Documents/Cline"
    own_instructions = ("Rules",)
    project_folders = ("memory-bank",)
    project_instructions = (".clinerules", ".cline/rules", "AGENTS.md")
    promote_to = (".clinerules",)


class Codex(Agent):
    """Codex has one store for all projects, which it writes anew from the logs of its sessions."""

    name = "codex"
    title = "Codex"
    home = ".codex"
    variables = ("CODEX_HOME",)
    personal_folders = ("memories", "memories_v2")
    own_instructions = project_instructions = ("AGENTS.md",)
    logs = r"raw_memories\.md|(?:rollout_summaries|extensions)/.*"
    layout = StoreLayout("memory_summary.md", skipped="skills/.*", logs=logs, fixable="none")
    limits = Limits(NO_LIMIT, 2_500 * BYTES_PER_TOKEN)
    loading = Loading(head_share=0.5, unit="bytes")


class Serena(ReaderOfClaudeMd):
    """Serena is a tool server that reads its notes on demand. The instructions of the agent that calls it apply."""

    name = "serena"
    title = "Serena"
    home = ".serena"
    variables = ("SERENA_HOME",)
    personal_folders = ("memories/global",)
    project_folders = (".serena/memories",)
    layout = StoreLayout(link_prefix="mem:")

    def personal_stores(self, search: Search) -> list[StoreRef]:
        return [ref._replace(session=None) for ref in super().personal_stores(search)]

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> Iterable[StoreRef]:
        """Where the home folder is the project, the global notes are not found a second time."""
        is_users_own = real(holder / self.home) in self.homes(search)
        return () if is_users_own else super().committed_stores(search, holder, folder)


class Unknown(ReaderOfClaudeMd):
    """Memory whose agent memlint cannot tell gets no limits, and its index is never changed."""

    name = "unknown"
    title = "Other"

    def layout_of(self, ref: StoreRef) -> StoreLayout:
        # Only an index that names notes shows that the agent finds them through it.
        index = read_text(ref.path / INDEX, ref.fence)
        lists_notes = any(is_markdown(name) and name != INDEX and name in index for name in names_in(ref.path))
        return StoreLayout(INDEX, indexed=lists_notes, fixable="notes")


class Qwen(Agent):
    """Qwen Code keeps notes like Claude Code's, with an index that it builds anew from them."""

    name = "qwen"
    title = "Qwen Code"
    home = ".qwen"
    variables = ("QWEN_CODE_MEMORY_BASE_DIR", "QWEN_RUNTIME_DIR", "QWEN_HOME")
    personal_folders = ("memories",)
    private_folders = ("projects/*/memory",)
    project_folders = (".qwen/team-memory", ".qwen/memory")
    project_instructions = ("QWEN.md", "AGENTS.md", ".qwen/QWEN.local.md")
    promote_to = ("QWEN.md", "AGENTS.md")
    layout = StoreLayout(INDEX, indexed=True, fixable="notes")
    limits = Limits(lines=200, size=25_000)

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        for project in (root := project_root(folder), main_checkout(root)):
            dashed = re.sub(r"[^A-Za-z0-9]", "-", os.path.normcase(project))
            for store in self.own_paths(search, (f"projects/{dashed}/memory",)):
                yield StoreRef(real(store), self.name, folder=folder)

    def own_files(self, search: Search) -> list[Path]:
        return [search.folder_from(self.home, "QWEN_HOME") / "QWEN.md"]


class Gemini(Agent):
    """Gemini CLI has a private store for each project, with an index that gives whole paths."""

    name = "gemini"
    title = "Gemini CLI"
    home = ".gemini"
    variables = ("GEMINI_CLI_HOME",)
    private_folders = ("tmp/*/memory",)
    project_folders = (".gemini/memory",)
    own_instructions = project_instructions = promote_to = ("GEMINI.md",)

    def homes(self, search: Search) -> list[Path]:
        return [search.folder_from("", *self.variables) / self.home]

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        """Gemini CLI marks a project's folder with its path, which on Windows it writes in lower case."""
        paths = set(map(os.path.normcase, session_folders(folder)))
        for store in self.own_paths(search, self.private_folders):
            if os.path.normcase(read_text(store.parent / ".project_root").strip()) in paths:
                yield StoreRef(real(store), self.name, folder=folder)

    def recorded_projects(self, search: Search) -> list[str]:
        return [read_text(folder / ".project_root").strip() for folder in self.own_paths(search, ("tmp/*",))]

    def layout_of(self, ref: StoreRef) -> StoreLayout:
        # A whole path would be wrong in every other clone of a committed store.
        return StoreLayout(INDEX, indexed=True, skipped="skills/.*", absolute_pointers=ref.kind == "auto")

    def file_names(self, settings: Path, fence: Path | None) -> list[str]:
        """`context.fileName` renames GEMINI.md, but a project's settings cannot name just any file of the user's."""
        value = value_at(read_json(settings, fence), "context", "fileName")
        names = value if isinstance(value, list) else [value]
        return [name for name in names if isinstance(name, str) and re.fullmatch(r"[\w. -]+\.md", name)]

    def gather(self, files: InstructionFiles, folder: Path | None) -> None:
        [home] = self.homes(files.search)
        names = self.file_names(home / "settings.json", None) or self.project_instructions
        if root := folder and project_root(folder):
            names = self.file_names(root / ".gemini/settings.json", root) or names
        files.add(home, names, None)
        files.add_project(folder, names)


class Copilot(Agent):
    """Copilot in VS Code loads the user's notes at start, up to one limit for all, and a workspace's on demand."""

    name = "copilot"
    title = "Copilot"
    variables = ("XDG_CONFIG_HOME", "APPDATA")
    personal_folders = ("globalStorage/github.copilot-chat/memory-tool/memories",)
    private_folders = ("workspaceStorage/*/GitHub.copilot-chat/memory-tool/memories/repo",)
    project_instructions = (".github/copilot-instructions.md", "AGENTS.md", ".github/instructions")
    promote_to = (".github/copilot-instructions.md",)
    limits = Limits(200, NO_LIMIT)

    def homes(self, search: Search) -> list[Path]:
        """VS Code keeps a user's data in one of these on Linux, macOS, Windows and a remote host."""
        linux = search.folder_from(".config", "XDG_CONFIG_HOME")
        windows = search.folder_from("AppData/Roaming", "APPDATA")
        parents = (linux, search.env.home / "Library/Application Support", windows)
        local = [parent / edition / "User" for parent in parents for edition in ("Code", "Code - Insiders")]
        return [*local, search.env.home / ".vscode-server/data/User"]

    def workspaces(self, search: Search) -> Iterator[tuple[Path, Path]]:
        """Each workspace's store comes with the folder that was open in its window."""
        for store in self.own_paths(search, self.private_folders):
            from urllib.request import url2pathname

            uri = read_json(store.parents[3] / "workspace.json").get("folder")
            if isinstance(uri, str) and uri.startswith("file:///"):
                yield real(store), real(url2pathname(uri.removeprefix("file://")))

    def project_stores(self, search: Search, folder: Path) -> Iterator[StoreRef]:
        for store, opened in self.workspaces(search):
            if project_root(opened) == project_root(folder) and os.path.isdir(opened):
                yield StoreRef(store, self.name, folder=opened)

    def recorded_projects(self, search: Search) -> list[str]:
        return [str(opened) for _, opened in self.workspaces(search)]

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """Each file at the top of the user's store is loaded under a line with its name."""
        if store.path.name == "repo":
            return store
        lines: list[str] = []
        notes = []
        for note in store.notes:
            if "/" not in note.name and note.text:
                room = max(0, self.limits.lines - len(lines) - 1)
                lost = range(room + 1, note.text.rstrip().count("\n") + 2)
                note = note._replace(at_start=room > 0, lost_lines=lost)
                lines += (f"## {note.name}", *note.text.split("\n"))
            notes.append(note)
        load = load_index("\n".join(lines), self.limits, VERBATIM)
        return store._replace(notes=tuple(notes), load=load._replace(lost_lines=range(0)))


class OpenHands(Agent):
    """OpenHands loads the user's index and the project's under one limit, and cuts each from the top."""

    name = "openhands"
    title = "OpenHands"
    home = ".openhands"
    variables = ("OH_PERSISTENCE_DIR",)
    personal_folders = ("memory",)
    project_folders = (".openhands/memory",)
    project_instructions = ("AGENTS.md", "CLAUDE.md", "GEMINI.md")
    layout = StoreLayout(INDEX)
    loading = Loading(head_share=0, marker_size=27, is_plain_text=True)
    shared_size, heading_size = 6_000, 47  # Each index is loaded under a heading.

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """Each index may take half of the room, and all that the other one leaves."""
        folder = ref.folder or search.env.cwd
        both = (*self.personal_stores(search), *self.committed_stores(search, project_root(folder), folder))
        other = "".join(read_text(one.path / INDEX, one.fence).strip() for one in both if one.path != ref.path)
        room = self.shared_size - self.heading_size * (2 if other else 1)
        size = max(room // 2, room - size_of(other, self.loading))
        return with_index_loaded(store, Limits(NO_LIMIT, size), self.loading)


class Letta(Agent):
    """Letta Code has a git repository for each of its agents, whose hook refuses most changes from outside."""

    name = "letta"
    title = "Letta Code"
    home = ".letta"
    variables = ("LETTA_CONFIG_DIR",)
    personal_folders = ("agents/*/memory", "lc-local-backend/memfs/*/memory")
    layout = StoreLayout(skipped="skills/.*", fixable="none")
    loading = Loading(caps_writing=True, is_plain_text=True)

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """Beside a MEMORY.md the files at the top load, under one limit. In the older layout those in `system/` do."""
        core = "[^/]*" if INDEX in store.entries else "system/.*"
        notes = tuple(note._replace(at_start=bool(re.fullmatch(core, note.name))) for note in store.notes)
        size = size_setting(read_json(ref.path / ".memfs.config.json", ref.fence), "maxCoreMemoryCharacters", 65_536)
        limits = Limits(NO_LIMIT, size if INDEX in store.entries else NO_LIMIT)
        text = "".join(note.text for note in notes if note.at_start)
        return store._replace(notes=notes, load=load_index(text, limits, self.loading))


# Each of Hermes's files has its key under `memory` in config.yaml, and a default.
HERMES_LIMITS = {"MEMORY.md": ("memory_char_limit", 2_200), "USER.md": ("user_char_limit", 1_375)}


class Hermes(Agent):
    """Hermes loads two files whole. Each has its own limit on what may be written to it, so each is a store."""

    name = "hermes"
    title = "Hermes"
    home = ".hermes"
    variables = ("HERMES_HOME", "LOCALAPPDATA")
    personal_folders = ("memories", "profiles/*/memories")
    own_instructions = ("SOUL.md", "profiles/*/SOUL.md")
    project_instructions = (".hermes.md", "HERMES.md", "AGENTS.md", "CLAUDE.md")

    def homes(self, search: Search) -> list[Path]:
        on_windows = search.folder_from("AppData/Local", "LOCALAPPDATA") / "hermes"
        return [search.folder_from(self.home, "HERMES_HOME"), search.env.home / self.home, on_windows]

    def files_of(self, folders: Iterable[StoreRef]) -> list[StoreRef]:
        files = (ref._replace(path=ref.path / name) for ref in folders for name in HERMES_LIMITS)
        return [ref for ref in files if os.path.lexists(ref.path)]

    def personal_stores(self, search: Search) -> list[StoreRef]:
        return self.files_of(super().personal_stores(search))

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        own = [ref for ref in self.personal_stores(search) if ref.path.parent == folder]
        return own or self.files_of(super().stores_at(search, folder))

    def layout_of(self, ref: StoreRef) -> StoreLayout:
        return StoreLayout(index_name=ref.path.name)

    def gather(self, files: InstructionFiles, folder: Path | None) -> None:
        """Hermes loads only the first of a project's files that it finds."""
        for name in self.project_instructions:
            if not files.found:
                files.add_project(folder, [name])

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """Each profile has a SOUL.md of its own, beside its folder of memories."""
        soul = InstructionFiles(search)
        soul.add(ref.path.parent.parent, ["SOUL.md"], ref.fence)
        store = store._replace(instructions=(*soul.found.values(), *store.instructions))
        key, default = HERMES_LIMITS[ref.path.name]
        config = read_text(ref.path.parent.parent / "config.yaml", ref.fence)
        given = re.search(rf"(?m)^ +{key}: *([1-9]\d{{0,8}})\b", config)
        limits = Limits(NO_LIMIT, int(given[1]) if given else default)
        return with_index_loaded(store, limits, Loading(caps_writing=True))
