"""One search for memory reads no file twice, and scans each project once, without walking a large tree."""

import os
import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import config_folder
from memlint.agents.names import INDEX, LOCAL_SETTINGS, MARKER_FILES, MARKER_FOLDERS
from memlint.model import Environment, Limits, Role, Source
from memlint.repo.git import GitError, list_git_files
from memlint.storage.files import Entry, read_source, real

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
    """A scan gives the folders of a project that may hold memory or instructions."""

    holders: list[Path]  # subfolders with an instruction file or an agent's folder
    indexes: list[Path]  # folders with a MEMORY.md
    shares_local_settings: bool  # settings.local.json came with the repository, or git could not say


def is_foreign(folder: Path, top: Path) -> bool:
    return any(FOREIGN.search(part.lower()) for part in folder.parts[len(top.parts) :])


def nearby_files(root: Path) -> list[str]:
    """Where git cannot list a project's files, the folders nearest its top are looked into."""
    found: list[str] = []
    pending = [""]
    for folder in pending:
        _, below, files = next(os.walk(root / folder), ("", [], []))
        if folder and (".git" in below + files or os.path.islink(root / folder)):
            continue
        found += (folder + name for name in (INDEX, *MARKER_FILES, *MARKER_FOLDERS) if name in below + files)
        if not is_foreign(root / folder, root):
            visible = sorted(name for name in below if name[0] != ".")
            pending += (f"{folder}{name}/" for name in visible[: MAX_FOLDERS - len(pending)])
    return found


def scan_project(root: Path, env: Environment) -> ProjectScan:
    is_checkout = os.path.lexists(root / ".git")
    listed = None
    with suppress(GitError):
        listed = list_git_files(root, env, "--recurse-submodules", "--", *PATHSPECS) if is_checkout else None
    # What lies under the home folder or the top of a disk is many projects, not one.
    names = nearby_files(root) if listed is None and root not in (env.home, root.parent) else listed or []
    holders, indexes = set(), set()
    for parts in (name.split("/") for name in names):
        if parts[-1] == INDEX:
            indexes.add(root.joinpath(*parts[:-1]))
        if depth := next((n for n, part in enumerate(parts) if part in MARKER_FOLDERS or part in MARKER_FILES), 0):
            holders.add(root.joinpath(*parts[:depth]))
    shared = is_checkout if listed is None else any(LOCAL_SETTINGS in name.lower() for name in listed)
    return ProjectScan(sorted(holders), sorted(indexes), shared)


class Search:
    def __init__(self, env: Environment, limits: Limits) -> None:
        self.env = env._replace(cwd=real(env.cwd), home=real(env.home))
        self.limits = limits
        self.config = config_folder(env)
        self.instructions: dict[tuple[str, Path | None], tuple[Source, ...]] = {}  # by agent and working folder
        self.scan_project = cache(partial(scan_project, env=self.env))
        self.read_once = cache(read_source)

    def read(self, entry: Entry, role: Role) -> Source:
        return self.read_once(entry._replace(name=""), role)._replace(name=entry.name)

    def folder_named(self, written: str) -> Path:
        """A setting or a variable may name a folder from the home folder, with `~`, or from the working folder."""
        return real(self.env.home / written[2:] if written.startswith(("~/", "~\\")) else self.env.cwd / written)

    def folder_from(self, default: Path | str, *variables: str) -> Path:
        """The first of the variables that is set names the folder. The default starts from the home folder."""
        written = next(filter(None, map(self.env.variables.get, variables)), None)
        return self.folder_named(written) if written else real(self.env.home / default)
