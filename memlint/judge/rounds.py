"""Puts the open questions to a judge: through its command, or through a folder."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from memlint.judge.asking import Batch
from memlint.judge.command import Runner
from memlint.judge.hearing import Hearing, open_hearings
from memlint.judge.presets import ROOM, find_program
from memlint.judge.team import update_committed
from memlint.judge.verdicts import read_record
from memlint.model import Environment, Judge, MemlintError, Question
from memlint.storage.files import inside, names_in, read_text, real
from memlint.storage.state import make_private, write_atomically
from memlint.stores.verdict_files import state_path
from memlint.text import count

QUESTION, ANSWER = ".question.md", ".answer.json"
MOST_FAILURES = 2  # in a row, before a command is given up on

Notify = Callable[[str], None]


def list_questions(hearings: Sequence[Hearing], room: int, verb: str, notify: Notify) -> list[tuple[Hearing, Question]]:
    """Also says how much they come to, before any of it leaves."""
    asked: list[tuple[Hearing, Question]] = []
    for hearing in hearings:
        project = hearing.project
        if any(read_record(state_path(store.source, project.env)).is_damaged for store in project.stores):
            notify(f"no judge is asked about {project.root}, since the answers could not be stored")
        else:
            asked += ((hearing, question) for question in hearing.list_questions(room))
    size = sum(len(question.prompt.encode()) for _, question in asked)
    if asked:
        notify(f"{verb} {count(len(asked), 'question')} of {size / 1000:,.0f} KB in all, with secrets masked")
    else:
        notify("no note is due for the judge, so there is nothing to ask")
    return asked


def report_losses(dropped: int, unanswered: int, notify: Notify) -> None:
    if dropped:
        notify(f"dropped {count(dropped, 'verdict')} that did not quote the files under review")
    if unanswered:
        notify(f"{count(unanswered, 'question')} got no answer; the offline findings stand")


def ask_command(hearings: Sequence[Hearing], judge: Judge, env: Environment, notify: Notify) -> None:
    """Each answer is stored as it comes, so an interrupted run keeps them."""
    program = find_program(judge.command)
    asked = list_questions(hearings, program.room, "sending the judge", notify)
    runner = Runner(program, judge.timeout, env)
    pool = ThreadPoolExecutor(judge.jobs or program.jobs)
    failures = answered = dropped = 0
    with runner.stopped_by_signals():
        try:
            numbers = {pool.submit(runner.ask, question.prompt): number for number, (_, question) in enumerate(asked)}
            for future in as_completed(numbers):
                if future.cancelled():
                    continue
                hearing, question = asked[numbers[future]]
                try:
                    dropped += hearing.take_answer(question, future.result())
                except (MemlintError, OSError) as error:
                    notify(f"the judge failed on question {numbers[future] + 1} of {len(asked)}: {error}")
                    failures += 1
                    if failures == MOST_FAILURES:
                        for waiting in numbers:
                            waiting.cancel()
                else:
                    failures, answered = 0, answered + 1
                    notify(f"the judge has answered {answered} of {len(asked)}")
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            runner.stop()
            pool.shutdown()
    report_losses(dropped, len(asked) - answered, notify)


def export_questions(hearings: Sequence[Hearing], folder: Path, notify: Notify) -> None:
    if any(inside(real(folder), store.source.path) for hearing in hearings for store in hearing.project.stores):
        raise MemlintError(f"{folder} lies in a store, where the agent would take the questions for notes")
    asked = list_questions(hearings, ROOM, "exporting", notify)
    for _, question in asked:
        write_atomically(make_private(folder) / f"{question.id}{QUESTION}", question.prompt.encode(), durable=False)
    if asked:
        notify(f"answer each ID{QUESTION} in ID{ANSWER} beside it, then pass --read-answers {folder}")


def read_answers(hearings: Sequence[Hearing], folder: Path, notify: Notify) -> None:
    ids = sorted(name.removesuffix(QUESTION) for name in names_in(folder) if name.endswith(QUESTION))
    questions = [Question(name, read_text(folder / f"{name}{QUESTION}")) for name in ids]
    asked = [(hearing, question) for question in questions for hearing in hearings if hearing.concerns(question)]
    if not asked:
        notify(f"there is no question on these notes in {folder}; --export-questions writes them")
    dropped = unanswered = 0
    for hearing, question in asked:
        try:
            if not (answer := read_text(folder / f"{question.id}{ANSWER}")):
                raise MemlintError(f"there is no {question.id}{ANSWER}")
            dropped += hearing.take_answer(question, answer)
        except MemlintError as error:
            notify(f"the judge failed on {question.id}{QUESTION}: {error}")
            unanswered += 1
    report_losses(dropped, unanswered, notify)


def hold_round(batches: Sequence[Batch], judge: Judge, notify: Notify) -> None:
    if not batches:
        return
    env = batches[0][0].env
    if judge.command:
        find_program(judge.command)  # a mistyped name must not cost the stored verdicts
    if judge.forget:
        for store in (store for _, stores, _ in batches for store in stores):
            state_path(store.source, env).unlink(missing_ok=True)
    hearings = [hearing for batch in batches for hearing in open_hearings(*batch)]
    if judge.command:
        ask_command(hearings, judge, env, notify)
    elif judge.export_questions:
        export_questions(hearings, env.cwd / judge.export_questions, notify)
    elif judge.read_answers:
        read_answers(hearings, env.cwd / judge.read_answers, notify)
    if judge.update_committed:
        update_committed([hearing for batch in batches for hearing in open_hearings(*batch)], env, notify)
