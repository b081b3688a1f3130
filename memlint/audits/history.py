"""The history has what earlier audits saw: one JSON file, and a compressed copy of each text, named by its hash."""

import gzip
import json
import os
import zlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from memlint.engine.traces import Trace
from memlint.model import Environment, MemlintError
from memlint.model.audit import Tally
from memlint.storage.files import names_in
from memlint.storage.state import make_private, read_versioned, state_folder, write_atomically

VERSION = 2
MOST_GONE = 5000  # Each store has copies of so many notes that are gone.
MOST_AUDITS = 120


class Snapshot(msgspec.Struct):
    hash: str
    mtime: float
    line: str  # This is its line in the index.
    seen: str  # This is the day of the last audit that saw it.
    mode: int | None = None
    retired_by: str = ""  # This says where a note that is gone lives on, or what removed it.


class SeenFinding(msgspec.Struct):
    trace: Trace
    message: str
    evidence: dict[str, int]  # Each hash of a text that shows the fault has the number of such texts in the store.
    is_new: bool = False
    fate: str = ""  # It is empty while the finding is reported.


class StoreRecord(msgspec.Struct):
    """All audits of one day are compared with the same one, so that a second does not erase the month's changes."""

    project: str | None
    agent: str
    kind: str
    notes: dict[str, Snapshot] = {}  # The index is among them.
    gone: dict[str, Snapshot] = {}
    earlier: dict[str, str] = {}  # Each note of the audit that is compared with has its hash.
    findings: list[SeenFinding] = []  # These are the findings of that audit, and of every audit since.
    news: list[str] = []  # A scheduled audit found these fingerprints new.


class History(msgspec.Struct):
    audits: list[Tally]
    stores: dict[str, StoreRecord]
    version: int = VERSION


def audit_folder(env: Environment) -> Path:
    return state_folder(env) / "audits"


def migrate(record: dict[str, Any]) -> None:
    """Version 1 had findings by their former fingerprints, and apart from them those that it was compared with."""
    hashes = {name: note["hash"] for name, note in record["notes"].items()}
    reported, wordings = record["findings"], record.get("wordings", {})
    base = record.get("compared_with", {"notes": hashes, "findings": reported, "seen_since": {}})
    record["earlier"], record["findings"] = base["notes"], []
    for mark, (rule, note, message) in (base["seen_since"] | reported).items():
        evidence, fate = {wordings[mark]: 1} if mark in wordings else {}, "" if mark in reported else "resolved"
        seen = SeenFinding(Trace(note, rule, mark), message, evidence, mark not in base["findings"], fate)
        record["findings"].append(seen)


def read_history(env: Environment) -> History:
    path = audit_folder(env) / "history.json"
    if not path.exists():
        return History([], {})
    data = read_versioned(path, VERSION)
    try:
        for record in data["stores"].values() if data["version"] == 1 else ():
            migrate(record)
        return msgspec.convert(data | {"version": VERSION}, History)
    except (KeyError, TypeError, ValueError, AttributeError, msgspec.ValidationError):
        raise MemlintError(f"{path}: damaged; move it away to start a new history") from None


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def text_path(env: Environment, name: str) -> Path:
    return audit_folder(env) / "texts" / f"{os.path.basename(name)}.gz"


def read_copy(path: Path) -> str:
    try:
        return gzip.decompress(path.read_bytes()).decode()
    except (OSError, EOFError, ValueError, zlib.error):
        raise MemlintError("the audit's copy of that note is missing or damaged") from None


def write_history(env: Environment, history: History, texts: Iterable[str]) -> None:
    """`texts` has today's notes. A copy is on disk before the history names it, and goes only once that does not."""
    folder = make_private(audit_folder(env) / "texts")
    for text in texts:
        if not (path := text_path(env, hash_of(text))).exists():
            write_atomically(path, gzip.compress(text.encode(), 6, mtime=0), durable=False)
    history.audits = history.audits[-MOST_AUDITS:]
    for record in history.stores.values():
        record.gone = dict(sorted(record.gone.items(), key=lambda note: note[1].seen)[-MOST_GONE:])
    write_atomically(audit_folder(env) / "history.json", json.dumps(msgspec.to_builtins(history)).encode())
    kept = {one.hash for record in history.stores.values() for one in (*record.notes.values(), *record.gone.values())}
    for name in names_in(folder):
        if name.removesuffix(".gz") not in kept:
            (folder / name).unlink()


def scheduled_news(env: Environment) -> set[tuple[Path, str]]:
    """Each finding that the last audit found new, if nobody was there to see it, has its store and fingerprint."""
    return {(Path(path), mark) for path, record in read_history(env).stores.items() for mark in record.news}
