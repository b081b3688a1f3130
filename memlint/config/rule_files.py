"""Rules are read from memlint's own folder and the user's, and a cached result holds only while they stay the same."""

import os
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from memlint import __version__
from memlint.config.settings import confined
from memlint.config.yaml_files import parse_mapping, read_text
from memlint.model import MemlintError, Settings
from memlint.storage.cache import Cache
from memlint.storage.state import digest

PACKAGE = Path(__file__).parent.parent
# A wheel holds the rules inside the package; a checkout holds them beside it.
BUILT_IN = PACKAGE / "rules" if (PACKAGE / "rules").is_dir() else PACKAGE.parent / "rules"


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.y*ml") if path.suffix in (".yaml", ".yml"))


def rule_folders(settings: Settings) -> tuple[Path, ...]:
    """memlint's own folder comes before the user's."""
    for folder in settings.rule_folders:
        if not folder.is_dir():
            raise MemlintError(f"{settings.path}: the rule folder {folder} does not exist")
    return (BUILT_IN, *settings.rule_folders)


def is_built_in(path: Path) -> bool:
    return BUILT_IN in path.parents


def read_data(path: Path, settings: Settings, examples: bool = False) -> dict[str, Any]:
    if not is_built_in(path):
        folder = next(folder for folder in settings.rule_folders if folder in path.parents)
        return parse_mapping(read_text(confined(path, folder)), path)
    # Examples come last, are most of each file, and a check has no use for them.
    text = read_text(path)
    return parse_mapping(text if examples else text.partition("\nexamples:")[0], path, trusted=True)


def read_files(paths: Sequence[Path], settings: Settings, kept: Cache | None) -> dict[Path, dict[str, Any]]:
    """What memlint's own files say is kept in the cache, since YAML is slow to read."""
    if not kept or not paths or not is_built_in(paths[0]):
        return {path: read_data(path, settings) for path in paths}
    name = "rules", *map(str, paths)
    found = kept.get(name, lambda: [read_data(path, settings) for path in paths], stamp_installation())
    return dict(zip(paths, found, strict=True))


@cache
def stamp_installation() -> str:
    """The stamp changes with memlint's code, its libraries and its own rule files."""
    installed = (folder for folder in sys.path if folder.endswith("-packages") and os.path.isdir(folder))
    stamps = [sys.version, __version__, *(str(os.stat(folder).st_mtime_ns) for folder in installed)]
    for top in (PACKAGE, BUILT_IN):
        for folder, below, names in os.walk(top):
            below[:] = sorted(set(below) - {"__pycache__"})
            stamps += (f"{name} {os.stat(f'{folder}/{name}').st_mtime_ns}" for name in sorted(names))
    return digest(stamps)


def cache_key(settings: Settings) -> str:
    stamps = [stamp_installation()]
    for top in settings.rule_folders:
        for path in sorted(top.rglob("*.y*ml")):
            stamps += (str(path), read_text(path))
    return digest(stamps)
