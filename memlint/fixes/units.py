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


def openings(text: str, body: int, pointers: Collection[int]) -> Iterator[tuple[int, int, int]]:
    """Where each unit starts, its level, and the number of its top-level block."""
    depth = block = 0
    after_item = False
    for event, tag, details, start, end in events(text[body:].replace("\ufeff", " ")):
        if event == "Start" and depth == 0:
            start, end, block = lines_around(text, body + start, body + start)[0], body + end, block + 1
            lines = [start, *(at + 1 for at in range(start, end - 1) if text[at] == "\n")]
            if tag == "Heading":
                yield start, int(details["level"][1]), block
            elif tag == "Paragraph" and (len(lines) > LONGEST_PARAGRAPH or sum(at in pointers for at in lines) > 1):
                yield from ((line, 0, block) for line in lines)
            elif tag == "Paragraph" and len(lines) == 1 and text[start:end].rstrip("*_ \r\n").endswith(":"):
                yield start, LEAD_IN, block
            # A reason stays with the entry that it explains.
            elif tag not in ("List", "Table") and not (after_item and text[start:end].startswith("**Why")):
                yield start, 0, block
            after_item = tag != "Heading"
        elif event == "Start" and depth == 1 and tag in ("Item", "TableHead", "TableRow"):
            yield lines_around(text, body + start, body + start)[0], TABLE_HEAD if tag == "TableHead" else 0, block
        depth += (event == "Start") - (event == "End")


def units_of(text: str, body: int, pointers: Collection[int]) -> list[Unit]:
    """`text` ends in a newline, and `pointers` are the starts of the lines that list a note."""
    starts = list({start: (start, level, block) for start, level, block in openings(text, body, pointers)}.values())
    units: list[Unit] = []
    frames: list[int] = []
    for number, (start, level, block) in enumerate(starts):
        end = starts[number + 1][0] if number + 1 < len(starts) else len(text)
        last = lines_around(text, start, start + len(text[start:end].rstrip()))[1]
        while frames and (top := starts[frames[-1]]):
            is_over = top[1] >= LEAD_IN and block > top[2] + (top[1] == LEAD_IN)
            if not is_over and not 0 < level <= top[1]:
                break
            frames.pop()
        units.append(Unit(start, text[start:last], text[last:end], level, tuple(frames)))
        frames += [number] if level else []
    return units


def joined(units: Sequence[Unit], chosen: Collection[int]) -> str:
    """The chosen units in order, with an empty line wherever one stood between them."""
    pieces: list[str] = []
    gap = ""
    for number, unit in enumerate(units):
        if number in chosen:
            pieces += [gap * bool(pieces), unit.text]
            gap = unit.gap
        elif not gap and unit.gap:
            gap = line_end_of(unit.text)
    return "".join(pieces)


def with_frames(units: Sequence[Unit], chosen: Collection[int]) -> set[int]:
    return {*chosen, *(frame for number in chosen for frame in units[number].frames)}
