"""How a judge is to be asked."""

from pathlib import Path
from typing import NamedTuple


class Judge(NamedTuple):
    """Give one of the first three."""

    command: str = ""
    export_questions: Path | None = None
    read_answers: Path | None = None
    timeout: int = 300  # seconds for each question
