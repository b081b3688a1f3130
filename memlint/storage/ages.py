"""A record in the state folder tells how old a store's sentences are. It holds hashes, and never text."""

import json
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw
from msgspec.json import Decoder, decode, encode

from memlint.model import Age, Environment
from memlint.storage.state import ages_path, write_atomically

VERSION = 1
DAMAGE = (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError)


class SeenSentence(NamedTuple):
    key: str  # It is a hash, as is the outline.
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
    rows: Raw  # its sentences as the record has them. They stay so, since few files have changed

    def list_sentences(self) -> list[SeenSentence]:
        """Rows that are damaged count as none, so the evidence in the file dates its sentences again."""
        with suppress(*DAMAGE):
            return [sentence for sentence in SENTENCES.decode(self.rows) if sentence.age]
        return []

    def with_sentences(self, sentences: list[SeenSentence]) -> "SeenFile":
        return self._replace(rows=Raw(encode(sentences)))


SENTENCES = Decoder(list[SeenSentence])
NO_FILE = SeenFile("", "", 0, 0, Raw(b"[]"))


class AgeRecord(NamedTuple):
    files: dict[str, SeenFile]  # by the hashes of their names
    gone: dict[str, tuple[Age, int]]  # by their keys: sentences that left, with that day as an ordinal
    is_newer: bool = False  # a later memlint wrote it in another format, so it is neither read nor replaced


@cache
def parse_age(text: str) -> Age:
    day, evidence, *edited = text.split()
    return Age(date.fromisoformat(day), evidence, bool(edited))


@cache
def format_age(age: Age) -> str:
    return f"{age.day} {age.evidence} edited" if age.edited else f"{age.day} {age.evidence}"


def parse_record(data: bytes) -> AgeRecord:
    # A path that is not UTF-8 is written with lone surrogates, which msgspec refuses. So they pass as other escapes.
    parts = decode(data.replace(b"\\ud", b"\\nd"), type=dict[str, Raw])
    if decode(parts["version"]) != VERSION:
        return AgeRecord({}, {}, is_newer=True)
    files = decode(parts["files"], type=dict[str, SeenFile])
    gone = decode(parts["gone"], type=dict[str, tuple[str, int]])
    return AgeRecord(files, {key: (parse_age(age), day) for key, (age, day) in gone.items()})


def read_record(store: Path, env: Environment) -> AgeRecord:
    """A record that is missing or damaged counts as empty, so the evidence in the files starts a new one."""
    with suppress(*DAMAGE):
        return parse_record(ages_path(store, env).read_bytes())
    return AgeRecord({}, {})


def write_record(store: Path, record: AgeRecord, env: Environment) -> None:
    data = {
        "version": VERSION,
        "store": Raw(json.dumps(str(store))),
        "files": record.files,
        "gone": {letters: (format_age(age), day) for letters, (age, day) in record.gone.items()},
    }
    write_atomically(ages_path(store, env), encode(data))
