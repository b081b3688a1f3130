"""The hook remembers who has been told what.

Each thing told is an empty file with a hashed name. Creating it is atomic, so of two hooks that run side by side
(the plugin's and the settings') only one speaks.
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

from memlint.model import Environment, Finding
from memlint.storage.files import names_in
from memlint.storage.state import cache_folder, make_private

FOLDER = "told-v1"
KEPT_SECONDS = 35 * 86_400  # This is longer than the time between two scheduled audits.
USER, NEWS = "\0user", "\0news"  # These listeners outlast a session.


def name_mark(*parts: object) -> str:
    return "".join(sha256(str(part).encode(errors="replace")).hexdigest()[:16] + "-" for part in parts)


def is_first(env: Environment, listener: str, *what: object) -> bool:
    """This sets a mark. With no listener, or where none can be kept, a finding is repeated rather than withheld."""
    with suppress(OSError):
        path = make_private(cache_folder(env) / FOLDER) / name_mark(listener, *what)
        try:
            path.touch(0o600, exist_ok=not listener)
        except FileExistsError:
            return False
    return True


def take_untold(env: Environment, listener: str, findings: Iterable[Finding]) -> list[Finding]:
    """These findings are new to the listener, and from now on they are not."""
    return [finding for finding in findings if is_first(env, listener, finding.path, finding.fingerprint)]


def forget(env: Environment, listener: str) -> None:
    """The listener's marks are removed, and so are the old ones of any other."""
    folder, prefix = cache_folder(env) / FOLDER, name_mark(listener)
    for name in names_in(folder):
        with suppress(OSError):
            if name.startswith(prefix) or os.stat(folder / name).st_mtime < time.time() - KEPT_SECONDS:
                os.unlink(folder / name)
