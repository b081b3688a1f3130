"""The cache keeps results only to save time. Whatever is wrong with an entry, it counts as absent."""

import marshal
import os
import zlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from memlint.model import Environment
from memlint.storage.state import cache_folder, digest, make_private, write_atomically

FOLDER = "results-v5"  # an older memlint may run beside this one, and cannot read these entries
MOST_BYTES = 256 * 1024 * 1024
MOST_ENTRIES = 1000


class Cache:
    """An entry is a value of Python's built-in types behind a checksum. Unlike a pickle, loading it runs nothing.

    Its `name` says what it is about, and its `key` what it was made from. A write replaces the entry of that name.
    """

    def __init__(self, env: Environment, enabled: bool, version: str = "") -> None:
        """`version` is part of every key: that of memlint's code and rules."""
        self.folder, self.enabled, self.version = cache_folder(env) / FOLDER, enabled, version
        self.is_trimmed = False

    def is_ours(self) -> bool:
        """A folder that others can enter could leak notes, or hand us their results."""
        status = os.stat(self.folder)
        return os.name != "posix" or (status.st_uid == os.geteuid() and not status.st_mode & 0o077)

    def make_header(self, path: Path, key: str, data: bytes) -> bytes:
        return f"{digest((self.version, key, path.name))} {zlib.crc32(data):08x}\n".encode()

    def read(self, name: Iterable[str], key: str = "") -> Any:
        with suppress(OSError, ValueError, EOFError, TypeError):
            path = self.folder / digest(name)
            if self.enabled and self.is_ours() and path.is_file():
                with path.open("rb") as file:
                    header, data = file.readline(), file.read()
                if header == self.make_header(path, key, data):
                    return marshal.loads(data)
        return None

    def write(self, name: Iterable[str], value: Any, key: str = "") -> None:
        if not self.enabled:
            return
        with suppress(OSError):
            path = make_private(self.folder) / digest(name)
            data = marshal.dumps(value)
            if self.is_ours() and len(data) < MOST_BYTES / 2:
                write_atomically(path, self.make_header(path, key, data) + data, durable=False)
                self.trim()

    def get(self, name: tuple[str, ...], work: Callable[[], Any], key: str = "") -> Any:
        """The result is what `work` gave before, or else what it gives now."""
        value = self.read(name, key)
        if value is None:
            self.write(name, value := work(), key)
        return value

    def list_entries(self) -> list[Path]:
        """The entries of an older memlint are listed too."""
        return list(self.folder.parent.glob("results-v*/*")) if self.enabled else []

    def remove_holding(self, words: Collection[str]) -> None:
        sought = [word.encode(errors="surrogatepass") for word in words]
        for path in self.list_entries() if sought else ():
            with suppress(OSError):
                data = path.read_bytes()
                if any(word in data for word in sought):
                    path.unlink()

    def clear(self) -> None:
        for path in self.list_entries():
            with suppress(OSError):
                path.unlink()

    def trim(self) -> None:
        """One trim is enough for a run, and it takes a look at every entry."""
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
