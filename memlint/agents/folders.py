"""Tells from its names and a few of its files whether a folder is a project, a store, or neither."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from memlint.agents.loading import frontmatter_end
from memlint.agents.names import INDEX, MARKER_FILES, MARKER_FOLDERS
from memlint.agents.search import Search
from memlint.storage.files import inside, is_markdown, names_in, read_text, subfolders

PROJECT_MARKERS = (".git", "GEMINI.md", "QWEN.md", ".clinerules", *MARKER_FILES, *MARKER_FOLDERS)
SAMPLE = 6  # notes that are opened to tell a store from documentation
NOTE_TYPE = r"""(?m)^[ \t]*type:[ \t]*["']?(?:user|feedback|project|reference)\b"""
TEAM_STORES = "memory/agents/*"  # one store for each agent of a team


def has_markers(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in PROJECT_MARKERS)


def holder_of(search: Search, path: Path) -> Path | None:
    """The nearest folder, from `path` up, that is a project or a subproject."""
    if inside(path, search.config):
        return None
    for folder in (path, *path.parents):
        if folder == search.env.home:
            break
        if folder.name not in MARKER_FOLDERS and has_markers(folder):
            return folder
    return None


def folders_matching(top: Path, globs: Iterable[str]) -> Iterator[Path]:
    """A glob is a relative path, of which one part may be `*`."""
    for glob in globs:
        parent, star, rest = glob.partition("*")
        paths = [child / rest.lstrip("/") for child in subfolders(top / parent)] if star else [top / parent]
        yield from filter(os.path.isdir, paths)


def mostly_markdown(folder: Path) -> bool:
    files = [name for name in names_in(folder) if "." in name[1:] and name[0] != "." and name != "README.md"]
    return len(list(filter(is_markdown, files))) * 2 > len(files)


def has_typed_notes(folder: Path, fence: Path | None) -> bool:
    """Whether its notes have the `type` that Claude Code gives a memory."""
    names = [name for name in names_in(folder) if is_markdown(name) and name not in (INDEX, "README.md")][:SAMPLE]
    texts = (read_text(folder / name, fence) for name in names)
    typed = [text for text in texts if re.search(NOTE_TYPE, text[: frontmatter_end(text)])]
    return bool(typed) and len(typed) * 2 >= len(names)


def plainly_store(folder: Path, fence: Path | None) -> bool:
    """Whether a folder's MEMORY.md heads an agent's notes, and is not, say, a page on memory management."""
    if not os.path.lexists(folder / INDEX) or not mostly_markdown(folder):
        return False
    named_so = re.search(r"(?i)memor(?:y|ies)$", folder.name) or folder.match(TEAM_STORES)
    if named_so and not os.path.lexists(folder / ".git"):
        return True
    return has_typed_notes(folder, fence)
