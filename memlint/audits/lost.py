"""The notes that are no longer in their stores, but of which memlint has a copy."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from memlint.audits.history import read_history, read_snapshot
from memlint.fixes import journal
from memlint.fixes.disk import State
from memlint.model import Environment
from memlint.model.audit import note_path
from memlint.storage.files import inside


class Lost(NamedTuple):
    store: Path
    name: str
    project: Path | None
    agent: str
    day: str  # on which it was last seen
    text: Callable[[], str]
    mtime: float
    line: str = ""
    kind: str = "auto"

    @property
    def path(self) -> Path:
        return note_path(self.store, self.name)


def audited(env: Environment) -> Iterator[Lost]:
    for path, record in read_history(env)["stores"].items():
        project = Path(record["project"]) if record["project"] else None
        for name, one in (record["gone"] | record["notes"]).items():
            text = partial(read_snapshot, env, one)
            about = one["seen"], text, one["mtime"], one["line"], record["kind"]
            yield Lost(Path(path), name, project, record["agent"], *about)


def text_of(state: State) -> str:
    return state.data.decode(errors="surrogateescape")


def journalled(env: Environment) -> Iterator[Lost]:
    """What `forget`, `promote` and the fixes removed, earliest first."""
    for record in reversed(list(journal.records(env, None, ("done",)))):
        steps = journal.steps_of(record) if any(not file["after"] for file in record.files) else []
        lines = [line for step in steps if step.old and step.new for line in text_of(step.old).splitlines()]
        for path, old, new in steps:
            homes = sorted(
                (Path(home) for home in record.homes if inside(path, home)), key=lambda home: len(home.parts)
            )
            if old and old.times and not old.is_link and not new and homes:
                name = path.relative_to(homes[-1]).as_posix()
                line = next((line for line in lines if f"]({name})" in line), "")
                yield Lost(homes[-1], name, None, "claude", record.day, partial(text_of, old), old.times[1] / 1e9, line)


def lost_notes(env: Environment) -> list[Lost]:
    """The latest copy of each."""
    copies = sorted((*audited(env), *journalled(env)), key=lambda lost: lost.day)
    return [lost for path, lost in sorted({lost.path: lost for lost in copies}.items()) if not os.path.lexists(path)]
