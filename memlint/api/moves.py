"""`memlint.forget`, `merge` and `promote`. A note is named by its path, its file name or its frontmatter's `name`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack, get_args

from memlint.analysis.links import slug
from memlint.api.changes import ChangeResult, carry_out
from memlint.api.options import Options, Paths, StrPath, as_paths
from memlint.api.project import open_project
from memlint.config.yaml_files import one_of
from memlint.engine.linter import parse_stores, prepare
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import plan_forget, plan_merge, plan_promote
from memlint.fixes.plans import combined
from memlint.fixes.promotion import Audience
from memlint.model import Document, MemlintError
from memlint.report.terminal import shown_path
from memlint.storage.files import real
from memlint.stores.selection import with_memory


def names_of(note: Document) -> set[str]:
    field = note.parsed.field("name")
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
        paths = "".join(f"\n  {shown_path(note.source.path, cwd)}" for _, note in named)
        raise MemlintError(f"several notes are called {name}; give the path of one:{paths}")
    if not named:
        raise MemlintError(f"{name} is not a note in {'a store' if is_file(path) else 'the memory of this project'}")
    return named[0]


def find_notes(given: Sequence[Path], dry_run: bool, options: Options) -> dict[FixContext, list[Document]]:
    """By store, each once and in the order given."""
    if not given:
        raise MemlintError("name at least one note")
    project = open_project(options)
    env, linter = project.env, prepare(project.settings, project.env)._replace(rules=())
    paths = [name for name in given if is_file(env.cwd / name)]
    stores = list(project.stores_for_writing(paths, dry_run)) if paths else []
    if len(paths) < len(given):
        stores += project.stores_for_writing((), dry_run)
    # `check` takes any file for a store of one note, but that does not make it ours to remove.
    found = list({store.path: store for store in with_memory(stores) if store.path.is_dir()}.values())
    contexts = [FixContext(store, linter) for store in parse_stores(linter, found)]
    by_store: dict[FixContext, list[Document]] = {}
    for context, note in (find_note(name, contexts, env.cwd) for name in given):
        if not any(note is other for other in by_store.setdefault(context, [])):
            by_store[context].append(note)
    return by_store


def forget(notes: Paths, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Remove notes and their index lines, and mend the links to them."""
    by_store = find_notes(as_paths(notes), dry_run, options)
    plan = combined([plan_forget(context, found) for context, found in by_store.items()])
    return carry_out(plan, next(iter(by_store)).linter, dry_run)


def merge(keep: StrPath, others: Paths, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Add to one note every sentence of the others that it lacks, remove them, and point their links at it."""
    by_store = find_notes([Path(keep), *as_paths(others)], dry_run, options)
    if len(by_store) > 1:
        raise MemlintError("only notes of one store can be merged")
    [(context, (kept, *going))] = by_store.items()
    if not going:
        raise MemlintError(f"name another note to merge into {kept.source.name}")
    return carry_out(plan_merge(context, kept, going), context.linter, dry_run)


def promote(
    note: StrPath, *, to: Audience = "project", heading: str = "", dry_run: bool = False, **options: Unpack[Options]
) -> ChangeResult:
    """Move a note's rule into the project's instruction file, or the "local" or the "user" one, and retire the note."""
    one_of(to, get_args(Audience), "value", "to")
    [(context, [found])] = find_notes([Path(note)], dry_run, options).items()
    return carry_out(plan_promote(context, found, to, heading), context.linter, dry_run)
