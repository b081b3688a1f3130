"""Where HEAD stands, and the one reader of what `git log` prints."""

import os
import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Environment
from memlint.repo.git import GitError, run_git
from memlint.storage.files import names_in

RENAMES = ("-z", "-M", "--diff-filter=R", "--name-status", "--no-relative")
DAY = re.compile(r"\b\d{4}-\d\d-\d\d")
NO_DAY = date(1970, 1, 1)


class Head(NamedTuple):
    hash: str = ""  # empty while nothing is committed
    cut_off: tuple[str, ...] = ()  # the commits at which a shallow clone ends; it can gain history while HEAD stays
    fetched: tuple[str, ...] = ()  # the packs of a partial clone, which can gain old files while HEAD stays


class Entry(NamedTuple):
    """A commit as `git log` lists it."""

    hash: str
    first_parent: str
    day: date  # the author's, or else the committer's: an imported history may lack either
    committed: int  # in seconds since 1970
    message: str  # with its subject on one line
    changes: str  # whatever the options make git print after the commit


def read_head(root: Path, env: Environment) -> Head:
    """Raises GitError."""
    paths = ("--git-path", "shallow", "--git-path", "objects/pack")
    state = run_git(root, env, "rev-parse", *paths, "--verify", "--quiet", "HEAD").splitlines()
    if len(state) < 3:
        return Head()
    marker = root / state[0]
    cut_off = tuple(marker.read_text().split()) if marker.is_file() else ()
    return Head(state[2], cut_off, tuple(name for name in names_in(root / state[1]) if name.endswith(".promisor")))


def parse_entry(text: str) -> Entry:
    name, parents, days, seconds, message, changes = text.split("\0", 5)
    found = DAY.search(days)
    day = date.fromisoformat(found[0]) if found else NO_DAY
    return Entry(name, parents.partition(" ")[0], day, int(seconds or 0), message, changes.lstrip("\0\n"))


def run_log(root: Path, env: Environment, *options: str, stdin: str = "") -> list[Entry]:
    """Raises GitError."""
    mark = os.urandom(8).hex()  # which neither a message nor a file can hold
    layout = f"--format={mark}%H%x00%P%x00%as %cs%x00%ct%x00%s%n%b%x00"
    output = run_git(root, env, "log", layout, "--no-color", *options, stdin=stdin)
    return [parse_entry(text) for text in output.split(mark)[1:]]


def try_log(root: Path, env: Environment, *options: str, stdin: str = "") -> list[Entry]:
    """Empty when git fails. The report names the cause once, when the documents are dated."""
    try:
        return run_log(root, env, *options, stdin=stdin)
    except GitError:
        return []


def parse_renames(listed: str) -> dict[str, str]:
    """The new name of each file, by its old one."""
    fields = listed.split("\0")
    return dict(zip(fields[1::3], fields[2::3], strict=False))


def read_renames(root: Path, env: Environment, commits: Iterable[str]) -> dict[str, dict[str, str]]:
    """Of those among the commits that have any. Raises GitError."""
    entries = run_log(root, env, "--no-walk", "--stdin", *RENAMES, stdin="\n".join(sorted(commits)))
    return {entry.hash: parse_renames(entry.changes) for entry in entries}
