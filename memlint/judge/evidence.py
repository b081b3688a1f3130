"""This module finds what bears on a paragraph: other paragraphs, later commits, and facts from the project's files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from memlint.analysis.bearing import as_one_store
from memlint.analysis.links import Listing
from memlint.analysis.retrieval import Retriever
from memlint.analysis.subjects.evidence import facts_about
from memlint.engine.linter import context_for
from memlint.judge.paragraphs import JudgedFile, Paragraph
from memlint.judge.project import JudgedProject
from memlint.model import Commit

NEIGHBOURS, COMMITS = 8, 4  # looked up for each paragraph
NOISE, NOISE_IN_A_SKILL = 0.06, 0.25  # A score below this says nothing.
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
            paragraph: files[note]
            for store in self.project.stores
            for path, pointers in Listing(store).pointers.items()
            for start, note in pointers.items()
            if path in files and note in files
            for paragraph in files[path].paragraphs_in(start, start + 1)
        }

    def find_neighbours(self, paragraph: Paragraph) -> dict[Paragraph, float]:
        """Each neighbour has a score for how closely it bears on the paragraph."""
        if paragraph not in self.neighbours:
            near = self.neighbours[paragraph] = {}
            span = paragraph.file.doc, paragraph.start, paragraph.end
            for passage, score in self.retriever.related(*span, NEIGHBOURS, same_file=True):
                file = self.project.by_path.get(passage.doc.source.path)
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
            commits = self.retriever.later_commits(one.file.doc, one.start, one.end, limit=COMMITS)
            for rank, commit in enumerate(commits, 1):
                votes[commit] += 1 / rank
        return sorted(votes, key=lambda commit: -votes[commit])

    def list_facts(self, subjects: Sequence[Paragraph]) -> list[str]:
        return [fact for one in subjects for fact in facts_about(self.context, one.file.doc, one.start, one.end)]

    def find_touched(self, commit: Commit) -> Iterator[Paragraph]:
        """The commit may have overtaken these paragraphs of the memory."""
        for passage, score in self.retriever.related_to_text(commit.subject, TOUCHED):
            file = self.project.by_path.get(passage.doc.source.path)
            if file and file.is_memory and score >= TOUCHING_SCORE:
                yield from file.paragraphs_in(passage.start, passage.end)
