"""One question while it is being filled, and the room that is left in it."""

from collections.abc import Iterable, Sequence

from memlint.judge.project import File, Paragraph, measure
from memlint.judge.prompt import WHY
from memlint.judge.suspicions import Suspicion
from memlint.text import clipped

# In characters.
LEAST_ROOM = 1_600
HEADER, MARKS = 110, 10  # what a file and a paragraph cost beyond their text
LONGEST_MESSAGE = 150


class Draft:
    """Each `take` adds what fits in a share of the room that is left, in the order given."""

    def __init__(self, subjects: Sequence[Paragraph], room: float) -> None:
        self.paragraphs = set(subjects)
        self.files: set[File] = {paragraph.file for paragraph in subjects}
        self.suspicions: dict[str, str] = {}  # their lines, by their keys
        self.room = max(LEAST_ROOM, room - MARKS * len(subjects) - HEADER * len(self.files))

    def add(self, paragraphs: Iterable[Paragraph], line: str, floor: float) -> bool:
        """Unless that would leave less room than `floor`."""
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
