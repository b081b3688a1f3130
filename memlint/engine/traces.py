"""A baseline or an audit keeps a trace of each finding, and knows the finding by it after its note has changed."""

from collections.abc import Collection, Iterable, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from memlint.model import Finding
from memlint.storage.state import hash_text

DIGITS = 3  # Each word's hash is so short that thousands of words share it.
MOST_WORDS, MOST_PLACES = 24, 5
# A finding has been reworded if it keeps this share of its words. In its own file, fewer will do.
ALIKE, ALIKE_IN_ITS_FILE = 0.8, 0.6


class Trace(NamedTuple):
    path: str
    rule: str
    fingerprint: str
    sketch: str | None = None  # Release 0.2 wrote none, and its fingerprints are made in another way.

    def is_in(self, file: Path) -> bool:
        return file.as_posix().endswith(f"/{self.path.lstrip('/')}")


def trace_of(finding: Finding, path: str) -> Trace:
    return Trace(path, finding.rule, finding.fingerprint, finding.sketch)


def make_sketch(family: str, places: Sequence[Sequence[str]]) -> str:
    """A sketch has a hash of the family, within which findings are compared, and of the words at each place."""
    hashes = ({hash_text(word)[:DIGITS] for word in words[:MOST_WORDS]} for words in places[:MOST_PLACES])
    return " ".join([hash_text(family), *("".join(sorted(place)) for place in hashes if place)])


def read_sketch(sketch: str | None) -> tuple[str, list[set[str]]]:
    family, *places = (sketch or "").split(" ")
    return family, [{place[at : at + DIGITS] for at in range(0, len(place), DIGITS)} for place in places if place]


def measure_likeness(one: set[str], other: set[str]) -> float:
    """Added words do not count against a sentence until they have doubled its length."""
    shorter, longer = sorted((len(one), len(other)))
    return len(one & other) / max(shorter, longer / 2)


def match_once(candidates: Iterable[tuple[Trace, Finding]]) -> dict[Trace, Finding]:
    """Each trace gets at most one finding, and each finding one trace. The best candidates must come first."""
    matches: dict[Trace, Finding] = {}
    taken = set()
    for trace, finding in candidates:
        if trace not in matches and id(finding) not in taken:
            matches[trace] = finding
            taken.add(id(finding))
    return matches


def recognise(traces: Collection[Trace], findings: Sequence[Finding]) -> dict[Trace, Finding]:
    """A trace leads to the finding with its fingerprint, or else to the one whose words are most like its own."""
    named = {mark: finding for finding in findings for mark in finding.fingerprints}
    same = match_once((trace, named[trace.fingerprint]) for trace in traces if trace.fingerprint in named)
    taken = set(map(id, same.values()))
    lost = [(trace, *read_sketch(trace.sketch)) for trace in traces if trace not in same]
    strays = [(finding, *read_sketch(finding.sketch)) for finding in findings if id(finding) not in taken]
    alike = []
    for (trace, family, before), (finding, its_family, now) in product(lost, strays):
        if family == its_family:
            likeness = max((measure_likeness(*pair) for pair in product(before, now)), default=0)
            alike.append((likeness - (ALIKE_IN_ITS_FILE if trace.is_in(finding.path) else ALIKE), trace, finding))
    alike.sort(key=lambda candidate: -candidate[0])
    return same | match_once((trace, finding) for margin, trace, finding in alike if margin >= 0)
