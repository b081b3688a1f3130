"""A round puts the open questions to a judge, through its command or through a folder.

It may end by writing the verdicts that a team commits, so that CI and colleagues need no model.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from memlint.judge.answers import is_about, take_answer
from memlint.judge.command import JudgeRunner, find_program
from memlint.judge.project import JudgedFile, JudgedProject
from memlint.judge.questions import ROOM, plan_questions
from memlint.judge.verdicts import FileVerdicts, StoredVerdict, read_committed, read_record, write_record
from memlint.model import Environment, Judge, MemlintError, Question
from memlint.storage.files import inside, names_in, read_text, real
from memlint.storage.state import make_private, write_atomically
from memlint.stores.verdict_files import COMMITTED
from memlint.text import count

QUESTION, ANSWER = ".question.md", ".answer.json"
MOST_FAILURES = 2  # in a row, before a command is given up on

Notify = Callable[[str], None]
Asked = list[tuple[JudgedProject, Question]]

READABLE_BY_ALL = 0o644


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


def share_verdict(project: JudgedProject, verdict: StoredVerdict) -> StoredVerdict | None:
    """A verdict is shared without its text and its private places, unless it has lapsed or rests on a private file."""
    located = {place: project.locate(place) for place in (verdict.own, verdict.other, *verdict.also)}
    standing = {place for place, location in located.items() if location and location.path in project.shared}
    places = [place for place in (verdict.own, *verdict.also) if place in standing]
    if not places or (verdict.other and verdict.other not in standing):
        return None
    return replace(verdict.without_text(), own=places[0], also=tuple(places[1:]))


def share_file(project: JudgedProject, file: JudgedFile) -> FileVerdicts:
    """Only what bears on the file as it is today is shared."""
    stored = project.record.of(file.name)
    keys = {paragraph.key for paragraph in file.paragraphs}
    keys |= {one.key for one in project.suspicions if one.file is file}
    return FileVerdicts(
        seen=stored.seen & keys,
        verdicts=[shared for verdict in stored.verdicts if (shared := share_verdict(project, verdict))],
        rulings={key: is_real for key, is_real in stored.rulings.items() if key in keys},
    )


def is_to_be_shared(project: JudgedProject) -> bool:
    """An audit writes only into the working folder's project, and any that was named."""
    is_meant = project.env.cwd.is_relative_to(project.root) or any(store.source.named for store in project.stores)
    return is_meant and any(file.doc.path in project.shared for file in project.memory)


def update_committed(projects: Sequence[JudgedProject], notify: Notify) -> None:
    if not (projects := list(filter(is_to_be_shared, projects))):
        raise MemlintError("--update-verdicts found no committed memory in this project")
    for project in projects:
        path = project.root / COMMITTED
        files = (file for file in project.files.values() if file.doc.path in project.shared)
        entries = read_committed(path).files
        entries = {name: entry for name, entry in entries.items() if os.path.lexists(project.root / name)}
        entries |= {file.name: share_file(project, file) for file in files}
        entries = {name: entry for name, entry in entries.items() if entry != FileVerdicts()}
        write_record(path, replace(project.record, files=entries), READABLE_BY_ALL)
        verdicts = sum(len(entry.verdicts) + len(entry.rulings) for entry in entries.values())
        notify(f"{path} holds {count(verdicts, 'verdict')} and no note text; commit it")
