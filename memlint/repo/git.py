"""Runs git, read-only and offline."""

import os
from pathlib import Path

from memlint.model import Environment, MemlintError

# A commit hook inherits these, and they would make git read the wrong repository anywhere else.
REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_PREFIX")
QUIET = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
TIMEOUT = 120
CONFIG = ("core.quotePath=false", "core.fsmonitor=false", "log.showSignature=false", "protocol.allow=never")


def git(root: Path, env: Environment, *args: str, stdin: str = "") -> str | None:
    """What git prints, or None when it is not installed or refuses."""
    import subprocess

    variables = {key: value for key, value in env.variables.items() if key not in REPOSITORY_VARIABLES}
    command = ["git", *(word for setting in CONFIG for word in ("-c", setting)), *args]
    try:
        done = subprocess.run(
            command, cwd=root, env=variables | QUIET, input=os.fsencode(stdin), capture_output=True, timeout=TIMEOUT
        )
    except subprocess.TimeoutExpired:
        raise MemlintError(f"`git {args[0]}` in {root} gave no answer in {TIMEOUT} seconds") from None
    except OSError:
        return None
    # Status 1 is how git's search commands say that nothing matched.
    return done.stdout.decode(errors="surrogateescape") if done.returncode in (0, 1) else None


def checkout_root(path: Path) -> Path | None:
    """The nearest folder at or above `path` that has a `.git`."""
    return next((folder for folder in (path, *path.parents) if os.path.lexists(os.path.join(folder, ".git"))), None)
