"""memlint keeps its own files in these folders, and writes any file whole or not at all."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any

from memlint.model import Environment, MemlintError


def xdg_folder(env: Environment, variable: str, default: str) -> Path:
    base = Path(env.variables.get(variable, ""))
    return (base if base.is_absolute() else env.home / default) / "memlint"


def state_folder(env: Environment) -> Path:
    return xdg_folder(env, "XDG_STATE_HOME", ".local/state")


def cache_folder(env: Environment) -> Path:
    return xdg_folder(env, "XDG_CACHE_HOME", ".cache")


def hash_text(text: str) -> str:
    """Stored ages depend on this hash."""
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()


def digest(parts: Iterable[str]) -> str:
    summary = blake2b(digest_size=16)
    for part in parts:
        summary.update(b"%d:" % len(part) + part.encode(errors="surrogatepass"))
    return summary.hexdigest()


def ages_path(store: Path, env: Environment) -> Path:
    return state_folder(env) / "ages" / f"{hash_text(str(store))}.json"


def make_private(folder: Path) -> Path:
    """Create a folder, and any missing above it, that only the user can enter."""
    if not folder.parent.is_dir():
        make_private(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock admits one writer and dies with its process, so work that is found unfinished under it was killed."""
    with open(make_private(folder) / "lock", "w", opener=lambda p, f: os.open(p, f, 0o600)) as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def write_atomically(path: Path, data: bytes, mode: int = 0o600, durable: bool = True) -> None:
    """Replace the file at a real path. A crash or a full disk leaves the old one as it was."""
    scratch = path.with_name(f".memlint-{os.urandom(6).hex()}.tmp")
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        os.chmod(scratch, mode)
        os.replace(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    """A JSON file of memlint's own names its format. That may be `version`, or an earlier one."""
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise MemlintError(f"{path}: not valid JSON: {error}") from None
    if not isinstance(data, dict) or data.get("version") not in range(1, version + 1):
        raise MemlintError(f"{path}: not in format version {version}, the latest that this memlint reads")
    return data
