"""The record of how old a store's sentences are. It lies in the state folder, and holds hashes, never text."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import cache
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from memlint.model import Age, Environment, make_records
from memlint.storage.state import state_folder, write_atomically

Key = TypeVar("Key")
VERSION = 1
DAMAGE = (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError, EOFError, zlib.error)


class SeenSentence(NamedTuple):
    letters: str  # a hash, as is the outline
    outline: str
    words: int
    stamp: str  # its age, as the record writes it

    @property
    def age(self) -> Age:
        return parse_age(self.stamp)

    def with_age(self, age: Age) -> "SeenSentence":
        return self._replace(stamp=format_age(age))


class SeenFile(NamedTuple):
    text: str  # a hash, as is the `modified` field
    modified: str
    mtime: float
    lost_words: int
    sentences: list[SeenSentence]


class AgeRecord(NamedTuple):
    files: dict[str, SeenFile]  # by the hashes of their names
    gone: dict[str, tuple[Age, int]]  # by their letters: sentences that left, with that day as an ordinal
    is_newer: bool = False  # a later memlint wrote it in another format, so it is neither read nor replaced


def hash_text(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()


def ages_folder(env: Environment) -> Path:
    return state_folder(env) / "ages"


def record_path(store: Path, env: Environment) -> Path:
    return ages_folder(env) / f"{hash_text(str(store))}.json"


@cache
def parse_age(text: str) -> Age:
    day, evidence, *edited = text.split()
    return Age(date.fromisoformat(day), evidence, bool(edited))


@cache
def format_age(age: Age) -> str:
    return f"{age.day} {age.evidence} edited" if age.edited else f"{age.day} {age.evidence}"


def pack_ages(ages: Mapping[Key, Age]) -> list[tuple[str, list[Key]]]:
    """Each run of one age, with its keys. Most files have few runs."""
    return [(format_age(age), list(keys)) for age, keys in groupby(ages, ages.__getitem__)]


def unpack_ages(runs: Iterable[tuple[str, list[Key]]]) -> dict[Key, Age]:
    ages: dict[Key, Age] = {}
    for age, keys in runs:
        ages |= dict.fromkeys(keys, parse_age(age))
    return ages


def parse_sentences(rows: list[list[Any]]) -> list[SeenSentence]:
    for stamp in {stamp for _, _, _, stamp in rows}:
        parse_age(stamp)  # so that damage shows now
    return list(make_records(SeenSentence, rows))


def parse_record(data: dict[str, Any]) -> AgeRecord:
    if data["version"] != VERSION:
        return AgeRecord({}, {}, is_newer=True)
    files = {
        name: SeenFile(text, modified, mtime, lost_words, parse_sentences(rows))
        for name, (text, modified, mtime, lost_words, rows) in data["files"].items()
    }
    return AgeRecord(files, {letters: (parse_age(age), day) for letters, (age, day) in data["gone"].items()})


def read_record(store: Path, env: Environment) -> AgeRecord:
    """Empty when there is none or it is damaged: the evidence in the files then starts a new one."""
    with suppress(*DAMAGE):
        return parse_record(json.loads(record_path(store, env).read_bytes()))
    return AgeRecord({}, {})


def read_orphans(env: Environment) -> Iterator[AgeRecord]:
    """The records of stores that are no longer where they were."""
    from msgspec import Raw
    from msgspec.json import decode

    for path in sorted(ages_folder(env).glob("*.json")):
        with suppress(*DAMAGE):
            data = path.read_bytes()
            # Most stores are still there, so the rest of the record stays unparsed.
            if not os.path.lexists(json.loads(bytes(decode(data, type=dict[str, Raw])["store"]))):
                yield parse_record(json.loads(data))


def read_audited_notes(store: Path, env: Environment) -> dict[str, tuple[str, float]]:
    """By name, the text and time of each note as the last audit saw it, perhaps before there was any record."""
    import gzip

    folder, notes = state_folder(env) / "audits", {}
    with suppress(*DAMAGE):
        for name, note in json.loads((folder / "history.json").read_bytes())["stores"][str(store)]["notes"].items():
            with suppress(*DAMAGE):
                copy = folder / "texts" / f"{os.path.basename(note['hash'])}.gz"
                notes[name] = gzip.decompress(copy.read_bytes()).decode(), float(note["mtime"])
    return notes


def write_record(store: Path, record: AgeRecord, env: Environment) -> None:
    gone = {letters: [format_age(age), day] for letters, (age, day) in record.gone.items()}
    data = {"version": VERSION, "store": str(store), "files": record.files, "gone": gone}
    write_atomically(record_path(store, env), json.dumps(data, separators=(",", ":"), check_circular=False).encode())
