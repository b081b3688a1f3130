"""What git shows of files, make targets and package scripts that are gone. Each question is a fixed number of calls."""

import re
from collections.abc import Callable, Collection, Iterator
from datetime import date
from pathlib import Path

from memlint.model import Environment, Removal
from memlint.repo.git import git
from memlint.storage.cache import Cache

FORMAT = "--format=%x01%H %as"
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


def commits(log: str | None) -> Iterator[tuple[str, date, str]]:
    for commit in (log or "").split("\x01")[1:]:
        if title := re.match(r"(\w+) (\d{4}-\d\d-\d\d)[\0\n]*", commit):
            yield title[1], date.fromisoformat(title[2]), commit[title.end() :]


def enclosing(path: str) -> Iterator[str]:
    """A path, then each folder above it."""
    while path:
        yield path
        path = path.rpartition("/")[0]


def deletions(root: Path, env: Environment, cache: Cache) -> dict[str, str]:
    """For each file and folder that recent history deleted from, the last such commit: its time, hash and day.

    One pass for all paths is quicker than git's matching of many, and after a commit only that commit is read.
    """
    since = f"--since={env.today.year - YEARS}-01-01T00:00:00Z"
    state = (git(root, env, "rev-parse", "--is-shallow-repository", "--verify", "--quiet", "HEAD") or "").split()
    if len(state) != 2:
        return {}
    name, head = ("deletions", str(root), since), state[1]
    kept = cache.read(name) if state[0] == "false" else None
    if kept and kept["head"] != head and git(root, env, "rev-list", "-1", f"{head}..{kept['head']}") != "":
        kept = None  # another branch, or rewritten history
    found: dict[str, str] = kept["found"] if kept else {}
    if kept and kept["head"] == head:
        return found
    options = ("-z", "--diff-filter=D", "--no-renames", "--name-only", "--format=%x01%ct %H %as", since)
    log = git(root, env, "log", *options, f"{kept['head']}..{head}" if kept else head, "--")
    for commit in (log or "").split("\x01")[1:]:
        title, *files = commit.replace("\0\n", "\0").split("\0")
        for path in {folder for file in files for folder in enclosing(file)}:
            found[path] = max(title, found.get(path, ""))
    if log is not None and state[0] == "false":
        cache.write(name, {"head": head, "found": found})
    return found


def successor(name: str, renames: dict[str, str]) -> str:
    """A folder has one only if all that left it went to the same place."""
    if name in renames:
        return renames[name]
    moved = [(old[len(name) :], new) for old, new in renames.items() if old.startswith(name + "/")]
    homes = {new.removesuffix(rest) if new.endswith(rest) else "" for rest, new in moved}
    return homes.pop() if len(homes) == 1 else ""


def with_successors(root: Path, gone: dict[str, Removal], env: Environment) -> dict[str, Removal]:
    wanted = "".join(f"{commit}\n" for commit in sorted({removal.commit for removal in gone.values()}))
    options = ("--no-walk", "--stdin", "-z", "-M", "--diff-filter=R", "--name-status", FORMAT)
    renames = {}
    for commit, _, listed in commits(git(root, env, "log", *options, stdin=wanted)):
        fields = listed.split("\0")
        renames[commit] = dict(zip(fields[1::3], fields[2::3], strict=False))
    return {name: one._replace(successor=successor(name, renames.get(one.commit, {}))) for name, one in gone.items()}


def find_full_paths(names: Collection[str], deleted: dict[str, str]) -> dict[str, str]:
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


def removed_files(
    root: Path, names: Collection[str], exists: Callable[[str], bool], env: Environment, cache: Cache
) -> dict[str, Removal]:
    """Those of the paths that git deleted. A name may be the end of a path. A successor is where the file is today."""
    deleted = deletions(root, env, cache) if names else {}

    def removals(paths: Collection[str]) -> dict[str, Removal]:
        titles = {path: deleted[path].split() for path in paths if path in deleted}
        gone = {path: Removal(commit, date.fromisoformat(day), path=path) for path, (_, commit, day) in titles.items()}
        return with_successors(root, gone, env) if gone else {}

    paths = find_full_paths(names, deleted)
    by_path = removals(set(paths.values()))
    found = {name: by_path[path] for name, path in paths.items()}
    for round_number in range(1, RENAMES_FOLLOWED + 1):
        lost = {one.successor for one in found.values() if one.successor and not exists(one.successor)}
        later = removals(lost) if round_number < RENAMES_FOLLOWED else {}
        for name, one in found.items():
            if one.successor in lost:
                found[name] = later.get(one.successor, one._replace(successor=""))._replace(path=one.path)
    return found


def removed_tasks(root: Path, runner: str, names: Collection[str], env: Environment) -> dict[str, Removal]:
    """A task's successor is one that the same commit added with the same recipe."""
    files, definition = TASKS[runner]
    touching = "-G" + "|".join(name.replace(".", r"\.") for name in sorted(names))
    options = ("-p", "-U0", "--no-ext-diff", "--no-textconv", "--no-color", touching, FORMAT)
    found: dict[str, Removal] = {}
    for commit, day, diff in commits(git(root, env, "log", *options, "--", *files)):
        for hunk in diff.replace("\r", "").split("\n@@")[1:]:
            removed, added = (dict(re.findall(rf"(?m)^{sign}{definition}$", hunk)) for sign in ("-", r"\+"))
            for name in (removed.keys() - added.keys()) & set(names):
                # A recipe on the following lines is the same one only if the hunk left those lines alone.
                renamed = runner == "package" or hunk.count("\n-") == 1
                heirs = [new for new in added if renamed and new not in removed and added[new] == removed[name]]
                found.setdefault(name, Removal(commit, day, heirs[0] if len(heirs) == 1 else ""))
    return found
