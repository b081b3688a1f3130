"""An agent at work is told what is wrong with one note, and what else in the memory bears on it."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.agents.names import MARKER_FILES
from memlint.api.checking import report_on
from memlint.api.options import Options, StrPath, environment
from memlint.api.project import open_project
from memlint.engine.grouping import grouped
from memlint.model import Location, MemlintError, Report, Source, Turn
from memlint.storage.files import inside, read_text, real
from memlint.stores.overlay import find_with_overlay
from memlint.stores.selection import with_memory
from memlint.stores.sharing import files_of, sources_of


class NoteReport(NamedTuple):
    path: Path
    report: Report  # Its findings have a side in the file.
    passages: tuple[Location, ...]  # These are of other files, and those of instruction files come first.


def check_note(
    path: StrPath, text: str | None = None, *, turn: Turn | None = None, original: str = "", **options: Unpack[Options]
) -> NoteReport | None:
    """Check a note, an index or an instruction file. One that is no part of the working folder's memory gives None.

    `text` is what is about to be saved there, and `turn` the write that has just been made. Passages are sought for
    what either changes, or else for the whole file. Only with a `turn` are the user's prompts read. `original` is the
    exact text before that write, which has restamped the file: this is the last sight of how old its sentences were.
    """
    from memlint.analysis.bearing import as_one_store, find_bearing
    from memlint.api.pipeline import conclude
    from memlint.engine.linter import context_for, prepare, run_rules
    from memlint.engine.prompts import with_prompts
    from memlint.judge.asking import with_stored_verdicts

    env, settings, _ = open_project(options)
    target = real(env.cwd / path)
    found = with_memory(find_with_overlay([], {} if text is None else {target: text}, env, settings.limits))
    holders = [store for store in found if target in files_of([store])]
    if not holders:
        return None
    saved = "" if text is None else read_text(target)

    # The agent's other stores on the project are read too, since a passage there bears on the note all the same.
    readers = {(store.project, store.agent) for store in holders}
    linter = prepare(settings, env)
    wanted = [store._replace(only=frozenset({target})) for store in found if (store.project, store.agent) in readers]
    stores = linter.library.open(wanted)
    own = [store for store in stores if target in files_of([store.source])]
    for store in own if original else ():
        linter.library.remember_before_write(store, target, original)
    findings = with_stored_verdicts(linter, stores, run_rules(linter, own))
    findings = with_prompts(linter, own, findings, turn) if turn else findings
    memory = as_one_store([own[0], *(store for store in stores if store is not own[0])])
    passages = find_bearing(context_for(linter, memory), target, turn.before if turn else saved)
    report = conclude(linter, stores, findings)
    return NoteReport(target, report._replace(findings=tuple(grouped(report.findings))), tuple(passages))


def locate_note(path: str, **options: Unpack[Options]) -> Path:
    """A bare name means the note that has it, a file of the project, or else a new note in the first store."""
    project = open_project(options)
    stores = project.stores() if Path(path).name == path and path not in MARKER_FILES else []
    named = [store.path / path for store in stores if path in store.entries]
    if len(named) > 1:
        raise MemlintError(f"several stores have a {path}; give the path of one: {', '.join(map(str, named))}")
    new = [store.path / path for store in with_memory(stores) or stores if not (project.env.cwd / path).exists()]
    return next(iter(named or new), Path(path))


def check_within(path: StrPath, **options: Unpack[Options]) -> Report | None:
    """Check the working folder's memory and instructions that lie at or under a path. Without any, the result is None.

    Unlike `check`, this takes no other file for a note, so an agent cannot have one quoted by naming it.
    """
    project = open_project(options)
    target = real(project.env.cwd / path)
    stores = []
    for store in with_memory(project.stores()):
        if files := frozenset(file for file in files_of([store]) if inside(file, target)):
            stores.append(store._replace(only=files))
    if not stores:
        return None
    report = report_on(stores, project.settings, project.env)
    return report._replace(findings=tuple(grouped(report.findings)))


def list_changed(since: float, **options: Unpack[Options]) -> list[Source]:
    """These memory and instruction files were written or moved into place after that time. The latest is first."""
    stores = with_memory(open_project(options).stores())
    sources = {one.path: one for store in stores for one in sources_of(store)}
    times = {path: max(one.mtime, os.stat(path).st_ctime) for path, one in sources.items() if not one.problem}
    return [sources[path] for path in sorted(times, key=lambda path: -times[path]) if times[path] >= since]


def list_audit_news(**options: Unpack[Options]) -> Collection[tuple[Path, str]]:
    """Each finding that was new in the last scheduled audit is given by its store and its fingerprint."""
    from memlint.audits.history import scheduled_news

    return scheduled_news(environment(options))
