"""What judges have said is stored in the state folder, and in the file that a team commits.

A sentence is known here by a hash of its words, so a verdict lasts until they change.
"""

import json
import os
import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec
from msgspec import Meta, Struct

from memlint.model import MemlintError
from memlint.storage.state import locked, write_atomically

VERSION = 1
DAMAGED = "is damaged, or was written by a later memlint"
CONFLICT_MARKER = re.compile(r"^([<|=>])\1{6}.*", re.MULTILINE)

Kind = Literal["overgeneral", "stale", "contradiction", "duplicate"]
KINDS = get_args(Kind)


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

    def without_text(self) -> "StoredVerdict":
        return msgspec.structs.replace(self, reason="", cure=(), private=False)


class FileVerdicts(Struct, omit_defaults=True):
    seen: set[str] = set()  # the keys of the paragraphs and suspicions that need no second look
    verdicts: list[StoredVerdict] = []
    rulings: dict[str, bool] = {}  # whether a rule's finding is real, by the suspicion's key

    def add(self, later: "FileVerdicts") -> None:
        self.seen |= later.seen
        self.rulings |= later.rulings
        self.verdicts = list({(one.kind, one.own, one.other): one for one in self.verdicts + later.verdicts}.values())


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
    if not parts:
        return [text]
    return [start + "".join(part for marker, part in parts if marker in (side, ">")) for side in "<="]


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


def add_to_record(path: Path, news: VerdictRecord) -> None:
    with locked(path.parent):
        write_record(path, merge_records([read_record(path).record, news]))
