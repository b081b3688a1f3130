"""Takes secrets, and whole notes, out of the journal."""

from collections.abc import Collection
from pathlib import Path

from memlint.fixes import journal
from memlint.fixes.disk import State
from memlint.language.secrets import Masker
from memlint.model import Environment
from memlint.storage.state import write_atomically


def journal_copies(env: Environment) -> dict[Path, str]:
    """Every copy, those of damaged and unfinished changes too."""
    paths = (path for side in journal.SIDES for path in journal.journal_folder(env).glob(f"*/*.{side}"))
    return {path: State(path.read_bytes()).text for path in paths}


def purge_journal(env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool) -> list[Path]:
    """Mask the secrets, and delete every copy of `notes`. Returns the file that each changed copy was of."""
    copies = journal_copies(env).items()
    tainted = {path: masker.mask(text).encode(errors="surrogateescape") for path, text in copies if masker.find(text)}
    purged = []
    for record in journal.records(env, None, journal.STATUSES):
        copied = [
            (position, side) for position, file in enumerate(record.files) for side in journal.SIDES if file[side]
        ]
        for position, side in copied:
            file, path = record.files[position], record.copy_path(position, side)
            data, copy = tainted.pop(path, None), file[side]
            if data is None and Path(file["path"]) not in notes:
                continue
            purged.append(Path(file["path"]))
            if dry_run:
                continue
            if copy and data is not None and Path(file["path"]) not in notes:
                journal.write_copy(record, position, side, State(data, copy["mode"], copy["times"]))
            else:
                path.unlink(missing_ok=True)
                file[side] = None
            journal.save(record)
    # What is left belongs to a change whose record cannot be read.
    for path, data in tainted.items() if not dry_run else ():
        write_atomically(path, data)
    return [*purged, *tainted]
