"""The record of every change: a numbered folder with a plain copy of each file as it was and as it became.

The name of the folder's JSON file is the change's status, since a rename needs no room on a full disk.
"""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from memlint.fixes.disk import State, Step, sync_folder
from memlint.model import Environment, MemlintError
from memlint.storage.files import names_in
from memlint.storage.state import make_private, read_versioned, state_folder, write_atomically

VERSION = 1


class Record(NamedTuple):
    folder: Path
    status: str
    day: str
    title: str
    homes: frozenset[str]  # the projects and stores that it belongs to
    files: Sequence[dict[str, Any]]

    @property
    def number(self) -> int:
        return int(self.folder.name)


def journal_folder(env: Environment) -> Path:
    return state_folder(env) / "journal"


def numbers(env: Environment) -> list[int]:
    return sorted(int(name) for name in names_in(journal_folder(env)) if name.isdecimal())


def copy_of(folder: Path, position: int, side: str) -> Path:
    return folder / f"{position}.{side}"


def write_record(env: Environment, title: str, homes: frozenset[str], steps: Sequence[Step]) -> Record:
    folder = journal_folder(env) / str(max(numbers(env), default=0) + 1)
    files: list[dict[str, Any]] = [{"path": str(step.path)} for step in steps]
    try:
        make_private(folder)
        for position, step in enumerate(steps):
            for side, state in (("before", step.old), ("after", step.new)):
                files[position][side] = state and {"mode": state.mode, "times": state.times}
                if state:
                    write_atomically(copy_of(folder, position, side), state.data)
        data = {"version": VERSION, "day": env.today.isoformat(), "title": title, "homes": sorted(homes)}
        write_atomically(folder / "started.json", json.dumps(data | {"files": files}, indent=1).encode())
        sync_folder(folder)
        sync_folder(folder.parent)
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise MemlintError(f"cannot write the journal in {folder.parent}, so nothing was changed: {error}") from None
    return Record(folder, "started", env.today.isoformat(), title, homes, files)


def mark(record: Record, status: str) -> Record:
    os.replace(record.folder / f"{record.status}.json", record.folder / f"{status}.json")
    return record._replace(status=status)


def records(env: Environment, homes: frozenset[str] | None, statuses: Sequence[str]) -> Iterator[Record]:
    """The changes of some projects and stores, or of all, latest first."""
    for number in reversed(numbers(env)):
        folder = journal_folder(env) / str(number)
        for status in statuses:
            if (path := folder / f"{status}.json").exists():
                data = read_versioned(path, VERSION)
                try:
                    files = [{key: file[key] for key in ("path", "before", "after")} for file in data["files"]]
                    record = Record(folder, status, data["day"], data["title"], frozenset(data["homes"]), files)
                except (KeyError, TypeError):
                    raise MemlintError(f"{path}: damaged; the copies beside it are plain text") from None
                if homes is None or record.homes & homes:
                    yield record


def steps_of(record: Record) -> list[Step]:
    def state(position: int, side: str) -> State | None:
        if not (kept := record.files[position][side]):
            return None
        times = tuple(kept["times"]) if kept["times"] else None
        return State(copy_of(record.folder, position, side).read_bytes(), kept["mode"], times)

    return [Step(Path(file["path"]), state(n, "before"), state(n, "after")) for n, file in enumerate(record.files)]
