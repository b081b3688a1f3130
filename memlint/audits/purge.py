"""A purge takes secrets, and whole notes, out of the copies that the journal and the audits have kept."""

import gzip
import html
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from memlint.audits.history import audit_folder, read_copy, read_history, text_path, write_history
from memlint.fixes import journal
from memlint.fixes.disk import State
from memlint.fixes.journal import Record
from memlint.language.masking import Masker
from memlint.model import Environment, MemlintError
from memlint.model.audit import note_path
from memlint.storage.state import write_atomically


def journal_copies(env: Environment) -> dict[Path, str]:
    """The copies of damaged and unfinished changes are among them."""
    paths = (path for side in journal.SIDES for path in journal.journal_folder(env).glob(f"*/*.{side}"))
    return {path: State(path.read_bytes()).text for path in paths}


def purge_record(record: Record, masked: Mapping[Path, bytes], notes: Collection[Path]) -> None:
    for position, side in record.copies():
        file, path = record.files[position], record.copy_path(position, side)
        if Path(file["path"]) in notes:
            path.unlink(missing_ok=True)
            file[side] = None
        elif path in masked and (copy := file[side]):
            journal.write_copy(record, position, side, State(masked[path], copy["mode"], copy["times"]))
    journal.save(record)


def purge_journal(env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool) -> list[Path]:
    """Secrets are masked, and the copies of `notes` deleted. The result has the file that each changed copy was of."""
    tainted = {path: text for path, text in journal_copies(env).items() if masker.find(text)}
    masked = {path: masker.mask(text).encode(errors="surrogateescape") for path, text in tainted.items()}
    originals: dict[Path, Path] = {}
    for record in journal.records(env, None, journal.STATUSES):
        copies = {record.copy_path(at, side): Path(record.files[at]["path"]) for at, side in record.copies()}
        purged = {copy: file for copy, file in copies.items() if copy in masked or file in notes}
        if purged and not dry_run:
            purge_record(record, masked, notes)
        originals |= purged
    of_damaged_records = [path for path in masked if path not in originals]
    if not dry_run:
        for path in of_damaged_records:
            write_atomically(path, masked[path])
    return [*originals.values(), *of_damaged_records]


def audit_copies(env: Environment) -> Iterator[tuple[Path, str]]:
    for path in (audit_folder(env) / "texts").glob("*.gz"):
        with suppress(MemlintError):
            yield path, read_copy(path)


def purge_history(env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool) -> list[Path]:
    """The history is purged as the journal is.

    A masked copy keeps its name, so the next audit takes it for up to date and does not store the secret again.
    """
    history = read_history(env)
    tainted = {path: masker.mask(text) for path, text in audit_copies(env) if masker.find(text)}
    purged = []
    for store, record in history.stores.items():
        for seen in (seen for seen in record.findings if masker.find(seen.message)):
            purged.append(note_path(Path(store), seen.trace.path))
            seen.message = masker.mask(seen.message)
        for snapshots in (record.notes, record.gone):
            for name, snapshot in list(snapshots.items()):
                note = note_path(Path(store), name)
                if note in notes or text_path(env, snapshot.hash) in tainted or masker.find(snapshot.line):
                    purged.append(note)
                    snapshot.line = masker.mask(snapshot.line)
                if note in notes:
                    del snapshots[name]
    if (purged or tainted) and not dry_run:
        for path, text in tainted.items():
            write_atomically(path, gzip.compress(text.encode(), mtime=0))
        write_history(env, history, ())
    # The page of the last scheduled audit may quote a secret that was not known to be one.
    page = audit_folder(env) / "latest.html"
    text = html.unescape(page.read_text(errors="replace")) if page.exists() else ""
    if any(value in text for value in masker.values):
        purged.append(page)
        if not dry_run:
            page.unlink()
    return purged
