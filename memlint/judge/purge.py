"""Takes secrets, and all words about some notes, out of the stored verdicts."""

from collections.abc import Callable, Collection
from pathlib import Path

from msgspec.structs import replace

from memlint.judge.verdicts import DAMAGED, StoredVerdict, VerdictRecord, read_record, write_record
from memlint.language.masking import Masker
from memlint.model import Environment
from memlint.storage.state import locked
from memlint.stores.verdict_files import verdicts_folder


def is_about(verdict: StoredVerdict, notes: Collection[Path]) -> bool:
    """A verdict names a file from the root of its project, or else by its whole path."""
    names = [side.file for side in (verdict.own, verdict.other, *verdict.also) if side]
    return any(f"/{note.as_posix()}".endswith(f"/{name}") for note in notes for name in names)


def purged(verdict: StoredVerdict, masker: Masker, notes: Collection[Path]) -> StoredVerdict:
    """A cure with a secret in it is dropped, since its mask would be written into the note."""
    if is_about(verdict, notes):
        return verdict.without_text()
    is_tainted = any(masker.find(words) for one in verdict.cure for words in (one.old, one.new))
    return replace(verdict, reason=masker.mask(verdict.reason), cure=() if is_tainted else verdict.cure)


def purge_record(record: VerdictRecord, masker: Masker, notes: Collection[Path]) -> bool:
    """Returns whether the record has changed."""
    before = [file.verdicts for file in record.files.values()]
    for file in record.files.values():
        file.verdicts = [purged(verdict, masker, notes) for verdict in file.verdicts]
    return before != [file.verdicts for file in record.files.values()]


def purge_verdicts(
    env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool, notify: Callable[[str], None]
) -> list[Path]:
    """Returns the files of verdicts that are changed. A team's file holds no words, so it needs no purge."""
    changed = []
    with locked(verdicts_folder(env)):
        for path in sorted(verdicts_folder(env).glob("*.json")):
            file = read_record(path)
            if file.is_damaged:
                notify(f"{path} {DAMAGED}, so it was not purged; delete it if it may hold a secret")
            elif purge_record(file.record, masker, notes):
                changed.append(path)
                if not dry_run:
                    write_record(path, file.record)
    return changed
