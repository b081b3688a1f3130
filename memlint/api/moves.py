"""For `forget`, `merge` and `promote`, a note is named by its path, its file name or its frontmatter's `name`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack, get_args

from memlint.analysis.links import slug
from memlint.api.changes import ChangeResult, carry_out
from memlint.api.options import Options, Paths, StrPath, as_paths
from memlint.api.project import open_project
from memlint.config.yaml_files import one_of
from memlint.engine.linter import prepare
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import plan_forget, plan_merge, plan_promote
from memlint.fixes.plans import combined
from memlint.fixes.whole_note import Audience
from memlint.model import MemlintError
from memlint.report.terminal import shown_path
from memlint.storage.files import real
from memlint.stores.selection import with_memory
from memlint.text import did_you_mean
from memlint.tree.nodes import Document


def names_of(note: Document) -> set[str]:
    field = note.field("name")
    file_name = slug(Path(note.source.name).name)
    return {file_name, slug(field.value)} if field else {file_name}


def is_file(path: Path) -> bool:
    return os.path.lexists(path) and not path.is_dir()


def find_note(given: Path, contexts: Sequence[FixContext], cwd: Path) -> tuple[FixContext, Document]:
    notes = [(context, note) for context in contexts for note in context.store.notes]
    name, path = given.as_posix(), cwd / given
    if is_file(path):
        named = [pair for pair in notes if pair[0].source.path / pair[1].source.name == real(path.parent) / path.name]
    else:
        named = [pair for pair in notes if pair[1].source.name in (name, f"{name}.md")]
        named = named or [pair for pair in notes if slug(name) in names_of(pair[1])]
    if len(named) > 1:
        paths = "".join(f"\n  {shown_path(note.path, cwd)}" for _, note in named)
        raise MemlintError(f"several notes are called {name}; give the path of one:{paths}")
    if not named:
        hint = did_you_mean(given.stem, [Path(note.source.name).stem for _, note in notes])
        raise MemlintError(f"{name} is not a note in the memory of this project{hint}")
    return named[0]


def find_notes(given: Sequence[Path], dry_run: bool, options: Options) -> list[tuple[FixContext, Document]]:
    project = open_project(options)
    if not given:
        raise MemlintError("name at least one note")
    env, linter = project.env, prepare(project.settings, project.env)
    paths = [name for name in given if is_file(env.cwd / name)]
    stores = list(project.stores_for_writing(paths, dry_run)) if paths else []
    if len(paths) < len(given):
        stores += project.stores_for_writing((), dry_run)
    # `check` takes any file for a store of one note, but that does not make it ours to remove.
    found = list({store.path: store for store in with_memory(stores) if store.path.is_dir()}.values())
    contexts = [FixContext(store, linter) for store in linter.library.open(found)]
    return [find_note(name, contexts, env.cwd) for name in given]


def forget(notes: Paths, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Remove notes and their index lines, and mend the links to them."""
    found = find_notes(as_paths(notes), dry_run, options)
    plans = [plan_forget(store, [note for holder, note in found if holder is store]) for store in dict(found)]
    return carry_out(combined(plans), found[0][0].linter, dry_run)


def merge(keep: StrPath, others: Paths, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Add the others whole to one note, remove them, and point their links at it."""
    found = find_notes([Path(keep), *as_paths(others)], dry_run, options)
    return carry_out(plan_merge(found[0][0], [note for _, note in found]), found[0][0].linter, dry_run)


def promote(
    note: StrPath, *, to: Audience = "project", heading: str = "", dry_run: bool = False, **options: Unpack[Options]
) -> ChangeResult:
    """Move a note, whole, into the project's instruction file, or the "local" or the "user" one, and retire it."""
    one_of(to, get_args(Audience), "value", "to")
    [(context, found)] = find_notes([Path(note)], dry_run, options)
    return carry_out(plan_promote(context, found, to, heading), context.linter, dry_run)
