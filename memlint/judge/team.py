"""A team commits its verdicts, so that CI and colleagues need no model."""

import os
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from memlint.judge.paragraphs import JudgedFile
from memlint.judge.project import JudgedProject
from memlint.judge.verdicts import FileVerdicts, StoredVerdict, read_committed, write_record
from memlint.model import MemlintError
from memlint.stores.verdict_files import COMMITTED
from memlint.text import count

READABLE_BY_ALL = 0o644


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


def update_committed(projects: Sequence[JudgedProject], notify: Callable[[str], None]) -> None:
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
