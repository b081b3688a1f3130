"""Results that are kept only to save time. Whatever is wrong with an entry, it counts as absent."""

import marshal
import os
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from memlint.model import Environment
from memlint.storage.memo import Memo, digest
from memlint.storage.state import cache_folder, make_private, write_atomically

FOLDER = "results-v4"  # an older memlint may run beside this one, and cannot read these entries
MOST_BYTES = 256 * 1024 * 1024
MOST_ENTRIES = 1000


class Cache:
    """An entry is a value of Python's built-in types behind a checksum. Unlike a pickle, loading it runs nothing."""

    def __init__(self, env: Environment, enabled: bool) -> None:
        self.folder, self.enabled = cache_folder(env) / FOLDER, enabled
        self.is_trimmed = False

    def is_ours(self) -> bool:
        """A folder that others can enter could leak notes, or hand us their results."""
        status = os.stat(self.folder)
        return os.name != "posix" or (status.st_uid == os.geteuid() and not status.st_mode & 0o077)

    def read(self, name: Iterable[str]) -> Any:
        with suppress(OSError, ValueError, EOFError, TypeError):
            path = self.folder / digest(name)
            if self.enabled and self.is_ours() and path.is_file():
                checksum, _, data = path.read_bytes().partition(b"\n")
                if int(checksum) == zlib.crc32(data, zlib.crc32(path.name.encode())):
                    return marshal.loads(data)
        return None

    def write(self, name: Iterable[str], value: Any) -> None:
        if not self.enabled:
            return
        with suppress(OSError):
            path = make_private(self.folder) / digest(name)
            data = marshal.dumps(value)
            if self.is_ours() and len(data) < MOST_BYTES / 2:
                checksum = zlib.crc32(data, zlib.crc32(path.name.encode()))
                write_atomically(path, b"%d\n%b" % (checksum, data), durable=False)
                self.trim()

    def recall(self, name: tuple[str, ...], key: str, work: Callable[[], Any]) -> Any:
        """What `work` gave under this key, or else what it gives now."""
        kept = self.read(name)
        if not kept or kept["key"] != key:
            kept = {"key": key, "value": work()}
            self.write(name, kept)
        return kept["value"]

    @contextmanager
    def memo(self, name: tuple[str, ...], key: str) -> Iterator[Memo]:
        """Afterwards it holds what was used, if any of that is new."""
        kept = self.read(name)
        yield (memo := Memo(kept["tables"] if kept and kept["key"] == key else None))
        if memo.has_news:
            self.write(name, {"key": key, "tables": dict(memo.used)})

    def remove_holding(self, words: Collection[str]) -> None:
        """The entries of an older memlint go too."""
        with suppress(OSError):
            for path in self.folder.parent.glob("results-v*/*") if self.enabled else ():
                data = path.read_text(errors="replace")
                if any(word in data for word in words):
                    path.unlink()

    def trim(self) -> None:
        """Once is enough for a run, and it takes a look at every entry."""
        if self.is_trimmed:
            return
        self.is_trimmed = True
        with os.scandir(self.folder) as scan:
            entries = sorted(((one.stat().st_mtime_ns, one.stat().st_size, one.path) for one in scan), reverse=True)
        room = MOST_BYTES
        for number, (_, size, path) in enumerate(entries):
            room -= size
            if room < 0 or number >= MOST_ENTRIES:
                os.unlink(path)
