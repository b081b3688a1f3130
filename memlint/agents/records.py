"""Takes the working folders, and nothing else, from the records that agents keep of their sessions."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from memlint.storage.files import names_in

RECORD_SIZE = 64 * 1024 * 1024
TRANSCRIPT_SIZE = 64 * 1024
MOST_TRANSCRIPTS = 3
STRING = r'("(?:[^"\\\n]|\\.){1,4096}")'


def read_head(path: Path, size: int = RECORD_SIZE) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open(encoding="utf-8", errors="replace") as file:
                return file.read(size)
    return ""


def values_of(key: str, log: str) -> Iterator[str]:
    """Only this key is taken from a log: the rest is the user's conversation."""
    for value in set(re.findall(f'"{key}": ?{STRING}', log)):
        with suppress(ValueError):
            yield json.loads(value)


def registered_projects(registry: Path) -> Iterator[str]:
    with suppress(ValueError, RecursionError, KeyError, TypeError):
        yield from map(str, json.loads(read_head(registry))["projects"])


def transcript_folders(transcripts: Path) -> Iterator[str]:
    names = [name for name in names_in(transcripts) if name.endswith(".jsonl")]
    for name in names[:MOST_TRANSCRIPTS]:
        yield from values_of("cwd", read_head(transcripts / name, TRANSCRIPT_SIZE))
