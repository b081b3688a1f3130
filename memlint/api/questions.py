"""For a caller that is itself the judge: take the open questions, and hand in an answer to each."""

from typing import Unpack

from memlint.api.options import Options, Paths
from memlint.api.project import open_project, require_memory
from memlint.engine.linter import parse_stores, prepare, run_rules
from memlint.judge.hearing import Hearing, open_hearings
from memlint.judge.presets import ROOM
from memlint.model import MemlintError, Question


def find_hearings(paths: Paths, options: Options) -> list[Hearing]:
    project = open_project(options)
    linter = prepare(project.settings, project.env)
    stores = parse_stores(linter, require_memory(project.stores(paths)))
    return open_hearings(linter, stores, run_rules(linter, stores))


def list_questions(paths: Paths = (), *, room: int = ROOM, **options: Unpack[Options]) -> list[Question]:
    """What no judge has read yet, with secrets masked. A question puts about `room` characters under review."""
    return [question for hearing in find_hearings(paths, options) for question in hearing.list_questions(room)]


def answer_question(question: Question, answer: str, paths: Paths = (), **options: Unpack[Options]) -> int:
    """Store the verdicts in an answer, for every later check. Returns how many were dropped for a false quotation."""
    hearings = [hearing for hearing in find_hearings(paths, options) if hearing.concerns(question)]
    if not hearings:
        raise MemlintError(f"the notes of question {question.id} have changed; take the questions again")
    return sum(hearing.take_answer(question, answer) for hearing in hearings)
