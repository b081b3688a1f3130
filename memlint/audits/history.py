"""The history has what earlier audits saw: one JSON file, and a compressed copy of each text, named by its hash."""

import gzip
import json
import os
import zlib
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
MOST_BYTES = 100 * 1024 * 1024  # of compressed text
MOST_AUDITS = 120


class Snapshot(msgspec.Struct):
    hash: str
    mtime: float
    line: str  # This is its line in the index.
    seen: str  # This is the day of the last audit that saw it.
    mode: int | None = None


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
    audits: list[Tally] = []
    stores: dict[str, StoreRecord] = {}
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
    data = read_versioned(path, VERSION) if path.exists() else {}
    try:
        for record in data["stores"].values() if data.get("version") == 1 else ():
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


def write_history(env: Environment, history: History, texts: dict[str, str]) -> int:
    """`texts` has today's notes by hash. The result is the number of copies that did not fit.

    Notes that are gone have no other copy, so they come first, the latest first, and may fill half of the room.
    """
    records = history.stores.values()
    gone = sorted((one for r in records for one in r.gone.values()), key=lambda one: one.seen, reverse=True)
    present = [one for record in records for one in record.notes.values()]
    folder = make_private(audit_folder(env) / "texts")
    kept: set[str] = set()
    used = left_out = 0
    for snapshots, room in ((gone, MOST_BYTES // 2), (present, MOST_BYTES)):
        for name in (one.hash for one in snapshots if one.hash not in kept):
            path = text_path(env, name)
            if name in texts and not path.exists():
                write_atomically(path, gzip.compress(texts[name].encode(), 6, mtime=0), durable=False)
            if path.exists() and used + path.stat().st_size <= room:
                kept.add(name)
                used += path.stat().st_size
            else:
                left_out += path.exists()
    for record in records:
        record.gone = {name: one for name, one in record.gone.items() if one.hash in kept}
    history.audits = history.audits[-MOST_AUDITS:]
    write_atomically(audit_folder(env) / "history.json", json.dumps(msgspec.to_builtins(history)).encode())
    for name in names_in(folder):
        if name.removesuffix(".gz") not in kept:
            (folder / name).unlink()
    return left_out


def scheduled_news(env: Environment) -> set[tuple[Path, str]]:
    """Each finding that the last audit found new, if nobody was there to see it, has its store and fingerprint."""
    return {(Path(path), mark) for path, record in read_history(env).stores.items() for mark in record.news}
