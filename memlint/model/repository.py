"""What a project's repository proves."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

SHOWN_DIGITS = 8  # of a commit's hash


def shorten_hash(commit: str) -> str:
    return commit[:SHOWN_DIGITS]


class Commit(NamedTuple):
    hash: str
    day: date
    subject: str  # with secrets masked
    changes_code: bool = True  # false when it changes only prose, such as notes, plans and docs
    closes: tuple[str, ...] = ()  # what its body tells the forge to close: "#12", or "!12" for a merge request


class Removal(NamedTuple):
    """What git shows of a file, task, command or symbol that is gone."""

    commit: str
    day: date
    successor: str = ""  # empty when it was deleted
    path: str = ""  # where it was


class Arrival(NamedTuple):
    """The commit that first put a file in the project, or a name in its code."""

    commit: Commit
    path: str


class Pin(NamedTuple):
    """The version that a manifest asks for."""

    version: str
    manifest: str
    is_floor: bool  # any later version will do too
    since: Commit | None = None  # the commit that changed it from another version
    earlier: tuple[str, ...] = ()  # the versions before it


class NewValue(NamedTuple):
    """What a setting in the code became, after it had the value that a note gives."""

    value: str
    path: str
    commit: Commit


class Series(NamedTuple):
    """The files of a folder that are numbered in order, as migrations are."""

    folder: str
    highest: int
    path: str  # of the file with that number
    since: Commit | None


class ProjectFacts(NamedTuple):
    """What the repository proves about the things that notes cite."""

    gone: Mapping[tuple[str, str], Removal] = {}  # by the citation's kind and name
    tools: Mapping[str, Path] = {}  # a tool in use, and the lockfile or manifest that shows it
    mentioned: frozenset[str] = frozenset()  # the tools of which the project has any trace
    probed: tuple[str, ...] = ()  # the paths on whose existence these facts depend
    read: tuple[str, ...] = ()  # and those on whose text they do
    commits: tuple[Commit, ...] = ()  # the latest ones that HEAD has, newest first
    arrivals: Mapping[tuple[str, str], Arrival] = {}  # by a name and the file that it is sought in, or "" for any
    pins: Mapping[str, tuple[Pin, ...]] = {}  # by package, in lower case; the project's own version is under ""
    dropped: Mapping[str, Removal] = {}  # the packages that no manifest lists any more
    new_values: Mapping[tuple[str, str], NewValue] = {}  # by a setting's name and its former value
    series: tuple[Series, ...] = ()
    in_use: frozenset[str] = (
        frozenset()
    )  # of the products that something is said to have replaced, those still in the code
