"""A few names tell memory from any other file. Every write of a session pays for what this imports."""

import os
from pathlib import Path

from memlint.agents.claude import auto_store
from memlint.agents.names import INDEX, MARKER_FILES
from memlint.model import Environment
from memlint.storage.files import inside, real


def may_be_memory(file: Path, env: Environment) -> bool:
    """The answer errs towards yes, since the search for the session's stores has the last word."""
    target = real(file)
    if file.name in MARKER_FILES or "/.claude/rules/" in file.as_posix():
        return True
    if any("memor" in folder.name.lower() or os.path.lexists(folder / INDEX) for folder in target.parents):
        return True
    return inside(target, auto_store(real(env.cwd), env)[0])
