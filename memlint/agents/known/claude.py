"""Claude Code has auto memory and the memory of its subagents, and people commit copies of both."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from memlint.agents import claude
from memlint.agents.agent import Agent, StoreLayout
from memlint.agents.claude import auto_store, main_checkout, project_root, session_folders
from memlint.agents.instructions import InstructionFiles
from memlint.agents.loading import STRIPPED, VERBATIM, frontmatter_end, with_index_loaded
from memlint.agents.names import INDEX, LOCAL_SETTINGS, SUBAGENT_FOLDERS
from memlint.agents.places import NAME_IT, StoreRef, folders_matching, held_ref, named_ref, paths_matching
from memlint.agents.search import Search, is_foreign
from memlint.model import SKILL, UNLIMITED, Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import allowed, inside, locate, names_in, read_json, read_text, real, subfolders, walk

NAME = "claude"
CLAUDE_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", ".claude/rules", "CLAUDE.local.md")
AGENTS_FILES = ("AGENTS.md", ".claude/AGENTS.md")  # by default they stand in where a project has none of the above

SUBAGENT_NAME = r"""(?m)^name:[ \t]*["']?([^"'\r\n]+)"""
# Other agents are sent to a committed store by their own files, and a session's hooks by the settings.
PROJECT_FILES = ("AGENTS.md", "GEMINI.md", ".claude/settings.json", LOCAL_SETTINGS, ".claude/hooks/*")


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
    for holder in session_folders(folder):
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
    path, layer = auto_store(folder, search.env)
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


# Apart from the index, a subagent, a command, a hook or an instruction can lead the agent to a store or a note.


def known_to_client(search: Search) -> Iterator[str]:
    """The client lists its projects in a file that is often too large for `read_json`."""
    for registry in filter(Path.is_file, (search.env.home / ".claude.json", search.config / ".claude.json")):
        with suppress(OSError, ValueError, RecursionError, KeyError, TypeError):
            yield from map(str, json.loads(registry.read_bytes())["projects"])


def holds_subagent_stores(search: Search, folder: Path) -> bool:
    return folder.name in SUBAGENT_FOLDERS and folder.parent.name in (".claude", search.config.name)


def markdown_under(search: Search, name: str, projects: list[Path]) -> Iterator[Source]:
    """The user's own folder and each project's `.claude` can have a folder of this name."""
    places = [(project / ".claude", project_root(project)) for project in projects]
    for folder, fence in (*places, (search.config, None)):
        if not (top := locate(folder / name, "", fence)).problem:
            yield from (search.read(entry, "instruction") for entry in walk(Path(top.path), fence).markdown)


def prompts(search: Search, ref: StoreRef) -> Iterator[str]:
    """The agent is given these texts on occasion, and they may name a store or a note by its path."""
    folders = session_folders(ref.folder)
    yield from (file.text for name in ("commands", "agents") for file in markdown_under(search, name, folders))
    for folder in folders:
        yield from (read_text(path, project_root(folder)) for path in paths_matching(folder, PROJECT_FILES))


def notes_cited_outside(search: Search, ref: StoreRef, store: Store) -> tuple[str, ...]:
    """A prompt or another subagent's index may name a note that the store's own index does not."""
    index = store.index.text if store.index else ""
    unnamed = [note.name for note in store.notes if note.name not in index]
    if not unnamed:
        return ()
    texts = list(prompts(search, ref))
    # A prompt that speaks of this folder may name its notes without it.
    cited = {name for text in texts if store.path.name in text for name in re.findall(r"`([\w-]+\.md)`", text)}
    if store.kind == "subagent":
        texts += (read_text(sibling / INDEX, ref.fence) for sibling in subfolders(store.path.parent))
    paths = re.compile(rf"{re.escape(store.path.name)}[/\\]([\w./-]+\.md)")
    cited |= {name for text in texts for name in paths.findall(text)}
    return tuple(name for name in unnamed if name in cited)


def plain_name(name: str) -> str:
    """A folder's name cannot hold every character of a subagent's."""
    return re.sub(r"[\W_]+", "-", name.strip()).lower()


def subagent_names(search: Search, ref: StoreRef) -> Iterator[str]:
    """A subagent of any project can keep its memory with the user."""
    if ref.folder:
        projects = [ref.folder, *ref.folder.parents]
    else:
        projects = [project_root(search.env.cwd), *map(Path, known_to_client(search))]
    for file in markdown_under(search, "agents", projects):
        declared = re.search(SUBAGENT_NAME, file.text[: frontmatter_end(file.text)])
        yield plain_name(declared[1] if declared else Path(file.name).stem)


def plugin_names(search: Search, ref: StoreRef) -> Iterator[str]:
    """A plugin counts if it is installed, or if the project asks for it."""
    yield from (plugin.name for plugin in folders_matching(search.config, ["plugins/cache/*/*"]))
    for folder in session_folders(ref.folder):
        enabled = read_json(folder / ".claude/settings.json", project_root(folder)).get("enabledPlugins")
        if isinstance(enabled, dict):
            yield from (name.partition("@")[0] for name in enabled)


def why_no_subagent(search: Search, ref: StoreRef) -> str:
    if ref.path.name in SUBAGENT_FOLDERS:
        return "each subagent reads its own subfolder, and none reads the files beside those"
    name = plain_name(ref.path.name)
    # A store behind a link, or a copy of one, does not show whose it is.
    if not holds_subagent_stores(search, ref.path.parent) or name in subagent_names(search, ref):
        return ""
    if any(name.startswith(f"{plain_name(plugin)}-") for plugin in plugin_names(search, ref)):
        return ""
    return f"no subagent is called {ref.path.name}"


def find_split_stores(search: Search, ref: StoreRef) -> tuple[str, ...]:
    """A subagent grows a store in each folder where it starts. The last of them names the others.

    A folder that defines subagents of its own is a project by itself.
    """
    if not ref.folder or not inside(ref.path, root := project_root(ref.folder)):
        return ()
    below = (folder for folder in (*search.scan_project(root).holders, ref.folder) if not is_foreign(folder, root))
    folders = {root, *(one for one in below if project_root(one) == root and not names_in(one / ".claude/agents"))}
    places = (folder.joinpath(*ref.path.parts[-3:]) for folder in sorted(folders))
    stores = [path for path in places if os.path.isdir(path) and real(path) == path]
    return tuple(path.relative_to(root).as_posix() for path in stores[:-1]) if stores[-1:] == [ref.path] else ()


def mention_of(store: Path, folder: Path) -> re.Pattern[str]:
    """A text mentions a store by its path from the session's folder, or by a link from a file beside it."""
    top = folder if inside(store, folder) else project_root(folder)
    parts = store.relative_to(top).parts if inside(store, top) else store.parts[-2:]
    whole = r"[/\\]+".join(map(re.escape, parts))
    # A word by itself, such as "memory", is no path.
    end = r"[/\\]" if whole.isalpha() else r"\b"
    return re.compile(rf"{whole}{end}|(?<![\w./\\-])(?:\.\.?/)*{re.escape(store.name)}/")


def with_way_in(search: Search, ref: StoreRef, store: Store) -> Store:
    """A committed store whose index is not imported may load in another way, be only mentioned, or not load at all."""
    if not ref.folder or auto_store(ref.folder, search.env)[0] == store.path:
        return store
    mention = mention_of(store.path, ref.folder)
    texts = chain((source.text for source in store.instructions), prompts(search, ref))
    if any(note.at_start for note in store.notes) or any(store.path.name in t and mention.search(t) for t in texts):
        return store._replace(is_only_mentioned=True)
    return store._replace(unloaded="it is not the auto memory, and no instruction file imports or links it")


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
        return known_to_client(search)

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
        if is_copy or holds_subagent_stores(search, folder.parent):
            return [named_ref(search, folder, NAME, "subagent")]
        if not holds_subagent_stores(search, folder):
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
        store = store._replace(cited_outside=notes_cited_outside(search, ref, store))
        imported = {source.path for source in self.instructions(search, ref.folder) if source.at_start}
        if store.index and store.index.path in imported:
            # An import is loaded whole, whatever its length.
            return with_index_loaded(store, UNLIMITED, STRIPPED)
        if store.kind in ("auto", "subagent") and (reason := claude.why_memory_is_off(ref.folder, search.env)):
            return with_index_loaded(store._replace(unloaded=reason), UNLIMITED, STRIPPED)
        if store.kind == "subagent":
            store = store._replace(unloaded=why_no_subagent(search, ref))
            store = store._replace(split_with=find_split_stores(search, ref))
        elif store.kind == "committed":
            store = with_way_in(search, ref, store)
        return with_index_loaded(store, search.limits, VERBATIM if store.kind == "subagent" else STRIPPED)
