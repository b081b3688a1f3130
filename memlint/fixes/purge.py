"""Takes secrets, and whole notes, out of the journal."""

from collections.abc import Collection, Mapping
from pathlib import Path

from memlint.fixes import journal
from memlint.fixes.disk import State
from memlint.fixes.journal import Record
from memlint.language.masking import Masker
from memlint.model import Environment
from memlint.storage.state import write_atomically


def journal_copies(env: Environment) -> dict[Path, str]:
    """Every copy, those of damaged and unfinished changes too."""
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
    """Mask the secrets, and delete every copy of `notes`. Returns the file that each changed copy was of."""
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
