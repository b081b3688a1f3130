"""The names in a folder, and a few of its files, tell whether it is a project, a store, or neither."""

import os
import re
from collections.abc import Iterable
from glob import glob
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import project_root
from memlint.agents.loading import frontmatter_end
from memlint.agents.names import INDEX, MARKER_FILES, MARKER_FOLDERS
from memlint.agents.search import Search
from memlint.storage.files import allowed, inside, is_markdown, names_in, read_text, real

PROJECT_MARKERS = (".git", "GEMINI.md", "QWEN.md", ".clinerules", *MARKER_FILES, *MARKER_FOLDERS)
SAMPLE = 6  # notes that are opened to tell a store from documentation
NOTE_TYPE = r"""(?m)^[ \t]*type:[ \t]*["']?(?:user|feedback|project|reference)\b"""
TEAM_STORES = "memory/agents/*"  # one store for each agent of a team
NAME_IT = "pass the store as a PATH to have it read"


class StoreRef(NamedTuple):
    """This store is located, but not yet read."""

    path: Path  # real
    agent: str
    kind: str = "auto"
    folder: Path | None = None  # where the sessions that use it start; None when it is no one project's
    fence: Path | None = None  # the folder that its symlinks may not leave; the user's own stores have none
    named: bool = False
    withheld: str = ""
    session: Path | None = None  # for a store of no one project: the folder whose instruction files load beside it


def held_ref(path: Path, agent: str, kind: str, folder: Path) -> StoreRef:
    """A store that a project holds is withheld where a symlink takes it out of the project."""
    root, target = project_root(folder), real(path)
    withheld = "" if allowed(target, root) else f"{path} leads out of the project; {NAME_IT}"
    return StoreRef(target, agent, kind, folder, root, withheld=withheld)


def named_ref(search: Search, path: Path, agent: str, kind: str) -> StoreRef:
    """A store that was given as a PATH belongs to the project around it, if there is one."""
    holder = holder_of(search, path)
    return StoreRef(path, agent, kind, holder, project_root(holder) if holder else None, named=True)


def has_markers(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in PROJECT_MARKERS)


def holder_of(search: Search, path: Path) -> Path | None:
    """A path is held by the nearest folder, from itself up, that is a project or a subproject."""
    for folder in (path, *path.parents):
        if folder == search.env.home or inside(folder, search.config):
            break
        if folder.name not in MARKER_FOLDERS and has_markers(folder):
            return folder
    return None


def paths_matching(top: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in sorted(top / name for name in glob(pattern, root_dir=top))]


def folders_matching(top: Path, patterns: Iterable[str]) -> list[Path]:
    return list(filter(os.path.isdir, paths_matching(top, patterns)))


def mostly_markdown(folder: Path) -> bool:
    files = [name for name in names_in(folder) if "." in name[1:] and name[0] != "." and name != "README.md"]
    return len(list(filter(is_markdown, files))) * 2 > len(files)


def has_typed_notes(folder: Path, fence: Path | None) -> bool:
    """Claude Code gives each of its notes a `type`."""
    names = [name for name in names_in(folder) if is_markdown(name) and name not in (INDEX, "README.md")][:SAMPLE]
    texts = (read_text(folder / name, fence) for name in names)
    typed = [text for text in texts if re.search(NOTE_TYPE, text[: frontmatter_end(text)])]
    return bool(typed) and len(typed) * 2 >= len(names)


def plainly_store(folder: Path, fence: Path | None) -> bool:
    """A MEMORY.md may head an agent's notes, but it may also be a page on memory management."""
    if not os.path.lexists(folder / INDEX) or not mostly_markdown(folder):
        return False
    named_so = re.search(r"(?i)memor(?:y|ies)$", folder.name) or folder.match(TEAM_STORES)
    return bool(named_so and not os.path.lexists(folder / ".git")) or has_typed_notes(folder, fence)


def guess_agent(folder: Path, fence: Path | None) -> str:
    """A store in no agent's usual place is Claude Code's if it looks so, and else of an unknown agent."""
    # `memory` is Claude Code's name for the folder, but a hidden folder around it is some other program's.
    has_its_name = folder.name == "memory" and not folder.parent.name.startswith(".")
    is_claudes = has_its_name or "claude" in f"{folder.parent.name}/{folder.name}".lower()
    return "claude" if is_claudes or has_typed_notes(folder, fence) else "unknown"
