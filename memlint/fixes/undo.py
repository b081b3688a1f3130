"""Takes a change back: byte for byte, or line by line where memlint has changed the same file again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from memlint.fixes import journal
from memlint.fixes.disk import State, Step, carry_out, holds, state_of
from memlint.fixes.edits import Edit, closed, edited
from memlint.fixes.journal import Record
from memlint.fixes.writer import edited_since, steps_back, take_back, write_steps
from memlint.model import Environment, MemlintError
from memlint.storage.state import locked


def line_changes(base: Sequence[str], other: Sequence[str]) -> tuple[set[int], dict[int, Sequence[str]]]:
    """The lines of `base` that `other` lacks, and the lines that it has instead, by the position before which."""
    dropped: set[int] = set()
    added: dict[int, Sequence[str]] = {}
    for tag, start, end, first, last in SequenceMatcher(None, base, other, autojunk=False).get_opcodes():
        if tag != "equal":
            dropped.update(range(start, end))
            added[start] = other[first:last]
    return dropped, added


def merged_lines(base: str, one: str, other: str, history: str) -> str | None:
    """`base` with the changes of both texts; None if both change one line.

    Lines that both add at one place go in the order in which they stood in `history`.
    """
    lines, ones, others = (closed(text).splitlines(keepends=True) for text in (base, one, other))
    dropped, added = line_changes(lines, ones)
    also_dropped, also_added = line_changes(lines, others)
    if dropped & also_dropped:
        return None
    there_already = {line for run in added.values() for line in run if line.strip()}
    merged: list[str] = []
    for position in range(len(lines) + 1):
        runs = [added.get(position, ()), [line for line in also_added.get(position, ()) if line not in there_already]]
        for run in sorted(filter(None, runs), key=lambda run: history.find(run[0])):
            merged += run
        if position < len(lines) and position not in dropped | also_dropped:
            merged.append(lines[position])
    return edited(one, [Edit(Path(), 0, len(closed(one)), "".join(merged))])


def steps_on(env: Environment, path: Path) -> Iterator[tuple[Record, Step]]:
    """All that memlint has done to a file, latest first."""
    for record in journal.records(env, None, ("done", "undone", "reverting")):
        for position, file in enumerate(record.files):
            if file["path"] == str(path):
                with suppress(MemlintError):
                    yield record, journal.step_at(record, position)


def step_around_later_changes(env: Environment, record: Record, step: Step) -> Step:
    history = list(steps_on(env, step.path))
    later = [other for other, made in history if other.number > record.number and holds(step.path, made.new)]
    if not later:
        raise MemlintError(
            f"{step.path} was edited after that change, so nothing was undone.\n"
            f"`memlint undo {record.number} --removed-only` brings back only the notes that it removed; "
            f"every old text is in {record.folder}"
        )
    now = state_of(step.path)
    if now and step.old and step.new:
        old_texts = "".join(made.old.text for _, made in reversed(history) if made.old)
        text = merged_lines(step.new.text, now.text, step.old.text, old_texts)
        if text is not None:
            return Step(step.path, now, State(text.encode(errors="surrogateescape"), now.mode, now.times))
    in_the_way = next((other for other, _ in history if other.status == "done"), later[0])
    raise MemlintError(
        f"a later change rewrote the same lines of {step.path}, so nothing was undone; "
        f"run `memlint undo {in_the_way.number}` first"
    )


def plan_undo(env: Environment, record: Record, removed_only: bool = False) -> list[Step]:
    """`removed_only` brings back the files that the change removed, and touches no other."""
    if removed_only:
        return steps_back([journal.step_at(record, position) for position in journal.removals_of(record)])
    steps = journal.steps_of(record)
    edited_files = edited_since(steps)
    planned = []
    for step in reversed(steps):
        if step.path in edited_files:
            planned.append(step_around_later_changes(env, record, step))
        else:
            planned += steps_back([step])
    return planned


def undo_change(env: Environment, record: Record, removed_only: bool = False) -> list[Step]:
    with locked(journal.journal_folder(env)):
        steps = plan_undo(env, record, removed_only)
        if removed_only:
            carry_out(steps, record.folder.name)
        elif edited_since(journal.steps_of(record)):
            # The merged texts are in no record yet, and a kill must be recoverable here too.
            journal.mark(write_steps(env, f"undo {record.number}", record.homes, steps), "reverting")
            journal.mark(record, "undone")
        else:
            take_back(journal.mark(record, "undoing"), "undone")
    return steps
