"""Writes the verdicts that a team commits, so that CI and colleagues need no model."""

import os
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from memlint.judge.hearing import Hearing
from memlint.judge.project import File, Project
from memlint.judge.questions import list_lapsed
from memlint.judge.verdicts import FileRecord, Side, Verdict, read_committed, write_record
from memlint.model import Environment, MemlintError
from memlint.stores.verdict_files import COMMITTED
from memlint.text import count

READABLE_BY_ALL = 0o644


def share_verdict(project: Project, verdict: Verdict) -> Verdict | None:
    """Without its text and its private places. None if it has lapsed, or rests on a private file."""

    def stands(side: Side) -> bool:
        location = project.locate(side)
        return location is not None and location.path in project.shared

    places = [side for side in (verdict.own, *verdict.also) if stands(side)]
    if not places or (verdict.other and not stands(verdict.other)):
        return None
    return replace(verdict.without_text(), own=places[0], also=tuple(places[1:]))


def share_file(hearing: Hearing, file: File) -> FileRecord:
    """What bears on the file as it is today."""
    project = hearing.project
    stored = project.record.of(file.name)
    keys = {paragraph.key for paragraph in file.paragraphs}
    keys |= {one.key for one in hearing.suspicions if one.file is file}
    keys |= {key for lapsed, key, _ in list_lapsed(project) if lapsed is file}
    return FileRecord(
        seen=stored.seen & keys,
        verdicts=[shared for verdict in stored.verdicts if (shared := share_verdict(project, verdict))],
        rulings={key: is_real for key, is_real in stored.rulings.items() if key in keys},
    )


def update_committed(hearings: Sequence[Hearing], env: Environment, notify: Callable[[str], None]) -> None:
    """Of the working folder's project, or one that was named: an audit does not write into the others."""
    written = False
    for hearing in hearings:
        project = hearing.project
        is_meant = env.cwd.is_relative_to(project.root) or any(store.source.named for store in project.stores)
        files = [file for path, file in project.by_path.items() if path in project.shared]
        if not is_meant or not any(file.is_memory for file in files):
            continue
        path = project.root / COMMITTED
        entries = read_committed(path).files
        entries = {name: entry for name, entry in entries.items() if os.path.lexists(project.root / name)}
        entries |= {file.name: share_file(hearing, file) for file in files}
        entries = {name: entry for name, entry in entries.items() if entry != FileRecord()}
        write_record(path, replace(project.record, files=entries), READABLE_BY_ALL)
        verdicts = sum(len(entry.verdicts) + len(entry.rulings) for entry in entries.values())
        notify(f"{path} holds {count(verdicts, 'verdict')} and no note text; commit it")
        written = True
    if not written:
        raise MemlintError("--update-verdicts found no committed memory in this project")
