"""Rules are read from memlint's own folder and the user's, and a cached result holds only while they stay the same."""

import os
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from memlint import __version__
from memlint.config.settings import confined
from memlint.config.yaml_files import parse_mapping, read_text
from memlint.model import MemlintError, Settings
from memlint.storage.memo import Memo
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


def read_data(path: Path, settings: Settings, memo: Memo, examples: bool = False) -> dict[str, Any]:
    if not is_built_in(path):
        folder = next(folder for folder in settings.rule_folders if folder in path.parents)
        return parse_mapping(read_text(confined(path, folder)), path)
    text = read_text(path)
    if examples:
        return parse_mapping(text, path, trusted=True)  # They may hold dates, which the cache cannot keep.
    # Examples come last, are most of each file, and a check has no use for them.
    text = text.partition("\nexamples:")[0]
    return memo.get("yaml", digest([text]), partial(parse_mapping, text, path, trusted=True))


def stamp_files(folder: Path | str) -> Iterator[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.is_dir():
            yield f"{entry.name} {entry.stat().st_mtime_ns}"
        elif entry.name != "__pycache__":
            yield from stamp_files(entry.path)


@cache
def stamp_installation() -> str:
    installed = (folder for folder in sys.path if folder.endswith("-packages") and os.path.isdir(folder))
    libraries = (str(os.stat(folder).st_mtime_ns) for folder in installed)
    return " ".join((sys.version, __version__, *libraries, *stamp_files(PACKAGE), *stamp_files(BUILT_IN)))


def cache_key(settings: Settings) -> str:
    """The key changes with memlint's code, its libraries and every rule file."""
    stamps = [stamp_installation()]
    for top in settings.rule_folders:
        for path in sorted(top.rglob("*.y*ml")):
            stamps += (str(path), read_text(path))
    return digest(stamps)
