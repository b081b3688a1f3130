"""`memlint.forget`, `merge` and `promote`. A note is named by its path, its file name or its frontmatter's `name`."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack, get_args

from memlint.analysis.links import slug
from memlint.analysis.locations import line_of
from memlint.api.changes import ChangeResult, carry_out
from memlint.api.fixing import examiner_for
from memlint.api.options import Options, Paths, StrPath, as_paths
from memlint.api.project import Project, open_project
from memlint.config.yaml_files import one_of
from memlint.engine.linter import prepare
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import plan_forget, plan_merge, plan_promote
from memlint.fixes.guard import Examined, new_findings
from memlint.fixes.plans import Plan, combined
from memlint.fixes.promotion import Audience
from memlint.fixes.rounds import Examiner
from memlint.model import Finding, MemlintError
from memlint.report.terminal import shown_path, where
from memlint.storage.files import real
from memlint.stores.selection import with_memory
from memlint.text import count, did_you_mean
from memlint.tree.nodes import Document

MOST_NAMED = 5  # new findings


def names_of(note: Document) -> set[str]:
    field = note.field("name")
    file_name = slug(Path(note.source.name).name)
    return {file_name, slug(field.value)} if field else {file_name}


def is_file(path: Path) -> bool:
    return os.path.lexists(path) and not path.is_dir()


def why_not_found(given: Path, contexts: Sequence[FixContext], cwd: Path) -> str:
    """For a name that no file has: an index may still list it, or it may be close to the name of a note."""
    name = given.as_posix()
    for listing, entry in ((context.listing, entry) for context in contexts for entry in context.listing.entries):
        is_dead = entry.is_pointer and not entry.note
        if is_dead and slug(listing.name_of(entry.doc, entry.link) or "") == slug(given.name):
            line = f"{shown_path(entry.doc.path, cwd)}:{line_of(entry.doc.text, entry.link.start)}"
            return (
                f"{name} is listed at {line}, but its file is gone.\n"
                f"`memlint review {shlex.quote(line)}` drops that line, or just its link."
            )
    known = [note.source.name.removesuffix(".md") for context in contexts for note in context.store.notes]
    return f"{name} is not a note in the memory of this project{did_you_mean(given.name.removesuffix('.md'), known)}"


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
        raise MemlintError(f"{name} is not a note in a store" if is_file(path) else why_not_found(given, contexts, cwd))
    return named[0]


def find_notes(given: Sequence[Path], dry_run: bool, project: Project) -> dict[FixContext, list[Document]]:
    """By store, each once and in the order given."""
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
    by_store: dict[FixContext, list[Document]] = {}
    for context, note in (find_note(name, contexts, env.cwd) for name in given):
        if not any(note is other for other in by_store.setdefault(context, [])):
            by_store[context].append(note)
    return by_store


def findings_left(project: Project, before: Sequence[Examined], examiner: Examiner) -> list[str]:
    """A line for each finding that the stores have now and did not have before."""
    paths = [one.store.source.path for one in before if one.store.source.path.is_dir()]
    # Where both searches find a store, the project's own counts, as it does in `find_notes`.
    now = {store.path: store for store in (*project.stores(paths), *project.stores())}
    new: list[Finding] = []
    for old in before:
        if store := now.get(old.store.source.path):
            new += new_findings(old, examiner.examine(store))
    lines = [f"New finding: {where(one.location, project.env.cwd)} [{one.rule}] {one.message}" for one in new]
    if len(lines) > MOST_NAMED:
        lines[MOST_NAMED:] = [f"`memlint check` shows {count(len(lines) - MOST_NAMED, 'more new finding')}."]
    return lines


def carry_out_and_check(plan: Plan, project: Project, dry_run: bool) -> ChangeResult:
    """Words that come together, or lose their neighbours, can make a finding that only their owner can settle."""
    linter = prepare(project.settings, project.env)
    if dry_run:
        return carry_out(plan, linter, dry_run)
    examiner = examiner_for(linter, lambda finding: True)
    before = [examiner.examine(store) for store in plan.stores]
    result = carry_out(plan, linter)
    return result._replace(remarks=(*result.remarks, *findings_left(project, before, examiner)))


def forget(notes: Paths, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Remove notes and their index lines, and mend the links to them."""
    project = open_project(options)
    by_store = find_notes(as_paths(notes), dry_run, project)
    plan = combined([plan_forget(context, found) for context, found in by_store.items()])
    return carry_out_and_check(plan, project, dry_run)


def merge(keep: StrPath, others: Paths, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Add the others whole to one note, remove them, and point their links at it."""
    project = open_project(options)
    by_store = find_notes([Path(keep), *as_paths(others)], dry_run, project)
    if len(by_store) > 1:
        raise MemlintError("only notes of one store can be merged")
    [(context, (kept, *going))] = by_store.items()
    if not going:
        raise MemlintError(f"name another note to merge into {kept.source.name}")
    return carry_out_and_check(plan_merge(context, kept, going), project, dry_run)


def promote(
    note: StrPath, *, to: Audience = "project", heading: str = "", dry_run: bool = False, **options: Unpack[Options]
) -> ChangeResult:
    """Move a note, whole, into the project's instruction file, or the "local" or the "user" one, and retire it."""
    one_of(to, get_args(Audience), "value", "to")
    project = open_project(options)
    [(context, [found])] = find_notes([Path(note)], dry_run, project).items()
    return carry_out_and_check(plan_promote(context, found, to, heading), project, dry_run)
