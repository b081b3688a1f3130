"""Apart from the index, a subagent, a command, a hook or an instruction can lead Claude Code to a store or a note."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from memlint.agents.claude import auto_store, project_root, session_folders
from memlint.agents.loading import frontmatter_end
from memlint.agents.names import INDEX, LOCAL_SETTINGS, SUBAGENT_FOLDERS
from memlint.agents.places import StoreRef, folders_matching, paths_matching
from memlint.agents.search import Search, is_foreign
from memlint.model import Source, Store
from memlint.storage.files import inside, locate, names_in, read_json, read_text, real, subfolders, walk

SUBAGENT_NAME = r"""(?m)^name:[ \t]*["']?([^"'\r\n]+)"""
# Other agents are sent to a committed store by their own files, and a session's hooks by the settings.
PROJECT_FILES = ("AGENTS.md", "GEMINI.md", ".claude/settings.json", LOCAL_SETTINGS, ".claude/hooks/*")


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
    if store.kind == "subagent":
        texts += (read_text(sibling / INDEX, ref.fence) for sibling in subfolders(store.path.parent))
    paths = re.compile(rf"{re.escape(store.path.name)}[/\\]([\w./-]+\.md)")
    cited = {name for text in texts for name in paths.findall(text)}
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


def why_not_imported(search: Search, ref: StoreRef, store: Store) -> str:
    if not ref.folder or auto_store(ref.folder, search.env)[0] == store.path:
        return ""
    mention = mention_of(store.path, ref.folder)
    texts = chain((source.text for source in store.instructions), prompts(search, ref))
    if any(note.at_start for note in store.notes) or any(store.path.name in t and mention.search(t) for t in texts):
        return ""
    return "it is not the auto memory, and no instruction file imports or links it"
