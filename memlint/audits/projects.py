"""Finds the user's projects. A store's name cannot be turned back into a path, so paths are matched against it."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from memlint.agents.claude import MAX_NAME, config_folder, main_checkout, project_root, store_name
from memlint.model import Environment
from memlint.storage.files import names_in, real, subfolders
from memlint.stores.named_paths import has_markers

RECORD_BYTES = 64 * 1024 * 1024
TRANSCRIPT_BYTES = 64 * 1024
MOST_TRANSCRIPTS = 3
MOST_FOLDERS = 2000  # looked into for one name
STRING = r'("(?:[^"\\\n]|\\.){1,4096}")'


def head_of(path: Path, size: int) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open(encoding="utf-8", errors="replace") as file:
                return file.read(size)
    return ""


def values_of(key: str, text: str) -> Iterator[str]:
    """Only this key is taken from a log: the rest is the user's conversation."""
    for value in set(re.findall(f'"{key}": ?{STRING}', text)):
        with suppress(ValueError):
            yield json.loads(value)


def recorded(env: Environment) -> Iterator[str]:
    """The working folders that Claude Code and Gemini CLI have on record."""
    config = config_folder(env)
    for registry in (env.home / ".claude.json", config / ".claude.json", env.home / ".gemini/projects.json"):
        with suppress(ValueError, RecursionError, KeyError, TypeError):
            yield from map(str, json.loads(head_of(registry, RECORD_BYTES))["projects"])
    yield from values_of("project", head_of(config / "history.jsonl", RECORD_BYTES))
    for folder in subfolders(config / "projects"):
        for name in [name for name in names_in(folder) if name.endswith(".jsonl")][:MOST_TRANSCRIPTS]:
            yield from values_of("cwd", head_of(folder / name, TRANSCRIPT_BYTES))
    for folder in subfolders(env.home / ".gemini/tmp"):
        yield head_of(folder / ".project_root", 4096).strip()


def on_disk(name: str, top: Path) -> list[Path]:
    """The folders that have this store name. It looks only into those whose own name is the start of it."""
    found, pending = [], [top]
    for folder in pending:
        for child in (folder / child for child in names_in(folder)):
            own = store_name(child)
            leads_there = name.startswith(own + "-") or (len(own) > MAX_NAME and own[:MAX_NAME] == name[:MAX_NAME])
            if (own == name or leads_there) and os.path.isdir(child) and not os.path.islink(child):
                found += [child] * (own == name)
                pending += [child] * (leads_there and len(pending) < MOST_FOLDERS)
    return found


def known_projects(env: Environment, also: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The projects that exist, each by its main checkout, and those on record that are gone."""
    names = (name for name in recorded(env) if os.path.isabs(name) and "\0" not in name)
    paths = {*map(Path, names), *also}
    living = {main_checkout(project_root(real(path))) for path in paths if os.path.isdir(path)}
    for folder in subfolders(config_folder(env) / "projects"):
        matches = on_disk(folder.name, Path(env.home.anchor))
        # Any two Persian or Chinese names of one length match, so a folder must show that it is a project.
        marked = [path for path in matches if has_markers(path)]
        is_open = len(matches) == 1 and (str(matches[0]).isascii() or folder.name not in map(store_name, paths))
        living.update(path for path in marked or matches * is_open if project_root(path) == path)
    return sorted(living), sorted(path for path in paths if not os.path.isdir(path))
