"""What judges have said is stored in the state folder, and in the file that a team commits.

A sentence is known here by a hash of its words, so a verdict lasts until they change.
"""

import json
import os
import re
from collections.abc import Callable, Collection, Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from memlint.language.masking import Masker
from memlint.model import Environment, MemlintError
from memlint.storage.state import locked, write_atomically
from memlint.stores.verdict_files import verdicts_folder

VERSION = 1
DAMAGED = "is damaged, or was written by a later memlint"
CONFLICT_MARKER = re.compile(r"^([<|=>])\1{6}.*", re.MULTILINE)

Kind = Literal["overgeneral", "stale", "contradiction", "duplicate"]


class StoredPlace(Struct, frozen=True):
    file: str
    sentences: Annotated[tuple[str, ...], Meta(min_length=1)]  # their keys


class Rewording(Struct, frozen=True):
    side: StoredPlace
    old: str
    new: str


class StoredVerdict(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    own: StoredPlace
    other: StoredPlace | None = None  # what it conflicts with, repeats, or was overtaken by
    also: tuple[StoredPlace, ...] = ()  # where else the fault stands
    since: date | None = None  # the day from which it holds
    commit: Annotated[str, Meta(pattern="^[0-9a-f]{0,64}$")] = ""  # the one that overtook it
    reason: str = ""
    cure: tuple[Rewording, ...] = ()
    private: bool = False  # The judge saw a file that is not for publication, so the reason is not either.
    question: str = ""  # A later answer to this question replaces the verdict.

    @property
    def subject(self) -> object:
        return self.kind, self.own, self.other

    def without_text(self) -> "StoredVerdict":
        return replace(self, reason="", cure=(), private=False, question="")


class FileVerdicts(Struct, omit_defaults=True):
    seen: set[str] = set()  # the keys of the paragraphs and suspicions that need no second look
    verdicts: list[StoredVerdict] = []
    rulings: dict[str, bool] = {}  # whether a rule's finding is real, by the suspicion's key
    # These paragraphs of an index can be archived. As a kind of verdict they would be an error to an older memlint.
    finished: set[str] = set()
    questions: dict[str, str] = {}  # Each ruling and finished entry has the question that it answers, by its key.

    def add(self, later: "FileVerdicts") -> None:
        self.seen |= later.seen
        self.rulings |= later.rulings
        self.finished |= later.finished
        self.questions |= later.questions
        # A later verdict takes the place of one on the same sentences, unless only the earlier has a cure.
        cured = {one.subject for one in self.verdicts if one.cure} - {one.subject for one in later.verdicts if one.cure}
        news = [one for one in dict.fromkeys(later.verdicts) if one.subject not in cured]
        replaced = {one.subject for one in news}
        self.verdicts = [one for one in self.verdicts if one.subject not in replaced] + news


class VerdictRecord(Struct):
    version: int = VERSION
    day: date = date.min  # of the last answer
    commits: set[str] = set()  # those of that day that were already made
    files: dict[str, FileVerdicts] = {}

    def of(self, file: str) -> FileVerdicts:
        return self.files.setdefault(file, FileVerdicts())

    def list_verdicts(self) -> list[StoredVerdict]:
        return [verdict for file in self.files.values() for verdict in file.verdicts]


class VerdictFile(NamedTuple):
    record: VerdictRecord
    is_damaged: bool = False  # The record is then empty, and the file must not be overwritten.
    has_conflict: bool = False  # The record then holds both sides.


def merge_records(records: Iterable[VerdictRecord]) -> VerdictRecord:
    """A later record counts over an earlier one."""
    merged = VerdictRecord()
    for record in records:
        if record.day > merged.day:
            merged.day, merged.commits = record.day, set()
        if record.day == merged.day:
            merged.commits |= record.commits
        for name, file in record.files.items():
            merged.of(name).add(file)
    return merged


def list_versions(text: str) -> list[str]:
    """A text with a merge conflict gives our side and theirs. Any other gives itself."""
    start, *rest = CONFLICT_MARKER.split(text)
    parts = list(zip(rest[::2], rest[1::2], strict=True))
    sides = "<=" if parts else "<"
    return [start + "".join(part for marker, part in parts if marker in (side, ">")) for side in sides]


def read_record(path: Path) -> VerdictFile:
    if not os.path.isfile(path):
        return VerdictFile(VerdictRecord())
    try:
        versions = [json.loads(text) for text in list_versions(path.read_text(encoding="utf-8-sig"))]
        records = msgspec.convert(versions, list[VerdictRecord])
    except (OSError, ValueError, RecursionError, msgspec.ValidationError):
        return VerdictFile(VerdictRecord(), is_damaged=True)
    if any(data.get("version") != VERSION for data in versions):
        return VerdictFile(VerdictRecord(), is_damaged=True)
    return VerdictFile(merge_records(records), has_conflict=len(versions) > 1)


def read_committed(path: Path) -> VerdictRecord:
    """Anybody may have edited the team's file, so no words of its own reach a report or an agent."""
    record = read_record(path).record
    for file in record.files.values():
        file.verdicts = [verdict.without_text() for verdict in file.verdicts]
    return record


def write_record(path: Path, record: VerdictRecord, mode: int = 0o600) -> None:
    """The file is sorted and has one value a line, so that two people's changes merge."""
    if read_record(path).is_damaged:
        raise MemlintError(f"{path} {DAMAGED}, so it was left alone; restore or delete it")
    data = msgspec.to_builtins(record, order="deterministic")
    write_atomically(path, json.dumps(data, indent=1).encode() + b"\n", mode)


def add_to_record(path: Path, news: VerdictRecord, withdraw: Callable[[VerdictRecord], None] | None = None) -> None:
    with locked(path.parent):
        record = read_record(path).record
        if withdraw:
            withdraw(record)
        write_record(path, merge_records([record, news]))


def purge_verdict(verdict: StoredVerdict, masker: Masker, notes: Collection[Path]) -> StoredVerdict:
    """A cure with a secret in it is dropped, since its mask would be written into the note."""
    # A verdict names a file from the root of its project, or else by its whole path.
    names = [side.file for side in (verdict.own, verdict.other, *verdict.also) if side]
    if any(f"/{note.as_posix()}".endswith(f"/{name}") for note in notes for name in names):
        return verdict.without_text()
    is_tainted = any(masker.find(words) for one in verdict.cure for words in (one.old, one.new))
    return replace(verdict, reason=masker.mask(verdict.reason), cure=() if is_tainted else verdict.cure)


def purge_verdicts(
    env: Environment, masker: Masker, notes: Collection[Path], dry_run: bool, notify: Callable[[str], None]
) -> list[Path]:
    """Secrets and all words about the notes leave the stored verdicts. A team's file holds no words to purge."""
    changed = []
    with locked(verdicts_folder(env)):
        for path in sorted(verdicts_folder(env).glob("*.json")):
            record, is_damaged, _ = read_record(path)
            if is_damaged:
                notify(f"{path} {DAMAGED}, so it was not purged; delete it if it may hold a secret")
            before = record.list_verdicts()
            for file in record.files.values():
                file.verdicts = [purge_verdict(verdict, masker, notes) for verdict in file.verdicts]
            if record.list_verdicts() != before:
                changed.append(path)
                if not dry_run:
                    write_record(path, record)
    return changed
