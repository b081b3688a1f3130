"""What leads Claude Code to a store or a note, apart from the index: a subagent, a command, a hook, an instruction."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from memlint.agents.claude import auto_store, project_root
from memlint.agents.folders import folders_matching
from memlint.agents.loading import frontmatter_end
from memlint.agents.names import INDEX, LOCAL_SETTINGS
from memlint.agents.records import registered_projects
from memlint.agents.refs import StoreRef
from memlint.agents.search import Search
from memlint.model import Source, Store
from memlint.storage.files import inside, locate, names_in, read_json, read_text, subfolders, walk

SUBAGENT_FOLDERS = ("agent-memory", "agent-memory-local")
PROMPT_FOLDERS = ("commands", "agents")
SUBAGENT_NAME = r"""(?m)^name:[ \t]*["']?([^"'\r\n]+)"""
# Other agents are sent to a committed store by their own files, and a session's hooks by the settings.
PROJECT_FILES = ("AGENTS.md", "GEMINI.md", ".claude/settings.json", LOCAL_SETTINGS)


def markdown_under(search: Search, folder: Path, fence: Path | None) -> list[Source]:
    top = locate(folder, "", fence)
    entries = [] if top.problem else walk(Path(top.path), fence).markdown
    return [search.read(entry, "instruction") for entry in entries]


def session_folders(ref: StoreRef) -> list[Path]:
    return list(dict.fromkeys((project_root(ref.folder), ref.folder))) if ref.folder else []


def prompts(search: Search, ref: StoreRef) -> Iterator[str]:
    """The texts that the agent is given on occasion, and which may name a store or a note by its path."""
    for name in PROMPT_FOLDERS:
        yield from (file.text for file in markdown_under(search, search.config / name, None))
    for folder in session_folders(ref):
        fence = project_root(folder)
        for name in PROMPT_FOLDERS:
            yield from (file.text for file in markdown_under(search, folder / ".claude" / name, fence))
        hooks = [f".claude/hooks/{name}" for name in names_in(folder / ".claude/hooks")]
        yield from (read_text(folder / name, fence) for name in (*PROJECT_FILES, *hooks))


def notes_cited_outside(search: Search, ref: StoreRef, store: Store) -> tuple[str, ...]:
    """The notes that the index does not name, but a prompt or another subagent's index does."""
    index = store.index.text if store.index else ""
    unnamed = [note.name for note in store.notes if note.name not in index]
    if not unnamed:
        return ()
    texts = list(prompts(search, ref))
    if store.kind == "subagent":
        texts += (read_text(sibling / INDEX, ref.fence) for sibling in subfolders(store.path.parent))
    paths = re.compile(rf"{re.escape(store.path.name)}[/\\]([\w./-]+\.md)")
    cited = {name for text in texts for name in paths.findall(text)}
    return tuple(name for name in unnamed if name in cited)


def plain_name(name: str) -> str:
    """A folder's name cannot hold every character of a subagent's."""
    return re.sub(r"[\W_]+", "-", name.strip()).lower()


def subagents_in(search: Search, folder: Path, fence: Path | None) -> Iterator[str]:
    for file in markdown_under(search, folder / "agents", fence):
        declared = re.search(SUBAGENT_NAME, file.text[: frontmatter_end(file.text)])
        yield plain_name(declared[1] if declared else Path(file.name).stem)


def subagent_names(search: Search, ref: StoreRef) -> Iterator[str]:
    """The subagents that could use a store, the nearest first."""
    if ref.folder:
        for folder in (ref.folder, *ref.folder.parents):
            yield from subagents_in(search, folder / ".claude", project_root(folder))
    yield from subagents_in(search, search.config, None)
    if not ref.folder:
        # A subagent of any project can keep its memory with the user.
        registries = (search.env.home / ".claude.json", search.config / ".claude.json")
        recorded = (Path(name) for registry in registries for name in registered_projects(registry))
        for project in (project_root(search.env.cwd), *recorded):
            yield from subagents_in(search, project / ".claude", project)


def plugin_names(search: Search, ref: StoreRef) -> Iterator[str]:
    """The plugins that are installed, or that the project asks for."""
    for marketplace in folders_matching(search.config, ["plugins/cache/*"]):
        yield from (plugin.name for plugin in subfolders(marketplace))
    for folder in session_folders(ref):
        enabled = read_json(folder / ".claude/settings.json", project_root(folder)).get("enabledPlugins")
        if isinstance(enabled, dict):
            yield from (name.partition("@")[0] for name in enabled)


def why_no_subagent(search: Search, ref: StoreRef) -> str:
    if ref.path.name in SUBAGENT_FOLDERS:
        return "each subagent reads its own subfolder, and none reads the files beside those"
    name = plain_name(ref.path.name)
    # A store behind a link, or a copy of one, does not show whose it is.
    parent = ref.path.parent
    is_in_place = parent.name in SUBAGENT_FOLDERS and parent.parent.name in (".claude", search.config.name)
    if not is_in_place or name in subagent_names(search, ref):
        return ""
    if any(name.startswith(f"{plain_name(plugin)}-") for plugin in plugin_names(search, ref)):
        return ""
    return f"no subagent is called {ref.path.name}"


def mention_of(store: Path, folder: Path) -> re.Pattern[str]:
    """A store's path from the session's folder, or the start of a link to it from a file beside it."""
    top = folder if inside(store, folder) else project_root(folder)
    parts = store.relative_to(top).parts if inside(store, top) else store.parts[-2:]
    whole = r"[/\\]+".join(map(re.escape, parts))
    # A word by itself, such as "memory", is no path.
    end = r"[/\\]" if whole.isalpha() else r"\b"
    return re.compile(rf"{whole}{end}|(?<![\w./\\-])(?:\.\.?/)*{re.escape(store.name)}/")


def why_not_imported(search: Search, ref: StoreRef, store: Store) -> str:
    if not ref.folder or auto_store(ref.folder, search.env)[0] == store.path:
        return ""
    mention = mention_of(store.path, ref.folder)
    texts = chain((source.text for source in store.instructions), prompts(search, ref))
    if any(note.at_start for note in store.notes) or any(store.path.name in t and mention.search(t) for t in texts):
        return ""
    return "it is not the auto memory, and no instruction file imports or links it"
