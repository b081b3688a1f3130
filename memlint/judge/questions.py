"""This module decides what a judge has yet to read, and packs it into questions with as much evidence as fits."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, cached_property
from math import sqrt

from memlint.analysis.bearing import NOISE, as_one_store
from memlint.analysis.links import Listing
from memlint.analysis.retrieval import Passage, Retriever
from memlint.analysis.subjects.absences import find_gone
from memlint.engine.linter import context_for
from memlint.judge.project import JudgedFile, JudgedProject, Paragraph, measure
from memlint.judge.prompt import Exhibit, write_question
from memlint.model import Commit, Question
from memlint.repo.reader import Repo
from memlint.tree.citations import list_citations

ROOM = 60_000  # A question has at most so many bytes, since an agent must read it with one call of a tool.
REVIEWED_SHARE = 0.75  # The text under review takes so much of the room. The rest is for the prompt and the evidence.
# A question on a small edit stays small: its evidence has so many bytes, and this share of the text under review.
LEAST_EVIDENCE, EVIDENCE_SHARE = 6_000, 0.4
INSTRUCTIONS_SHARE = 0.5  # of the evidence
HEADER = 150  # bytes, which a file costs beyond its text
NEIGHBOURS, COMMITS = 8, 4  # So many are looked up for each paragraph.
TOUCHED = 2  # A new commit sends so many paragraphs back to the judge.
CLOSE = 0.25  # A new commit must score so much, and so must a skill, which is long and often a stranger's.


class EvidenceFinder:
    def __init__(self, project: JudgedProject) -> None:
        self.project = project
        self.context = context_for(project.linter, as_one_store(project.stores))
        self.retriever = self.context.shared(Retriever)
        self.neighbours_of = cache(self.find_neighbours)
        self.suspicions = [one for one in project.suspicions if project.ruling_on(one) is None]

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
        near: dict[Paragraph, float] = {}
        own = self.passages_of(paragraph)
        matches = self.retriever.search(passage.bag for passage in own)
        for passage, score in [match for match in matches if match[0] not in own][:NEIGHBOURS]:
            file = self.project.by_path.get(passage.doc.path)
            if file and score >= (CLOSE if file.doc.source.is_skill else NOISE):
                near |= dict.fromkeys(file.paragraphs_in(passage.start, passage.end), score)
        return near

    def rank_neighbours(self, subjects: Sequence[Paragraph]) -> list[Paragraph]:
        scored = (pair for paragraph in subjects for pair in self.neighbours_of(paragraph).items())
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

    def list_facts(self, repo: Repo, subjects: Sequence[Paragraph]) -> Iterator[str]:
        """Only a change is worth a line: a cited thing is gone, or a cited file was made after the words on it."""
        own = ((one, one.file.doc.sentences_in(one.start, one.end)) for one in subjects)
        days = {sentence: one.file.days.get(one.section) for one, sentences in own for sentence in sentences}
        cited_here = (pair for doc in self.context.project_files for pair in doc.once(list_citations, doc))
        citations = [(days[sentence], cited) for sentence, cited in cited_here if sentence in days]
        for kind in dict.fromkeys(cited.kind for _, cited in citations):
            gone = find_gone(repo, kind, {cited.name for _, cited in citations if cited.kind == kind})
            for name, removal in sorted(gone.items()):
                fate = f"became {removal.successor}" if removal.successor else "was removed"
                yield f"{name} {fate} in {removal.source}"
        for day, cited in citations:
            changes = repo.history.get(cited.name) if cited.name in repo.files else None
            if day and changes and not changes[-1].old and changes[-1].commit.day > day:
                yield f"{cited.name} was made in {changes[-1].commit}"


def list_due(project: JudgedProject, evidence: EvidenceFinder) -> list[Paragraph]:
    """A paragraph is due if it is new or changed, or if a new finding or a new commit bears on it."""
    due = {one for one in project.paragraphs if not project.is_seen(one)}
    due |= {one.paragraphs[0] for one in evidence.suspicions if not project.is_seen(one)}
    for commit in project.commits if len(due) < len(project.paragraphs) else ():
        if commit.day >= project.record.day and commit.hash not in project.record.commits:
            due.update(evidence.find_touched(commit))
    return [paragraph for paragraph in project.paragraphs if paragraph in due]


def divide(due: Sequence[Paragraph], evidence: EvidenceFinder, room: int) -> Iterator[list[Paragraph]]:
    """Each part makes one question. It is made of pieces that bear on each other, whichever stores they are in."""
    # A piece is a note with its index line, or as much of a long file as fits in a question.
    piece_of: dict[Paragraph, tuple[JudgedFile, int]] = {}
    left: dict[tuple[JudgedFile, int], list[Paragraph]] = defaultdict(list)
    for one in due:
        piece_of[one] = (evidence.pointers[one], 0) if one in evidence.pointers else (one.file, one.start // room)
        left[piece_of[one]].append(one)
    sizes = {piece: HEADER + measure(paragraphs) for piece, paragraphs in left.items()}
    while left:
        pull: dict[object, float] = defaultdict(float)
        part: list[Paragraph] = []
        free = room
        while fitting := [piece for piece in left if sizes[piece] <= free or not part]:
            closest = max(fitting, key=lambda piece: pull[piece] / sqrt(sizes[piece]))
            for neighbour, score in (pair for one in left[closest] for pair in evidence.neighbours_of(one).items()):
                pull[piece_of.get(neighbour)] += score
            part += left.pop(closest)
            free -= sizes[closest]
        yield part


def list_exhibits(subjects: Sequence[Paragraph], evidence: EvidenceFinder, room: float) -> list[Exhibit]:
    """The evidence comes best first. Its kinds take turns, each at its own pace, so that none crowds out the others."""
    project, own = evidence.project, set(subjects)
    # Instruction files go in whole where they fit, since a rule may forbid something in words that no note shares.
    binding = [one for one in project.paragraphs if not one.file.is_memory and one not in own]
    context = [binding] if measure(binding) < INSTRUCTIONS_SHARE * room else []
    # A changed paragraph cannot be understood without its heading, and what opens its file.
    context += ([one.file.paragraphs[0], *one.with_heading()] for one in subjects)
    context += (neighbour.with_heading() for neighbour in evidence.rank_neighbours(subjects))
    # The latest commits may show what no shared word does.
    oldest = max(project.record.day, min(one.file.days.get(one.section, date.max) for one in subjects))
    # Two rules on one sentence make one line.
    suspicions = {one.line: one for one in evidence.suspicions}.values()
    facts: list[str] = []
    if repo := evidence.context.repo:
        with repo.noting_failure():
            facts += dict.fromkeys(evidence.list_facts(repo, subjects))
    kinds = (
        (3, [Exhibit(one.paragraphs, suspicion=one) for one in suspicions if one.paragraphs[0] in own]),
        (3, [Exhibit(fact=project.mask(fact)) for fact in facts]),
        (1, [Exhibit(paragraphs) for paragraphs in context if not own.issuperset(paragraphs)]),
        (2, [Exhibit(commit=commit) for commit in evidence.rank_commits(subjects)]),
        (1, [Exhibit(commit=commit) for commit in project.commits if commit.day >= oldest]),
    )
    turns = [(rank / pace, exhibit) for pace, exhibits in kinds for rank, exhibit in enumerate(exhibits)]
    return [exhibit for _, exhibit in sorted(turns, key=lambda turn: turn[0])]


def write_questions(subjects: Sequence[Paragraph], evidence: EvidenceFinder, room: int) -> list[Question]:
    """The question is measured as it is written. Should the subjects alone overfill it, each half gets its own."""

    def measure_with(exhibits: Sequence[Exhibit]) -> int:
        return len(write_question(evidence.project, subjects, exhibits).prompt.encode())

    bare, half = measure_with(()), len(subjects) // 2
    if bare > room and half:
        return write_questions(subjects[:half], evidence, room) + write_questions(subjects[half:], evidence, room)
    size = min(room, bare + LEAST_EVIDENCE + EVIDENCE_SHARE * measure(subjects))
    exhibits = list_exhibits(subjects, evidence, size - bare)
    fitting = bisect_right(range(len(exhibits)), size, key=lambda last: measure_with(exhibits[: last + 1]))
    return [write_question(evidence.project, subjects, exhibits[:fitting])]


def plan_questions(project: JudgedProject, room: int) -> list[Question]:
    """No question has more than `room` bytes, unless a single paragraph is too long for that."""
    evidence = EvidenceFinder(project)
    parts = divide(list_due(project, evidence), evidence, int(REVIEWED_SHARE * room))
    return [question for part in parts for question in write_questions(part, evidence, room)]
