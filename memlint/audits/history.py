"""What earlier audits saw: one JSON file, and beside it a compressed copy of each text, named by its hash."""

import gzip
import json
import os
import zlib
from hashlib import sha256
from pathlib import Path
from typing import NotRequired, TypedDict

from memlint.model import Environment, MemlintError
from memlint.storage.files import names_in
from memlint.storage.state import make_private, read_versioned, state_folder, write_atomically

VERSION = 1
MOST_BYTES = 100 * 1024 * 1024  # of compressed text
MOST_AUDITS = 120


class Snapshot(TypedDict):
    hash: str
    mtime: float
    line: str  # its line in the index
    seen: str  # the day of the last audit that saw it
    mode: NotRequired[int]


class Comparison(TypedDict):
    """What every audit of one day is compared with, so that a second one does not erase the month's changes."""

    notes: dict[str, str]  # the hash of each
    findings: list[str]  # their fingerprints
    seen_since: dict[str, list[str]]  # those findings, and any that an audit has seen since


class StoreRecord(TypedDict):
    project: str | None
    agent: str
    kind: str
    notes: dict[str, Snapshot]  # by name, the index among them
    gone: dict[str, Snapshot]
    findings: dict[str, list[str]]  # by fingerprint: the rule, the note and the message
    news: list[str]  # the fingerprints that a scheduled audit found new
    wordings: NotRequired[
        dict[str, str]
    ]  # by fingerprint: a hash of the rule and the quoted words, wherever they stand
    compared_with: NotRequired[Comparison]


class History(TypedDict):
    version: int
    audits: list[tuple[str, int, int, int]]  # the day, and how many notes, errors and warnings
    stores: dict[str, StoreRecord]


def audit_folder(env: Environment) -> Path:
    return state_folder(env) / "audits"


def read_history(env: Environment) -> History:
    path = audit_folder(env) / "history.json"
    if not path.exists():
        return History(version=VERSION, audits=[], stores={})
    data = read_versioned(path, VERSION)
    try:
        for record in data["stores"].values():
            kept = (*record["notes"].values(), *record["gone"].values())
            if StoreRecord.__required_keys__ - record.keys() or any(
                Snapshot.__required_keys__ - s.keys() for s in kept
            ):
                raise KeyError
        return History(version=VERSION, audits=[(d, n, e, w) for d, n, e, w in data["audits"]], stores=data["stores"])
    except (KeyError, TypeError, ValueError, AttributeError):
        raise MemlintError(f"{path}: damaged; move it away to start a new history") from None


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def text_path(env: Environment, name: str) -> Path:
    return audit_folder(env) / "texts" / f"{os.path.basename(name)}.gz"


def read_snapshot(env: Environment, snapshot: Snapshot) -> str:
    try:
        return gzip.decompress(text_path(env, snapshot["hash"]).read_bytes()).decode()
    except (OSError, EOFError, ValueError, zlib.error):
        raise MemlintError("the audit's copy of that note is missing or damaged") from None


def write_history(env: Environment, history: History, texts: dict[str, str]) -> int:
    """`texts` has today's notes by hash. Returns how many copies did not fit.

    Notes that are gone have no other copy, so they come first, the latest first, and may fill half of the room.
    """
    records = history["stores"].values()
    gone = sorted((one for r in records for one in r["gone"].values()), key=lambda one: one["seen"], reverse=True)
    folder = make_private(audit_folder(env) / "texts")
    kept: set[str] = set()
    used = left_out = 0
    for snapshots, room in (
        (gone, MOST_BYTES // 2),
        ([one for r in records for one in r["notes"].values()], MOST_BYTES),
    ):
        for name in (one["hash"] for one in snapshots if one["hash"] not in kept):
            path = text_path(env, name)
            data = gzip.compress(texts[name].encode(), 6, mtime=0) if name in texts and not path.exists() else b""
            size = len(data) or (path.stat().st_size if path.exists() else 0)
            if size and used + size <= room:
                kept.add(name)
                used += size
                if data:
                    write_atomically(path, data, durable=False)
            else:
                left_out += bool(size)
    for record in records:
        record["gone"] = {name: one for name, one in record["gone"].items() if one["hash"] in kept}
    history["audits"] = history["audits"][-MOST_AUDITS:]
    write_atomically(audit_folder(env) / "history.json", json.dumps(history).encode())
    for name in names_in(folder):
        if name.removesuffix(".gz") not in kept:
            (folder / name).unlink()
    return left_out


def scheduled_news(env: Environment) -> set[tuple[Path, str]]:
    """The store and fingerprint of each finding that the last audit found new, if nobody was there to see it."""
    stores = read_history(env)["stores"]
    return {(Path(path), fingerprint) for path, record in stores.items() for fingerprint in record["news"]}
