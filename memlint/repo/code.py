"""Finds which names the project's code has today, and when one left it or got another value.

Comparing all of history is too slow for a commit hook. So a few versions of each file are read, and only for a name
that is gone are the versions between them bisected. The cache keeps a checksum of each word, and never the code.
"""

from array import array
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, groupby
from typing import TypeVar
from zlib import crc32

from memlint.cores import map_on_cores
from memlint.model import BlobChange, Removal, describe_removal
from memlint.repo.reader import Repo, find_change
from memlint.repo.source_text import TEST, defines, find_values, holds, is_source, split_words, without_comments

Key = TypeVar("Key")

DATA = (".json", ".xml", ".html")
LARGEST_DATA = 100_000  # bytes; a larger file of such a kind is a dump or a report
LARGEST_SOURCE = 2_000_000
MOST_BYTES = 30_000_000  # of today's code, and again of its past, without `--deep`
MOST_FILES = 10_000
SAMPLES = 6  # earlier versions of one file
FEWEST_FILES_A_CORE = 100


def pack_words(code: bytes) -> bytes:
    return array("I", map(crc32, set(split_words(code)))).tobytes()


def unpack_words(packed: bytes) -> Sequence[int]:
    return memoryview(packed).cast("I")


def find_among(names: Collection[str], texts: Mapping[Key, bytes]) -> dict[str, list[Key]]:
    """Each name gets the texts whose packed words include all of its own."""
    checksums = {name: set(map(crc32, split_words(name.encode()))) for name in names}
    wanted = set[int]().union(*checksums.values())
    held = {key: own for key, packed in texts.items() if (own := wanted.intersection(unpack_words(packed)))}
    anywhere = set[int]().union(*held.values())
    likely = {name: needed for name, needed in checksums.items() if needed and needed <= anywhere}
    return {name: [key for key, own in held.items() if needed <= own] for name, needed in likely.items()}


def sample(changes: Sequence[BlobChange]) -> list[BlobChange]:
    """The samples are counted from the oldest change, so that a new commit leaves most of them as they were."""
    oldest_first = [change for change in reversed(changes) if change.old]
    step = 1 << ((len(oldest_first) - 1) // SAMPLES).bit_length()
    return list(dict.fromkeys((*oldest_first[::step], *oldest_first[-1:])))[::-1]


class Code:
    """This is the source code of HEAD, and its past."""

    def __init__(self, repo: Repo) -> None:
        self.repo = repo

    def read_code(self, blob: str) -> bytes:
        return without_comments(self.repo.read_blob(blob) or b"")

    def read_text(self, blob: str) -> str:
        return self.read_code(blob).decode(errors="replace")

    def measure(self, paths: dict[str, str]) -> dict[str, int]:
        """Of the blobs, each given with its path, only those count that are small enough to be written by hand."""
        limits = {blob: LARGEST_DATA if path.endswith(DATA) else LARGEST_SOURCE for blob, path in paths.items()}
        return {blob: size for blob, size in self.repo.measure(paths).items() if size <= limits[blob]}

    @cached_property
    def today(self) -> dict[str, bytes] | None:
        """Each source file has its packed words here. There are none when there is too much code to read."""
        files = {path: blob for path, blob in self.repo.files.items() if is_source(path)}
        if len(files) > MOST_FILES and not self.repo.deep:
            return None
        sizes = self.measure({blob: path for path, blob in files.items()})
        if sum(sizes.values()) > MOST_BYTES and not self.repo.deep:
            return None

        def read_words(blobs: list[str]) -> list[tuple[str, bytes]]:
            return map_on_cores(lambda blob: (blob, pack_words(self.read_code(blob))), blobs, FEWEST_FILES_A_CORE)

        words = self.repo.ask_of_objects("words", sizes, read_words)
        return {path: words[blob] for path, blob in files.items() if blob in words}

    @cached_property
    def words(self) -> set[int]:
        return set[int]().union(*map(unpack_words, (self.today or {}).values()))

    def list_steps(self) -> Iterator[tuple[BlobChange, str]]:
        """Each sampled change comes with the next later version of its file that is read."""
        for path, changes in self.repo.history.items():
            # A file that has outgrown what is read may still have any name.
            if is_source(path) and (path in (self.today or ()) or path not in self.repo.files):
                later = self.repo.files.get(path, "")
                for change in sample(changes):
                    yield change, later
                    later = change.old

    def read_lost_words(self, steps: list[str]) -> list[tuple[str, bytes]]:
        """Two versions of a file share most lines, so only the lines that the later one lacks are cut into words."""
        read_lines = lru_cache(2)(lambda blob: set((self.repo.read_blob(blob) or b"").split(b"\n")))
        found = []
        for step in steps:
            later, earlier = map(read_lines, reversed(step.split(" ")))
            found.append((step, pack_words(b"\n".join(earlier - later))))
        return found

    @cached_property
    def past(self) -> dict[BlobChange, bytes]:
        """Each sampled change has the packed words of the lines that its file lost next. The latest come first."""
        steps = sorted(self.list_steps(), key=lambda step: step[0].commit.day, reverse=True)
        sizes = self.measure({change.old: change.path for change, _ in steps})
        chosen = {}
        room = MOST_BYTES
        for change, later in (step for step in steps if step[0].old in sizes):
            room -= sizes[change.old]
            if room >= 0 or self.repo.deep:
                chosen[change] = f"{change.old} {later}"
        paths = {step: change.path for change, step in chosen.items()}

        def read_steps(new: list[str]) -> Iterator[tuple[str, bytes]]:
            # The steps of one file are taken in a row, since each starts from the version that the last one read.
            by_file = [list(own) for _, own in groupby(sorted(new, key=paths.__getitem__), paths.__getitem__)]
            return chain.from_iterable(map_on_cores(self.read_lost_words, by_file, FEWEST_FILES_A_CORE))

        words = self.repo.ask_of_objects("lost words", paths, read_steps)
        return {change: words[step] for change, step in chosen.items()}

    def find_end(self, since: BlobChange, has: Callable[[str], bool]) -> BlobChange | None:
        """The file had something before that change, and this is the change after which it had not."""
        changes = self.repo.history[since.path]
        return find_change(changes[: changes.index(since) + 1], lambda blob: not has(self.read_text(blob)))

    def find_removal(self, name: str, former: list[BlobChange]) -> Removal | None:
        """Only a name that the project itself defined counts. One that it only used is a library's."""
        defining = [change for change in former if defines(self.read_text(change.old), name)]
        if not defining:
            return None
        change = min(defining, key=lambda change: bool(TEST.search(change.path)))  # A test may hold a double.
        return describe_removal(self.find_end(change, lambda text: holds(text, name)), change.path)

    def lacks(self, name: str) -> bool:
        """Code that is too large to read is taken to have every name."""
        # SQL, and the names of variables in the environment, are written in either case.
        spellings = (name, name.lower(), name.upper()) if "_" in name else (name,)
        return self.today is not None and self.words.isdisjoint(crc32(one.encode()) for one in spellings)

    def find_missing(self, names: Collection[str]) -> Collection[str]:
        return self.repo.ask("missing", names, self.lacks)

    def find_gone_names(self, names: Collection[str]) -> dict[str, Removal]:
        missing = self.find_missing(names)
        former = cache(lambda: find_among(missing, self.past))
        return self.repo.ask_removals("names", missing, lambda name: self.find_removal(name, former().get(name, [])))

    def find_present(self, names: Collection[str]) -> Collection[str]:
        """The code has these of the names today, or is too large to tell."""
        holders = cache(lambda: find_among(names, self.today or {}))

        def is_present(name: str) -> bool:
            texts = (self.read_text(self.repo.files[path]) for path in holders().get(name, ()))
            return self.today is None or any(holds(text, name) for text in texts)

        return self.repo.ask("present", names, is_present)

    def find_new_value(self, setting: str, holders: Mapping[str, list[str]]) -> Removal | None:
        """The setting must once have had the value, and have one other everywhere today, which is its successor."""
        name, _, value = setting.partition("=")
        paths = (path for path in holders.get(name, ()) if not TEST.search(path))  # Tests try other values out.
        values = {path: find_values(self.read_text(self.repo.files[path]), name) for path in paths}
        now = set[str]().union(*values.values())
        if len(now) != 1 or value in now:
            return None
        for change in (change for path in values if values[path] for change in sample(self.repo.history.get(path, ()))):
            if value in find_values(self.read_text(change.old), name):
                end = self.find_end(change, lambda text: value in find_values(text, name))
                return describe_removal(end, change.path, now.pop())
        return None

    def find_new_values(self, settings: Collection[str]) -> dict[str, Removal]:
        """Each setting is given as `NAME=VALUE`."""
        holders = cache(lambda: find_among({one.partition("=")[0] for one in settings}, self.today or {}))
        return self.repo.ask_removals("values", settings, lambda setting: self.find_new_value(setting, holders()))
