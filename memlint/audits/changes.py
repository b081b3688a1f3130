"""Compares a store with its record from the last audit, and makes its next record."""

import os
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path

from memlint.analysis.links import Listing
from memlint.analysis.locations import line_span
from memlint.audits.history import Snapshot, StoreRecord, hash_of
from memlint.model import Finding, ParsedStore
from memlint.model.audit import Changes, Resolved, note_path


def snapshots(store: ParsedStore, today: date) -> dict[str, Snapshot]:
    entries = (e for e in reversed(Listing(store).entries) if e.leads_line and e.doc is store.index)
    lines = {
        e.note.source.name: e.doc.source.text[slice(*line_span(e.doc.text, e.link.start))] for e in entries if e.note
    }
    return {
        s.name: Snapshot(
            hash=hash_of(s.text), mtime=s.mtime, line=lines.get(s.name, "").strip("\ufeff"), seen=str(today)
        )
        for s in (doc.source for doc in store.memory)
        if not s.problem
    }


def record_of(parsed_store: ParsedStore, found: Sequence[Finding], today: date) -> StoreRecord:
    store = parsed_store.source
    findings = {f.fingerprint: [f.rule, f.location.path.name, f.message] for f in found if f.confidence != "low"}
    project = str(store.project) if store.project else None
    notes = snapshots(parsed_store, today)
    return StoreRecord(
        project=project, agent=store.agent, kind=store.kind, notes=notes, gone={}, findings=findings, news=[]
    )


def vanished(before: StoreRecord) -> StoreRecord:
    return before | {"notes": {}, "gone": {}, "findings": {}, "news": []}


def carry_over(path: Path, before: StoreRecord, now: StoreRecord, ran: Collection[str]) -> Changes:
    """Adds to `now` what stays of `before`. `ran` has the rules of this audit: no other rule's finding is resolved."""
    old, new = before["notes"], now["notes"]
    missing = {name: one for name, one in old.items() if name not in new}
    # A note that is there but cannot be read keeps its last good copy.
    unread = {name: one for name, one in missing.items() if os.path.lexists(note_path(path, name))}
    changes = Changes(
        added=tuple(sorted(new.keys() - old.keys())),
        changed=tuple(sorted(name for name in new if name in old and new[name]["hash"] != old[name]["hash"])),
        gone=tuple(sorted(missing.keys() - unread.keys())),
        new=frozenset(now["findings"].keys() - before["findings"].keys()),
        resolved=tuple(
            Resolved(*one) for mark, one in before["findings"].items() if mark not in now["findings"] and one[0] in ran
        ),
    )
    new |= unread
    earlier = before["gone"] | {name: missing[name] for name in changes.gone}
    now["gone"] = {name: one for name, one in earlier.items() if name not in new or new[name]["hash"] != one["hash"]}
    now["findings"] |= {mark: one for mark, one in before["findings"].items() if one[0] not in ran}
    return changes
