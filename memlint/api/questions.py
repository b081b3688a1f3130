"""A caller that is itself the judge takes the open questions, and hands in an answer to each."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack

from memlint.api.options import Options, Paths, notifier
from memlint.api.project import open_project, require_memory
from memlint.engine.linter import prepare, run_rules
from memlint.judge.answers import is_about, take_answer
from memlint.judge.project import JudgedProject, group_projects
from memlint.judge.questions import ROOM, plan_questions
from memlint.model import MemlintError, Question


@contextmanager
def open_projects(paths: Paths, options: Options) -> Iterator[list[JudgedProject]]:
    project = open_project(options)
    linter = prepare(project.settings, project.env)
    stores = linter.library.open(require_memory(project.stores(paths)))
    yield group_projects(linter, stores, run_rules(linter, stores))
    linter.library.save()


def list_questions(paths: Paths = (), *, room: int = ROOM, **options: Unpack[Options]) -> list[Question]:
    """The questions hold what no judge has read yet, with secrets masked. Each has at most `room` bytes."""
    with open_projects(paths, options) as projects:
        return [question for project in projects for question in plan_questions(project, room)]


def answer_question(question: Question, answer: str, paths: Paths = (), **options: Unpack[Options]) -> int:
    """The answer is stored for every later check. The result counts what was dropped, and `notify` gets each reason."""
    with open_projects(paths, options) as found:
        projects = [project for project in found if is_about(project, question)]
        if not projects:
            raise MemlintError(f"the notes of question {question.id} have changed; take the questions again")
        refusals = [refusal for project in projects for refusal in take_answer(project, question, answer)]
    for refusal in refusals:
        notifier(options)(refusal)
    return len(refusals)
