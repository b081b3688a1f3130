"""What every format is told about where its output goes."""

from pathlib import Path
from typing import NamedTuple


class View(NamedTuple):
    cwd: Path
    root: Path  # of the repository, or the working folder outside one
    colour: bool = False
    command_for_all: str = ""  # with one, a long report is cut short and names it
