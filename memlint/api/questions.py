"""For a caller that is itself the judge: take the open questions, and hand in an answer to each."""

from typing import Unpack

from memlint.api.options import Options, Paths
from memlint.api.project import open_project, require_memory
from memlint.engine.linter import parse_stores, prepare, run_rules
from memlint.judge.answers import is_about, take_answer
from memlint.judge.command import ROOM
from memlint.judge.project import JudgedProject, group_projects
from memlint.judge.questions import plan_questions
from memlint.model import MemlintError, Question


def find_projects(paths: Paths, options: Options) -> list[JudgedProject]:
    project = open_project(options)
    linter = prepare(project.settings, project.env)
    stores = parse_stores(linter, require_memory(project.stores(paths)))
    return group_projects(linter, stores, run_rules(linter, stores))


def list_questions(paths: Paths = (), *, room: int = ROOM, **options: Unpack[Options]) -> list[Question]:
    """What no judge has read yet, with secrets masked. A question puts about `room` characters under review."""
    return [question for project in find_projects(paths, options) for question in plan_questions(project, room)]


def answer_question(question: Question, answer: str, paths: Paths = (), **options: Unpack[Options]) -> int:
    """Store the verdicts in an answer, for every later check. Returns how many were dropped for a false quotation."""
    projects = [project for project in find_projects(paths, options) if is_about(project, question)]
    if not projects:
        raise MemlintError(f"the notes of question {question.id} have changed; take the questions again")
    return sum(take_answer(project, question, answer) for project in projects)
