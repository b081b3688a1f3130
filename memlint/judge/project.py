"""A project comes before a judge with its files, its stored verdicts and the findings that are open to doubt."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.retrieval import MOST_COMMITS
from memlint.engine.linter import Linter
from memlint.judge.paragraphs import JudgedFile, Paragraph, make_key
from memlint.judge.verdicts import KINDS, StoredPlace, VerdictRecord, merge_records, read_committed, read_record
from memlint.model import TWO_SIDED, Commit, Finding, Location
from memlint.stores.documents import ParsedStore
from memlint.stores.sharing import shared_files
from memlint.stores.verdict_files import COMMITTED, root_of, state_path
from memlint.text import clipped, with_names_masked
from memlint.tree.nodes import Document

# These kinds of rule follow from what the user wrote: a date in the frontmatter, or a rule of their own.
CERTAIN_KINDS = ("expired-note", "tokens", "regex")
LONGEST_QUOTE = 70  # characters; enough to find the sentence in its file, which is shown too


class Suspicion(NamedTuple):
    """A judge may confirm or dismiss this finding of a rule."""

    finding: Finding
    key: str
    file: JudgedFile
    paragraphs: tuple[Paragraph, ...]  # of both sides, its own first
    line: str  # as a question lists it, before its message


class LapsedVerdict(NamedTuple):
    """The other side of a verdict has changed, but the fault may still stand in these paragraphs."""

    key: str
    file: JudgedFile
    paragraphs: list[Paragraph]


class JudgedProject:
    """The stores that one agent keeps on one project are judged together, with the instructions that bind them."""

    def __init__(self, linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> None:
        self.linter, self.env, self.stores, self.found = linter, linter.env, stores, found
        self.root = root_of(stores[0].source)
        self.mask = stores[0].mask
        self.state_paths = [state_path(store.source, self.env) for store in stores]
        self.by_path: dict[Path, JudgedFile] = {}
        labels: Counter[str] = Counter()
        for store, doc, name in self.list_documents():
            label = with_names_masked(name)
            if doc.path not in self.by_path and doc.role != "log":
                labels[label] += 1
                unique = label if labels[label] == 1 else f"{label} ({labels[label]})"
                self.by_path[doc.path] = JudgedFile(doc, store, self.name_of(doc.path), unique)
        self.files = {file.name: file for file in self.by_path.values()}
        self.memory = [file for file in self.files.values() if file.is_memory]

    def name_of(self, path: Path) -> str:
        return with_names_masked((path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix())

    def list_documents(self) -> Iterator[tuple[ParsedStore, Document, str]]:
        """Memory comes first, since an instruction file may import a note."""
        for store in self.stores:
            folder = self.name_of(store.source.path)
            if Path(folder).is_absolute():
                folder = f"{store.source.kind}/{store.source.path.name}"
            for doc in store.memory:
                label = f"{folder}/{doc.source.name}" if len(self.stores) > 1 else doc.source.name
                yield store, doc, " ".join(label.split())
        for store in self.stores:
            yield from ((store, doc, " ".join(doc.source.name.split())) for doc in store.instructions)

    @cached_property
    def record(self) -> VerdictRecord:
        """The user's own verdicts count over the team's."""
        own = (read_record(path).record for path in self.state_paths)
        return merge_records((read_committed(self.root / COMMITTED), *own))

    @cached_property
    def shared(self) -> set[Path]:
        """These files are committed, or will be."""
        return shared_files(self.root, [store.source for store in self.stores], self.env)

    @cached_property
    def commits(self) -> list[Commit]:
        """The latest commits come newest first, with their subjects not yet masked."""
        if repo := self.stores[0].repo:
            with repo.noting_failure():
                return repo.commits[:MOST_COMMITS]
        return []

    def is_seen(self, what: Paragraph | Suspicion | LapsedVerdict) -> bool:
        return what.key in self.record.of(what.file.name).seen

    def is_unread(self, file: JudgedFile) -> bool:
        if not self.record.of(file.name).seen:
            return bool(file.doc.sentences)  # This spares the work of making its keys.
        return not all(map(self.is_seen, file.paragraphs))

    def ruling_on(self, suspicion: Suspicion) -> bool | None:
        return self.record.of(suspicion.file.name).rulings.get(suspicion.key)

    def locate(self, place: StoredPlace | None, label: str = "") -> Location | None:
        return self.files[place.file].locate(place, label) if place and place.file in self.files else None

    def paragraphs_at(self, location: Location | None) -> list[Paragraph]:
        return self.by_path[location.path].paragraphs_in(location.start, location.end) if location else []

    def list_lapsed(self) -> Iterator[LapsedVerdict]:
        for verdict in self.record.list_verdicts():
            if verdict.other and not self.locate(verdict.other) and (own := self.locate(verdict.own)):
                key = make_key(*verdict.own.sentences, *verdict.other.sentences)
                yield LapsedVerdict(key, self.by_path[own.path], self.paragraphs_at(own))

    @cached_property
    def suspicions(self) -> list[Suspicion]:
        """Only these findings have a key. So no stored dismissal can hide an error, a secret or a danger."""
        stores, rules = {store.source.path for store in self.stores}, self.linter.rulebook.rules
        warnings = (one for one in self.found if one.store in stores and one.severity == "warning")
        doubtful = (one for one in warnings if one.category in KINDS and rules[one.rule].kind not in CERTAIN_KINDS)
        return list(filter(None, map(self.make_suspicion, doubtful)))

    def make_suspicion(self, finding: Finding) -> Suspicion | None:
        locations = [finding.location]
        if finding.category in TWO_SIDED:
            locations += finding.related[:1]
        words = [finding.rule, str(finding.facts.get("commit", ""))]
        line = finding.category
        for location in locations:
            file = self.by_path.get(location.path)
            if not file or not (place := file.place_at(location.start, location.end)):
                return None
            words += (place.file, *place.sentences)
            line += f" | {file.label}: {json.dumps(clipped(location.text, LONGEST_QUOTE), ensure_ascii=False)}"
        paragraphs = tuple(one for location in locations for one in self.paragraphs_at(location))
        return Suspicion(finding, make_key(*words), self.by_path[finding.path], paragraphs, line)


def group_projects(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding] = ()) -> list[JudgedProject]:
    """`found` is what the rules found, before any verdict."""
    groups: dict[tuple[Path, str], list[ParsedStore]] = {}
    for store in stores:
        if store.memory:
            groups.setdefault((store.source.project or store.source.path, store.source.agent), []).append(store)
    return [JudgedProject(linter, group, found) for group in groups.values()]
