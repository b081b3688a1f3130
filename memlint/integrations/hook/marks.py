"""Remembers who has been told what.

Each thing told is an empty file with a hashed name. Creating it is atomic, so of two hooks that run side by side
(the plugin's and the settings') only one speaks.
"""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime, time
from hashlib import sha256
from pathlib import Path

from memlint.model import Environment, Finding, Location
from memlint.storage.files import names_in
from memlint.storage.state import cache_folder, make_private

FOLDER = "told-v1"
KEPT_DAYS = 35  # longer than the time between two scheduled audits
USER, NEWS = "\0user", "\0news"  # the listeners that outlast a session


def prefix(*parts: object) -> str:
    return "".join(sha256(str(part).encode(errors="replace")).hexdigest()[:16] + "-" for part in parts)


def name_finding(listener: str, finding: Finding) -> str:
    return prefix(listener, finding.location.path, finding.fingerprint)


def midnight(env: Environment) -> float:
    return datetime.combine(env.today, time()).timestamp()


def is_first(env: Environment, name: str) -> bool:
    """Sets a mark. Where none can be kept, it is better to repeat a finding than to withhold it."""
    try:
        path = make_private(cache_folder(env) / FOLDER) / name
    except OSError:
        return True
    try:
        path.touch(0o600, exist_ok=False)
        os.utime(path, (midnight(env), midnight(env)))
    except OSError as error:
        return not isinstance(error, FileExistsError)
    return True


def take_untold(env: Environment, listener: str, findings: Iterable[Finding]) -> list[Finding]:
    """The findings that are new to a listener; from now on they are not."""
    return [finding for finding in findings if not listener or is_first(env, name_finding(listener, finding))]


def take_uncounted(env: Environment, listener: str, findings: Iterable[Finding]) -> list[Finding]:
    """Those that no summary has counted yet. A finding that was only counted is still to be told."""
    names = ((finding, prefix(listener, "counted", finding.store, finding.fingerprint)) for finding in findings)
    return [finding for finding, name in names if not listener or is_first(env, name)]


def is_untold_passage(env: Environment, listener: str, written: Path, passage: Location) -> bool:
    """Each is told once for a file, however often the listener goes on to edit that."""
    return not listener or is_first(env, prefix(listener, "passage", written, passage.path, passage.text))


def is_new_version(env: Environment, listener: str, path: Path) -> bool:
    """Whether the file was saved again since the listener's last write to it was checked."""
    return not listener or is_first(env, prefix(listener, "version", path, path.stat().st_mtime_ns))


def forget(env: Environment, start: str, keep: Collection[str] = ()) -> None:
    folder = cache_folder(env) / FOLDER
    for name in names_in(folder):
        if name.startswith(start) and name not in keep:
            with suppress(OSError):
                os.unlink(folder / name)


def forget_old(env: Environment) -> None:
    folder, oldest = cache_folder(env) / FOLDER, midnight(env) - KEPT_DAYS * 86_400
    for name in names_in(folder):
        with suppress(OSError):
            if os.stat(folder / name).st_mtime < oldest:
                os.unlink(folder / name)
