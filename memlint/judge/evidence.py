"""This module finds what bears on a paragraph: other paragraphs, later commits, and facts from the project's files."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from memlint.analysis.bearing import NOISE, as_one_store
from memlint.analysis.links import Listing
from memlint.analysis.retrieval import Passage, Retriever
from memlint.analysis.subjects.packages import list_pins
from memlint.checks.reference.gone_reference import find_gone
from memlint.engine.linter import context_for
from memlint.judge.paragraphs import JudgedFile, Paragraph
from memlint.judge.project import JudgedProject
from memlint.model import Commit
from memlint.repo.reader import Repo

NEIGHBOURS, COMMITS = 8, 4  # So many are looked up for each paragraph.
TOUCHED = 2  # A new commit sends so many paragraphs back to the judge.
CLOSE = 0.25  # A new commit must score so much, and so must a skill, which is long and often a stranger's.
VERSIONED_NAME = re.compile(r"([@\w/-]+)(?:\.js)?\W{1,4}v?(\d[\d.]*\b)")


class EvidenceFinder:
    def __init__(self, project: JudgedProject) -> None:
        self.project = project
        self.context = context_for(project.linter, as_one_store(project.stores))
        self.retriever = self.context.shared(Retriever)
        self.neighbours: dict[Paragraph, dict[Paragraph, float]] = {}

    @cached_property
    def pointers(self) -> dict[Paragraph, JudgedFile]:
        """Each index line stands for a note."""
        files = self.project.by_path
        return {
            paragraph: files[note.path]
            for store in self.project.stores
            for sentence, note in Listing(store).pointers.items()
            if sentence.doc.path in files and note.path in files
            for paragraph in files[sentence.doc.path].paragraphs_in(sentence.start, sentence.start + 1)
        }

    def passages_of(self, paragraph: Paragraph) -> list[Passage]:
        passages = self.retriever.by_file[paragraph.file.doc.path]
        first = bisect_right(passages, paragraph.start, key=lambda passage: passage.end)
        return passages[first : bisect_left(passages, paragraph.end, key=lambda passage: passage.start)]

    def find_neighbours(self, paragraph: Paragraph) -> dict[Paragraph, float]:
        """Each neighbour has a score for how closely it bears on the paragraph."""
        if paragraph not in self.neighbours:
            near = self.neighbours[paragraph] = {}
            own = self.passages_of(paragraph)
            matches = self.retriever.search(passage.bag for passage in own)
            for passage, score in [match for match in matches if match[0] not in own][:NEIGHBOURS]:
                file = self.project.by_path.get(passage.doc.path)
                if file and score >= (CLOSE if file.doc.source.is_skill else NOISE):
                    near |= dict.fromkeys(file.paragraphs_in(passage.start, passage.end), score)
        return self.neighbours[paragraph]

    def rank_neighbours(self, subjects: Sequence[Paragraph]) -> list[Paragraph]:
        scored = (pair for paragraph in subjects for pair in self.find_neighbours(paragraph).items())
        return list(dict.fromkeys(neighbour for neighbour, _ in sorted(scored, key=lambda pair: -pair[1])))

    def rank_commits(self, subjects: Sequence[Paragraph]) -> list[Commit]:
        """Earlier commits count too: where a store was committed in one go, its dates say little."""
        votes: Counter[Commit] = Counter()
        for one in subjects:
            commits = self.retriever.search_commits(passage.bag for passage in self.passages_of(one))[:COMMITS]
            votes.update({commit: COMMITS - rank for rank, commit in enumerate(commits)})
        return [commit for commit, _ in votes.most_common()]

    def find_touched(self, commit: Commit) -> Iterator[Paragraph]:
        """The commit may have overtaken these paragraphs of the memory."""
        for passage, score in self.retriever.search([self.retriever.read_subject(commit)])[:TOUCHED]:
            file = self.project.by_path.get(passage.doc.path)
            if file and file.is_memory and score >= CLOSE:
                yield from file.paragraphs_in(passage.start, passage.end)

    def describe_citations(self, repo: Repo, subjects: Sequence[Paragraph]) -> Iterator[str]:
        """Only a change is worth a line: a cited thing is gone, or a cited file was made after the words on it."""
        days = {sentence: one.day for one in subjects for sentence in one.file.doc.sentences_in(one.start, one.end)}
        citations = [(days[sentence], cited) for sentence, cited in self.context.citations if sentence in days]
        for kind in dict.fromkeys(cited.kind for _, cited in citations):
            gone = find_gone(repo, kind, {cited.name for _, cited in citations if cited.kind == kind})
            for name, removal in sorted(gone.items()):
                fate = f"became {removal.successor}" if removal.successor else "was removed"
                yield f"{name} {fate} in {removal.source}"
        for day, cited in citations:
            changes = repo.history.get(cited.name) if cited.name in repo.files else None
            if day and changes and not changes[-1].old and changes[-1].commit.day > day:
                yield f"{cited.name} was made in {changes[-1].commit}"

    def describe_versions(self, subjects: Sequence[Paragraph]) -> Iterator[str]:
        pins = self.context.shared(list_pins)
        for name, version in (named for one in subjects for named in VERSIONED_NAME.findall(one.text)):
            others = (pin for pin in pins.get(name.lower(), ()) if not (pin.ended or pin.version.startswith(version)))
            yield from (f"{pin.manifest} has {name.lower()} {pin.version}" for pin in others)

    def list_facts(self, subjects: Sequence[Paragraph]) -> list[str]:
        """If git fails, the judge gets the facts that were found until then."""
        facts: list[str] = []
        if repo := self.context.repo:
            with repo.noting_failure():
                facts += self.describe_citations(repo, subjects)
                facts += self.describe_versions(subjects)
        return list(dict.fromkeys(map(self.project.mask, facts)))
