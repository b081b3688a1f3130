"""What git shows of the files of some stores. It is kept in the cache, and brought up to each new commit."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from memlint.language.field_days import read_day
from memlint.language.languages import Languages
from memlint.model import Environment, Store
from memlint.repo.commits import Head, read_head
from memlint.repo.file_log import (
    UNREAD,
    find_origins,
    read_committed,
    read_later_log,
    read_patch_log,
    read_staged_renames,
)
from memlint.repo.git import GitError, checkout_root
from memlint.repo.line_history import FileHistory, History
from memlint.storage.cache import Cache


class CommittedFile(NamedTuple):
    root: Path
    tops: set[str]  # the files and folders that were read together
    name: str  # in the last commit
    history: str  # a packed FileHistory


class Past:
    def __init__(self) -> None:
        self.files: dict[str, CommittedFile] = {}  # by their absolute paths today
        self.notices: dict[Path, str] = {}  # by checkout
        self.lines: dict[Path, dict[str, list[str]]] = {}  # by checkout, read when first needed

    def read_lines(self, name: str, env: Environment) -> list[str]:
        """Of a file as it was last committed."""
        file = self.files[name]
        if file.root not in self.lines:
            self.lines[file.root] = {}
            with suppress(GitError):  # a partial clone may lack them
                self.lines[file.root] = read_committed(file.root, file.tops, env)
        return self.lines[file.root].get(file.name, [])


def find_checkouts(store: Store) -> list[Path]:
    """The one that holds the store, and the one that its notes speak of."""
    project = store.project and checkout_root(store.project)
    return [root for root in (store.repository, project) if root]


def find_tops(stores: Sequence[Store]) -> dict[Path, set[str]]:
    """For each checkout, the stores and instruction files that lie in it."""
    tops: dict[Path, set[str]] = {root: set() for store in stores for root in find_checkouts(store)}
    for store in stores:
        for path in (store.path, *(source.path for source in store.instructions)):
            if (root := checkout_root(path)) in tops:
                tops[root].add(path.relative_to(root).as_posix())
    return tops


def start_history(files: dict[str, FileHistory], languages: Languages, env: Environment) -> History:
    return History(files, lambda value: read_day(value, languages, env.today))


def replay_history(
    root: Path, tops: set[str], head: Head, languages: Languages, env: Environment, cache: Cache
) -> tuple[dict[str, str], str]:
    """The packed history of each file, and any notice. After a commit, only that commit is replayed."""
    entry, key = ("past", str(root), *sorted(tops)), str((env.today, head.cut_off, head.fetched))
    kept = cache.read(entry, key)
    if kept and kept["head"] == head.hash:
        return kept["files"], ""
    later = read_later_log(root, tops, kept["head"], head, env) if kept and not kept["has_moves"] else None
    earlier = kept["files"] if kept and later else {}
    log = later or read_patch_log(root, tops, head, env)
    history = start_history({name: FileHistory.unpack(packed) for name, packed in earlier.items()}, languages, env)
    history.replay_commits(log.commits)
    files = {name: file.pack() for name, file in history.files.items()}
    if files and not log.notice:  # a partial clone may learn more while its HEAD stays
        cache.write(entry, {"head": head.hash, "has_moves": log.has_moves, "files": files}, key)
    return files, log.notice


def read_checkout(
    root: Path, tops: set[str], languages: Languages, env: Environment, cache: Cache
) -> tuple[dict[str, CommittedFile], str]:
    """Its files, and what the user must know when git could not tell everything."""
    head = read_head(root, env)
    staged = read_staged_renames(root, env) if head.hash and tops else {}
    tops = tops | find_origins(staged, tops)
    histories, notice = replay_history(root, tops, head, languages, env, cache)
    files = {staged.get(name, name): CommittedFile(root, tops, name, packed) for name, packed in histories.items()}
    return {(root / name).as_posix(): file for name, file in files.items()}, notice


def read_past(stores: Sequence[Store], languages: Languages, env: Environment, cache: Cache) -> Past:
    past = Past()
    for root, tops in find_tops(stores).items():
        try:
            files, past.notices[root] = read_checkout(root, tops, languages, env, cache)
            past.files.update(files)
        except GitError as error:
            past.notices[root] = UNREAD.format(root, error)
    return past
