"""Finds the folders of a project that may hold memory or instructions, without walking a large tree."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from memlint.agents.names import INDEX, LOCAL_SETTINGS, MARKER_FILES, MARKER_FOLDERS
from memlint.model import Environment
from memlint.repo.git import git

PATHSPECS = (
    *(f"*{name}" for name in (INDEX, *MARKER_FILES)),
    *(f"*/{name}/*" for name in MARKER_FOLDERS),
    f":(icase)*{LOCAL_SETTINGS}",
)
MAX_FOLDERS = 200  # looked into where there is no git to ask

# Memory under such a folder is a sample, or someone else's.
FOREIGN = re.compile(
    r"(?:^|[-_. ])(?:tests?|testdata|fixtures?|examples?|samples?|demos?|templates?|scaffolds?|skeletons?|starters?)_*$"
    r"|^[._]*(?:vendor|vendored|third[-_]?party|external|node_modules|site-packages|venv|dist|build|target|worktrees"
    r"|evals?|benchmarks?|snapshots|mocks|archives?|backups?)_*$|\{\{"
)


class ProjectScan(NamedTuple):
    """Folders are relative to the project's root, as their parts."""

    holders: list[tuple[str, ...]]  # subfolders with an instruction file or an agent's folder
    indexes: list[tuple[str, ...]]  # folders with a MEMORY.md
    shares_local_settings: bool  # settings.local.json came with the repository, or git could not say


def is_foreign(parts: tuple[str, ...]) -> bool:
    return any(FOREIGN.search(part.lower()) for part in parts)


def nearby_files(root: Path) -> list[str]:
    """The names near the top of a folder that git does not know."""
    found: list[str] = []
    pending = [""]
    for folder in pending:
        try:
            with os.scandir(os.path.join(root, folder)) as scan:
                children = {child.name: child.is_dir(follow_symlinks=False) for child in scan}
        except OSError:
            continue
        if folder and ".git" in children:
            continue
        found += (folder + name for name in (INDEX, *MARKER_FILES, *MARKER_FOLDERS) if name in children)
        if not is_foreign(tuple(folder.split("/"))):
            below = sorted(name for name, is_folder in children.items() if is_folder and name[0] != ".")
            pending += (f"{folder}{name}/" for name in below[: MAX_FOLDERS - len(pending)])
    return found


def scan_project(root: Path, env: Environment) -> ProjectScan:
    is_checkout = os.path.lexists(root / ".git")
    listed = git(root, env, "ls-files", "-z", "--recurse-submodules", "--", *PATHSPECS) if is_checkout else None
    if listed is not None:
        names = listed.split("\0")
    else:
        # What lies under the home folder or the top of a disk is many projects, not one.
        names = [] if root in (env.home, root.parent) else nearby_files(root)
    holders, indexes = set(), set()
    for name in names:
        parts = tuple(name.split("/"))
        if parts[-1] == INDEX:
            indexes.add(parts[:-1])
        depth = next((n for n, part in enumerate(parts) if part in MARKER_FOLDERS or part in MARKER_FILES), 0)
        if depth:
            holders.add(parts[:depth])
    shared = is_checkout if listed is None else LOCAL_SETTINGS in listed.lower()
    return ProjectScan(sorted(holders), sorted(indexes), shared)
