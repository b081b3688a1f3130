"""A round puts the open questions to a judge, through its command or through a folder."""

from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from functools import partial
from pathlib import Path

from memlint.judge.answers import is_about, take_answer
from memlint.judge.command import JudgeRunner, find_program
from memlint.judge.project import JudgedProject
from memlint.judge.questions import ROOM, plan_questions
from memlint.judge.verdicts import read_record
from memlint.model import Environment, Judge, MemlintError, Question
from memlint.storage.files import inside, names_in, read_text, real
from memlint.storage.state import make_private, write_atomically
from memlint.text import count

QUESTION, ANSWER = ".question.md", ".answer.json"
MOST_FAILURES = 2  # in a row, before a command is given up on

Notify = Callable[[str], None]
Asked = list[tuple[JudgedProject, Question]]


def announce_questions(projects: Sequence[JudgedProject], room: int, verb: str, notify: Notify) -> Asked:
    """The user is told how much the questions come to, before any of it leaves."""
    asked: Asked = []
    for project in projects:
        if any(read_record(path).is_damaged for path in project.state_paths):
            notify(f"no judge is asked about {project.root}, since the answers could not be stored")
        else:
            asked += ((project, question) for question in plan_questions(project, room))
    size = sum(len(question.prompt.encode()) for _, question in asked)
    amount = f"{verb} {count(len(asked), 'question')} of {size / 1000:,.0f} KB in all, with secrets masked"
    notify(amount if asked else "no note is due for the judge, so there is nothing to ask")
    return asked


def receive(project: JudgedProject, question: Question, get_answer: Callable[[], str], notify: Notify) -> bool:
    """The result is false if there was no answer to store."""
    try:
        for refusal in take_answer(project, question, get_answer()):
            notify(f"question {question.id}: {refusal}")
    except (MemlintError, OSError) as error:
        notify(f"the judge failed on question {question.id}: {error}")
        return False
    return True


def ask_command(projects: Sequence[JudgedProject], runner: JudgeRunner, jobs: int, notify: Notify) -> int:
    """Each answer is stored as it comes, so an interrupted run keeps them. The result counts those that are missing."""
    asked = announce_questions(projects, runner.program.room, "sending the judge", notify)
    failures = answered = 0
    with runner.open_pool(jobs) as pool:
        futures = {pool.submit(runner.ask, question.prompt): (project, question) for project, question in asked}
        for future in (future for future in as_completed(futures) if not future.cancelled()):
            if receive(*futures[future], future.result, notify):
                failures, answered = 0, answered + 1
                notify(f"the judge has answered {answered} of {len(asked)}")
            elif (failures := failures + 1) == MOST_FAILURES:
                for waiting in futures:
                    waiting.cancel()
    return len(asked) - answered


def export_questions(projects: Sequence[JudgedProject], folder: Path, notify: Notify) -> None:
    if any(inside(real(folder), store.source.path) for project in projects for store in project.stores):
        raise MemlintError(f"{folder} lies in a store, where the agent would take the questions for notes")
    asked = announce_questions(projects, ROOM, "exporting", notify)
    for _, question in asked:
        write_atomically(make_private(folder) / f"{question.id}{QUESTION}", question.prompt.encode(), durable=False)
    if asked:
        notify(f"answer each ID{QUESTION} in ID{ANSWER} beside it, then pass --read-answers {folder}")


def read_answers(projects: Sequence[JudgedProject], folder: Path, notify: Notify) -> int:
    """The result counts the answers that are missing."""
    ids = sorted(name.removesuffix(QUESTION) for name in names_in(folder) if name.endswith(QUESTION))
    questions = [Question(name, read_text(folder / f"{name}{QUESTION}")) for name in ids]
    asked = [(project, question) for question in questions for project in projects if is_about(project, question)]
    if not asked:
        notify(f"there is no question on these notes in {folder}; --export-questions writes them")
    readers = (partial(read_text, folder / f"{question.id}{ANSWER}") for _, question in asked)
    return sum(not receive(*pair, read, notify) for pair, read in zip(asked, readers, strict=True))


def hold_round(projects: Sequence[JudgedProject], judge: Judge, env: Environment, notify: Notify) -> None:
    program = find_program(judge.command)  # A mistyped name must fail before it costs the stored verdicts.
    for path in (path for project in projects for path in project.state_paths if judge.forget):
        path.unlink(missing_ok=True)
    unanswered = 0
    if judge.command:
        unanswered = ask_command(projects, JudgeRunner(program, judge.timeout, env), judge.jobs, notify)
    elif judge.export_questions:
        export_questions(projects, env.cwd / judge.export_questions, notify)
    elif judge.read_answers:
        unanswered = read_answers(projects, env.cwd / judge.read_answers, notify)
    if unanswered:
        notify(f"{count(unanswered, 'question')} got no answer; the offline findings stand")
