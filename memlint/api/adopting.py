"""`memlint adopt` copies another store into the project's auto memory, with what memlint knows of its notes."""

import json
import os
import re
import stat
from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Unpack

from msgspec.json import decode, encode

from memlint.agents.claude import config_folder, store_name
from memlint.agents.loading import frontmatter_end
from memlint.agents.names import INDEX
from memlint.api.changes import ChangeResult, carry_out
from memlint.api.options import Options, StrPath
from memlint.api.project import Project, open_project
from memlint.engine.linter import prepare
from memlint.fixes.edits import append_paragraph, closed, edited
from memlint.fixes.plans import Change, Plan, rewriting
from memlint.judge import verdicts
from memlint.model import Environment, MemlintError, Source, Store
from memlint.report.terminal import shown_path
from memlint.storage.ages import NO_FILE, AgeRecord, read_record, write_record
from memlint.storage.files import real
from memlint.storage.state import ages_path, hash_text, locked
from memlint.stores.selection import with_memory
from memlint.stores.sharing import memory_of
from memlint.stores.verdict_files import state_path
from memlint.text import count

LEADING_LINK = re.compile(r"[\W\d]*\[[^\]]*\]\((?:\./)?([^)#]+)")


def find_old_store(given: StrPath, project: Project) -> Store:
    path, projects = real(project.env.cwd / given), config_folder(project.env) / "projects"
    places = [projects / store_name(path) / "memory", path / "memory" if path.parent == projects else path]
    for place in filter(Path.is_dir, places):
        for store in with_memory(project.stores([place])):
            if store.path == real(place) and (store.index or store.kind == "auto"):
                return store
    raise MemlintError(f"{given} is no store, and {places[0]} holds no memory of it")


def copy_of(source: Source, new: Store) -> Change:
    """The copy has the time of the file, by which its sentences may be dated."""
    mode = stat.S_IMODE(source.path.stat().st_mode)
    return Change(new.path / source.name, None, source.cr_text or source.text, source.mtime, mode=mode)


def join_indexes(old: Source, new: Source, left: Collection[str]) -> Change:
    """The old index follows the new one, without the lines of notes that are listed there or were left behind."""
    present = {line.strip() for line in new.text.removeprefix("\ufeff").split("\n")}
    listed = {*left, *(link[1] for link in map(LEADING_LINK.match, present) if link)}
    lines = old.text[frontmatter_end(old.text) :].removeprefix("\ufeff").split("\n")
    lines = [line for line in lines if not (link := LEADING_LINK.match(line)) or link[1] not in listed]
    if all(not line.strip() or line.strip() in present for line in lines):
        return rewriting(new, new.text)
    text = "\n".join(lines).strip() + "\n"
    # Without a title the lines would take on the meaning of the last section.
    title = "# More\n\n" if "## " in new.text and not text.startswith("# ") else ""
    return rewriting(new, edited(closed(new.text), [append_paragraph(new, title + text)]), fresh=True)


def plan_adoption(old: Store, new: Store, cwd: Path) -> Plan:
    texts = {source.name: source.text for source in memory_of(new)}
    readable = [source for source in memory_of(old) if not source.problem]
    copied = [source for source in readable if not os.path.lexists(new.path / source.name)]
    kept = {source.name for source in readable if source in copied or texts.get(source.name) == source.text}
    left = {name for name in old.entries - kept if not (old.path / name).is_dir()}
    changes = [copy_of(source, new) for source in copied]
    if old.index in readable and old.index and new.index and not new.index.problem:
        left.discard(old.index.name)
        changes.append(join_indexes(old.index, new.index, left))
    where = shown_path(old.path, cwd)
    remarks = [f"Left behind, as its name is taken or it is no readable note: {name}" for name in sorted(left)]
    summary = f"Copied {count(sum(source.role != 'index' for source in copied), 'note')} from {where}, which stays"
    return Plan(f"adopt {where}", [new, old], changes, summary, remarks)


def carry_ages(old: AgeRecord, new: Store, copied: Collection[str], env: Environment) -> None:
    """The lines of an index that was joined to another are recorded as text that has moved."""
    index = old.files.get(hash_text(INDEX), NO_FILE)
    moved = {sentence.key: (sentence.age, date.today().toordinal()) for sentence in index.list_sentences()}
    files = {name: old.files[name] for name in map(hash_text, copied) if name in old.files}
    with locked(ages_path(new.path, env).parent):
        if not (record := read_record(new.path, env)).is_newer:
            write_record(new.path, AgeRecord(record.files | files, moved | record.gone), env)


def carry_verdicts(old: Store, new: Store, env: Environment) -> None:
    """A verdict names a note outside the project by its whole path, wherever in the record it stands."""
    record = verdicts.read_record(state_path(old, env)).record
    if record.files and not verdicts.read_record(state_path(new, env)).is_damaged:
        before, after = (json.dumps(f"{one.path.as_posix()}/", ensure_ascii=False)[:-1] for one in (old, new))
        renamed = decode(encode(record).decode().replace(before, after), type=verdicts.VerdictRecord)
        verdicts.add_to_record(state_path(new, env), renamed)


def adopt(old: StrPath, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Copy the notes and index lines of a former path of the project, or of a store, into its auto memory."""
    project = open_project(options)
    env, linter = project.env, prepare(project.settings, project.env)
    target, source = project.stores_for_writing((), dry_run)[0], find_old_store(old, project)
    if target.withheld or source.path == target.path:
        raise MemlintError(f"nothing was changed: {target.withheld or 'that is the store of this project'}")
    plan = plan_adoption(source, target, env.cwd)
    result = carry_out(plan, linter, dry_run)
    if result.number:
        # Opened together, the new store also learns the secrets whose labels the old one has lost.
        parsed, _ = linter.library.open([source, project.stores()[0]])
        copied = [one.path.relative_to(target.path).as_posix() for one in plan.writes if one.before is None]
        carry_ages(parsed.ages.update(), target, copied, env)
        carry_verdicts(source, target, env)
    return result
