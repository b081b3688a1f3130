"""The project's latest commits, and the versions that each file went through, from one `git log`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from memlint.model import Commit, Environment, Mask
from memlint.repo.commits import try_log

MOST_COMMITS = 2000
MOST_COMMITS_DEEP = 20_000
LONGEST_SUBJECT = 300
OPTIONS = ("-z", "--raw", "--root", "--no-abbrev", "--no-renames", "--no-relative", "--diff-merges=first-parent")
# The keywords of GitHub and GitLab, which are the same in any language.
CLOSES = re.compile(
    r"(?im)(?:\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (?=#)|^See merge request [\w./-]*)([#!]\d+)"
)
NUMBER = re.compile(r"[#!]\d")
PROSE = (".md", ".mdx", ".mdc", ".markdown", ".rst", ".txt", ".adoc")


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


def find_closed(body: str) -> tuple[str, ...]:
    """The pattern is slow, and most bodies name no number."""
    return tuple(CLOSES.findall(body)) if NUMBER.search(body) else ()


def parse_changes(fields: list[str]) -> Iterator[Change]:
    for summary, path in zip(fields[::2], fields[1::2], strict=False):
        if summary:
            _, _, old_blob, new_blob, _ = summary.split()
            yield Change(path, blob_or_nothing(old_blob), blob_or_nothing(new_blob))


def read_log(root: Path, env: Environment, mask: Mask, deep: bool) -> Log:
    most = MOST_COMMITS_DEEP if deep else MOST_COMMITS
    commits: list[Commit] = []
    main_line: list[tuple[Commit, list[Change]]] = []
    next_on_main_line = ""
    for entry in try_log(root, env, *OPTIONS, "--date-order", f"--max-count={most}", "HEAD", "--"):
        changes = list(parse_changes(entry.changes.split("\0")))
        changes_code = not all(change.path.lower().endswith(PROSE) for change in changes)
        subject, _, body = entry.message.partition("\n")
        subject = mask(subject.encode(errors="replace").decode())[:LONGEST_SUBJECT]
        commits.append(Commit(entry.hash, entry.day, subject, changes_code, find_closed(body)))
        if not main_line or entry.hash == next_on_main_line:
            main_line.append((commits[-1], changes))
            next_on_main_line = entry.first_parent
    return Log(tuple(commits), list_versions(main_line), tuple(commit for commit, _ in main_line))


def list_versions(main_line: list[tuple[Commit, list[Change]]]) -> dict[str, list[Version]]:
    versions: dict[str, list[Version]] = {}
    for commit, changes in reversed(main_line):
        for change in changes:
            if change.path not in versions:
                versions[change.path] = [Version(change.old_blob, None)] if change.old_blob else []
            versions[change.path].append(Version(change.new_blob, commit))
    return versions
