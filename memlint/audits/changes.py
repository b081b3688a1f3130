"""A store is compared with its record from the last audit, and that record is brought up to date."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from memlint.analysis.links import Listing
from memlint.analysis.locations import line_span
from memlint.audits.history import SeenFinding, Snapshot, StoreRecord, hash_of
from memlint.audits.lost import MissingNote
from memlint.engine.former import find_former, list_quotations
from memlint.engine.linter import Linter
from memlint.engine.traces import recognise, trace_of
from memlint.model import Finding, Rule
from memlint.model.audit import Changes, PastFinding, note_path
from memlint.storage.state import digest, hash_text
from memlint.stores.documents import ParsedStore
from memlint.text import squeezed
from memlint.tree.nodes import Document

# Such a fault may be cured from afar, as an unlisted note is by a line in the index.
OF_THE_STORE = ("index", "structure")

Fated = tuple[Finding, str]  # The fate is empty if the finding is reported, and else says why it is not.


def take_snapshots(store: ParsedStore, today: date) -> Iterator[tuple[str, Snapshot]]:
    lines: dict[Path, str] = {}
    for entry in Listing(store).entries:
        if entry.note and entry.leads_line and entry.doc is store.index:
            start, end = line_span(entry.doc.text, entry.link.start)
            lines.setdefault(entry.note.path, entry.doc.source.text[start:end].strip("\ufeff"))
    for file in (doc.source for doc in store.memory if not doc.source.problem):
        with suppress(OSError):  # The agent may have removed it just now.
            mode = file.path.stat().st_mode
            yield file.name, Snapshot(hash_of(file.text), file.mtime, lines.get(file.path, ""), str(today), mode)


def update_notes(record: StoreRecord, path: Path, notes: dict[str, Snapshot]) -> None:
    for name in record.notes.keys() - notes.keys():
        # A note that is there but cannot be read, or is out of this run's sight, keeps its last good copy.
        (notes if os.path.lexists(note_path(path, name)) else record.gone)[name] = record.notes[name]
    record.gone = {name: one for name, one in record.gone.items() if name not in notes or notes[name].hash != one.hash}
    record.notes = notes


def hash_sentences(doc: Document, start: int, end: int) -> list[str]:
    """Unlike a sentence's key, this hash changes with a link's target, a secret, or the date that a fix adds."""
    return [hash_text(squeezed(doc.source.text[one.start : one.end])) for one in doc.sentences_in(start, end)]


class Evidence:
    """A finding that has vanished was cured only if some text that showed its fault has left the store."""

    def __init__(self, store: ParsedStore) -> None:
        self.store, self.docs = store, {doc.path: doc for doc in store.documents}
        index, source = store.index.text if store.index else "", store.source
        self.layout = digest((index, source.unloaded, str(source.project), *sorted(source.entries)))
        self.texts = Counter(mark for doc in store.documents for mark in hash_sentences(doc, 0, len(doc.text)))
        self.texts.update([self.layout, *(doc.key for doc in store.documents)])

    def gather(self, finding: Finding) -> dict[str, int]:
        sides = [(self.docs[side.path], side) for side in finding.sides[:2] if side.path in self.docs]
        marks = [mark for doc, side in sides for mark in hash_sentences(doc, side.start, side.end) or [doc.key]]
        if finding.category in OF_THE_STORE or any(cure.kind == "archive" for cure in finding.cure):
            marks += [self.layout, *(doc.key for doc, _ in sides)]
        return {mark: self.texts[mark] for mark in marks}

    def shows_cure(self, seen: SeenFinding, rule: Rule, record: StoreRecord) -> bool:
        docs = [doc for doc in self.store.documents if seen.trace.is_in(doc.path)]
        if any(doc.source.problem for doc in docs):
            return False
        if seen.trace.sketch is not None:
            return any(self.texts[mark] < number for mark, number in seen.evidence.items())
        # Release 0.2 kept only the hashes of the notes, and that of the quotation.
        files = [*docs, *self.store.memory[:1]] if rule.category in OF_THE_STORE else docs
        hashes = {note.hash for note in record.notes.values()}
        is_untouched = docs and all(hash_of(doc.source.text) in hashes for doc in files)
        quotations = (place.text for doc in docs or self.store.memory for place in list_quotations(doc.sentences))
        is_quoted = (digest([rule.id, *text.split()]) in seen.evidence for text in quotations)
        return not is_untouched and (rule.category in OF_THE_STORE or not any(is_quoted))


def update_findings(record: StoreRecord, store: ParsedStore, fates: Sequence[Fated], linter: Linter) -> None:
    """Each finding on record is found again or gets its fate. The record must still have the last audit's notes."""
    fate_of, findings = {id(finding): fate for finding, fate in fates}, [finding for finding, _ in fates]
    # A former trace that is still on record with a fate has been tried before, when its finding was free to take.
    was_new = {seen.trace: seen.is_new for seen in record.findings if not seen.fate or seen.trace.sketch is not None}
    matches = [*recognise(was_new, findings).items(), *find_former(was_new, findings, linter.rulebook.rules, [store])]
    found_again, known = {trace for trace, _ in matches}, {id(finding) for _, finding in matches}
    fresh = [finding for finding, fate in fates if not fate and id(finding) not in known]

    evidence, ran = Evidence(store), {rule.id: rule for rule in linter.rules}
    record.findings = [seen for seen in record.findings if seen.trace not in found_again]
    for seen in (seen for seen in record.findings if seen.fate != "resolved"):
        rule = ran.get(seen.trace.rule)
        seen.fate = "resolved" if rule and evidence.shows_cure(seen, rule, record) else "unreported"
    for one, is_new in (*((one, was_new[trace]) for trace, one in matches), *((one, True) for one in fresh)):
        trace = trace_of(one, one.path.name)
        record.findings.append(SeenFinding(trace, one.message, evidence.gather(one), is_new, fate_of[id(one)]))
    record.news = [finding.fingerprint for finding in fresh]


def start_comparison(record: StoreRecord) -> None:
    """What the record has now is what later audits are compared with."""
    record.earlier = {name: note.hash for name, note in record.notes.items()}
    record.findings = [replace(seen, is_new=False) for seen in record.findings if not seen.fate]


def changes_in(record: StoreRecord, missing: Sequence[MissingNote]) -> Changes:
    notes, earlier, findings = record.notes, record.earlier, record.findings
    counts = Counter(seen.fate or "now" for seen in findings)
    counts.update("new" if seen.is_new else "before" for seen in findings)
    return Changes(
        added=tuple(sorted(notes.keys() - earlier.keys())),
        changed=tuple(sorted(name for name in notes.keys() & earlier.keys() if notes[name].hash != earlier[name])),
        gone=tuple(note.name for note in missing if not note.retired_by),
        retired={note.name: note.retired_by for note in missing if note.retired_by},
        new=frozenset(seen.trace.fingerprint for seen in findings if seen.is_new and not seen.fate),
        closed=tuple(
            PastFinding(one.trace.rule, one.trace.path, one.message, one.fate) for one in findings if one.fate
        ),
        counts=counts,
    )
