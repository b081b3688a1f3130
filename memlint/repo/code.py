"""When a name entered the project's code, and when it left.

Diffing all of history is too slow for a commit hook. So a few versions of each file are read, and only for a name that
came or went are the versions between them bisected, for all such names in the same calls.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property, lru_cache, partial
from itertools import pairwise, takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from memlint.cores import map_on_cores
from memlint.model import Arrival, Commit, Environment, NewValue, Removal
from memlint.repo.blobs import NameSearch, read_code, split_into_batches
from memlint.repo.git import git
from memlint.repo.log import Log, Version
from memlint.repo.source_text import (
    TEST,
    defines,
    find_values,
    holds,
    is_source,
    may_be_secret,
)
from memlint.storage.cache import Cache

DATA = (".json", ".xml", ".html")
LARGEST_DATA = 100_000  # bytes; a larger file of such a kind is a dump or a report
LARGEST_SOURCE = 2_000_000
MOST_BYTES = 30_000_000  # of today's code, and again of its past, without `--deep`
MOST_FILES = 10_000
MOST_NEW_COMMITS = 50  # beyond which it is quicker to look every name up again
SAMPLES = 6  # earlier versions of one file


class Span(NamedTuple):
    """Two versions of a file, by position, of which just one has the name. Position -1 is before the file existed."""

    name: str
    path: str
    having: int
    lacking: int
    value: str = ""  # if given, the name counts only where it has this value

    def is_in(self, text: str) -> bool:
        return self.value in find_values(text, self.name) if self.value else holds(text, self.name)

    @property
    def middle(self) -> int:
        return (self.having + self.lacking) // 2

    def halve(self, is_in_middle: bool) -> "Span":
        return self._replace(having=self.middle) if is_in_middle else self._replace(lacking=self.middle)


@lru_cache(maxsize=MOST_FILES)
def stem_of(path: str) -> str:
    return PurePosixPath(path).stem


def sample_positions(versions: list[Version]) -> list[int]:
    """Evenly spread over a file's earlier versions, with the first and the last of them."""
    earlier = [position for position, version in enumerate(versions[:-1]) if version.blob]
    if len(earlier) <= SAMPLES:
        return earlier
    return [earlier[step * (len(earlier) - 1) // (SAMPLES - 1)] for step in range(SAMPLES)]


def list_changes(versions: list[Version], newer: Collection[Commit]) -> tuple[list[str], list[str]]:
    """The blobs of the older versions that were or are sampled; and of the last older one, with each newer one.

    A new version moves the samples, so a name that was in only a few versions can come into sight, or leave it.
    """
    older = [version for version in versions if version.commit not in newer]
    sampled = {*sample_positions(older), *sample_positions(versions)}
    samples = [version.blob for at, version in enumerate(older[:-1]) if at in sampled]
    return samples, [older[-1].blob if older else "", *(version.blob for version in versions[len(older) :])]


class Code:
    """The source files of HEAD and their past, searched for some names."""

    def __init__(
        self,
        root: Path,
        env: Environment,
        cache: Cache,
        read_log: Callable[[], Log],
        names: Collection[str],
        deep: bool,
    ) -> None:
        """`read_log` is not called for a name that is simply there today."""
        self.root, self.env, self.read_log, self.names, self.deep = root, env, read_log, names, deep
        self.texts: dict[str, str] = {"": ""}  # by blob
        self.sizes: dict[str, int] = {}  # of some version of each file
        self.name_search = NameSearch(root, env, cache, names)
        self.held = self.name_search.held

    @cached_property
    def files(self) -> dict[str, str]:
        """The blob of each source file today."""
        listed = (git(self.root, self.env, "ls-tree", "-r", "-z", "HEAD") or "").split("\0")
        entries = (entry.partition("\t") for entry in listed)
        return {path: summary.split()[2] for summary, _, path in entries if is_source(path)}

    @cached_property
    def versions(self) -> dict[str, list[Version]]:
        """Of every source file, there or not, in the order in which they came."""
        logged = {path: versions for path, versions in self.read_log().versions.items() if is_source(path)}
        return logged | {path: [Version(blob, None)] for path, blob in self.files.items() if path not in logged}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {path: position for position, path in enumerate(self.versions)}

    def list_holders(self, name: str) -> list[str]:
        """The files that hold a name today, the oldest first."""
        return sorted((self.today or {}).get(name, ()), key=self.positions.__getitem__)

    def load(self, blobs: Iterable[str]) -> None:
        self.texts |= read_code(self.root, self.env, set(blobs) - self.texts.keys())

    def text_at(self, path: str, position: int) -> str:
        """Of a version that was loaded; empty if git could not give it."""
        return self.texts.get(self.versions[path][position].blob, "")

    def measure(self, wanted: Mapping[str, str]) -> dict[str, int]:
        """The sizes of those blobs, given with their paths, that are small enough to have been written by hand."""
        asked = "".join(f"{blob}\n" for blob in wanted)
        output = git(self.root, self.env, "cat-file", "--batch-check=%(objectname) %(objectsize)", stdin=asked) or ""
        sizes = {blob: int(size) for blob, size in re.findall(r"(?m)^(\w+) (\d+)$", output)}
        self.sizes |= {wanted[blob]: size for blob, size in sizes.items()}
        return {
            blob: size
            for blob, size in sizes.items()
            if size <= (LARGEST_DATA if wanted[blob].endswith(DATA) else LARGEST_SOURCE)
        }

    @cached_property
    def today(self) -> dict[str, list[str]] | None:
        """The files that hold each name. None when there is too much code to read."""
        if len(self.files) > MOST_FILES and not self.deep:
            return None
        sizes = self.measure({blob: path for path, blob in self.files.items()})
        if sum(sizes.values()) > MOST_BYTES and not self.deep:
            return None
        self.name_search.search(sizes, "today")
        holders: dict[str, list[str]] = {}
        for path, blob in self.files.items():
            for name in self.held.get(blob, ()):
                holders.setdefault(name, []).append(path)
        return holders

    @cached_property
    def past(self) -> dict[str, dict[str, list[int]]]:
        """For each name, the files that held it, and in which of their sampled versions."""
        samples = [(path, at) for path, versions in self.versions.items() for at in sample_positions(versions)]
        # The latest come first, since the oldest are the ones to do without.
        samples.sort(key=lambda sample: self.rank(sample[0], sample[1] + 1), reverse=True)
        sizes = self.measure({self.versions[path][at].blob: path for path, at in samples})
        room = MOST_BYTES
        chosen = {}
        for blob, size in sizes.items():
            room -= size
            if room >= 0 or self.deep:
                chosen[blob] = size
        self.name_search.search(chosen, "past")
        holders: dict[str, dict[str, list[int]]] = {}
        for path, at in samples:
            for name in self.held.get(self.versions[path][at].blob, ()):
                holders.setdefault(name, {}).setdefault(path, []).append(at)
        return holders

    @cached_property
    def ranks(self) -> dict[Commit | None, int]:
        return {commit: rank for rank, commit in enumerate((None, *reversed(self.read_log().commits)))}

    def rank(self, path: str, position: int) -> int:
        """Higher for a later version, across files."""
        return self.ranks[self.versions[path][position].commit]

    def list_past_holders(self, name: str) -> list[str]:
        return [self.versions[path][at].blob for path, positions in self.past[name].items() for at in positions]

    def test_spans(self, spans: Mapping[str, list[Span]], blobs: Iterable[str]) -> list[Span]:
        """Of the spans whose middle is one of these blobs, those that have their name there."""
        return [
            span
            for blob, text in read_code(self.root, self.env, blobs).items()
            for span in spans[blob]
            if span.is_in(text)
        ]

    def bisect(self, spans: list[Span]) -> list[Span]:
        """Narrow each span to two neighbouring versions."""
        while wide := {span for span in spans if abs(span.having - span.lacking) > 1}:
            by_blob: dict[str, list[Span]] = {}
            for span in wide:
                by_blob.setdefault(self.versions[span.path][span.middle].blob, []).append(span)
            # The versions of a file are of much the same size.
            sizes = {blob: self.sizes.get(some[0].path, 0) for blob, some in by_blob.items() if blob}
            present = set[Span]().union(*map_on_cores(partial(self.test_spans, by_blob), split_into_batches(sizes)))
            spans = [span.halve(span in present) if span in wide else span for span in spans]
        return spans

    def find_removals(self, names: Collection[str]) -> dict[str, Removal]:
        """Those of the names that the project once defined, and that no source file has today."""
        if self.today is None:
            return {}
        spans = []
        gone = [name for name in sorted(set(names) - self.today.keys()) if name in self.past]
        self.load(blob for name in gone for blob in self.list_past_holders(name))
        for name in gone:
            for path, positions in self.past[name].items():
                versions = self.versions[path]
                # A file that has outgrown what is read may still have the name.
                is_known = versions[-1].blob in self.held
                if is_known and any(defines(self.text_at(path, at), name) for at in positions):
                    spans.append(Span(name, path, max(positions), len(versions) - 1))
        removals = {}
        for span in sorted(self.bisect(spans), key=lambda span: self.rank(span.path, span.lacking)):
            if commit := self.versions[span.path][span.lacking].commit:
                removals[span.name] = Removal(commit.hash, commit.day, path=span.path)
        return removals

    def find_arrivals(self, sought: Collection[tuple[str, str]]) -> dict[tuple[str, str], Arrival]:
        """For each name that is there today: when it came into the file of that stem, or into any file."""
        if self.today is None:
            return {}
        spans = {}
        for name, stem in sought:
            holders = {path: [len(self.versions[path]) - 1] for path in self.list_holders(name)}
            # A test may name a thing to show that it is not there.
            if any(stem_of(path) == stem if stem else not TEST.search(path) for path in holders):
                holders |= self.past.get(name, {})
                sightings = [(path, min(at)) for path, at in holders.items() if stem in ("", stem_of(path))]
                path, first = min(sightings, key=lambda sighting: self.rank(*sighting))
                spans[name, stem] = Span(name, path, first, -1)
        arrivals = {}
        for key, span in zip(spans, self.bisect(list(spans.values())), strict=True):
            if commit := self.versions[span.path][span.having].commit:
                arrivals[key] = Arrival(commit, span.path)
        return arrivals

    def find_new_values(self, settings: Collection[tuple[str, str]]) -> dict[tuple[str, str], NewValue]:
        """Those of the settings that once had the value, and have one other value everywhere today."""
        if not settings or not self.today:
            return {}
        # Tests try other values out.
        holders = {name: [path for path in self.list_holders(name) if not TEST.search(path)] for name, _ in settings}
        self.load(self.versions[path][-1].blob for paths in holders.values() for path in paths)
        changed: list[tuple[str, str, str]] = []
        now = {}
        for name, value in settings:
            values = {path: find_values(self.text_at(path, -1), name) for path in holders[name]}
            everywhere = set().union(*values.values())
            if len(everywhere) != 1 or value in everywhere:
                continue
            now[name] = everywhere.pop()
            if not may_be_secret(name, now[name]):  # it would be shown and kept
                changed += ((name, value, path) for path in values if values[path])
        samples = {(name, value, path): self.past.get(name, {}).get(path, ()) for name, value, path in changed}
        self.load(self.versions[path][at].blob for (_, _, path), positions in samples.items() for at in positions)
        spans = []
        for (name, value, path), positions in samples.items():
            if having := [at for at in positions if value in find_values(self.text_at(path, at), name)]:
                spans.append(Span(name, path, max(having), len(self.versions[path]) - 1, value))
        return {
            (span.name, span.value): NewValue(now[span.name], span.path, commit)
            for span in self.bisect(spans)
            if (commit := self.versions[span.path][span.lacking].commit)
        }

    def may_have(self, name: str) -> bool:
        return self.today is None or name in self.today

    def find_changed_names(self, since: str, settings: Collection[str]) -> set[str]:
        """The names whose answers may not be those at that commit. All, if HEAD lacks it."""
        log = self.read_log()
        newer = set(takewhile(lambda commit: commit.hash != since, log.main_line))
        if len(newer) == len(log.main_line) or len(newer) > MOST_NEW_COMMITS:
            return set(self.names)
        changes = {
            path: list_changes(versions, newer)
            for path, versions in log.versions.items()
            if versions[-1].commit in newer and is_source(path)
        }
        wanted = {blob: path for path, (samples, latest) in changes.items() for blob in (*samples, *latest) if blob}
        self.name_search.search(self.measure(wanted), "changes")
        self.load(blob for blob, held in self.held.items() if not frozenset(held).isdisjoint(settings))
        found = set()
        for samples, latest in changes.values():
            blobs = [*samples, *latest]
            held = [set(self.held.get(blob, ())) for blob in blobs]
            found |= held[-1] - held[len(samples)]  # they came
            found.update(*(earlier - later for earlier, later in pairwise(held)))  # they went, now or once
            for name in held[-1].intersection(settings):
                values = (frozenset(find_values(self.texts.get(blob, ""), name)) for blob in blobs)
                if len(set(values)) > 1:
                    found.add(name)
        return found
