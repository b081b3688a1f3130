"""What the repository proves."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple


class Removal(NamedTuple):
    """What git shows of a file, make target or package script that is gone."""

    commit: str
    day: date
    successor: str  # empty when it was deleted


class ProjectFacts(NamedTuple):
    """What the repository proves about the things that notes cite."""

    gone: Mapping[tuple[str, str], Removal] = {}  # by the runner, which is empty for a path, and the name as cited
    tools: Mapping[str, Path] = {}  # a tool in use, and the lockfile or manifest that shows it
    mentioned: frozenset[str] = frozenset()  # the tools of which the project has any trace
    probed: tuple[str, ...] = ()  # the paths on whose existence these facts depend
    read: tuple[str, ...] = ()  # and those on whose text they do
