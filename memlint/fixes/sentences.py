"""Where each sentence of a note stands in its source, and under which headings and labels."""

import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from memlint.analysis.topics import leads_of
from memlint.fixes.edits import LIST_MARK, closed, lines_around
from memlint.fixes.units import units_of
from memlint.model import Document, Span, Statement

LONGEST_LABEL = 80
LONGEST_INTRODUCTION = 3  # paragraphs
SENTENCE_END = re.compile(r"""[.!?。؟][*_"')\s]*\Z""")
# A list item that is only bold words or a date, or that ends in a colon, heads the items after it.
LABEL_ITEM = re.compile(r"\*\*[^*]+\*\*\W*|[\W\d]+|.*:[*_\s]*")
NUMBERED = re.compile(r"[ \t]*\d+[.)]\s")
LEADING_LABEL = re.compile(r"[*_]*[^\n:`*.]{2,24}[*_]*:[*_]*\s*")
QUOTATION = re.compile(
    r"""`[^`]*`                     # marks in code quote nothing
    | (?P<quoted> (?<!\d)"[^"]*"    # after a figure it stands for inches
      | “[^”]*” | „[^“”]*[“”] | «[^»]*» | 「[^」]*」
      | (?<!\w)['‘] .*? ['’](?!\w)  # inside a word it is an apostrophe
    )""",
    re.VERBOSE | re.DOTALL,
)
BETWEEN_SENTENCES = re.compile(r"(?<=[.!?؟])\s+(?![a-z])")


def squeezed(text: str) -> str:
    return " ".join(text.split())


def quotations_in(text: str, start: int, end: int) -> list[Span]:
    return [match.span() for match in QUOTATION.finditer(text, start, end) if match["quoted"]]


def split_sentences(words: str) -> list[str]:
    """Of a description or a hook, which the parser does not take apart. A quotation stays in one piece."""
    quotations = quotations_in(words, 0, len(words))
    sentences, done = [], 0
    for gap in BETWEEN_SENTENCES.finditer(words):
        if not any(start < gap.start() < end for start, end in quotations):
            sentences.append(words[done : gap.start()])
            done = gap.end()
    return [*sentences, words[done:]]


def field_words(doc: Document, key: str) -> str:
    """The value of a frontmatter field as prose, without the escapes of its quotes. Empty if there is none."""
    if not (field := doc.parsed.field(key)):
        return ""
    words, quote = squeezed(doc.source.text[field.start : field.end]), doc.text[field.start - 1]
    if quote == '"':
        return re.sub(r"""\\(["\\])""", r"\1", words)
    return words.replace("''", "'") if quote == "'" else words


def letters_of(text: str) -> str:
    """By which a passage is known wherever it moves, and however it is wrapped or marked up."""
    return "".join(re.findall(r"[^\W_]+", text))


def sentence_spans(doc: Document) -> dict[Statement, Span]:
    """Each statement of the body with its markup, which a statement's own span leaves out at both ends."""
    text = doc.source.text
    statements = [statement for statement in doc.parsed.statements if statement.start >= doc.parsed.body]
    starts = [start_with_markup(text, statement.start) for statement in statements]
    spans = {}
    for statement, start, following in zip(statements, starts, [*starts[1:], len(text)], strict=False):
        end = min(lines_around(text, statement.start, statement.end)[1], following)
        spans[statement] = (start, start + len(text[start:end].rstrip()))
    return spans


def start_with_markup(text: str, start: int) -> int:
    while start and text[start - 1] in "*_[~":
        start -= 1
    return start


def after_label(doc: Document, statement: Statement, span: Span) -> Span:
    """A sentence's span without the "**Why:**" or "**How to apply:**" that opens its paragraph."""
    start, end = span
    opens_line = start == lines_around(doc.text, start, start)[0]
    is_labelled = statement.part and statement.kind == "text" and opens_line
    label = LEADING_LABEL.match(doc.text, start, end) if is_labelled else None
    return (label.end(), end) if label else span


def cuts_keeping_labels(doc: Document, going: Collection[Statement]) -> list[Span]:
    """The spans of sentences that are to go. A label stays for as long as any sentence of its paragraph does."""
    spans = sentence_spans(doc)
    staying = {statement.block for statement in spans if statement not in going}
    return [after_label(doc, s, spans[s]) if s.block in staying else spans[s] for s in going]


def is_label(line: str) -> bool:
    """Whether a paragraph or list item names what follows it, as "**Staging**" or a date does."""
    if bullet := LIST_MARK.match(line):
        return bool(LABEL_ITEM.fullmatch(line[bullet.end() :].strip()))
    is_short = len(line) <= LONGEST_LABEL
    return bool(LABEL_ITEM.fullmatch(line.strip())) or (is_short and not SENTENCE_END.search(line))


class Above(NamedTuple):
    """The positions of what stands above a unit in its section."""

    prose: tuple[int, ...] = ()  # the last paragraphs in a row
    label: tuple[int, ...] = ()  # the nearest, if there is one


class Frames:
    """What sets the scope of a sentence. The same words in another frame are another fact."""

    def __init__(self, doc: Document, pointers: Collection[int]) -> None:
        """`pointers` are the starts of the lines that list a note."""
        self.doc, self.pointers = doc, pointers
        self.units = units_of(closed(doc.source.text), doc.parsed.body, pointers)
        self.starts = [unit.start for unit in self.units]

    def position_of(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def statements_in(self, position: int) -> Sequence[Statement]:
        return self.statements.get(position, ())

    @cached_property
    def statements(self) -> dict[int, list[Statement]]:
        groups = groupby(self.doc.parsed.statements, lambda statement: self.position_of(statement.start))
        return {position: list(group) for position, group in groups}

    def words_of(self, position: int) -> str:
        """Of a heading or lead-in. They come from the masked text, like all that goes into a new line or name."""
        start = self.starts[position]
        return self.doc.text[start : lines_around(self.doc.text, start, start)[1]].strip("#*_: \r\n")

    @cached_property
    def title(self) -> str:
        """The heading that the file opens with, if every other stands under it."""
        is_title = self.units and self.units[0].is_heading and all(0 in unit.frames for unit in self.units[1:])
        return squeezed(self.units[0].text) if is_title else ""

    def is_step(self, statement: Statement) -> bool:
        """Whether it stands in a numbered list."""
        text = self.doc.source.text
        lines = (
            lines_around(text, statement.start, statement.start)[0],
            self.starts[self.position_of(statement.start)],
        )
        return any(NUMBERED.match(text, line) for line in lines)

    def frames_at_end(self) -> tuple[int, ...]:
        """Those that a line added to the file would stand under."""
        if not self.units:
            return ()
        last = self.units[-1]
        return (*last.frames, len(self.units) - 1) if last.level else last.frames

    def section_above(self, offset: int) -> list[str]:
        """The paragraphs and list items between the nearest heading and an offset, nearest first."""
        above = []
        for position in reversed(range(self.position_of(offset))):
            if self.units[position].is_heading:
                break
            above.append(self.units[position].text)
        return above

    def is_prose(self, position: int) -> bool:
        unit = self.units[position]
        is_entry = LIST_MARK.match(unit.text) or unit.text.startswith("|") or unit.start in self.pointers
        return not unit.is_heading and not is_entry

    @cached_property
    def above(self) -> list[Above]:
        """For each unit."""
        found, above = [], Above()
        for position, unit in enumerate(self.units):
            found.append(above)
            if unit.is_heading:
                above = Above()
                continue
            if is_label(unit.text) and unit.start not in self.pointers:
                above = above._replace(label=(position,))
            if self.is_prose(position):
                run = above.prose if above.prose[-1:] == (position - 1,) else ()
                above = above._replace(prose=(*run, position)[-LONGEST_INTRODUCTION:])
        return found

    def introductions(self, position: int) -> list[int]:
        """What may say something of a unit without being its heading or lead-in.

        That is the prose right above its list, the nearest label, and the prose that opens each section over its own.
        """
        found = {*self.above[position].prose, *self.above[position].label}
        for heading in [frame for frame in self.units[position].frames if self.units[frame].is_heading][:-1]:
            opening = islice(takewhile(self.is_prose, range(heading + 1, position)), LONGEST_INTRODUCTION)
            # Prose under the title of the file tells what the file is for.
            found.update(other for other in opening if heading or not self.title or is_label(self.units[other].text))
        return sorted(found)

    @cached_property
    def section_ends(self) -> list[int]:
        return [*(position for position, unit in enumerate(self.units) if unit.is_heading), len(self.units)]

    def setting_of(self, position: int) -> set[int]:
        """The units that a unit must not be parted from: its headings, its introductions and a closing remark."""
        last = self.section_ends[bisect_right(self.section_ends, position)] - 1
        closes_list = last > position and self.is_prose(last) and not self.is_prose(last - 1)
        remark = [last] if closes_list and not self.units[last].level else []
        others = (position, *self.introductions(position), *remark)
        return {*others, *(frame for other in others for frame in self.units[other].frames)} - {position}

    def labels_over(self, position: int) -> list[int]:
        return [other for other in self.introductions(position) if is_label(self.units[other].text)]

    def last_under(self, position: int) -> int:
        """The last unit that a heading, lead-in or label stands over."""
        unit, last = self.units[position], position
        for other in range(position + 1, len(self.units)):
            is_labelled = self.above[other].label == (position,) and not self.is_prose(other)
            if position not in self.units[other].frames and (unit.is_heading or not is_labelled):
                break
            last = other
        return last

    def frame_at(self, offset: int) -> tuple[str, ...]:
        """The headings and lead-ins over an offset, outermost first, and the nearest label."""
        position = self.position_of(offset)
        frames = (*self.units[position].frames, *self.above[position].label) if position >= 0 else ()
        return tuple(squeezed(self.units[frame].text) for frame in frames)

    def frame_of(self, statement: Statement) -> tuple[str, ...]:
        """With the list items that it stands under."""
        leads = (squeezed(lead.text) for lead in leads_of(self.doc, statement) if lead.kind != "heading")
        return (*self.frame_at(statement.start), *leads)
