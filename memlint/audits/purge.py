"""A purge takes secrets, and whole notes, out of the copies that audits have kept."""

import gzip
import html
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from memlint.audits.history import audit_folder, read_copy, read_history, text_path, write_history
from memlint.language.masking import Masker
from memlint.model import Environment, MemlintError
from memlint.model.audit import note_path
from memlint.storage.state import write_atomically


def audit_copies(env: Environment) -> Iterator[tuple[Path, str]]:
    for path in (audit_folder(env) / "texts").glob("*.gz"):
        with suppress(MemlintError):
            yield path, read_copy(path)


def purge_history(env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool) -> list[Path]:
    """Mask the secrets, and delete every copy of `notes`. The result has the note that each changed copy was of.

    A masked copy keeps its name, so the next audit takes it for up to date and does not store the secret again.
    """
    history = read_history(env)
    tainted = {path: masker.mask(text) for path, text in audit_copies(env) if masker.find(text)}
    purged = []
    for store, record in history.stores.items():
        for seen in record.findings:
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
