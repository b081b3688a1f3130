"""What git shows of files, make targets and package scripts that are gone. Each question is a fixed number of calls."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path

from memlint.model import Environment, Removal
from memlint.repo.commits import Head, read_renames, run_log, try_log
from memlint.repo.git import GitError, git
from memlint.storage.cache import Cache

RENAMES_FOLLOWED = 3
# Any project or tool may have a `config.json` or a `docs` folder, so alone such a name points at nothing.
COMMON_NAME = re.compile(
    r"(?i)[^.]*$|\.|.{1,4}\.\w+$|(?:index|utils|setup|config|settings|server|script|readme|package|manifest|output|input"
    r"|result|results|report|notes|tasks|changelog|requirements|credentials|claude|agents|memory|skill)\."
)
YEARS = 3  # before this one, in which a deletion is looked for
# For each runner: the files that define its tasks, and a line that defines one, as its name and its recipe.
TASKS = {
    "make": (("Makefile", "makefile", "GNUmakefile"), r"([\w.-]+)[ \t]*:(?!=)(.*)"),
    "just": (("justfile", "Justfile", ".justfile"), r"@?([\w-]+)((?: [^:\n]*)?:(?!=).*)"),
    "package": (("package.json",), r'[ \t]*"([\w:.-]+)": *"((?![\^~]?\d|workspace:).*)",?'),
}


def enclosing(path: str) -> Iterator[str]:
    """A path, then each folder above it."""
    while path:
        yield path
        path = path.rpartition("/")[0]


class Deletions:
    """What recent history deleted. One pass for all paths is quicker than git's matching of many.

    It is kept in the cache, so after a commit only that commit is read.
    """

    def __init__(self, root: Path, head: Head, env: Environment, cache: Cache) -> None:
        self.root, self.head, self.env, self.cache = root, head, env, cache
        self.since = f"--since={env.today.year - YEARS}-01-01T00:00:00Z"
        self.cache_name = ("deleted", str(root), self.since)
        self.read_until = ""
        self.last: dict[str, tuple[int, str, str]] = {}  # by path: the time, hash and day of the last such commit
        self.renames: dict[str, dict[str, str]] = {}  # by commit
        kept = None if head.cut_off else cache.read(self.cache_name, str(head.fetched))
        if kept and self.is_behind_head(kept[0]):
            self.read_until, self.last, self.renames = kept
        if self.read_until != head.hash:
            with suppress(GitError):
                self.catch_up()

    def is_behind_head(self, commit: str) -> bool:
        """It is not on another branch, or in rewritten history."""
        head = self.head.hash
        return commit == head or git(self.root, self.env, "rev-list", "-1", f"{head}..{commit}") == ""

    def catch_up(self) -> None:
        commits = f"{self.read_until}..{self.head.hash}" if self.read_until else self.head.hash
        options = ("-z", "--diff-filter=D", "--no-renames", "--name-only", self.since)
        for entry in run_log(self.root, self.env, *options, commits, "--"):
            commit = (entry.committed, entry.hash, entry.day.isoformat())
            for path in {folder for file in entry.changes.split("\0") for folder in enclosing(file)}:
                self.last[path] = max(commit, self.last.get(path, commit))
        self.read_until = self.head.hash
        self.save()

    def save(self) -> None:
        if not self.head.cut_off:
            self.cache.write(self.cache_name, (self.read_until, self.last, self.renames), str(self.head.fetched))

    def find_removals(self, paths: Collection[str]) -> dict[str, Removal]:
        gone = {path: self.last[path] for path in paths if path in self.last}
        if unread := {commit for _, commit, _ in gone.values()} - self.renames.keys():
            with suppress(GitError):
                self.renames |= {commit: {} for commit in unread} | read_renames(self.root, self.env, unread)
                self.save()
        return {
            path: Removal(commit, date.fromisoformat(day), successor(path, self.renames.get(commit, {})), path)
            for path, (_, commit, day) in gone.items()
        }


def successor(name: str, renames: dict[str, str]) -> str:
    """A folder has one only if all that left it went to the same place."""
    if name in renames:
        return renames[name]
    moved = [(old[len(name) :], new) for old, new in renames.items() if old.startswith(name + "/")]
    homes = {new.removesuffix(rest) if new.endswith(rest) else "" for rest, new in moved}
    return homes.pop() if len(homes) == 1 else ""


def find_full_paths(names: Collection[str], deleted: Mapping[str, tuple[int, str, str]]) -> dict[str, str]:
    """The deleted path that each name is, or else the last deleted one that ends with it."""
    by_last_part: dict[str, list[str]] = {}
    for path in deleted:
        by_last_part.setdefault(path.rpartition("/")[2], []).append(path)
    found = {}
    for name in names:
        paths = [path for path in by_last_part.get(name.rpartition("/")[2], ()) if path.endswith(f"/{name}")]
        if name in deleted:
            found[name] = name
        elif paths and ("/" in name or not COMMON_NAME.match(name)):
            found[name] = max(paths, key=deleted.__getitem__)
    return found


def removed_files(names: Collection[str], deletions: Deletions, exists: Callable[[str], bool]) -> dict[str, Removal]:
    """Those of the paths that git deleted. A name may be the end of a path. A successor is where the file is today."""
    paths = find_full_paths(names, deletions.last)
    by_path = deletions.find_removals(set(paths.values()))
    found = {name: by_path[path] for name, path in paths.items()}
    for round_number in range(1, RENAMES_FOLLOWED + 1):
        lost = {one.successor for one in found.values() if one.successor and not exists(one.successor)}
        later = deletions.find_removals(lost) if round_number < RENAMES_FOLLOWED else {}
        for name, one in found.items():
            if one.successor in lost:
                found[name] = later.get(one.successor, one._replace(successor=""))._replace(path=one.path)
    return found


def removed_tasks(root: Path, runner: str, names: Collection[str], env: Environment) -> dict[str, Removal]:
    """A task's successor is one that the same commit added with the same recipe."""
    files, definition = TASKS[runner]
    touching = "-G" + "|".join(name.replace(".", r"\.") for name in sorted(names))
    options = ("-p", "-U0", "--no-ext-diff", "--no-textconv", touching)
    found: dict[str, Removal] = {}
    for entry in try_log(root, env, *options, "--", *files):
        for hunk in entry.changes.replace("\r", "").split("\n@@")[1:]:
            removed, added = (dict(re.findall(rf"(?m)^{sign}{definition}$", hunk)) for sign in ("-", r"\+"))
            for name in (removed.keys() - added.keys()) & set(names):
                # A recipe on the following lines is the same one only if the hunk left those lines alone.
                renamed = runner == "package" or hunk.count("\n-") == 1
                heirs = [new for new in added if renamed and new not in removed and added[new] == removed[name]]
                found.setdefault(name, Removal(entry.hash, entry.day, heirs[0] if len(heirs) == 1 else ""))
    return found
