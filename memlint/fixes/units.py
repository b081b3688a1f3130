"""Cuts an index into the pieces that can move by themselves, and puts a choice of them together again."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from memlint.fixes.edits import line_end_of, lines_around
from memlint.language.markdown import events

LEAD_IN, TABLE_HEAD = 7, 8  # they frame what follows, like headings below the sixth level
LONGEST_PARAGRAPH = 12  # lines; a longer one is a list without bullets


class Unit(NamedTuple):
    start: int
    text: str  # whole lines
    gap: str  # the empty lines after it
    level: int  # of a heading, lead-in or table head; 0 for content
    frames: tuple[int, ...]  # the units that it stands under, outermost first

    @property
    def is_heading(self) -> bool:
        return 0 < self.level < LEAD_IN


class Opening(NamedTuple):
    start: int
    level: int
    block: int  # the number of its top-level block

    def frames(self, later: "Opening") -> bool:
        """A table head frames its own table, a lead-in the next block, and a heading all up to one as high."""
        if self.level == TABLE_HEAD and later.block > self.block:
            return False
        if self.level == LEAD_IN and later.block > self.block + 1:
            return False
        return not 0 < later.level <= self.level


def openings(text: str, body: int, pointers: Collection[int]) -> Iterator[Opening]:
    depth = block = 0
    after_item = False
    for event, tag, details, start, end in events(text[body:].replace("\ufeff", " ")):
        if event == "End":
            depth -= 1
        if event != "Start":
            continue
        depth += 1
        start, end = lines_around(text, body + start, body + start)[0], body + end
        if depth == 2 and tag in ("Item", "TableHead", "TableRow"):
            yield Opening(start, TABLE_HEAD if tag == "TableHead" else 0, block)
        if depth > 1:
            continue
        block += 1
        lines = [start, *(at + 1 for at in range(start, end - 1) if text[at] == "\n")]
        is_bare_list = len(lines) > LONGEST_PARAGRAPH or len([at for at in lines if at in pointers]) > 1
        if tag == "Heading":
            yield Opening(start, int(details["level"][1]), block)
        elif tag == "Paragraph" and is_bare_list:
            yield from (Opening(line, 0, block) for line in lines)
        elif tag == "Paragraph" and len(lines) == 1 and text[start:end].rstrip("*_ \r\n").endswith(":"):
            yield Opening(start, LEAD_IN, block)
        # A reason stays with the entry that it explains.
        elif tag not in ("List", "Table") and not (after_item and text[start:end].startswith("**Why")):
            yield Opening(start, 0, block)
        after_item = tag != "Heading"


def units_of(text: str, body: int, pointers: Collection[int]) -> list[Unit]:
    """`text` ends in a newline, and `pointers` are the starts of the lines that list a note."""
    starts = list({opening.start: opening for opening in openings(text, body, pointers)}.values())
    units: list[Unit] = []
    frames: list[int] = []
    for number, opening in enumerate(starts):
        start = opening.start
        end = starts[number + 1].start if number + 1 < len(starts) else len(text)
        last = lines_around(text, start, start + len(text[start:end].rstrip()))[1]
        while frames and not starts[frames[-1]].frames(opening):
            frames.pop()
        units.append(Unit(start, text[start:last], text[last:end], opening.level, tuple(frames)))
        if opening.level:
            frames.append(number)
    return units


def joined(units: Sequence[Unit], chosen: Collection[int]) -> str:
    """The chosen units in order, with an empty line wherever one stood between them."""
    pieces: list[str] = []
    gap = ""
    for number, unit in enumerate(units):
        if number in chosen:
            pieces += [gap, unit.text] if pieces else [unit.text]
            gap = unit.gap
        elif not gap and unit.gap:
            gap = line_end_of(unit.text)
    return "".join(pieces)
