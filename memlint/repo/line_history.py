"""When each line of the committed memory was written, from one `git log` a repository."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Age, Environment
from memlint.repo.git import git

# What a reformatter may change in a line, or a fix add to it, without making it new.
FORMATTING = re.compile(r"[\W_]+")
ADDED_DATE = re.compile(r"\([^()\d]{0,20}\d{4}-\d\d-\d\d\)")
ENDING = 60  # letters by which a moved line is known, since the text of an index line moves without its link
LOG = ("log", "--reverse", "--topo-order", "-p", "-U0", "-M", "--no-ext-diff", "--no-textconv", "--no-color")
FORMAT = ("--format=%x01%H %as", "--src-prefix=a/", "--dst-prefix=b/", "--no-relative", "--root")


class History(NamedTuple):
    lines: dict[str, dict[str, Age]]  # by a file's path in the repository, then by a line's text
    shallow: bool


def words_of(line: str) -> str:
    return FORMATTING.sub("", line)


def age_before(line: str, by_words: dict[str, Age]) -> Age | None:
    """The age of the line of which this one is only another form."""
    return by_words.get(words_of(line)) or by_words.get(words_of(ADDED_DATE.sub("", line)))


def header_path(text: str) -> str:
    """A path as a diff header gives it: followed by a tab when it has spaces, quoted when it has a quote."""
    text = text.removesuffix("\t")
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if text.startswith('"') else text


class Diff(NamedTuple):
    old: str
    new: str  # empty when the file is deleted
    added: list[str]
    removed: list[str]


def parsed(diff: str) -> Diff:
    header, _, hunks = diff.partition("\n@@")
    old = new = ""
    for line in header.split("\n"):
        if line.startswith(("rename from ", "--- ")):
            old = header_path(line[12:]) if line[0] == "r" else header_path(line[4:])[2:]
        elif line.startswith(("rename to ", "+++ ")):
            new = header_path(line[10:]) if line[0] == "r" else header_path(line[4:])[2:]
    lines = hunks.split("\n")
    added, removed = ([line[1:] for line in lines if line[:1] == sign] for sign in "+-")
    return Diff(old, "" if "\n+++ /dev/null" in header else new, added, removed)


def ages_of(diff: Diff, age: Age, earlier: dict[str, Age], moved: dict[str, Age]) -> Iterator[tuple[str, Age]]:
    """`earlier` has the lines that left this file, and `moved` the endings of those that left any."""
    if earlier and "".join(map(words_of, diff.removed)) == "".join(map(words_of, diff.added)):
        age = max(earlier.values())  # the same words, wrapped another way
    # Within a file, a line that keeps its ending has been edited, not moved.
    own = {words[-ENDING:] for words in earlier}
    vocabulary = set(" ".join(diff.removed).split())
    for line in diff.added:
        words = line.split()
        is_edit = 2 * sum(map(vocabulary.__contains__, words)) > len(words)
        ending = words_of(line)[-ENDING:]
        known = age_before(line, earlier) or (None if ending in own else moved.get(ending))
        yield line, known or (age._replace(edited=True) if is_edit else age)


def replay(diffs: list[Diff], age: Age, files: dict[str, dict[str, Age]]) -> None:
    """Apply one commit to what is known of each file's lines. Text that only moves keeps its age."""
    before = [files.pop(diff.old, {}) for diff in diffs]
    left = [
        {words_of(line): known[line] for line in diff.removed if line in known}
        for diff, known in zip(diffs, before, strict=True)
    ]
    moved = {words[-ENDING:]: age._replace(edited=True) for lines in left for words, age in lines.items() if words}
    for diff, known, earlier in zip(diffs, before, left, strict=True):
        if diff.new:
            known.update(ages_of(diff, age, earlier, moved) if moved else dict.fromkeys(diff.added, age))
            files[diff.new] = known


def read_history(root: Path, paths: Iterable[Path], env: Environment) -> History:
    wanted = [f":(literal){path.relative_to(root).as_posix()}" for path in paths]
    log = git(root, env, *LOG, *FORMAT, "--", *wanted) or ""
    marker = root / (git(root, env, "rev-parse", "--git-path", "shallow") or "").strip()
    cut_off = set(marker.read_text().split()) if marker.is_file() else set()
    files: dict[str, dict[str, Age]] = {}
    for commit in f"\n{log}".split("\n\x01")[1:]:
        title, *diffs = commit.split("\ndiff --git ")
        sha, day = title.split()[:2]
        age = Age(date.fromisoformat(day), "shallow" if sha in cut_off else "git")
        replay([parsed(diff) for diff in diffs], age, files)
    return History(files, bool(cut_off))


def line_ages(text: str, known: dict[str, Age], uncommitted: Age | None) -> dict[int, Age]:
    """The age of each line that has words. A line that git has not seen gets `uncommitted`."""
    ages: dict[int, Age] = {}
    reformatted: dict[str, Age] | None = None
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip(" \t\r-") or line.lstrip().startswith(("last_verified:", "expires:")):
            continue
        age = known.get(line)
        if age is None:
            reformatted = reformatted or {words_of(line): age for line, age in known.items()}
            age = age_before(line, reformatted) or uncommitted
        if age:
            ages[number] = age
    return ages
