"""Decides what a judge has yet to read, and packs it into questions with as much evidence as its size allows."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from memlint.engine.linter import Linter
from memlint.judge.batches import make_batches
from memlint.judge.draft import Draft
from memlint.judge.evidence import Evidence
from memlint.judge.project import File, Paragraph, Project, make_key, measure
from memlint.judge.prompt import TEMPLATE, Contents, write_question
from memlint.judge.suspicions import Suspicion
from memlint.model import Commit, Question
from memlint.text import clipped

# What a run may send, as a multiple of the size of the notes and instructions: the first time, and after one edit.
FIRST_RUN, AFTER_AN_EDIT = 1.37, 0.125
# In characters.
MOST_FOR_AN_EDIT = 15_000
SHORT_NOTE = 1_200  # is shown whole when any of it has changed
# The most that each may take of the room that is left when its turn comes.
SURROUNDINGS_SHARE, INSTRUCTIONS_SHARE, SUSPICIONS_SHARE = 0.6, 0.35, 0.3
NEIGHBOURS_SHARE, DOUBTS_SHARE, FACTS_SHARE = 0.65, 0.2, 0.25
ALL = 1
LONGEST_SUBJECT, SHORT_ID = 110, 7


def is_shown(suspicion: Suspicion) -> bool:
    return suspicion.finding.confidence != "low"


def list_lapsed(project: Project) -> Iterator[tuple[File, str, list[Paragraph]]]:
    """Each place where a fault may still stand although its verdict has lapsed, since the other side has changed."""
    for record in list(project.record.files.values()):
        for verdict in record.verdicts:
            own = verdict.other and not project.locate(verdict.other) and project.locate(verdict.own)
            if verdict.other and own:
                key = make_key(*verdict.own.sentences, *verdict.other.sentences)
                yield project.by_path[own.path], key, project.paragraphs_at(own)


def list_whole_files(paragraphs: Iterable[Paragraph]) -> list[list[Paragraph]]:
    return [file.paragraphs for file in dict.fromkeys(paragraph.file for paragraph in paragraphs)]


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
        paragraphs = [*self.memory, *self.binding]
        if self.project.is_unjudged():
            return paragraphs if self.memory else []
        due = {one for one in paragraphs if not self.is_seen(one.file, one.key)}
        due |= {one.paragraphs[0] for one in self.suspicions if is_shown(one) and not self.is_seen(one.file, one.key)}
        for file, key, place in list_lapsed(self.project):
            if not self.is_seen(file, key):
                due.update(place)
        for commit in self.project.commits:
            if commit.changes_code and commit.day >= self.record.day and commit.hash not in self.record.commits:
                due.update(self.evidence.find_touched(commit))
        return [paragraph for paragraph in paragraphs if paragraph in due]

    def room_for_evidence(self, subjects: Sequence[Paragraph]) -> float:
        """What a question may hold besides its subjects and the template."""
        size, whole = measure(subjects), measure(self.memory) + measure(self.binding)
        for_an_edit = min(AFTER_AN_EDIT * whole, size + MOST_FOR_AN_EDIT)
        return max(FIRST_RUN * size, for_an_edit) - size - len(TEMPLATE)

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

    def describe_commit(self, commit: Commit) -> str:
        subject = self.project.stores[0].mask(commit.subject)
        return f"{commit.hash[:SHORT_ID]} {commit.day} {clipped(subject, LONGEST_SUBJECT)}"

    def rank_suspicions(self, subjects: Sequence[Paragraph]) -> list[Suspicion]:
        """Those that the user sees anyway come first. Two rules on one sentence make one line."""
        own = set(subjects)
        ranked = sorted(self.suspicions, key=lambda one: (not is_shown(one), -one.finding.facts.get("probability", 1)))
        by_line: dict[str, Suspicion] = {}
        for suspicion in ranked:
            if suspicion.paragraphs[0] in own:
                by_line.setdefault(suspicion.line, suspicion)
        return list(by_line.values())

    def write(self, subjects: Sequence[Paragraph]) -> Question:
        draft = Draft(subjects, self.room_for_evidence(subjects))
        draft.take_paragraphs(self.list_surroundings(subjects), SURROUNDINGS_SHARE)
        # Whole files, where there is room: a rule may forbid something in words that no note shares.
        draft.take_paragraphs(list_whole_files(self.binding), INSTRUCTIONS_SHARE)
        suspicions = self.rank_suspicions(subjects)
        neighbours = [with_heading(neighbour) for neighbour in self.rank_neighbours(subjects)]
        draft.take_suspicions(filter(is_shown, suspicions), SUSPICIONS_SHARE)
        draft.take_paragraphs(neighbours, NEIGHBOURS_SHARE)
        facts = draft.take_lines((fact for one in subjects for fact in self.evidence.find_facts(one)), FACTS_SHARE)
        draft.take_suspicions(suspicions, DOUBTS_SHARE)
        commits = draft.take_lines(map(self.describe_commit, self.rank_commits(subjects)), ALL)
        # Whatever room the commits have left.
        draft.take_suspicions(suspicions, ALL)
        draft.take_paragraphs((*list_whole_files(subjects), *neighbours), ALL)
        contents = Contents(
            paragraphs=[one for one in (*self.instructions, *self.memory) if one in draft.paragraphs],
            reviewed={paragraph.file for paragraph in subjects},
            commits=sorted(commits, key=lambda line: line.split()[1], reverse=True),
            facts=facts,
            suspicions=list(draft.suspicions.values()),
        )
        return write_question(contents, self.project.env.today)

    def plan(self) -> list[Question]:
        due = self.list_due()
        return [self.write(batch) for batch in make_batches(due, self.evidence, self.room)] if due else []
