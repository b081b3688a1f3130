"""The record of every change: a numbered folder with a plain copy of each file as it was and as it became.

The name of the folder's JSON file is the change's status, since a rename needs no room on a full disk.
"""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, NotRequired, TypedDict

import msgspec

from memlint.fixes.disk import State, Step, sync_folder
from memlint.model import Environment, MemlintError
from memlint.storage.files import names_in
from memlint.storage.state import make_private, read_versioned, state_folder, write_atomically

VERSION = 1
# "reverting" is the record of an undo that had to keep later changes; "cancelled" is a change that never took place.
STATUSES = ("started", "done", "undoing", "undone", "reverting", "cancelled")
Side = Literal["before", "after"]
SIDES: tuple[Side, Side] = ("before", "after")


class Copy(TypedDict):
    mode: int | None
    times: tuple[int, int] | None
    sha256: NotRequired[str]  # the first release wrote none


class File(TypedDict):
    path: str
    before: Copy | None  # None where there was no file
    after: Copy | None


class Stored(TypedDict):
    day: str
    title: str
    homes: list[str]
    files: list[File]


class Record(NamedTuple):
    folder: Path
    status: str
    day: str
    title: str
    homes: frozenset[str]  # the projects and stores that it belongs to
    files: Sequence[File]

    @property
    def number(self) -> int:
        return int(self.folder.name)

    def copies(self) -> list[tuple[int, Side]]:
        return [(position, side) for position, file in enumerate(self.files) for side in SIDES if file[side]]

    def copy_path(self, position: int, side: Side) -> Path:
        return self.folder / f"{position}.{side}"


def journal_folder(env: Environment) -> Path:
    return state_folder(env) / "journal"


def numbers(env: Environment) -> list[int]:
    return sorted(int(name) for name in names_in(journal_folder(env)) if name.isdecimal())


def write_copy(record: Record, position: int, side: Side, state: State) -> None:
    write_atomically(record.copy_path(position, side), state.data)
    record.files[position][side] = Copy(mode=state.mode, times=state.times, sha256=sha256(state.data).hexdigest())


def save(record: Record) -> None:
    stored = Stored(day=record.day, title=record.title, homes=sorted(record.homes), files=list(record.files))
    text = json.dumps({"version": VERSION, **stored}, indent=1)
    write_atomically(record.folder / f"{record.status}.json", text.encode())


def write_record(env: Environment, title: str, homes: frozenset[str], steps: Sequence[Step]) -> Record:
    folder = journal_folder(env) / str(max(numbers(env), default=0) + 1)
    files = [File(path=str(step.path), before=None, after=None) for step in steps]
    record = Record(folder, "started", env.today.isoformat(), title, homes, files)
    try:
        make_private(folder)
        for position, step in enumerate(steps):
            for side, state in zip(SIDES, (step.old, step.new), strict=True):
                if state:
                    write_copy(record, position, side, state)
        save(record)
        sync_folder(folder)
        sync_folder(folder.parent)
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise MemlintError(f"cannot write the journal in {folder.parent}, so nothing was changed: {error}") from None
    return record


def mark(record: Record, status: str) -> Record:
    os.replace(record.folder / f"{record.status}.json", record.folder / f"{status}.json")
    return record._replace(status=status)


def record_paths(env: Environment, statuses: Sequence[str]) -> Iterator[Path]:
    for number in reversed(numbers(env)):
        paths = (journal_folder(env) / str(number) / f"{status}.json" for status in statuses)
        yield from filter(Path.exists, paths)


def read_record(path: Path) -> Record | None:
    """None for a damaged one, which must not stand in the way of the others."""
    try:
        stored = msgspec.convert(read_versioned(path, VERSION), Stored)
    except (MemlintError, OSError, msgspec.ValidationError):
        return None
    return Record(path.parent, path.stem, stored["day"], stored["title"], frozenset(stored["homes"]), stored["files"])


def records(env: Environment, homes: frozenset[str] | None, statuses: Sequence[str]) -> Iterator[Record]:
    """The changes of some projects and stores, or of all, latest first."""
    readable = filter(None, map(read_record, record_paths(env, statuses)))
    return (record for record in readable if homes is None or record.homes & homes)


def damaged_records(env: Environment, statuses: Sequence[str]) -> list[Path]:
    return [path for path in record_paths(env, statuses) if not read_record(path)]


def read_copy(record: Record, position: int, side: Side) -> State | None:
    file = record.files[position]
    copy, path = file[side], record.copy_path(position, side)
    if not copy:
        return None
    if path.exists():
        data = path.read_bytes()
        # Without a hash, the one sign of damage is that a removed note has come out empty.
        is_whole = copy["sha256"] == sha256(data).hexdigest() if "sha256" in copy else data or file["after"]
        if is_whole:
            return State(data, copy["mode"], copy["times"])
    raise MemlintError(f"the journal's copy of {file['path']} is damaged, so nothing was changed: {path}")


def step_at(record: Record, position: int) -> Step:
    before, after = (read_copy(record, position, side) for side in SIDES)
    return Step(Path(record.files[position]["path"]), before, after)


def steps_of(record: Record) -> list[Step]:
    """Without the files whose copies were purged."""
    steps = (step_at(record, position) for position in range(len(record.files)))
    return [step for step in steps if step.old or step.new]


def removals_of(record: Record) -> list[int]:
    """The positions of the files that the change removed."""
    return [position for position, file in enumerate(record.files) if file["before"] and not file["after"]]
