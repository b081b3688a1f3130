"""What bears on a paragraph: other paragraphs, later commits, and facts from the project's files."""

from functools import cached_property

from memlint.analysis.bearing import as_one_store
from memlint.analysis.links import Listing
from memlint.analysis.retrieval import Retriever
from memlint.analysis.subjects.evidence import facts_about
from memlint.engine.linter import Linter, context_for
from memlint.judge.project import File, Paragraph, Project
from memlint.model import Commit

NEIGHBOURS, COMMITS = 8, 4  # looked up for each paragraph
NOISE, NOISE_IN_A_SKILL = 0.06, 0.25  # a score below this says nothing
TOUCHED, TOUCHING_SCORE = 2, 0.25  # how many paragraphs a new commit sends back to the judge, and how close they are


class Evidence:
    def __init__(self, linter: Linter, project: Project) -> None:
        self.project = project
        self.context = context_for(linter, as_one_store(project.stores))
        self.retriever = self.context.shared(Retriever)
        self.found: dict[Paragraph, dict[Paragraph, float]] = {}

    @cached_property
    def pointers(self) -> dict[Paragraph, File]:
        """The note that each index line stands for."""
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
        """With how closely each bears on it."""
        if paragraph not in self.found:
            near = self.found[paragraph] = {}
            doc = paragraph.file.doc
            for passage, score in self.retriever.related(
                doc, paragraph.start, paragraph.end, NEIGHBOURS, same_file=True
            ):
                file = self.project.by_path.get(passage.doc.source.path)
                if file and score >= (NOISE_IN_A_SKILL if file.doc.source.is_skill else NOISE):
                    near |= dict.fromkeys(file.paragraphs_in(passage.start, passage.end), score)
        return self.found[paragraph]

    def find_commits(self, paragraph: Paragraph) -> list[Commit]:
        """Not only the later ones: where a store was committed in one go, its dates say little."""
        return self.retriever.later_commits(paragraph.file.doc, paragraph.start, paragraph.end, limit=COMMITS)

    def find_facts(self, paragraph: Paragraph) -> list[str]:
        return facts_about(self.context, paragraph.file.doc, paragraph.start, paragraph.end)

    def find_touched(self, commit: Commit) -> list[Paragraph]:
        """The paragraphs of the memory that a commit may have overtaken."""
        touched = []
        for passage, score in self.retriever.related_to_text(commit.subject, TOUCHED):
            file = self.project.by_path.get(passage.doc.source.path)
            if file and file.is_memory and score >= TOUCHING_SCORE:
                touched += file.paragraphs_in(passage.start, passage.end)
        return touched
