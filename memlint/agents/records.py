"""Agents keep records of their sessions. memlint takes the working folders from them, and nothing else."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from memlint.agents.places import paths_matching

RECORD_SIZE = 64 * 1024 * 1024
TRANSCRIPT_SIZE = 64 * 1024
MOST_TRANSCRIPTS = 3
FOLDER = r'"cwd": ?("(?:[^"\\\n]|\\.){1,4096}")'


def read_head(path: Path, size: int = RECORD_SIZE) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open(encoding="utf-8", errors="replace") as file:
                return file.read(size)
    return ""


def registered_projects(*registries: Path) -> Iterator[str]:
    for registry in registries:
        with suppress(ValueError, RecursionError, KeyError, TypeError):
            yield from map(str, json.loads(read_head(registry))["projects"])


def transcript_folders(top: Path, pattern: str) -> Iterator[str]:
    """Only the key `cwd` is taken from a transcript, since the rest is the user's conversation."""
    for transcripts in paths_matching(top, [pattern]):
        for log in paths_matching(transcripts, ["*.jsonl"])[:MOST_TRANSCRIPTS]:
            with suppress(ValueError):
                yield from map(json.loads, set(re.findall(FOLDER, read_head(log, TRANSCRIPT_SIZE))))
