"""A project comes before a judge as keyed paragraphs, with its stored verdicts and the findings that are in doubt."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.locations import line_span, locate, locate_span
from memlint.analysis.retrieval import MOST_COMMITS
from memlint.engine.linter import Linter
from memlint.judge.verdicts import StoredPlace, VerdictRecord, merge_records, read_committed, read_record
from memlint.model import ABOUT_A_PASSAGE, TWO_SIDED, Commit, Finding, Location
from memlint.storage.state import digest
from memlint.stores.documents import ParsedStore
from memlint.stores.sharing import shared_files
from memlint.stores.verdict_files import COMMITTED, root_of, state_path
from memlint.text import clipped, squeezed, with_names_masked
from memlint.tree.nodes import Block, Document, Sentence

# An editor or a model changes white space, emphasis and quotation marks without changing the words.
LOOSE = "\\s*_`'\"‘’“”«»\\\\\u200c\ufeff"
KEY_LENGTH = 12
LONGEST_PARAGRAPH = 1500  # characters; a longer one is cut between sentences
LONGEST_GAP = 2000  # characters between two sentences, such as a comment

# These kinds of rule follow from what the user wrote: a date in the frontmatter, or a rule of their own.
CERTAIN_KINDS = ("expired-note", "tokens", "regex")
LONGEST_QUOTE = 70  # characters; enough to find the sentence in its file, which is shown too


def make_key(*texts: str) -> str:
    """Keys are stored, so a change to how any of them is made would void the users' verdicts."""
    return digest(re.sub(f"[{LOOSE}]+", "", text) for text in texts)[:KEY_LENGTH]


class Paragraph(NamedTuple):
    """A paragraph is sent, or left out, in one piece. It takes in its bullet, and whatever follows up to the next."""

    file: "JudgedFile"
    start: int
    end: int
    key: str
    first: Sentence

    @property
    def text(self) -> str:
        return self.file.doc.text[self.start : self.end]

    @property
    def section(self) -> Block | None:
        return self.first.block if self.first.kind == "heading" else self.first.block.heading

    def with_heading(self) -> list["Paragraph"]:
        """A paragraph comes after its heading and the lead-in of its list, since they may turn its meaning round."""
        above = (lead for one in (self.section, self.first.block.parent) if one for lead in one.sentences[-1:])
        return [*(one for lead in above for one in self.file.paragraphs_in(lead.start, lead.end)), self]


def measure(paragraphs: Iterable[Paragraph]) -> int:
    return sum(len(paragraph.text.encode(errors="replace")) for paragraph in paragraphs)


class JudgedFile:
    def __init__(self, doc: Document, store: ParsedStore, name: str) -> None:
        self.doc, self.store, self.is_memory = doc, store, doc.role != "instruction"
        self.name = name  # Stored verdicts use this name, which is the same in every checkout.
        self.label = squeezed(name)  # Questions use this one, which cannot break a line.

    @cached_property
    def sentences(self) -> list[Paragraph]:
        """Each sentence is here as a paragraph of its own."""
        text, ordered = self.doc.text, self.doc.sentences
        starts, reached = [], 0
        for sentence in ordered:
            line_start = line_span(text, sentence.start)[0]
            starts.append(line_start if line_start >= reached else sentence.start)
            reached = sentence.end
        found, heading, repeats = [], "", Counter[str]()
        for sentence, start, following in zip(ordered, starts, [*starts[1:], len(text)], strict=False):
            end = min(following, sentence.end + LONGEST_GAP)
            words = text[start : min(end, line_span(text, sentence.end)[1])]
            # The same line says something else under "To do" than under "Done".
            key = make_key("" if sentence.kind == "heading" else heading, words)
            heading = sentence.text if sentence.kind == "heading" else heading
            repeats[key] += 1
            found.append(Paragraph(self, start, end, make_key(key, str(repeats[key])), sentence))
        return found

    def join_sentences(self, by_line: bool) -> list[Paragraph]:
        groups: list[list[Paragraph]] = []
        for one in self.sentences:
            head = groups[-1][0] if groups else None
            continues = head and (one.start < self.doc.body or head.first.block == one.first.block)
            is_apart = by_line and one.first.block.kind == "text" and self.doc.text[one.start - 1] == "\n"
            if is_apart or not (head and continues and one.end - head.start <= LONGEST_PARAGRAPH):
                groups.append([])
            groups[-1].append(one)
        return [group[0]._replace(end=group[-1].end, key=make_key(*(one.key for one in group))) for group in groups]

    @cached_property
    def entries(self) -> list[Paragraph]:
        """An index may list its entries without bullets, and an edit of one line must leave the others their keys."""
        return self.join_sentences(by_line=True)

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        found = self.join_sentences(by_line=False)
        # The first paragraph takes in what opens the file, such as the dashes of its frontmatter.
        return [found[0]._replace(start=0), *found[1:]] if found and found[0].start <= LONGEST_GAP else found

    @cached_property
    def days(self) -> dict[Block | None, date]:
        """Each section has the day of its latest sentence."""
        dated = [(one.section, age.day) for one in self.sentences if (age := self.store.ages.of(one.first))]
        return dict(sorted(dated, key=lambda pair: pair[1]))

    def paragraphs_in(self, start: int, end: int) -> list[Paragraph]:
        first = bisect_right(self.paragraphs, start, key=lambda one: one.end)
        return self.paragraphs[first : bisect_left(self.paragraphs, end, key=lambda one: one.start)]

    def place_at(self, start: int, end: int) -> StoredPlace | None:
        """The place is made of the sentences that the span touches."""
        keys = tuple(one.key for one in self.sentences if one.first.start < end and start < one.first.end)
        return StoredPlace(self.name, keys) if keys else None

    def locate(self, place: StoredPlace, label: str = "") -> Location | None:
        """A place is gone once any of its sentences has changed."""
        found = [one.first for one in self.sentences if one.key in place.sentences]
        is_whole = len(found) == len(place.sentences)
        return locate_span(self.doc, locate(found[0]).start, found[-1].end, label) if is_whole else None


def kind_of(finding: Finding) -> str:
    """To a judge, a note that cites what is gone is stale."""
    return "stale" if finding.category == "reference" else finding.category


class Suspicion(NamedTuple):
    """A judge may confirm or dismiss this finding of a rule."""

    finding: Finding
    key: str
    file: JudgedFile
    paragraphs: tuple[Paragraph, ...]  # of both sides, its own first
    line: str  # as a question lists it, before its message


class JudgedProject:
    """The stores of one project are judged together, with the instructions that bind them."""

    def __init__(self, linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> None:
        self.linter, self.env, self.stores, self.found = linter, linter.env, stores, found
        self.root = root_of(stores[0].source)
        self.mask = stores[0].mask
        self.state_paths = [state_path(store.source, self.env) for store in stores]
        self.by_path: dict[Path, JudgedFile] = {}
        # Memory comes first, since an instruction file may import a note.
        pairs = [(store, doc) for store in stores for doc in store.documents if doc.role != "log"]
        for store, doc in sorted(pairs, key=lambda pair: pair[1].role == "instruction"):
            name = with_names_masked(doc.path.as_posix().removeprefix(f"{self.root.as_posix().rstrip('/')}/"))
            self.by_path.setdefault(doc.path, JudgedFile(doc, store, name))
        self.files = {file.name: file for file in self.by_path.values()}
        self.memory = [file for file in self.files.values() if file.is_memory]

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        """A judge is to read all of these. Of a skill it gets only what bears on a note."""
        return [one for file in self.files.values() if not file.doc.source.is_skill for one in file.paragraphs]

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

    def is_seen(self, what: Paragraph | Suspicion) -> bool:
        return what.key in self.record.of(what.file.name).seen

    def measure_unread(self, file: JudgedFile) -> int:
        """So many characters are unread. A judge knows its own cures, and what was only moved out of an index."""
        if not self.record.files:
            return len(file.doc.text)  # This spares the work of parsing it and making its keys.
        cured = [one.new for verdict in self.record.of(file.name).verdicts for one in verdict.cure if one.new]
        unseen = (one.text for one in file.paragraphs if not self.is_seen(one) and not file.doc.field("moved_from"))
        return sum(len(text) for text in unseen if not any(words in text for words in cured))

    def ruling_on(self, suspicion: Suspicion) -> bool | None:
        return self.record.of(suspicion.file.name).rulings.get(suspicion.key)

    def locate(self, place: StoredPlace | None, label: str = "") -> Location | None:
        """A place in an index is followed into the file that making room has moved it to."""
        if not place or not (file := self.files.get(place.file)):
            return None
        own = (one for one in self.memory if one.store is file.store) if file.doc.role == "index" else ()
        files = (file, *(one for one in own if one.doc.field("moved_from")))
        return next(filter(None, (one.locate(place, label) for one in files)), None)

    def paragraphs_at(self, location: Location | None) -> list[Paragraph]:
        return self.by_path[location.path].paragraphs_in(location.start, location.end) if location else []

    @cached_property
    def suspicions(self) -> list[Suspicion]:
        """Only these findings have a key. So no stored dismissal can hide an error, a secret or a danger."""
        stores, rules = {store.source.path for store in self.stores}, self.linter.rulebook.rules
        warnings = (one for one in self.found if one.store in stores and one.severity == "warning")
        of_passages = (one for one in warnings if one.category in ABOUT_A_PASSAGE)
        doubtful = (one for one in of_passages if rules[one.rule].kind not in CERTAIN_KINDS)
        return list(filter(None, map(self.make_suspicion, doubtful)))

    def make_suspicion(self, finding: Finding) -> Suspicion | None:
        locations = finding.sides[: 2 if finding.category in TWO_SIDED else 1]
        words = [finding.rule, str(finding.facts.get("commit", ""))]
        line = kind_of(finding)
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
    groups: dict[Path, list[ParsedStore]] = {}
    for store in (store for store in stores if store.memory):
        groups.setdefault(store.source.project or store.source.path, []).append(store)
    return [JudgedProject(linter, group, found) for group in groups.values()]
