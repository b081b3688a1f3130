"""The project's latest commits, and the versions that each file went through, from one `git log`."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.language.secrets import masked
from memlint.model import Commit, Environment
from memlint.repo.git import git

MOST_COMMITS = 2000
MOST_COMMITS_DEEP = 20_000
LONGEST_SUBJECT = 300
OPTIONS = ("-z", "--raw", "--root", "--no-abbrev", "--no-renames", "--no-relative", "--diff-merges=first-parent")
FORMAT = "--format=%x00%x00%x00%H %as %P%x00%s%n%b"
COMMIT_START = re.compile("\0{3,}(?=[0-9a-f]{40})")
# The keywords of GitHub and GitLab, which are the same in any language.
CLOSES = re.compile(
    r"(?im)(?:\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (?=#)|^See merge request [\w./-]*)([#!]\d+)"
)
DAY = re.compile(r"\d{4}-\d\d-\d\d")  # an imported history may have commits without one
PROSE = re.compile(r"\.(?:md|mdx|mdc|markdown|rst|txt|adoc)$", re.IGNORECASE)


class Version(NamedTuple):
    """A file as one commit left it."""

    blob: str  # empty when the commit deleted it
    commit: Commit | None  # None when that is older than the log reaches


class Log(NamedTuple):
    commits: tuple[Commit, ...]  # newest first
    versions: dict[str, list[Version]]  # by path, oldest first, along the main line
    main_line: tuple[Commit, ...]  # HEAD and its first parents, newest first


class Change(NamedTuple):
    path: str
    old_blob: str
    new_blob: str


def blob_or_nothing(name: str) -> str:
    return name if name.strip("0") else ""


def parse_changes(fields: list[str]) -> Iterator[Change]:
    for summary, path in zip(fields[::2], fields[1::2], strict=False):
        if summary:
            _, _, old_blob, new_blob, _ = summary.split()
            yield Change(path, blob_or_nothing(old_blob), blob_or_nothing(new_blob))


def read_log(root: Path, env: Environment, deep: bool) -> Log:
    most = MOST_COMMITS_DEEP if deep else MOST_COMMITS
    output = git(root, env, "log", *OPTIONS, "--date-order", FORMAT, f"--max-count={most}", "HEAD", "--") or ""
    commits: list[Commit] = []
    main_line: list[tuple[Commit, list[Change]]] = []
    next_on_main_line = ""
    for entry in COMMIT_START.split(output)[1:]:
        title, message, *fields = f"{entry}\0".split("\0")
        name, day, parents = title.split(" ", 2)
        changes = list(parse_changes(fields))
        changes_code = any(not PROSE.search(change.path) for change in changes)
        subject, _, body = message.partition("\n")
        subject = masked(subject.encode(errors="replace").decode())[:LONGEST_SUBJECT]
        commits.append(
            Commit(
                name,
                date.fromisoformat(day) if DAY.fullmatch(day) else date.min,
                subject,
                changes_code,
                tuple(CLOSES.findall(body)),
            )
        )
        if not main_line or name == next_on_main_line:
            main_line.append((commits[-1], changes))
            next_on_main_line = parents.partition(" ")[0]
    return Log(tuple(commits), list_versions(main_line), tuple(commit for commit, _ in main_line))


def list_versions(main_line: list[tuple[Commit, list[Change]]]) -> dict[str, list[Version]]:
    versions: dict[str, list[Version]] = {}
    for commit, changes in reversed(main_line):
        for change in changes:
            if change.path not in versions:
                versions[change.path] = [Version(change.old_blob, None)] if change.old_blob else []
            versions[change.path].append(Version(change.new_blob, commit))
    return versions
