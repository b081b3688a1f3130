"""A project's stores as a judge sees them: files, cut into paragraphs and sentences that are known by their words."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.locations import line_span, locate_span, locate_statement
from memlint.judge.verdicts import Record, Side, merge_records, read_committed, read_record
from memlint.model import Commit, Document, Environment, Location, ParsedStore, Statement
from memlint.storage.memo import digest
from memlint.stores.sharing import shared_files
from memlint.stores.verdict_files import committed_path, root_of, state_path

# What an editor or a model changes without changing the words: white space, emphasis and quotation marks.
LOOSE = "\\s*_`'\"‘’“”«»\\\\\u200c\ufeff"
KEY_LENGTH = 12
LONGEST_PARAGRAPH = 1500  # characters; a longer one is cut between sentences
LONGEST_GAP = 2000  # of the text between two statements, such as a comment


def make_key(*texts: str) -> str:
    return digest(re.sub(f"[{LOOSE}]+", "", text) for text in texts)[:KEY_LENGTH]


class Sentence(NamedTuple):
    """A statement with the bullet or box before it, and whatever follows up to the next."""

    key: str
    start: int
    end: int
    statement: Statement


class Paragraph(NamedTuple):
    """What is sent, or left out, in one piece."""

    file: "File"
    start: int
    end: int
    key: str
    statement: Statement  # its first

    @property
    def text(self) -> str:
        return self.file.doc.text[self.start : self.end]

    @property
    def size(self) -> int:
        return self.end - self.start


def measure(paragraphs: Iterable[Paragraph]) -> int:
    return sum(paragraph.size for paragraph in paragraphs)


class File:
    def __init__(self, doc: Document, store: ParsedStore, name: str, label: str) -> None:
        self.doc, self.store = doc, store
        self.name = name  # in stored verdicts: the same in every checkout
        self.label = label  # in questions
        self.is_memory = doc.source.role != "instruction"

    @cached_property
    def sentences(self) -> list[Sentence]:
        text, statements = self.doc.text, self.doc.parsed.statements
        ordered = sorted(statements, key=lambda statement: statement.start)
        starts, reached = [], 0
        for statement in ordered:
            line_start = line_span(text, statement.start)[0]
            starts.append(line_start if line_start >= reached else statement.start)
            reached = statement.end
        found = []
        repeats: Counter[str] = Counter()
        for statement, start, following in zip(ordered, starts, [*starts[1:], len(text)], strict=False):
            end = min(following, statement.end + LONGEST_GAP)
            words = text[start : min(end, line_span(text, statement.end)[1])]
            # The same line says something else under "To do" than under "Done".
            has_heading = statement.heading >= 0 and statement.kind != "heading"
            key = make_key(statements[statement.heading].text if has_heading else "", words)
            repeats[key] += 1
            found.append(Sentence(make_key(key, str(repeats[key])), start, end, statement))
        return found

    @cached_property
    def by_key(self) -> dict[str, Sentence]:
        return {sentence.key: sentence for sentence in self.sentences}

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        groups: list[list[Sentence]] = []
        for sentence in self.sentences:
            first = groups[-1][0] if groups else None
            is_frontmatter = sentence.start < self.doc.parsed.body
            continues = first and (is_frontmatter or first.statement.block == sentence.statement.block)
            if first and continues and sentence.end - first.start <= LONGEST_PARAGRAPH:
                groups[-1].append(sentence)
            else:
                groups.append([sentence])
        found: list[Paragraph] = []
        for group in groups:
            start = 0 if not found and group[0].start <= LONGEST_GAP else group[0].start
            found.append(
                Paragraph(self, start, group[-1].end, make_key(*(one.key for one in group)), group[0].statement)
            )
        return found

    def paragraphs_in(self, start: int, end: int) -> list[Paragraph]:
        first = bisect_right(self.paragraphs, start, key=lambda one: one.end)
        return self.paragraphs[first : bisect_left(self.paragraphs, end, key=lambda one: one.start)]

    def side_at(self, start: int, end: int) -> Side | None:
        """The sentences that a span touches."""
        first = bisect_right(self.sentences, start, key=lambda one: one.statement.end)
        last = bisect_left(self.sentences, end, key=lambda one: one.statement.start)
        keys = tuple(sentence.key for sentence in self.sentences[first:last])
        return Side(self.name, keys) if keys else None

    def locate(self, side: Side, label: str = "") -> Location | None:
        """None once any of its sentences has changed."""
        if not all(key in self.by_key for key in side.sentences):
            return None
        statements = sorted(self.by_key[key].statement for key in side.sentences)
        return locate_span(self.doc, locate_statement(self.doc, statements[0]).start, statements[-1].end, label)


class Project:
    """The stores that one agent keeps on one project, with the instructions that bind them."""

    def __init__(self, stores: Sequence[ParsedStore], env: Environment) -> None:
        self.stores, self.env = stores, env
        self.root = root_of(stores[0].source)
        self.by_path: dict[Path, File] = {}
        labels: Counter[str] = Counter()
        for store, doc, label in self.list_documents():
            if doc.source.path not in self.by_path and doc.source.role != "log":
                labels[label] += 1
                unique = label if labels[label] == 1 else f"{label} ({labels[label]})"
                self.by_path[doc.source.path] = File(doc, store, self.name_of(doc.source.path), unique)
        self.files = {file.name: file for file in self.by_path.values()}

    def name_of(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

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
    def record(self) -> Record:
        """The user's own verdicts count over the team's."""
        own = (read_record(state_path(store.source, self.env)).record for store in self.stores)
        return merge_records((read_committed(committed_path(self.stores[0].source)), *own))

    def is_unjudged(self) -> bool:
        return not any(self.record.of(file.name).seen for file in self.files.values() if file.is_memory)

    def list_unread(self) -> list[File]:
        """The notes and indexes with words that no judge has read."""
        seen = {file: self.record.of(file.name).seen for file in self.files.values() if file.is_memory}
        said = (file for file in seen if file.doc.parsed.statements)
        return [file for file in said if not seen[file] or any(one.key not in seen[file] for one in file.paragraphs)]

    @property
    def commits(self) -> Sequence[Commit]:
        return self.stores[0].facts.commits

    @cached_property
    def shared(self) -> set[Path]:
        """The files that are committed, or will be."""
        return shared_files(self.root, [store.source for store in self.stores], self.env)

    def locate(self, side: Side, label: str = "") -> Location | None:
        return self.files[side.file].locate(side, label) if side.file in self.files else None

    def paragraphs_at(self, location: Location) -> list[Paragraph]:
        file = self.by_path.get(location.path)
        return file.paragraphs_in(location.start, location.end) if file else []


def group_projects(stores: Sequence[ParsedStore], env: Environment) -> list[Project]:
    groups: dict[tuple[Path, str], list[ParsedStore]] = {}
    for store in stores:
        if store.memory:
            groups.setdefault((store.source.project or store.source.path, store.source.agent), []).append(store)
    return [Project(group, env) for group in groups.values()]
