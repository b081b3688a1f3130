"""The commits of some files and folders, followed back through the moves that brought them there."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Age, Environment, with_line_feeds
from memlint.repo.git import GitError, git, run_git

LOG = ("log", "--reverse", "--topo-order", "--root", "--no-relative", "--no-color", "--format=%x01%H %as %cs")
# Without --text, a `-diff` attribute would hide every line.
PATCHES = ("-p", "-U0", "-M", "--text", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/")
RENAMES = ("-z", "-M", "--diff-filter=R", "--name-status", "--no-relative")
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


class Head(NamedTuple):
    """All that the log of some files depends on."""

    sha: str  # empty while nothing is committed
    cut_off: list[str]  # the commits at which a shallow clone ends
    staged: dict[str, str]  # the renames that are not committed yet


class Log(NamedTuple):
    commits: list[Patch]  # oldest first
    notice: str  # what the user must know when git could not tell everything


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


def read_commit_day(days: str) -> date:
    """The author's day, or else the committer's: an imported history may lack either."""
    found = re.search(r"\b\d{4}-\d\d-\d\d", days)
    return date.fromisoformat(found[0]) if found else date.fromtimestamp(0)


def split_commits(log: str, cut_off: Collection[str]) -> Iterator[tuple[str, Age, str]]:
    for commit in f"\n{log}".split("\n\x01")[1:]:
        title, _, body = commit.partition("\n")
        sha, _, day = title.partition(" ")
        yield sha, Age(read_commit_day(day), "shallow" if sha in cut_off else "git"), body


def to_pathspecs(names: Collection[str]) -> list[str]:
    return [f":(literal){name}" for name in sorted(names)]


def parse_renames(listed: str | None) -> dict[str, str]:
    """The new name of each file, by its old one."""
    fields = [field for field in (listed or "").split("\0") if field.strip()]
    return dict(zip(fields[1::3], fields[2::3], strict=False))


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


def read_patches(root: Path, tops: Collection[str], cut_off: Collection[str], env: Environment) -> list[Patch]:
    """`cut_off` are the commits at which a shallow clone ends."""
    searched: set[str] = set()
    for _ in range(1 + MOVES_FOLLOWED):
        log = run_git(root, env, *LOG, *PATCHES, "--", *to_pathspecs(tops))
        commits = [
            Patch(sha, age, [parse_diff(diff) for diff in f"\n{body}".split("\ndiff --git ")[1:]])
            for sha, age, body in split_commits(log, cut_off)
        ]
        arrivals = find_arrivals(commits, tops) - searched
        if not arrivals:
            break
        searched |= arrivals
        listed = git(root, env, "log", "--no-walk", "--stdin", "--format=", *RENAMES, stdin="\n".join(arrivals))
        origins = find_origins(parse_renames(listed), tops)
        if not origins:
            break
        tops = {*tops, *origins}
    return commits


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
    log = run_git(root, env, *LOG, "--name-only", "--no-renames", "--", *to_pathspecs(tops))
    last = {unquote_path(name): (sha, age) for sha, age, body in split_commits(log, ()) for name in body.split("\n")}
    return [
        Patch(last[name][0], Age(last[name][1].day, "partial"), [Diff("", name, lines, [])])
        for name, lines in read_committed(root, tops, env).items()
        if name in last
    ]


def read_head(root: Path, env: Environment) -> Head:
    """Raises GitError, as `read_log` does."""
    state = run_git(root, env, "rev-parse", "--git-path", "shallow", "--verify", "--quiet", "HEAD").splitlines()
    if len(state) < 2:
        return Head("", [], {})
    marker = root / state[0]
    cut_off = marker.read_text().split() if marker.is_file() else []
    return Head(state[1], cut_off, parse_renames(git(root, env, "diff-index", "--cached", *RENAMES, "HEAD")))


def read_log(root: Path, tops: Collection[str], head: Head, env: Environment) -> Log:
    """`tops` are files and folders, from the root."""
    if not head.sha or not tops:
        return Log([], "")
    try:
        return Log(read_patches(root, tops, head.cut_off, env), SHALLOW.format(root) if head.cut_off else "")
    except GitError as error:
        return Log(read_last_commits(root, tops, env), BY_FILE.format(root, error))
