"""The notes that are no longer in their stores, but of which memlint has a copy."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from memlint.audits.history import Snapshot, read_history, read_snapshot
from memlint.fixes import journal
from memlint.fixes.index_lines import quoted_target
from memlint.fixes.writer import NANOSECONDS
from memlint.model import Environment, MemlintError
from memlint.model.audit import note_path
from memlint.storage.files import inside


class MissingNote(NamedTuple):
    store: Path
    name: str
    day: str  # on which it was last seen
    mtime: float
    mode: int | None
    read: Callable[[], tuple[str, str]]  # its text, and the line that it had in the index
    project: Path | None = None
    agent: str = "claude"
    kind: str = "auto"
    retired_by: str = ""  # the change that removed it on purpose; empty for a note that was lost

    @property
    def path(self) -> Path:
        return note_path(self.store, self.name)


def seen_by_audits(env: Environment) -> Iterator[MissingNote]:
    for path, record in read_history(env)["stores"].items():
        project = Path(record["project"]) if record["project"] else None
        for name, snapshot in (record["gone"] | record["notes"]).items():
            read = partial(read_audited, env, snapshot)
            copy = (snapshot["seen"], snapshot["mtime"], snapshot.get("mode"), read)
            yield MissingNote(Path(path), name, *copy, project, record["agent"], record["kind"])


def read_audited(env: Environment, snapshot: Snapshot) -> tuple[str, str]:
    return read_snapshot(env, snapshot), snapshot["line"]


def read_removed(record: journal.Record, position: int, name: str) -> tuple[str, str]:
    note, line = journal.read_copy(record, position, "before"), ""
    for other, file in enumerate(record.files):
        with suppress(MemlintError):  # the note is worth more than its line
            if file["before"] and file["after"] and (step := journal.step_at(record, other)).old and step.new:
                dropped = (one for one in step.old.text.splitlines() if one not in step.new.text)
                line = next((one for one in dropped if is_line_of(one, name)), line)
    return note.text if note else "", line


def is_line_of(line: str, name: str) -> bool:
    return bool(re.match(rf"[\W\d]*\[[^\]]*\]\((?:\./)?{re.escape(quoted_target(name))}\)", line))


def removed_by_memlint(env: Environment) -> dict[Path, MissingNote]:
    """What `forget`, `merge`, `promote` and the fixes removed. If it was put back since, it is not gone on purpose."""
    found: dict[Path, MissingNote] = {}
    for record in reversed(list(journal.records(env, None, ("done",)))):
        for position, file in enumerate(record.files):
            path, copy = Path(file["path"]), file["before"]
            homes = [Path(home) for home in record.homes if inside(path, home)]
            if file["after"] and path in found:
                found[path] = found[path]._replace(retired_by="")
            elif copy and copy["times"] and not file["after"] and homes and not stat.S_ISLNK(copy["mode"] or 0):
                store = max(homes, key=lambda home: len(home.parts))
                name, mtime = path.relative_to(store).as_posix(), copy["times"][1] / NANOSECONDS
                read = partial(read_removed, record, position, name)
                found[path] = MissingNote(store, name, record.day, mtime, copy["mode"], read, retired_by=record.title)
    return found


def missing_notes(env: Environment) -> list[MissingNote]:
    """The latest copy of each: first those that were lost, then those that were retired."""
    removed = removed_by_memlint(env)
    latest = {note.path: note for note in sorted((*seen_by_audits(env), *removed.values()), key=lambda note: note.day)}
    missing = (note for path, note in latest.items() if not os.path.lexists(path))
    return sorted(missing, key=lambda note: (bool(note.retired_by), note.path))
