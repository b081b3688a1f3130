"""Takes secrets, and all words about some notes, out of the stored verdicts."""

from collections.abc import Collection
from pathlib import Path

from msgspec.structs import replace

from memlint.judge.verdicts import Record, Verdict, read_record, write_record
from memlint.language.masking import Masker
from memlint.model import Environment
from memlint.storage.state import locked
from memlint.stores.verdict_files import verdicts_folder


def is_about(verdict: Verdict, notes: Collection[Path]) -> bool:
    """A verdict names a file from the root of its project, or else by its whole path."""
    names = [side.file for side in (verdict.own, verdict.other, *verdict.also) if side]
    return any(f"/{note.as_posix()}".endswith(f"/{name}") for note in notes for name in names)


def purged(verdict: Verdict, masker: Masker, notes: Collection[Path]) -> Verdict:
    """A cure with a secret in it is dropped, since its mask would be written into the note."""
    if is_about(verdict, notes):
        return verdict.without_text()
    is_tainted = any(masker.find(words) for one in verdict.cure for words in (one.old, one.new))
    return replace(verdict, reason=masker.mask(verdict.reason), cure=() if is_tainted else verdict.cure)


def purge_record(record: Record, masker: Masker, notes: Collection[Path]) -> bool:
    """Returns whether the record has changed."""
    before = [file.verdicts for file in record.files.values()]
    for file in record.files.values():
        file.verdicts = [purged(verdict, masker, notes) for verdict in file.verdicts]
    return before != [file.verdicts for file in record.files.values()]


def purge_verdicts(env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool) -> list[Path]:
    """Returns the files of verdicts that are changed. A team's file holds no words, so it needs no purge."""
    changed = []
    with locked(verdicts_folder(env)):
        for path in sorted(verdicts_folder(env).glob("*.json")):
            record = read_record(path)
            if purge_record(record, masker, notes):
                changed.append(path)
                if not dry_run:
                    write_record(path, record)
    return changed
