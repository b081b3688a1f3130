"""This module finds what bears on a paragraph: other paragraphs, later commits, and facts from the project's files."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from memlint.analysis.bearing import as_one_store
from memlint.analysis.links import Listing
from memlint.analysis.retrieval import Passage, Retriever
from memlint.engine.linter import context_for
from memlint.judge.facts import list_facts
from memlint.judge.paragraphs import JudgedFile, Paragraph
from memlint.judge.project import JudgedProject
from memlint.model import Commit

NEIGHBOURS, COMMITS = 8, 4  # looked up for each paragraph
NOISE, NOISE_IN_A_SKILL = 0.06, 0.25  # A score below this says nothing.
PROSE = (".md", ".mdx", ".mdc", ".markdown", ".rst", ".txt", ".adoc")
TOUCHED, TOUCHING_SCORE = 2, 0.25  # how many paragraphs a new commit sends back to the judge, and how close they are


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

    @cached_property
    def code_commits(self) -> list[Commit]:
        """These commits change more than prose. A merge has no changes of its own, and counts as one of them."""
        if repo := self.context.repo:
            with repo.noting_failure():
                return [
                    commit
                    for commit in self.project.commits
                    if commit.hash not in repo.changes
                    or not all(change.path.lower().endswith(PROSE) for change in repo.changes[commit.hash])
                ]
        return []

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
                if file and score >= (NOISE_IN_A_SKILL if file.doc.source.is_skill else NOISE):
                    near |= dict.fromkeys(file.paragraphs_in(passage.start, passage.end), score)
        return self.neighbours[paragraph]

    def rank_neighbours(self, subjects: Sequence[Paragraph]) -> list[Paragraph]:
        best: dict[Paragraph, float] = defaultdict(float)
        for paragraph in subjects:
            for neighbour, score in self.find_neighbours(paragraph).items():
                best[neighbour] = max(score, best[neighbour])
        return sorted(best, key=lambda neighbour: -best[neighbour])

    def rank_commits(self, subjects: Sequence[Paragraph]) -> list[Commit]:
        """Earlier commits count too: where a store was committed in one go, its dates say little."""
        votes: dict[Commit, float] = defaultdict(float)
        for one in subjects:
            commits = self.retriever.search_commits(passage.bag for passage in self.passages_of(one))[:COMMITS]
            for rank, commit in enumerate(commits, 1):
                votes[commit] += 1 / rank
        return sorted(votes, key=lambda commit: -votes[commit])

    def list_facts(self, subjects: Sequence[Paragraph]) -> list[str]:
        sentences = {sentence for one in subjects for sentence in one.file.doc.sentences_in(one.start, one.end)}
        return list_facts(self.context, sentences)

    def find_touched(self, commit: Commit) -> Iterator[Paragraph]:
        """The commit may have overtaken these paragraphs of the memory."""
        for passage, score in self.retriever.search([self.retriever.read_subject(commit)])[:TOUCHED]:
            file = self.project.by_path.get(passage.doc.path)
            if file and file.is_memory and score >= TOUCHING_SCORE:
                yield from file.paragraphs_in(passage.start, passage.end)
