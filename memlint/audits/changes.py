"""Compares a store with its record from the last audit, and makes its next record."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from memlint.analysis.links import Listing
from memlint.analysis.locations import line_span
from memlint.audits.history import Comparison, Snapshot, StoreRecord, hash_of
from memlint.model import Finding, ParsedStore
from memlint.model.audit import Changes, Resolved, note_path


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


def record_of(parsed_store: ParsedStore, found: Sequence[Finding], today: date) -> StoreRecord:
    store = parsed_store.source
    findings = {f.fingerprint: [f.rule, f.location.path.name, f.message] for f in found}
    project = str(store.project) if store.project else None
    notes = snapshots(parsed_store, today)
    return StoreRecord(
        project=project, agent=store.agent, kind=store.kind, notes=notes, gone={}, findings=findings, news=[]
    )


def emptied(record: StoreRecord) -> StoreRecord:
    return StoreRecord(
        project=record["project"], agent=record["agent"], kind=record["kind"], notes={}, gone={}, findings={}, news=[]
    )


def comparison_for(before: StoreRecord, same_day: bool) -> Comparison:
    if same_day and (earlier := before.get("compared_with")):
        return earlier | {"seen_since": earlier["seen_since"] | before["findings"]}
    hashes = {name: snapshot["hash"] for name, snapshot in before["notes"].items()}
    return Comparison(notes=hashes, findings=list(before["findings"]), seen_since=before["findings"])


def carry_over(path: Path, before: StoreRecord, now: StoreRecord, ran: Collection[str]) -> None:
    """Adds to `now` what stays of `before`. `ran` has the rules of this audit: no other rule's finding is resolved."""
    notes, gone = now["notes"], dict(before["gone"])
    for name, snapshot in before["notes"].items():
        if name not in notes:
            # A note that is there but cannot be read keeps its last good copy.
            (notes if os.path.lexists(note_path(path, name)) else gone)[name] = snapshot
    now["gone"] = {name: one for name, one in gone.items() if name not in notes or notes[name]["hash"] != one["hash"]}
    now["findings"] |= {mark: one for mark, one in before["findings"].items() if one[0] not in ran}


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
