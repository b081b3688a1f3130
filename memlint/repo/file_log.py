"""The commits of some files and folders, followed back through the moves that brought them there."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from memlint.model import Age, Environment, with_line_feeds
from memlint.repo.commits import RENAMES, Head, parse_renames, read_renames, run_log
from memlint.repo.git import GitError, git, run_git

LOG = ("--reverse", "--topo-order", "--root", "--no-relative")
# Without --text, a `-diff` attribute would hide every line.
PATCHES = ("-p", "-U0", "-M", "--text", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/")
EVERY_LINE = ("-z", "--text", "--no-textconv", "--no-color", "--no-line-number", "--no-column", "-e", "")
MOVES_FOLLOWED = 3
MOVED_TOGETHER = 3  # a commit that adds this many files may have brought them from elsewhere

SHALLOW = (
    "{} is a shallow clone, so notes may be older than it shows and some stale ones are missed; "
    "fetch the whole history (`git fetch --unshallow`, or `fetch-depth: 0` on GitHub)"
)
BY_FILE = "the notes in {} are dated by the last commit of each file, so some stale ones are missed: {}"
UNREAD = "the history of {} cannot be read, so stale notes and dead references may be missed: {}"


class Diff(NamedTuple):
    old: str  # empty when the file is added
    new: str  # empty when it is deleted
    added: list[str]  # an empty line parts those that are not next to each other
    removed: list[str]


class Patch(NamedTuple):
    sha: str
    age: Age
    diffs: list[Diff]


class PatchLog(NamedTuple):
    commits: list[Patch]  # oldest first
    notice: str  # what the user must know when git could not tell everything
    has_moves: bool = False  # it follows files back to where they were before they came under the tops


def unquote_path(text: str) -> str:
    """A path as a diff header gives it: followed by a tab when it has spaces, quoted when it has a quote."""
    text = text.removesuffix("\t")
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if text.startswith('"') else text


def read_header(header: str, rename: str, sign: str) -> str:
    if found := re.search(rf"(?m)^rename {rename} (.*)", header):
        return unquote_path(found[1])
    found = re.search(rf"(?m)^\{sign}{{3}} (?!/dev/null)(.*)", header)
    return unquote_path(found[1]).partition("/")[2] if found else ""


def split_line(line: str) -> list[str]:
    """To git, a file whose lines end in CR is one line."""
    return with_line_feeds(line).split("\n") if "\r" in line[:-1] else [line]


def parse_diff(diff: str) -> Diff:
    header, _, hunks = diff.partition("\n@@")
    lines = hunks.split("\n")
    if "\r" in hunks:
        lines = [row[:1] + line for row in lines for line in split_line(row[1:])]
    added = [line[1:] if line[0] == "+" else "" for line in lines if line[:1] in ("+", "@")]
    removed = [line[1:] if line[0] == "-" else "" for line in lines if line[:1] in ("-", "@")]
    return Diff(read_header(header, "from", "-"), read_header(header, "to", "+"), added, removed)


def to_pathspecs(names: Collection[str]) -> list[str]:
    return [f":(literal){name}" for name in sorted(names)]


def is_under(name: str, tops: Collection[str]) -> bool:
    return any(top in (".", name) or name.startswith(f"{top}/") for top in tops)


def find_origins(renames: dict[str, str], tops: Collection[str]) -> set[str]:
    """Where the files that came under `tops` were before: their folder if several left it, else each file."""
    origins = [old for old, new in renames.items() if is_under(new, tops) and not is_under(old, tops)]
    counts = Counter(old.rpartition("/")[0] for old in origins)
    folders = {folder for folder, count in counts.items() if folder and count > 1}
    return folders | {old for old in origins if not is_under(old, folders)}


def find_arrivals(commits: Sequence[Patch], tops: Collection[str]) -> set[str]:
    """The commits that may have moved a store. Looking for renames in all of them would take too long."""
    added = {commit.sha: [diff.new for diff in commit.diffs if not diff.old] for commit in commits}
    firsts = (next((sha for sha, names in added.items() if any(is_under(n, [top]) for n in names)), "") for top in tops)
    return {*filter(None, firsts), *(sha for sha, names in added.items() if len(names) >= MOVED_TOGETHER)}


def read_patches(root: Path, tops: Collection[str], head: Head, env: Environment, after: str = "") -> PatchLog:
    """Up to HEAD, from the start or from `after` a commit. Raises GitError."""
    revisions = f"{after}..{head.hash}" if after else head.hash
    searched: set[str] = set()
    has_moves = False
    for _ in range(1 + MOVES_FOLLOWED):
        commits = [
            Patch(
                entry.hash,
                Age(entry.day, "shallow" if entry.hash in head.cut_off else "git"),
                [parse_diff(diff) for diff in f"\n{entry.changes}".split("\ndiff --git ")[1:]],
            )
            for entry in run_log(root, env, *LOG, *PATCHES, revisions, "--", *to_pathspecs(tops))
        ]
        arrivals = find_arrivals(commits, tops) - searched
        if not arrivals:
            break
        searched |= arrivals
        origins: set[str] = set()
        with suppress(GitError):  # a partial clone may have the notes' old text, and lack that of other files
            renames = read_renames(root, env, arrivals).values()
            origins = find_origins({old: new for some in renames for old, new in some.items()}, tops)
        if not origins:
            break
        tops, has_moves = {*tops, *origins}, True
    return PatchLog(commits, SHALLOW.format(root) if head.cut_off else "", has_moves)


def read_committed(root: Path, tops: Collection[str], env: Environment) -> dict[str, list[str]]:
    """The lines of each file as the last commit has it."""
    found = run_git(root, env, "grep", *EVERY_LINE, "HEAD", "--", *to_pathspecs(tops))
    files: dict[str, list[str]] = {}
    for row in filter(None, found.split("\n")):
        name, _, line = row.removeprefix("HEAD:").partition("\0")
        files.setdefault(name, []).extend(split_line(line))
    return files


def read_last_commits(root: Path, tops: Collection[str], env: Environment) -> list[Patch]:
    """Each file whole, as if its last commit had added it. That needs no old text, so a partial clone can tell it."""
    entries = run_log(root, env, *LOG, "--name-only", "--no-renames", "--", *to_pathspecs(tops))
    last = {unquote_path(name): entry for entry in entries for name in entry.changes.split("\n")}
    return [
        Patch(last[name].hash, Age(last[name].day, "partial"), [Diff("", name, lines, [])])
        for name, lines in read_committed(root, tops, env).items()
        if name in last
    ]


def read_staged_renames(root: Path, env: Environment) -> dict[str, str]:
    return parse_renames(git(root, env, "diff-index", "--cached", *RENAMES, "HEAD") or "")


def read_patch_log(root: Path, tops: Collection[str], head: Head, env: Environment) -> PatchLog:
    """`tops` are files and folders, from the root. Raises GitError."""
    if not head.hash or not tops:
        return PatchLog([], "")
    try:
        return read_patches(root, tops, head, env)
    except GitError as error:
        return PatchLog(read_last_commits(root, tops, env), BY_FILE.format(root, error))


def read_later_log(root: Path, tops: Collection[str], after: str, head: Head, env: Environment) -> PatchLog | None:
    """What a log of all history would have after that commit; None if it would differ before it too."""
    with suppress(GitError):
        parents = [
            line.split()[1:]
            for line in run_git(root, env, "rev-list", "--parents", f"{after}..{head.hash}").splitlines()
        ]
        is_straight = parents[-1:] == [[after]] and all(len(some) == 1 for some in parents)
        if is_straight and not (log := read_patches(root, tops, head, env, after)).has_moves:
            return log
    return None
