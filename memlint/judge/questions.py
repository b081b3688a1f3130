"""This module decides what a judge has yet to read, and packs it into questions with as much evidence as fits."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from math import sqrt

from memlint.judge.evidence import EvidenceFinder
from memlint.judge.paragraphs import JudgedFile, Paragraph, measure
from memlint.judge.project import JudgedProject
from memlint.judge.prompt import Exhibit, write_question
from memlint.model import Question

ROOM = 60_000  # A question has at most so many bytes, since an agent must read it with one call of a tool.
REVIEWED_SHARE = 0.75  # The text under review takes so much of the room. The rest is for the prompt and the evidence.
# A question on a small edit stays small: its evidence has so many bytes, and this share of the text under review.
LEAST_EVIDENCE, EVIDENCE_SHARE = 6_000, 0.4
INSTRUCTIONS_SHARE = 0.5  # of the evidence


def list_due(project: JudgedProject, evidence: EvidenceFinder) -> list[Paragraph]:
    """A paragraph is due if it is new or changed, or if a new finding or a new commit bears on it."""
    record = project.record
    due = {one for one in project.paragraphs if not project.is_seen(one)}
    due |= {one.paragraphs[0] for one in project.suspicions if not project.is_seen(one)}
    for commit in project.commits if len(due) < len(project.paragraphs) else ():
        if commit.day >= record.day and commit.hash not in record.commits:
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
    sizes = {piece: measure(paragraphs) for piece, paragraphs in left.items()}
    while left:
        pull: dict[object, float] = defaultdict(float)
        part: list[Paragraph] = []
        free = room
        while fitting := [piece for piece in left if sizes[piece] <= free or not part]:
            closest = max(fitting, key=lambda piece: pull[piece] / sqrt(sizes[piece]))
            for neighbour, score in (pair for one in left[closest] for pair in evidence.find_neighbours(one).items()):
                pull[piece_of.get(neighbour)] += score
            part += left.pop(closest)
            free -= sizes[closest]
        yield part


def list_surroundings(subjects: Sequence[Paragraph], evidence: EvidenceFinder) -> Iterator[list[Paragraph]]:
    """A changed paragraph cannot be understood without its heading, what sums up its note, and its other side."""
    project, own = evidence.project, set(subjects)
    yield from (paragraph.with_heading() for paragraph in subjects)
    notes = dict.fromkeys(evidence.pointers.get(one, one.file) for one in subjects)
    yield from (note.paragraphs[:1] for note in notes)
    yield from ([line] for line, note in evidence.pointers.items() if note in notes)
    for verdict in project.record.list_verdicts():
        # One side of this verdict has changed, but the fault may still stand.
        sides = [side for side in (verdict.own, verdict.other) if side]
        if any(project.files.get(side.file) in notes and not project.locate(side) for side in sides):
            yield from (
                [one] for side in sides for one in project.paragraphs_at(project.locate(side)) if one not in own
            )


def list_exhibits(subjects: Sequence[Paragraph], evidence: EvidenceFinder, room: float) -> list[Exhibit]:
    """The evidence comes best first. Its kinds take turns, each at its own pace, so that none crowds out the others."""
    project, own = evidence.project, set(subjects)
    # Instruction files go in whole where they fit, since a rule may forbid something in words that no note shares.
    binding = [one for one in project.paragraphs if not one.file.is_memory and one not in own]
    context = [*list_surroundings(subjects, evidence), binding if measure(binding) < INSTRUCTIONS_SHARE * room else []]
    context += (neighbour.with_heading() for neighbour in evidence.rank_neighbours(subjects))
    # The latest commits may show what no shared word does.
    oldest = max(project.record.day, min(one.day or date.max for one in subjects))
    # Two rules on one sentence make one line.
    suspicions = {one.line: one for one in project.suspicions if project.ruling_on(one) is None}.values()
    kinds = (
        (3, [Exhibit(one.paragraphs, suspicion=one) for one in suspicions if one.paragraphs[0] in own]),
        (3, [Exhibit(fact=fact) for fact in evidence.list_facts(subjects)]),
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
