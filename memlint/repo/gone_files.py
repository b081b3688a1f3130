"""Finds the cited files and slash commands that git shows to be gone."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property

from memlint.model import BlobChange, Removal, describe_removal
from memlint.repo.reader import Repo

RENAMES_FOLLOWED = 3
RENAMES = ("-r", "-z", "-M", "-l1000", "--diff-filter=R", "--name-status", "--no-commit-id")
# Any project or tool may have a `config.json` or a `docs` folder, so alone such a name points at nothing.
COMMON_NAME = re.compile(
    r"(?i)[^.]*$|\.|.{1,4}\.\w+$|(?:index|utils|setup|config|settings|server|script|readme|package|manifest|output|input"
    r"|result|results|report|notes|tasks|changelog|requirements|credentials|claude|agents|memory|skill)\."
)
COMMAND_HOMES = (".claude/commands/{}.md", ".claude/skills/{}")


def list_enclosing(path: str) -> Iterator[str]:
    """The path comes first, and then each folder above it."""
    while path:
        yield path
        path = path.rpartition("/")[0]


def find_successor(path: str, renames: dict[str, str]) -> str:
    """A folder has a successor only if all that left it went to the same place."""
    if path in renames:
        return renames[path]
    moved = [(old[len(path) :], new) for old, new in renames.items() if old.startswith(path + "/")]
    homes = {new.removesuffix(rest) if new.endswith(rest) else "" for rest, new in moved}
    return homes.pop() if len(homes) == 1 else ""


class Deletions:
    """These are the paths that HEAD's history deleted, and that HEAD does not have again."""

    def __init__(self, repo: Repo) -> None:
        self.repo = repo
        self.renames: dict[str, dict[str, str]] = {}
        folders = {path.rpartition("/")[0] for path in repo.files}
        self.present = {*repo.files, *(above for folder in folders for above in list_enclosing(folder))}
        self.listing = "".join(f"/{path}\0" for path in self.present)

    @cached_property
    def last(self) -> dict[str, BlobChange]:
        """Each deleted file or folder has the change that deleted the last of it. The latest come first."""
        found: dict[str, BlobChange] = {}
        for changes in self.repo.changes.values():
            for change in (change for change in changes if not change.new):
                for path in list_enclosing(change.path):
                    if path in found or path in self.present:
                        break
                    found[path] = change
        return found

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self.last:
            found.setdefault(path.rpartition("/")[2], []).append(path)
        return found

    def find_full_path(self, name: str) -> str | None:
        """A name may be the end of a path, since a note may speak from a subfolder."""
        if name in self.present:
            return None
        endings = [path for path in self.by_name.get(name.rpartition("/")[2], ()) if f"/{path}".endswith(f"/{name}")]
        is_telling = name in endings or "/" in name or not COMMON_NAME.match(name)
        if not endings or not is_telling or f"/{name}\0" in self.listing:
            return None
        return name if name in endings else endings[0]

    def read_renames(self, commit: str) -> dict[str, str]:
        """Git compares the files that a commit added and deleted. If it lacks one, only unchanged moves are found."""
        if commit not in self.renames:
            added = {change.new: change.path for change in self.repo.changes[commit] if not change.old}
            deleted = {change.path: change.old for change in self.repo.changes[commit] if not change.new}
            counts = Counter(change.new for change in self.repo.changes[commit])  # Empty files are all alike.
            found = {path: added[blob] for path, blob in deleted.items() if blob in added and counts[blob] == 1}
            blobs = {*added, *deleted.values()}
            if added and len(found) < len(deleted) and len(self.repo.measure(blobs)) == len(blobs):
                fields = self.repo.run("diff-tree", *RENAMES, commit).split("\0")
                found = dict(zip(fields[1::3], fields[2::3], strict=False))
            self.renames[commit] = found
        return self.renames[commit]

    def follow(self, path: str) -> Removal | None:
        """The successor is where the file is today, and the commit is the last one that moved or deleted it."""
        change, successor = None, path
        for _ in range(RENAMES_FOLLOWED):
            if successor in self.last:
                change = self.last[successor]
                successor = find_successor(successor, self.read_renames(change.commit.hash))
        if successor in self.present:
            return describe_removal(change, path, successor)
        # A module that was split into a folder of its name is still found by its old path.
        return None if os.path.splitext(path)[0] in self.present else describe_removal(change, path)


def find_deleted(repo: Repo, names: Collection[str]) -> dict[str, str]:
    """Each name of a deleted file or folder gets its whole path."""
    return repo.ask("deleted", names, lambda name: repo.deletions.find_full_path(name))


def find_gone_files(repo: Repo, names: Collection[str]) -> dict[str, Removal]:
    """A file is not gone if it is on disk, or if git ignores it, since the build then makes it."""
    deleted = find_deleted(repo, names).items()
    paths = {name: path for name, path in deleted if not (repo.exists(name) or repo.exists(path))}
    ignored = repo.list_ignored({spelling for path in paths.values() for spelling in (path, f"{path}/")})
    gone = {path for path in paths.values() if ignored.isdisjoint((path, f"{path}/"))}
    removals = repo.ask_removals("files", gone, lambda path: repo.deletions.follow(path))
    return {name: removals[path] for name, path in paths.items() if path in removals}


def find_gone_slash_commands(repo: Repo, names: Collection[str]) -> dict[str, Removal]:
    """A command that became a skill, or moved to a subfolder, a plugin or the user's folder, is still there."""
    homes = {name: [home.format(name.replace(":", "/")) for home in COMMAND_HOMES] for name in names}
    gone = find_gone_files(repo, {path for paths in homes.values() for path in paths})
    found = {}
    for name, paths in homes.items():
        removal = next(filter(None, map(gone.get, paths)), None)
        if not removal or removal.successor:
            continue
        last_part = name.rpartition(":")[2]
        is_elsewhere = any(path.endswith((f"/{last_part}.md", f"/{last_part}/SKILL.md")) for path in repo.files)
        if not is_elsewhere and not any(repo.exists(str(repo.env.home / path)) for path in paths):
            found[name] = removal
    return found
