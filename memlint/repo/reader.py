"""The one reader of a checkout's history. It asks git only for what is wanted, and remembers the answers."""

import os
import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, TypeVar

from memlint.cores import map_on_cores
from memlint.model import BlobChange, Commit, Environment, Removal
from memlint.repo.git import PARTIAL, BlobReader, GitError, list_ignored, run_git
from memlint.storage.cache import Cache
from memlint.storage.files import names_in, read_text

if TYPE_CHECKING:
    from memlint.repo.code import Code
    from memlint.repo.gone_files import Deletions

Answer = TypeVar("Answer")

MOST_COMMITS, MOST_COMMITS_DEEP = 10_000, 100_000
COMMITS_A_CALL = 500
NEIGHBOURS = 20  # So many changes from other branches may lie between those of one.
LOG_FORMAT = "--format=%H%x00%P%x00%as %cs%x00%s%x00%b"
COMPARE = ("diff-tree", "--stdin", "-r", "-z", "--root", "--no-renames")
DAY = re.compile(r"\b\d{4}-\d\d-\d\d")
RAW_CHANGE = re.compile(r":\d+ \d+ (?:0+|(\w+)) (?:0+|(\w+)) \w+\0([^\0]*)\0")
RAW_COMMIT = re.compile(r"(\w{40,64})\0((?::[^\0]*\0[^\0]*\0)*+)")
SHALLOW = (
    "{} is a shallow clone, so notes may be older than it shows and some stale ones are missed; "
    "fetch the whole history (`git fetch --unshallow`, or `fetch-depth: 0` on GitHub)"
)
BY_FILE = "the notes in {} are dated by the last commit of each file, so some stale ones are missed: " + PARTIAL
UNREAD = "the history of {} cannot be read, so stale notes and dead references may be missed: {}"


def parse_commit(name: str, parents: str, days: str, subject: str, body: str) -> Commit:
    day = DAY.search(days)  # An imported history may lack the author's day, the committer's, or both.
    readable = subject.encode(errors="replace").decode()
    return Commit(name, tuple(parents.split()), date.fromisoformat(day[0]) if day else date.min, readable, body)


def find_change(changes: Sequence[BlobChange], is_after: Callable[[str], bool]) -> BlobChange | None:
    """Bisect the changes of one file, newest first, for the one whose new blob passes a test that its old one fails."""
    at = bisect_left(changes, True, key=lambda change: not is_after(change.old))
    nearby = (*changes[at : at + NEIGHBOURS], *changes[max(0, at - NEIGHBOURS) : at])
    return next((change for change in nearby if is_after(change.new) and not is_after(change.old)), None)


class Repo:
    """Whatever asks git raises GitError when git fails, so a failure is never remembered as an answer."""

    def __init__(self, root: Path, env: Environment, cache: Cache, deep: bool) -> None:
        self.root, self.env, self.cache, self.deep = root, env, cache, deep
        self.blobs = BlobReader(root, env)
        self.failure = ""
        # A kept report is out of date once one of these paths comes or goes, or one of those that were read changes.
        self.probed: set[str] = set()
        self.read: set[str] = set()
        self.tables: dict[str, dict[str, Any]] = {}
        self.unsaved: dict[str, str] = {}  # Each table that has news is here, with the key under which it holds.
        self.head = ""  # It is empty while nothing is committed.
        self.cut_off: list[str] = []  # A shallow clone ends at these commits.
        self.fetched: list[str] = []  # These packs of a partial clone grow as it fetches old files.
        with self.noting_failure():
            self.read_head()

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        """The work inside is given up if git fails, and the report then says why."""
        try:
            yield
        except GitError as error:
            self.failure = str(error)

    def run(self, *args: str, stdin: str = "") -> str:
        return run_git(self.root, self.env, *args, stdin=stdin)

    def read_head(self) -> None:
        paths = ("--git-path", "shallow", "--git-path", "objects/pack")
        lines = self.run("rev-parse", *paths, "--verify", "--quiet", "HEAD").splitlines()
        if len(lines) == 3:
            shallow, packs, self.head = lines
            self.cut_off = read_text(self.root / shallow).split()
            self.fetched = [name for name in names_in(self.root / packs) if name.endswith(".promisor")]

    @cached_property
    def code(self) -> "Code":
        from memlint.repo.code import Code  # Its patterns take a while to compile, and many runs ask nothing of it.

        return Code(self)

    @cached_property
    def deletions(self) -> "Deletions":
        from memlint.repo.gone_files import Deletions

        return Deletions(self)

    def list_notices(self) -> list[str]:
        with self.noting_failure():
            if not self.failure and self.unfetched:
                return [BY_FILE.format(self.root)]
        if self.failure:
            return [UNREAD.format(self.root, self.failure)]
        return [SHALLOW.format(self.root)] if self.cut_off else []

    # The cache

    def open_table(self, name: str, key: str) -> dict[Any, Any]:
        if name not in self.tables:
            self.tables[name] = self.cache.read(("repo", str(self.root), name), key) or {}
        return self.tables[name]

    def ask(self, question: str, names: Collection[str], answer: Callable[[str], Answer | None]) -> dict[str, Answer]:
        """The answers hold until HEAD moves. The result lacks the names whose answer is empty."""
        # An audit looks deeper than a check, and neither should displace the other's answers.
        table, key = f"HEAD {self.deep}", f"{self.head} {self.cut_off} {self.fetched}"
        known = self.open_table(table, key).setdefault(question, {})
        for name in (name for name in names if name not in known):
            known[name] = answer(name) if self.head else None
            self.unsaved[table] = key
        return {name: known[name] for name in names if known[name]}

    def ask_removals(
        self, question: str, names: Collection[str], answer: Callable[[str], Removal | None]
    ) -> dict[str, Removal]:
        rows = self.ask(question, names, lambda name: tuple(answer(name) or ()))
        return {name: Removal(*row) for name, row in rows.items()}

    def ask_of_objects(
        self, question: str, objects: Collection[str], work: Callable[[list[str]], Iterable[tuple[str, Answer]]]
    ) -> dict[str, Answer]:
        """Git's objects never change, so these answers outlast a commit. Those not asked for again are dropped."""
        known = self.open_table(question, str(self.fetched))
        if new := [name for name in objects if name not in known]:
            known.update(work(new))
            self.unsaved[question] = str(self.fetched)
        self.tables[question] = {name: known[name] for name in objects}
        return self.tables[question]

    def save(self) -> None:
        for table, key in self.unsaved.items():
            self.cache.write(("repo", str(self.root), table), self.tables[table], key)
        self.unsaved = {}
        self.blobs.close()

    # The working tree

    def exists(self, name: str) -> bool:
        self.probed.add(os.path.join(self.root, name))
        return os.path.lexists(os.path.join(self.root, name))

    def read_file(self, name: str) -> str:
        self.read.add(os.path.join(self.root, name))
        return read_text(self.root / name, self.root)

    def list_ignored(self, names: Collection[str]) -> set[str]:
        folders = {folder for name in names for folder in PurePosixPath(name).parents}
        self.read |= {os.path.join(self.root / folder, ".gitignore") for folder in folders}
        return list_ignored(self.root, self.env, names)

    @cached_property
    def uncommitted(self) -> list[str]:
        """These files of HEAD may have been changed or deleted since."""
        return self.run("diff-index", "-z", "--name-only", "--no-renames", "HEAD", "--").split("\0")[:-1]

    # HEAD and its history

    @cached_property
    def files(self) -> dict[str, str]:
        """Each file of HEAD is here, with its blob."""
        listed = self.run("ls-tree", "-r", "-z", self.head) if self.head else ""
        return {path: blob for blob, path in re.findall(r"\d+ blob (\w+)\t([^\0]*)\0", listed)}

    @cached_property
    def unfetched(self) -> set[str]:
        """A partial clone lacks these blobs. Git would try to fetch one that is asked for."""
        listed = self.run("rev-list", "--objects", "--missing=print", self.head) if self.fetched else ""
        return set(re.findall(r"(?m)^\?(\w+)", listed))

    def read_blob(self, blob: str) -> bytes | None:
        """A blob is named by its hash, or as `COMMIT:PATH`. One that git lacks is None, and no blob at all is empty."""
        if not blob:
            return b""
        return None if blob in self.unfetched or "\n" in blob else self.blobs.read(blob)

    def read_text(self, blob: str) -> str:
        return (self.read_blob(blob) or b"").decode(errors="replace")

    def measure(self, blobs: Collection[str]) -> dict[str, int]:
        asked = "".join(f"{blob}\n" for blob in blobs if blob and blob not in self.unfetched)
        listed = self.run("cat-file", "--batch-check=%(objectname) %(objectsize)", stdin=asked)
        return {blob: int(size) for blob, size in re.findall(r"(?m)^(\w+) (\d+)$", listed)}

    @cached_property
    def commits(self) -> list[Commit]:
        """The latest commits that HEAD has come newest first."""
        most = f"--max-count={MOST_COMMITS_DEEP if self.deep else MOST_COMMITS}"
        options = ("-z", LOG_FORMAT, "--encoding=UTF-8", "--no-notes", "--date-order", most)
        fields = self.run("log", *options, self.head, "--").split("\0") if self.head else []
        return [parse_commit(*fields[at : at + 5]) for at in range(0, len(fields) - 4, 5)]

    def compare_commits(self, lines: list[str]) -> list[tuple[str, str]]:
        """Each line names a commit and its parent, and gets the changes as git lists them."""

        def compare_some(first: int) -> list[tuple[str, str]]:
            asked = "".join(f"{line}\n" for line in lines[first : first + COMMITS_A_CALL])
            return RAW_COMMIT.findall(self.run(*COMPARE, stdin=asked))

        found = dict(chain.from_iterable(map_on_cores(compare_some, range(0, len(lines), COMMITS_A_CALL))))
        return [(line, found.get(line.partition(" ")[0], "")) for line in lines]

    @cached_property
    def changes(self) -> dict[str, list[BlobChange]]:
        """Each commit has its changes here, by its hash. A merge has none, so it is never named as a cause."""
        commits = {" ".join((one.hash, *one.parents)): one for one in self.commits if len(one.parents) < 2}
        listed = self.ask_of_objects("changes", commits, self.compare_commits)
        return {
            commit.hash: [BlobChange(commit, path, old, new) for old, new, path in RAW_CHANGE.findall(listed[line])]
            for line, commit in commits.items()
        }

    @cached_property
    def history(self) -> dict[str, list[BlobChange]]:
        """Each path that is or was there has its changes here, newest first."""
        found: dict[str, list[BlobChange]] = {}
        for changes in self.changes.values():
            for change in changes:
                found.setdefault(change.path, []).append(change)
        return found
