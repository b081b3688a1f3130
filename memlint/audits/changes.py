"""Compares a store with its record from the last audit, and makes its next record."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from memlint.analysis.links import Listing
from memlint.analysis.locations import line_span
from memlint.audits.history import Comparison, Snapshot, StoreRecord, hash_of
from memlint.model import Finding
from memlint.model.audit import Changes, Resolved, note_path
from memlint.storage.state import digest
from memlint.stores.documents import ParsedStore


def snapshots(store: ParsedStore, today: date) -> dict[str, Snapshot]:
    index_lines: dict[str, str] = {}
    for entry in Listing(store).entries:
        if entry.note and entry.leads_line and entry.doc is store.index:
            start, end = line_span(entry.doc.text, entry.link.start)
            index_lines.setdefault(entry.note.source.name, entry.doc.source.text[start:end].strip("\ufeff"))
    found = {}
    for source in (doc.source for doc in store.memory if not doc.source.problem):
        line = index_lines.get(source.name, "")
        found[source.name] = Snapshot(hash=hash_of(source.text), mtime=source.mtime, line=line, seen=str(today))
        with suppress(OSError):  # the agent may have removed it just now
            found[source.name]["mode"] = source.path.stat().st_mode
    return found


def record_of(store: ParsedStore, findings: Sequence[Finding], today: date) -> StoreRecord:
    source = store.source
    return StoreRecord(
        project=str(source.project) if source.project else None,
        agent=source.agent,
        kind=source.kind,
        notes=snapshots(store, today),
        gone={},
        findings={one.fingerprint: [one.rule, one.path.name, one.message] for one in findings},
        wordings={one.fingerprint: digest([one.rule, *one.text.split()]) for one in findings},
        news=[],
    )


def emptied(record: StoreRecord) -> StoreRecord:
    return StoreRecord(
        project=record["project"], agent=record["agent"], kind=record["kind"], notes={}, gone={}, findings={}, news=[]
    )


def comparison_for(before: StoreRecord, last_audit: date, today: date) -> Comparison:
    earlier = before.get("compared_with")
    if earlier and last_audit == today:
        return earlier | {"seen_since": earlier["seen_since"] | before["findings"]}
    if earlier and last_audit > today:
        return earlier  # that audit only looked ahead
    hashes = {name: snapshot["hash"] for name, snapshot in before["notes"].items()}
    return Comparison(notes=hashes, findings=list(before["findings"]), seen_since=before["findings"])


def follow_moves(before: StoreRecord, now: StoreRecord) -> None:
    """A finding whose words have moved to another file has a new fingerprint, but is neither resolved nor new."""
    arrived = {words: mark for mark, words in now["wordings"].items() if mark not in before["findings"]}
    left = {mark: words for mark, words in before.get("wordings", {}).items() if mark not in now["findings"]}
    moved = {mark: arrived[words] for mark, words in left.items() if words in arrived}
    before["findings"] = {moved.get(mark, mark): one for mark, one in before["findings"].items()}
    if earlier := before.get("compared_with"):
        earlier["findings"] = [moved.get(mark, mark) for mark in earlier["findings"]]
        earlier["seen_since"] = {moved.get(mark, mark): one for mark, one in earlier["seen_since"].items()}


def carry_over(path: Path, before: StoreRecord, now: StoreRecord, ran: Collection[str]) -> None:
    """Adds to `now` what stays of `before`. `ran` has the rules of this audit: no other rule's finding is resolved."""
    notes, gone = now["notes"], dict(before["gone"])
    unread = set()
    for name in before["notes"].keys() - notes.keys():
        if os.path.lexists(note_path(path, name)):
            # A note that is there but cannot be read keeps its last good copy, and its findings.
            notes[name] = before["notes"][name]
            unread.add(Path(name).name)
        else:
            gone[name] = before["notes"][name]
    now["gone"] = {name: one for name, one in gone.items() if name not in notes or notes[name]["hash"] != one["hash"]}
    for mark, (rule, note, message) in before["findings"].items():
        if rule not in ran or note in unread:
            now["findings"].setdefault(mark, [rule, note, message])


def changes_in(now: StoreRecord, since: date) -> Changes:
    earlier, notes = now["compared_with"], now["notes"]
    hashes = earlier["notes"]
    gone = (name for name, one in now["gone"].items() if name in hashes or one["seen"] > str(since))
    return Changes(
        added=tuple(sorted(notes.keys() - hashes.keys())),
        changed=tuple(sorted(name for name in notes if name in hashes and notes[name]["hash"] != hashes[name])),
        gone=tuple(sorted(name for name in gone if name not in notes)),
        new=frozenset(now["findings"].keys() - set(earlier["findings"])),
        resolved=tuple(Resolved(*one) for mark, one in earlier["seen_since"].items() if mark not in now["findings"]),
    )
