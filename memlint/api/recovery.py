"""`memlint.undo`, `restore` and `purge` work on the copies that memlint keeps."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from memlint.agents.names import INDEX
from memlint.agents.search import Search
from memlint.api.changes import ChangeResult, FileChange, carry_out, masked_changes
from memlint.api.options import Options, environment, notifier
from memlint.api.project import Project
from memlint.audits import lost
from memlint.audits.history import audit_folder, read_history
from memlint.audits.lost import MissingNote
from memlint.audits.purge import audit_copies, journal_copies, purge_history, purge_journal
from memlint.engine.linter import Linter, prepare
from memlint.fixes import journal
from memlint.fixes.context import FixContext
from memlint.fixes.index_lines import add_line, index_line
from memlint.fixes.plans import Change, Plan
from memlint.fixes.undo import plan_undo, undo_change
from memlint.fixes.writer import homes_of
from memlint.judge.verdicts import purge_verdicts
from memlint.language.masking import Masker
from memlint.model import MemlintError, Settings, Source, Store
from memlint.report.terminal import shown_path
from memlint.storage.cache import Cache
from memlint.storage.files import real
from memlint.storage.state import locked
from memlint.stores.discover import private_store
from memlint.stores.secrets import StoreMasker, hide_secrets_in
from memlint.stores.sharing import sources_of
from memlint.text import count

OPEN = ("started", "done", "undoing")
MARKS = {"started": " (interrupted)", "undoing": " (half undone)", "undone": " (undone)"}
PRIVATE = 0o600  # for a note whose own mode is not known


def open_without_settings(options: Options) -> Project:
    """A mistake in the settings must not stand in the way of getting a note back, so the defaults serve."""
    return Project(environment(options), Settings(), notifier(options))


def labels_of(project: Project) -> list[str]:
    return prepare(project.settings, project.env).languages.secret_labels


def masker_of(project: Project, texts: Sequence[str]) -> Masker:
    """The copies are of any project, and a secret in them may be labelled only in a note, or have been once."""
    return StoreMasker(project.stores(), labels_of(project), project.env, texts=texts, everywhere=True)


def own_records(project: Project, statuses: Sequence[str]) -> list[journal.Record]:
    env = project.env
    for path in journal.damaged_records(env, statuses):
        project.notify(f"{path} is damaged and was passed over; the copies beside it are plain text")
    homes = homes_of(env, [store for store in project.stores() if store.project])
    records = list(journal.records(env, homes, statuses))
    hide_secrets_in((Path(file["path"]) for record in records for file in record.files), labels_of(project), env)
    return records


def describe_changes(**options: Unpack[Options]) -> list[str]:
    """This project's changes come latest first, each with a line for itself and one for each of its files."""
    project, lines = open_without_settings(options), []
    for record in own_records(project, (*OPEN, "undone")):
        lines.append(f"{record.number}  {record.day}  {record.title}{MARKS.get(record.status, '')}")
        for file in record.files:
            verb = "removed" if not file["after"] else "changed" if file["before"] else "created"
            lines.append(f"      {verb} {shown_path(Path(file['path']), project.env.cwd)}")
    return lines or ["memlint has changed nothing in this project."]


def undo(
    number: int | None = None, *, removed_only: bool = False, dry_run: bool = False, **options: Unpack[Options]
) -> ChangeResult:
    """Take back this project's last change, or an earlier one. `removed_only` only brings back what it removed."""
    project = open_without_settings(options)
    env = project.env
    record = next((one for one in own_records(project, OPEN) if number in (None, one.number)), None)
    if not record:
        which = "nothing" if number is None else f"no change {number}"
        raise MemlintError(f"this project has {which} to undo; `memlint undo --list` shows its changes")
    steps = plan_undo(env, record, removed_only) if dry_run else undo_change(env, record, removed_only)
    changes = [FileChange(path, old and old.text, new and new.text) for path, old, new in steps]
    texts = [text for change in changes for text in (change.before, change.after) if text]
    verb = "Brought back what was removed by" if removed_only else "Took back"
    summary = f"{verb} change {record.number} of {record.day} ({record.title})"
    return ChangeResult(summary, masked_changes(changes, masker_of(project, texts)))


def describe_missing(**options: Unpack[Options]) -> list[str]:
    """Each note that can be restored has a line. The lost ones come before those that were retired on purpose."""
    project, lines = open_without_settings(options), []
    notes = list_missing(project)
    files = {path: sources_of(store_of(note, project)) for path, note in {note.store: note for note in notes}.items()}
    notes = [lost.with_successor(note, files[note.store]) for note in notes]
    for note in sorted(notes, key=lambda note: bool(note.retired_by)):
        reason = f"  retired on purpose ({note.retired_by})" if note.retired_by else ""
        lines.append(f"{note.day}  {shown_path(note.path, project.env.cwd)}{reason}")
    if retired := sum(bool(note.retired_by) for note in notes):
        lines.append(f"{len(notes) - retired} lost, {retired} retired on purpose.")
    return lines or ["No note that memlint has a copy of is missing."]


def store_of(note: MissingNote, project: Project) -> Store:
    search = Search(project.env, project.settings.limits)
    return private_store(search, note.store, note.project, note.agent, note.kind)


def list_missing(project: Project) -> list[MissingNote]:
    notes = lost.missing_notes(project.env, read_history(project.env))
    hide_secrets_in((note.path for note in notes), labels_of(project), project.env)
    return notes


def find_missing(given: str, project: Project) -> MissingNote:
    """Of several notes with one name, this project's is meant."""
    env = project.env
    notes = list_missing(project)
    named = [note for note in notes if note.path == real(env.cwd / given)]
    named = named or [note for note in notes if {given, f"{given}.md"} & {note.name, Path(note.name).name}]
    if len(named) > 1:
        here = {store.path for store in project.stores()}
        named = [note for note in named if note.store in here] or named
    if len(named) > 1:
        paths = "".join(f"\n  {note.day}  {shown_path(note.path, env.cwd)}" for note in named)
        raise MemlintError(f"several notes were called {given}; give the path of one:{paths}")
    if not named:
        raise MemlintError(f"no note called {given} is missing from its store; `memlint restore` lists those that are")
    return named[0]


def listing_changes(linter: Linter, store: Store, note: Change, line: str) -> list[Change]:
    """A note that the index still links gets no second line."""
    name = note.path.relative_to(store.path).as_posix()
    if not store.indexed or store.fixable != "all" or name in (INDEX, "."):
        return []
    if not store.index:
        return [Change(store.path / INDEX, None, (line or index_line(store.pointer_to(name))) + "\n", mode=note.mode)]
    text = (note.after or "").encode(errors="replace").decode()
    draft = store._replace(notes=(*store.notes, Source(note.path, name, "note", text, note.mtime or 0)))
    [parsed] = linter.library.open([draft])
    context = FixContext(parsed, linter)
    fix = None if note.path in context.lines_of else add_line(context, context.docs[note.path], line)
    return [change for change in context.after([fix]).list_changes() if change.path != note.path] if fix else []


def restore(note: str, *, dry_run: bool = False, **options: Unpack[Options]) -> ChangeResult:
    """Bring back a note that is gone. It is the first of the result's changes."""
    project = open_without_settings(options)
    env = project.env
    missing, linter = find_missing(str(note), project), prepare(project.settings, env)
    store = store_of(missing, project)
    store = next((found for found in project.stores() if found.path == store.path), store)
    if store.fixable == "none":
        raise MemlintError(f"nothing was changed: {store.unfixable_reason}")
    note_back = Change(missing.path, None, missing.read(), missing.mtime, mode=missing.mode or PRIVATE)
    changes = [note_back, *listing_changes(linter, store, note_back, missing.line.rstrip("\r\n"))]
    listed = " and its index line" if len(changes) > 1 else ""
    summary = f"Restored {shown_path(missing.path, env.cwd)}{listed}, as it was on {missing.day}"
    return carry_out(Plan(f"restore {missing.name}", [store], changes, summary), linter, dry_run)


def purge(notes: Sequence[str] = (), *, dry_run: bool = False, **options: Unpack[Options]) -> list[str]:
    """Mask every secret in memlint's own copies, and delete the copies of `notes`, which must be gone already."""
    project = open_without_settings(options)
    env = project.env
    with locked(audit_folder(env)), locked(journal.journal_folder(env)):
        gone = {find_missing(str(note), project).path for note in notes}
        texts = [*journal_copies(env).values(), *(text for _, text in audit_copies(env))]
        masker = masker_of(project, texts)
        if not dry_run:
            Cache(env, True).clear()  # any entry may quote a note, and all can be made again
        purged = [
            *purge_journal(env, masker, gone, dry_run),
            *purge_history(env, masker, gone, dry_run),
            *purge_verdicts(env, masker, gone, dry_run, project.notify),
        ]
    hide_secrets_in(purged, labels_of(project), env)
    if not purged:
        return ["memlint has no copy of a secret."]
    verb, copies = "Would purge" if dry_run else "Purged", Counter(shown_path(path, env.cwd) for path in purged)
    advice = "A secret may still be in git's history and the agent's transcripts, so replace it where it was issued."
    return [*(f"{verb} {count(many, 'copy', 'copies')} of {name}" for name, many in copies.items()), advice]
