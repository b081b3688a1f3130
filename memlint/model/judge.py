"""How a judge is to be asked."""

from pathlib import Path
from typing import NamedTuple


class Judge(NamedTuple):
    """Give at most one of the first three."""

    command: str = ""  # a preset, or a line for the shell
    export_questions: Path | None = None
    read_answers: Path | None = None
    timeout: int = 600  # seconds for each question
    jobs: int = 0  # questions at a time; 0 for what suits the judge
    forget: bool = False  # first drop the user's stored verdicts on these stores
    update_committed: bool = False  # last, write the file of verdicts that a team commits
    ignore_dismissals: bool = False  # a baseline must also hold where nobody has dismissed a finding


class Question(NamedTuple):
    id: str
    prompt: str  # says how to answer
