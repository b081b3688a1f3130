"""What the user asked for."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

NO_LIMIT = 10**9


class MemlintError(Exception):
    """Why a command cannot run, in words for the user."""


class Environment(NamedTuple):
    cwd: Path
    home: Path
    variables: Mapping[str, str]
    today: date


class Limits(NamedTuple):
    """How much of an index the agent loads. Size is in UTF-16 code units."""

    lines: int = 200
    size: int = 25_000


class SuppressEntry(NamedTuple):
    """An entry under `suppress` in the settings."""

    path: str  # a glob
    rules: tuple[str, ...]
    line: int
    file: Path


class Settings(NamedTuple):
    path: Path | None = None  # the project's file, or else the user's own
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    min_confidence: str = "medium"
    fail_on: str = "warning"
    limits: Limits = Limits()
    rule_folders: tuple[Path, ...] = ()
    rules: Mapping[str, Mapping[str, Any]] = {}  # rule id to its changed severity and options
    suppress: tuple[SuppressEntry, ...] = ()
    deep: bool = False
    cache: bool = True
    reviews: bool = True  # what the user kept in a review is quiet


class Rule(NamedTuple):
    id: str
    kind: str
    category: str
    severity: str
    confidence: str
    summary: str
    messages: Mapping[str, str]  # templates, by the variant that a check names
    why: str
    help: str
    explanation: str
    options: Mapping[str, Any]
    examples: Mapping[str, list[dict[str, Any]]]
    path: Path
    paths: tuple[str, ...] = ()  # globs for the files that it reports on; none means all


class Rulebook(NamedTuple):
    rules: Mapping[str, Rule]
    packs: Mapping[str, Mapping[str, Any]]  # by language code
    families: Mapping[str, tuple[str, ...]]  # tools that do the same job, by that job


def value_at(value: Any, *keys: str) -> Any:
    """Another program's JSON may hold anything, so a value that is not there is None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: object, *keys: str) -> str:
    found = value_at(value, *keys)
    return found if isinstance(found, str) else ""
