"""This module decides what a judge has yet to read, and packs it into questions with as much evidence as fits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import ceil, sqrt

from memlint.judge.evidence import EvidenceFinder
from memlint.judge.paragraphs import JudgedFile, Paragraph, measure
from memlint.judge.project import JudgedProject, Suspicion
from memlint.judge.prompt import TEMPLATE, WHY, write_question
from memlint.model import Question
from memlint.text import clipped

# A run may send this multiple of the size of the notes and instructions: the first time, and after one edit.
FIRST_RUN, AFTER_AN_EDIT = 1.37, 0.125
# Each kind of evidence may take this share of the room that is left when its turn comes.
SURROUNDINGS_SHARE, INSTRUCTIONS_SHARE, SUSPICIONS_SHARE = 0.6, 0.35, 0.3
NEIGHBOURS_SHARE, FACTS_SHARE, ALL = 0.65, 0.25, 1
# The rest are in characters.
LEAST_ROOM, MOST_FOR_AN_EDIT = 1_600, 15_000
SHORT_NOTE = 1_200  # Such a note is shown whole when any of it has changed.
HEADER, MARKS = 110, 10  # what a file and a paragraph cost beyond their text
LONGEST_MESSAGE, LONGEST_SUBJECT, SHORT_ID = 150, 110, 7


def split_into_pieces(due: Sequence[Paragraph], evidence: EvidenceFinder, room: int) -> list[list[Paragraph]]:
    """A piece is a note with its index line, or as much of a long file as fits in a question."""
    by_file: dict[JudgedFile, list[list[Paragraph]]] = defaultdict(list)
    sizes: Counter[JudgedFile] = Counter()
    for paragraph in due:
        file = evidence.pointers.get(paragraph, paragraph.file)
        if file not in by_file or sizes[file] + len(paragraph.text) > room:
            by_file[file].append([])
            sizes[file] = 0
        by_file[file][-1].append(paragraph)
        sizes[file] += len(paragraph.text)
    return [piece for pieces in by_file.values() for piece in pieces]


def find_ties(pieces: Sequence[Sequence[Paragraph]], evidence: EvidenceFinder) -> dict[int, dict[int, float]]:
    """The result says how much each piece bears on each other one, by their positions."""
    number_of = {paragraph: number for number, piece in enumerate(pieces) for paragraph in piece}
    ties: dict[int, dict[int, float]] = defaultdict(dict)
    for paragraph, own in number_of.items():
        for neighbour, score in evidence.find_neighbours(paragraph).items():
            other = number_of.get(neighbour, own)
            if other != own:
                ties[own][other] = ties[other][own] = ties[own].get(other, 0) + score
    return ties


def divide(due: Sequence[Paragraph], evidence: EvidenceFinder, room: int) -> Iterator[Sequence[Paragraph]]:
    """Each part makes one question. Pieces that bear on each other stay together."""
    if measure(due) <= room:
        yield due
        return
    pieces = split_into_pieces(due, evidence, room)
    ties = find_ties(pieces, evidence)
    left = {number: measure(piece) for number, piece in enumerate(pieces)}
    # What is loaded in every session matters most, so the first question starts from that.
    loaded = {number for number, piece in enumerate(pieces) if all(one.file.doc.source.at_start for one in piece)}
    while left:
        total = sum(left.values())
        free = total / ceil(total / room)  # The last question is thus no smaller than the others.
        pull: dict[int, float] = defaultdict(float)
        part: list[Paragraph] = []
        while left and free > 0:
            closest = max(left, key=lambda number: (number in loaded, pull[number] / sqrt(left[number])))
            part += pieces[closest]
            free -= left.pop(closest)
            for other, score in ties[closest].items():
                pull[other] += score
        yield part


def list_whole_files(paragraphs: Iterable[Paragraph]) -> list[list[Paragraph]]:
    return [file.paragraphs for file in dict.fromkeys(paragraph.file for paragraph in paragraphs)]


class QuestionDraft:
    """Each `take` adds what fits in a share of the room that is left, in the order given."""

    def __init__(self, subjects: Sequence[Paragraph], room: float) -> None:
        self.paragraphs = set(subjects)
        self.files = {paragraph.file for paragraph in subjects}
        self.suspicions: dict[str, str] = {}  # their lines, by their keys
        self.room = max(LEAST_ROOM, room - MARKS * len(subjects) - HEADER * len(self.files))

    def add(self, paragraphs: Iterable[Paragraph], line: str, floor: float) -> bool:
        """Nothing is added if that would leave less room than `floor`."""
        new = set(paragraphs) - self.paragraphs
        new_files = {paragraph.file for paragraph in new} - self.files
        cost = len(line) + measure(new) + MARKS * len(new) + HEADER * len(new_files)
        if self.room - cost < floor:
            return False
        self.paragraphs |= new
        self.files |= new_files
        self.room -= cost
        return True

    def take_paragraphs(self, groups: Iterable[Sequence[Paragraph]], share: float) -> None:
        floor = self.room * (1 - share)
        for group in groups:
            self.add(group, "", floor)

    def take_lines(self, lines: Iterable[str], share: float) -> list[str]:
        floor = self.room * (1 - share)
        return [line for line in dict.fromkeys(lines) if self.add((), f"{line}\n", floor)]

    def take_suspicions(self, suspicions: Iterable[Suspicion], share: float) -> None:
        floor = self.room * (1 - share)
        for suspicion in suspicions:
            line = suspicion.line + WHY + clipped(suspicion.finding.message, LONGEST_MESSAGE)
            if suspicion.key not in self.suspicions and self.add(suspicion.paragraphs, f"S00. {line}\n", floor):
                self.suspicions[suspicion.key] = line


class QuestionPlanner:
    def __init__(self, project: JudgedProject) -> None:
        self.project = project
        self.is_first_run = not any(project.record.of(file.name).seen for file in project.memory)
        self.suspicions = [one for one in project.suspicions if project.ruling_on(one) is None]
        self.memory = [one for file in project.memory for one in file.paragraphs]
        self.instructions = [one for file in project.files.values() if not file.is_memory for one in file.paragraphs]
        # A skill is long, and often a stranger's, so only what bears on a note is taken from it.
        self.binding = [one for one in self.instructions if not one.file.doc.source.is_skill]

    @cached_property
    def evidence(self) -> EvidenceFinder:
        return EvidenceFinder(self.project)

    def list_due(self) -> list[Paragraph]:
        """A paragraph is due if it is new or changed, or if a new finding or a new commit bears on it."""
        project, paragraphs = self.project, [*self.memory, *self.binding]
        if self.is_first_run:
            return paragraphs if self.memory else []
        due = {one for one in paragraphs if not project.is_seen(one)}
        due |= {one.paragraphs[0] for one in self.suspicions if not project.is_seen(one)}
        due |= {one for lapsed in project.list_lapsed() if not project.is_seen(lapsed) for one in lapsed.paragraphs}
        for commit in self.evidence.code_commits:
            if commit.day >= project.record.day and commit.hash not in project.record.commits:
                due.update(self.evidence.find_touched(commit))
        return [paragraph for paragraph in paragraphs if paragraph in due]

    def room_for_evidence(self, subjects: Sequence[Paragraph]) -> float:
        size, whole = measure(subjects), measure(self.memory) + measure(self.binding)
        for_an_edit = min(AFTER_AN_EDIT * whole, size + MOST_FOR_AN_EDIT)
        return max(FIRST_RUN * size, for_an_edit) - size - len(TEMPLATE)

    def list_surroundings(self, subjects: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
        """A changed paragraph cannot be understood without its heading, and what sums up its note."""
        yield from (paragraph.with_heading() for paragraph in subjects)
        notes = dict.fromkeys(self.evidence.pointers.get(one, one.file) for one in subjects)
        for note in (note for note in notes if note.doc.role == "note"):
            yield note.paragraphs[:1]
            if measure(note.paragraphs) <= SHORT_NOTE:
                yield note.paragraphs
        yield from ([line] for line, note in self.evidence.pointers.items() if note in notes)

    def list_commits(self, subjects: Sequence[Paragraph]) -> Iterator[str]:
        """On a first run the latest commits follow the closest ones, since they may show what no shared word does."""
        latest = self.evidence.code_commits if self.is_first_run else []
        for commit in (*self.evidence.rank_commits(subjects), *latest):
            yield f"{commit.hash[:SHORT_ID]} {commit.day} {clipped(self.project.mask(commit.subject), LONGEST_SUBJECT)}"

    def list_suspicions(self, subjects: Sequence[Paragraph]) -> list[Suspicion]:
        """Two rules on one sentence make one line."""
        own = set(subjects)
        by_line: dict[str, Suspicion] = {}
        for suspicion in self.suspicions:
            if suspicion.paragraphs[0] in own:
                by_line.setdefault(suspicion.line, suspicion)
        return list(by_line.values())

    def write(self, subjects: Sequence[Paragraph]) -> Question:
        suspicions = self.list_suspicions(subjects)
        neighbours = [neighbour.with_heading() for neighbour in self.evidence.rank_neighbours(subjects)]
        draft = QuestionDraft(subjects, self.room_for_evidence(subjects))
        draft.take_paragraphs(self.list_surroundings(subjects), SURROUNDINGS_SHARE)
        # Instruction files go in whole, since a rule may forbid something in words that no note shares.
        draft.take_paragraphs(list_whole_files(self.binding), INSTRUCTIONS_SHARE)
        draft.take_suspicions(suspicions, SUSPICIONS_SHARE)
        draft.take_paragraphs(neighbours, NEIGHBOURS_SHARE)
        facts = draft.take_lines(self.evidence.list_facts(subjects), FACTS_SHARE)
        commits = draft.take_lines(self.list_commits(subjects), ALL)
        draft.take_suspicions(suspicions, ALL)
        draft.take_paragraphs((*list_whole_files(subjects), *neighbours), ALL)
        return write_question(
            paragraphs=(one for one in (*self.instructions, *self.memory) if one in draft.paragraphs),
            reviewed={paragraph.file for paragraph in subjects},
            commits=sorted(commits, key=lambda line: line.split()[1], reverse=True),
            facts=facts,
            suspicions=draft.suspicions.values(),
            today=self.project.env.today,
        )


def plan_questions(project: JudgedProject, room: int) -> list[Question]:
    """Each question puts about `room` characters under review."""
    planner = QuestionPlanner(project)
    due = planner.list_due()
    return [planner.write(part) for part in divide(due, planner.evidence, room)] if due else []
