"""Finds the programs that memlint runs. A repository that is being checked must not be able to supply one."""

import os
import sys
from collections.abc import Mapping

# A batch file comes after any real program, because a shell would read its arguments.
WINDOWS_ENDINGS = (".exe", ".cmd", ".bat", "")
ENDINGS = WINDOWS_ENDINGS if sys.platform == "win32" else ("",)
# With this variable, the Windows shell does not look for a program in the working folder either.
SHELL_VARIABLES = {"NoDefaultCurrentDirectoryInExePath": "1"}


def program_path(name: str, variables: Mapping[str, str]) -> str | None:
    """A bare name is sought in the absolute folders of PATH alone. A name with a folder in it is taken as it is.

    `subprocess` and `shutil.which` look in the working folder too: first of all on Windows, and elsewhere when PATH has
    an empty or relative entry.
    """
    if os.path.dirname(name):
        return name
    folders = [folder for folder in os.get_exec_path(variables) if os.path.isabs(folder)]
    paths = (os.path.join(folder, name + ending) for ending in ENDINGS for folder in folders)
    return next((path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)), None)
