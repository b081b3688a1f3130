"""The second opinion, for `check` and `audit`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from memlint.model import Finding, Judge, MemlintError, ParsedStore
from memlint.report.terminal import count

if TYPE_CHECKING:
    from memlint.engine.linter import Linter
    from memlint.judge.opinion import Opinion
    from memlint.judge.questions import Question

QUESTION, ANSWER = "{}.question.md", "{}.answer.json"
MOST_FAILURES = 2  # in a row, before a command is given up on

Batch = tuple["Linter", Sequence[ParsedStore], Sequence[Finding]]


def export(folder: Path, asked: Sequence[tuple["Opinion", "Question"]], notify: Callable[[str], None]) -> None:
    from memlint.storage.files import inside, real
    from memlint.storage.state import make_private, write_atomically

    if any(inside(real(folder), opinion.store.source.path) for opinion, _ in asked):
        raise MemlintError(f"{folder} lies in a store, where the agent would take the questions for notes")
    for _, question in asked:
        path = make_private(folder) / QUESTION.format(question.id)
        write_atomically(path, question.prompt.encode(errors="replace"), durable=False)
    notify(f"answer each {QUESTION.format('ID')} in {ANSWER.format('ID')} beside it, then pass --read-answers {folder}")


def answer_to(question: "Question", opinion: "Opinion", judge: Judge) -> str:
    from memlint.judge.command import ask
    from memlint.storage.files import read_text

    env = opinion.linter.env
    if judge.command:
        return ask(judge.command, question.prompt, judge.timeout, env)
    if not (text := read_text(env.cwd / (judge.read_answers or "") / ANSWER.format(question.id))):
        raise MemlintError(
            f"there is no {ANSWER.format(question.id)}; if a note has changed, export the questions again"
        )
    return text


def gather(asked: Sequence[tuple["Opinion", "Question"]], judge: Judge, notify: Callable[[str], None]) -> None:
    from memlint.judge.answers import read_answer

    failures = answered = dropped = 0
    for number, (opinion, question) in enumerate(asked, 1):
        try:
            text = answer_to(question, opinion, judge)
            answer = read_answer(text, question, opinion.linter.languages.secret_labels)
        except MemlintError as error:
            notify(f"the judge failed on question {number} of {len(asked)}: {error}")
            failures += 1
            if judge.command and failures >= MOST_FAILURES:
                break
            continue
        opinion.take(question, answer)
        failures, answered, dropped = 0, answered + 1, dropped + answer.dropped
    if dropped:
        notify(f"dropped {count(dropped, 'verdict')} that did not quote the files under review")
    if answered < len(asked):
        notify(f"{count(len(asked) - answered, 'question')} got no answer; the offline findings stand")


def with_verdicts(batches: Sequence[Batch], judge: Judge | None, notify: Callable[[str], None]) -> list[list[Finding]]:
    """The findings of each batch, with the judge's."""
    if not judge:
        return [list(found) for _, _, found in batches]
    from memlint.judge.opinion import Opinion

    opinions = [
        [Opinion(linter, s, [one for one in found if one.store == s.source.path], judge.command) for s in stores]
        for linter, stores, found in batches
    ]
    asked = [(opinion, question) for batch in opinions for opinion in batch for question in opinion.open]
    size = sum(len(question.prompt.encode(errors="replace")) for _, question in asked)
    amount = f"{count(len(asked), 'question')} of {size / 1000:,.0f} KB in all, with secrets masked"
    if not asked:
        notify("the judge has seen all of these notes as they are, so there is nothing to ask")
    elif judge.export_questions:
        notify(f"exporting {amount}")
        export(batches[0][0].env.cwd / judge.export_questions, asked, notify)
    else:
        if judge.command:
            notify(f"sending the judge {amount}")
        gather(asked, judge, notify)
    return [[one for opinion in batch for one in opinion.findings()] for batch in opinions]
