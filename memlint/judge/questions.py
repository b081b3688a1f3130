"""Decides what a judge has yet to read, and packs it into questions with as much evidence as its size allows."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse
from math import ceil
from typing import TypeVar

from memlint.engine.linter import Linter
from memlint.judge.evidence import Evidence
from memlint.judge.project import File, Paragraph, Project, make_key
from memlint.judge.prompt import TEMPLATE, Contents, write_question
from memlint.judge.suspicions import Suspicion
from memlint.model import Commit, Question
from memlint.text import clipped

Item = TypeVar("Item")

# What a run may send, as a multiple of the size of the notes and instructions: the first time, and after one edit.
FIRST_RUN, AFTER_AN_EDIT = 1.36, 0.125
MOST_EVIDENCE = 0.75  # in one question, as a part of the text that it may put under review
# In characters.
LEAST_EVIDENCE, MOST_EVIDENCE_FOR_AN_EDIT = 2_000, 12_000
HEADER, MARKS = 110, 12  # what a file and a paragraph cost beyond their text
SHORT_NOTE = 1_200  # is shown whole when any of it has changed
# The most that each may take of the room that is left when its turn comes. Commits take the rest.
SURROUNDINGS_SHARE, INSTRUCTIONS_SHARE, SUSPICIONS_SHARE = 0.6, 0.35, 0.3
NEIGHBOURS_SHARE, DOUBTS_SHARE, FACTS_SHARE = 0.65, 0.15, 0.3
LONGEST_SUBJECT, SHORT_ID = 110, 7


def measure(paragraphs: Iterable[Paragraph]) -> int:
    return sum(paragraph.size for paragraph in paragraphs)


def is_shown(suspicion: Suspicion) -> bool:
    return suspicion.finding.confidence != "low" and suspicion.finding.severity != "info"


def list_lapsed(project: Project) -> Iterator[tuple[File, str, list[Paragraph]]]:
    """Each place where a fault may still stand although its verdict has lapsed, since the other side has changed."""
    for record in list(project.record.files.values()):
        for verdict in record.verdicts:
            own = verdict.other and not project.locate(verdict.other) and project.locate(verdict.own)
            if verdict.other and own:
                key = make_key(*verdict.own.sentences, *verdict.other.sentences)
                yield project.by_path[own.path], key, project.paragraphs_at(own)


class Draft:
    """One question while it is being filled."""

    def __init__(self, subjects: Sequence[Paragraph], room: float) -> None:
        self.paragraphs = set(subjects)
        self.files = {paragraph.file for paragraph in subjects}
        self.room = max(LEAST_EVIDENCE, room - MARKS * len(subjects) - HEADER * len(self.files))

    def add(self, paragraphs: Iterable[Paragraph], more: int = 0, floor: float = 0) -> bool:
        """Add them, and `more` characters, unless that would leave less room than `floor`."""
        new = set(paragraphs) - self.paragraphs
        new_files = {paragraph.file for paragraph in new} - self.files
        cost = more + measure(new) + MARKS * len(new) + HEADER * len(new_files)
        if cost and self.room - cost < floor:
            return False
        self.paragraphs |= new
        self.files |= new_files
        self.room -= cost
        return True

    def take(
        self, items: Iterable[Item], share: float, needs: Callable[[Item], tuple[Iterable[Paragraph], int]]
    ) -> list[Item]:
        """Those that fit in a share of the room that is left."""
        floor = self.room * (1 - share)
        return [item for item in items if self.add(*needs(item), floor)]


def describe_commit(commit: Commit) -> str:
    return f"{commit.hash[:SHORT_ID]} {commit.day} {clipped(commit.subject, LONGEST_SUBJECT)}"


def with_heading(paragraph: Paragraph) -> list[Paragraph]:
    """With its heading and the line that leads into its list, which may turn its meaning round."""
    statements = paragraph.file.doc.parsed.statements
    above = (statements[number] for number in (paragraph.statement.heading, paragraph.statement.lead) if number >= 0)
    return [*(one for lead in above for one in paragraph.file.paragraphs_in(lead.start, lead.end)), paragraph]


class Planner:
    def __init__(self, linter: Linter, project: Project, suspicions: Sequence[Suspicion], room: int) -> None:
        self.linter, self.project, self.room = linter, project, room
        self.record = project.record
        self.suspicions = [one for one in suspicions if one.key not in self.record.of(one.file.name).rulings]
        self.memory = [one for file in project.files.values() if file.is_memory for one in file.paragraphs]
        self.instructions = [one for file in project.files.values() if not file.is_memory for one in file.paragraphs]
        # A skill is long, and often a stranger's, so only what bears on a note is taken from it.
        self.binding = [one for one in self.instructions if not one.file.doc.source.is_skill]

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.linter, self.project)

    def is_seen(self, file: File, key: str) -> bool:
        return key in self.record.of(file.name).seen

    def list_due(self) -> list[Paragraph]:
        """What is new or changed, and what something new bears on: a finding, or a commit."""
        due = {one for one in self.memory if not self.is_seen(one.file, one.key)}
        if self.project.is_unjudged():
            # The first round holds the instructions against every note, and so covers them.
            return self.memory
        due |= {one for one in self.binding if not self.is_seen(one.file, one.key)}
        due |= {one.paragraphs[0] for one in self.suspicions if is_shown(one) and not self.is_seen(one.file, one.key)}
        for file, key, paragraphs in list_lapsed(self.project):
            if not self.is_seen(file, key):
                due.update(paragraphs)
        for commit in self.project.commits:
            if commit.changes_code and commit.day >= self.record.day and commit.hash not in self.record.commits:
                due.update(self.evidence.find_touched(commit))
        return [one for one in (*self.memory, *self.instructions) if one in due]

    def split(self, due: Sequence[Paragraph]) -> list[list[Paragraph]]:
        """Into the pieces that stay together: a note with its index line, or as much of a long file as fits."""
        by_file: dict[File, list[list[Paragraph]]] = {}
        sizes: Counter[File] = Counter()
        for paragraph in due:
            file = self.evidence.pointers.get(paragraph, paragraph.file)
            if file not in by_file or sizes[file] + paragraph.size > self.room:
                by_file.setdefault(file, []).append([])
                sizes[file] = 0
            by_file[file][-1].append(paragraph)
            sizes[file] += paragraph.size
        return [piece for pieces in by_file.values() for piece in pieces]

    def batch(self, due: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
        """Notes that bear on each other go into one question, where neither has to be sent again as evidence."""
        if measure(due) <= self.room:
            yield list(due)
            return
        pieces = self.split(due)
        number_of = {paragraph: number for number, piece in enumerate(pieces) for paragraph in piece}
        ties: list[dict[int, float]] = [{} for _ in pieces]
        for paragraph, own in number_of.items():
            for neighbour, score in self.evidence.find_neighbours(paragraph).items():
                if (other := number_of.get(neighbour, own)) != own:
                    ties[own][other] = ties[other][own] = ties[own].get(other, 0) + score
        sizes = dict(enumerate(map(measure, pieces)))  # of the pieces that are left
        while sizes:
            total = sum(sizes.values())
            room = total / ceil(total / self.room)  # so that the last question is no smaller than the others
            pull = dict.fromkeys(sizes, 0.0)
            batch: list[Paragraph] = []
            while sizes and room > 0:
                closest = max(sizes, key=lambda number: pull[number] / sizes[number] ** 0.5)
                batch += pieces[closest]
                room -= sizes.pop(closest)
                for other, score in ties[closest].items():
                    pull[other] = pull.get(other, 0) + score
            yield batch

    def room_for_evidence(self, subjects: Sequence[Paragraph]) -> float:
        """A question's part of what a first run may send, less its own text and the template."""
        whole = measure(self.memory) + measure(self.binding)
        part = min(1, measure(subjects) / max(1, measure(self.memory)))
        fixed = measure(subjects) + len(TEMPLATE)
        for_an_edit = min(AFTER_AN_EDIT * whole - fixed, MOST_EVIDENCE_FOR_AN_EDIT)
        return max(min(FIRST_RUN * whole * part - fixed, self.room * MOST_EVIDENCE), for_an_edit)

    def list_surroundings(self, subjects: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
        """What a changed paragraph cannot be understood without: its heading, and what sums up its note."""
        yield from (with_heading(paragraph) for paragraph in subjects)
        notes = dict.fromkeys(self.evidence.pointers.get(one, one.file) for one in subjects)
        for note in (note for note in notes if note.doc.source.role == "note"):
            yield note.paragraphs[:1]
            if measure(note.paragraphs) <= SHORT_NOTE:
                yield note.paragraphs
        yield from ([line] for line, note in self.evidence.pointers.items() if note in notes)

    def rank_neighbours(self, subjects: Sequence[Paragraph]) -> list[Paragraph]:
        best: dict[Paragraph, float] = {}
        for paragraph in subjects:
            for neighbour, score in self.evidence.find_neighbours(paragraph).items():
                best[neighbour] = max(score, best.get(neighbour, 0))
        return sorted(best, key=lambda neighbour: -best[neighbour])

    def rank_commits(self, subjects: Sequence[Paragraph]) -> list[Commit]:
        """Those that bear on many paragraphs, or most on one. Then the latest, which may show what no word does."""
        votes: dict[Commit, float] = {}
        for paragraph in subjects:
            for rank, commit in enumerate(self.evidence.find_commits(paragraph), 1):
                votes[commit] = votes.get(commit, 0) + 1 / rank
        ranked = sorted(votes, key=lambda commit: -votes[commit])
        if not self.project.is_unjudged():
            return ranked
        return ranked + [commit for commit in self.project.commits if commit.changes_code and commit not in votes]

    def add_instructions(self, draft: Draft, is_whole_memory: bool) -> None:
        """Whole files, where there is room: a rule may forbid something in words that no note shares."""
        files = dict.fromkeys(paragraph.file for paragraph in self.binding)
        share = 1 if is_whole_memory else INSTRUCTIONS_SHARE
        draft.take(files, share, lambda file: (file.paragraphs, 0))

    def write(self, subjects: Sequence[Paragraph]) -> Question:
        draft = Draft(subjects, self.room_for_evidence(subjects))
        draft.take(self.list_surroundings(subjects), SURROUNDINGS_SHARE, lambda paragraphs: (paragraphs, 0))
        self.add_instructions(draft, len(subjects) >= len(self.memory))
        own = set(subjects)
        by_line = {one.line: one for one in self.suspicions if one.paragraphs[0] in own}
        suspicions = sorted(by_line.values(), key=lambda one: -one.finding.facts.get("probability", 1))

        def needs_of(suspicion: Suspicion) -> tuple[Iterable[Paragraph], int]:
            return suspicion.paragraphs, len(suspicion.line) + MARKS

        asked = draft.take(filter(is_shown, suspicions), SUSPICIONS_SHARE, needs_of)
        draft.take(self.rank_neighbours(subjects), NEIGHBOURS_SHARE, lambda one: (with_heading(one), 0))
        asked += draft.take(filterfalse(is_shown, suspicions), DOUBTS_SHARE, needs_of)
        known = dict.fromkeys(fact for one in subjects for fact in self.evidence.find_facts(one))
        facts = draft.take(known, FACTS_SHARE, lambda fact: ((), len(fact) + 1))
        commits = set(draft.take(self.rank_commits(subjects), 1, lambda one: ((), len(describe_commit(one)) + 1)))
        contents = Contents(
            paragraphs=[one for one in (*self.instructions, *self.memory) if one in draft.paragraphs],
            reviewed={paragraph.file for paragraph in subjects},
            commits=[describe_commit(commit) for commit in self.project.commits if commit in commits],
            facts=facts,
            suspicions=[suspicion.line for suspicion in asked],
        )
        return write_question(contents, self.project.env.today)

    def plan(self) -> list[Question]:
        due = self.list_due()
        return [self.write(batch) for batch in self.batch(due)] if due else []
