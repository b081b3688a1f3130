"""Baselines, reviews and audit histories of release 0.2 name a finding by a hash of its rule, file and quotation.

Today's rules may quote another sentence of the note or section, or be another rule of the category. So each of
those is hashed in the former way, until one gives a stored fingerprint.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import count, takewhile

from memlint.analysis.locations import locate, locate_span
from memlint.engine.fingerprints import OF_A_FILE, family_of
from memlint.engine.options import UNUSED
from memlint.engine.traces import Trace
from memlint.model import ABOUT_A_PASSAGE, TWO_SIDED, Finding, Location, Rule, Store
from memlint.stores.documents import ParsedStore
from memlint.tree.citations import find_citations
from memlint.tree.nodes import Sentence

Rules = Mapping[str, Rule]


def list_quotations(sentences: Sequence[Sentence]) -> Iterator[Location]:
    """A rule quoted a whole sentence, or something that it cites."""
    for sentence in sentences:
        yield locate(sentence)
        for cited in find_citations(sentence):
            yield locate_span(sentence.doc, sentence.start + cited.start, sentence.start + cited.end)


def list_places(finding: Finding, store: ParsedStore) -> Iterator[Location]:
    yield from finding.sides
    if finding.category in ABOUT_A_PASSAGE:
        sides = ((doc, side) for doc in store.documents for side in finding.sides if side.path == doc.path)
        topics = dict.fromkeys(one.topic for doc, side in sides for one in doc.sentences_in(side.start, side.end))
        yield from list_quotations([sentence for topic in topics for sentence in topic.all_sentences])


def list_stored(finding: Finding, place: Location, rule: str, store: Store, stored: Container[str]) -> Iterator[str]:
    """These stored fingerprints are of that rule at that place. Equal findings in a file were numbered."""
    name = place.path.as_posix().removeprefix((store.repository or store.path.parent).as_posix())
    text = "" if "name" in finding.facts else "".join(re.findall(r"\w+", place.text)).lower()
    others = {side.path.name for side in finding.sides} | {file.path.name for file in store.instructions}
    for other in others if finding.category in TWO_SIDED else [""]:
        keys = ("\0".join((rule, name, other, text, str(number))) for number in count(1))
        marks = (sha256(key.encode(errors="replace")).hexdigest()[:20] for key in keys)
        yield from takewhile(stored.__contains__, marks)


def list_candidates(finding: Finding, near: Mapping[str, Trace], store: ParsedStore, rules: Rules) -> Iterator[Trace]:
    rule = rules[finding.rule]
    kin = [other.id for other in rules.values() if family_of(other) == family_of(rule)]
    for place in list_places(finding, store):
        yield from (near[mark] for name in kin for mark in list_stored(finding, place, name, store.source, near))
    # Whatever it quoted, a finding on a whole file or on a note with one fact is known by its rule.
    is_one_fact = any(doc.path == finding.path and doc.holds_one_fact for doc in store.notes)
    if rule.kind in (*OF_A_FILE, UNUSED) or (is_one_fact and rule.category in ABOUT_A_PASSAGE):
        yield from (trace for trace in near.values() if trace.rule in kin and trace.is_in(finding.path))


def find_former(
    traces: Iterable[Trace], findings: Iterable[Finding], rules: Rules, stores: Sequence[ParsedStore]
) -> Iterator[tuple[Trace, Finding]]:
    """A former trace stood for all faults of its category in a note or section, and else for one finding."""
    by_name = defaultdict(list)
    for trace in (trace for trace in traces if trace.sketch is None):
        by_name[trace.path.rpartition("/")[2]].append(trace)
    by_path = {store.source.path: store for store in stores}
    taken: set[Trace] = set()
    for finding in findings:
        near = {one.fingerprint: one for at in finding.sides for one in by_name[at.path.name] if one.is_in(at.path)}
        candidates = list_candidates(finding, near, by_path[finding.store], rules) if near else ()
        if former := next((one for one in candidates if one not in taken or finding.category in ABOUT_A_PASSAGE), None):
            taken.add(former)
            yield former, finding
