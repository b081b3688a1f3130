"""Makes room in an index by moving whole entries and sections into linked files. No word is cut or dropped."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count, groupby
from math import ceil
from typing import NamedTuple

from memlint.agents.loading import reload_index
from memlint.fixes.context import ROOMY, FixContext
from memlint.fixes.edits import LIST_MARK, Edit, Fix, appended, closed, line_end_of
from memlint.fixes.fixers.needs import LISTS, Move, Needs
from memlint.fixes.frontmatter import new_note
from memlint.fixes.index_lines import (
    BETWEEN_TOPICS,
    ends_in_open_block,
    heading_for_more,
    index_line,
    is_neutral,
    title_of,
    topic_in,
)
from memlint.fixes.units import joined, with_frames
from memlint.language.parser import MOST_STATEMENTS
from memlint.model import Document, Finding, Limits

# Shares of each limit. The cure of an overflow takes the first that it can reach.
HEADROOM = (ROOMY, 0.9, 0.95)
LEAST_HEADROOM = (0.95, 1)  # where sections must be parted
WELL_BELOW = 0.75  # for finished work, which costs nothing to move
WORDS_IN_NAME = 6
FEWEST_ARCHIVED = 5  # units; the archive's own line and heading take up to four lines
LARGE_SECTION = 25  # lines, from which a section is worth a note of its own
FULL_FILE = 120  # lines of small sections, which the agent reads at one go
LONGEST_CONTENTS = 600  # characters
DEFINITION = re.compile(r"(?m)^\[[^\]\n]+\]: .*\n")


class Group(NamedTuple):
    """Units that go into one file."""

    need: str
    units: list[int]
    topic: str = ""  # of a section that has the file to itself


class Home(NamedTuple):
    """A file that units move to."""

    name: str
    title: str
    description: str
    units: list[int]
    note: Document | None  # when an earlier cure has made it
    topics: Sequence[str] = ()  # its line names them, so that the agent knows when to open it


def stem_for(title: str) -> str:
    """A file's name from the first words of a title."""
    words = re.findall(r"\w{0,30}[^\W\d_]\w{0,30}", title.lower())
    return "-".join(words[:WORDS_IN_NAME])


def hook_of_topics(topics: Sequence[str]) -> str:
    """As many whole titles as a line has room for."""
    lengths = accumulate(len(topic) + len(BETWEEN_TOPICS) for topic in topics)
    named = [topic for topic, length in zip(topics, lengths, strict=True) if length <= LONGEST_CONTENTS]
    return BETWEEN_TOPICS.join(named if len(named) == len(topics) else [*named, "…"])


class Layout:
    def __init__(self, context: FixContext, index: Document) -> None:
        self.context, self.index, self.text = context, index, closed(index.source.text)
        self.frames, self.newline = context.frames(index), line_end_of(index.source.text)
        self.units = self.frames.units

    def section_of(self, position: int) -> int:
        """The outermost heading over a unit, but for the index's own title; -1 if there is none."""
        headings = (frame for frame in self.units[position].frames if self.units[frame].is_heading)
        return next((heading for heading in headings if heading or not self.frames.title), -1)

    def topic_of(self, section: int) -> str:
        return topic_in(self.frames.words_of(section)) if section >= 0 else ""

    def lines_in(self, units: Iterable[int]) -> int:
        return sum(self.units[position].text.count("\n") for position in units)

    def groups(self, moves: Sequence[Move]) -> Iterator[Group]:
        """A large section goes by itself and small ones together. Entries go by their kind, unless they are few."""
        by_need: dict[str, list[int]] = {}
        for move in moves:
            by_need.setdefault(move.need.removeprefix("loose-"), []).extend(move.units)
        facts = by_need.pop("facts", [])
        for need, units in by_need.items():
            if facts and need != "finished" and len(units) < FEWEST_ARCHIVED:
                facts += units
            else:
                yield Group(need, units)
        sections = [list(units) for _, units in groupby(sorted(facts), self.section_of)]
        small = []
        for units in sections:
            topic = self.topic_of(self.section_of(units[0]))
            if stem_for(topic) and (len(sections) == 1 or self.lines_in(units) >= LARGE_SECTION):
                yield Group("facts", units, topic)
            else:
                small.append(units)
        yield from (Group("facts", units) for units in self.shared_out(small))

    def shared_out(self, sections: Sequence[list[int]]) -> Iterable[list[int]]:
        """Whole sections in their order, in as few files as will do, all of about one length."""
        total = sum(map(self.lines_in, sections))
        many, done = ceil(total / FULL_FILE), 0
        files: dict[int, list[int]] = {}
        for units in sections:
            files.setdefault(done * many // total, []).extend(units)
            done += self.lines_in(units)
        return files.values()

    def homes(self, moves: Sequence[Move]) -> Iterator[Home]:
        taken = {name.casefold() for name in self.context.source.entries}
        for need, units, topic in self.groups(moves):
            title = topic or self.context.phrase(self.index, f"more-{need}")
            about = topic or self.context.phrase(self.index, "about-finished" if need == "finished" else "about-more")
            sections = map(self.section_of, units) if need == "facts" and not topic else ()
            topics = list(filter(None, dict.fromkeys(map(self.topic_of, sections))))
            stem = stem_for(topic) or LISTS[need]
            # The line of an earlier file would not name the new topics.
            if not topics and (note := self.earlier_home(f"{stem}.md", title)):
                yield Home(note.source.name, title, about, units, note)
                continue
            name, numbered_title = f"{stem}.md", title
            for number in count(2):
                if name.casefold() not in taken:
                    break
                name, numbered_title = f"{stem}-{number}.md", f"{title} {number}"
            taken.add(name.casefold())
            yield Home(name, numbered_title, about, units, None, topics)

    def earlier_home(self, name: str, title: str) -> Document | None:
        note = self.context.docs.get(self.context.source.path / name)
        if not note or title_of(note) != title or not self.context.may_write(note):
            return None
        is_listed = any(entry.doc is self.index for entry in self.context.lines_of.get(note.source.path, ()))
        return note if is_listed and not ends_in_open_block(note.source.text) else None

    def definitions_for(self, text: str) -> str:
        """Those of the index's link definitions that a text uses and lacks."""
        lines = (line for line in DEFINITION.findall(self.text) if line.partition(":")[0] in text and line not in text)
        definitions = "".join(lines)
        return definitions and self.newline + definitions

    def index_without(self, homes: Sequence[Home]) -> str:
        moved = {unit for home in homes for unit in home.units}
        staying = {position for position, unit in enumerate(self.units) if not unit.level} - moved
        gone = with_frames(self.units, moved) - with_frames(self.units, staying)
        if self.frames.title:
            gone.discard(0)
        kept = [position for position in range(len(self.units)) if position not in gone]
        text = self.text[: self.units[0].start] + joined(self.units, set(kept))
        lines = [self.line_for(home) for home in homes if not home.note]
        heading = heading_for_more(self.context, self.index, self.context.phrase(self.index, "more"))
        headings = [self.units[position].text.strip() for position in kept if self.units[position].is_heading]
        is_plain_list = kept and all(LIST_MARK.match(self.units[position].text) for position in kept)
        if lines and headings[-1:] != [heading] and not is_plain_list:
            lines = ["", heading, "", *lines] if kept else [heading, "", *lines]
        return text + "".join(line + self.newline for line in lines) + self.definitions_for(text)

    def fits(self, moves: Sequence[Move], share: float, limits: Limits) -> bool:
        load = reload_index(self.context.source, self.index_without(list(self.homes(moves))), limits)
        return load.size <= share * limits.size and load.lines <= share * limits.lines

    def fewest(self, moves: Sequence[Move], share: float, limits: Limits) -> Sequence[Move]:
        """The first moves that are enough, or else all of them."""
        return moves[: bisect_left(range(len(moves)), True, key=lambda many: self.fits(moves[:many], share, limits))]

    def line_for(self, home: Home) -> str:
        return index_line(self.context.source.pointer_to(home.name), home.title, hook_of_topics(home.topics))

    def has_plain_title(self) -> bool:
        """Whether the index's title only calls it memory or notes, and so says nothing of what stands under it."""
        titles = self.frames.statements_in(0) if self.frames.title else ()
        return any("see-also" in title.cues for title in titles) and is_neutral(self.context, self.index, [0])

    def text_of(self, home: Home) -> str:
        """Every unit keeps all the headings, lead-ins and introductions that it stood under."""
        introductions = {other for position in home.units for other in self.frames.introductions(position)}
        body = joined(self.units, with_frames(self.units, {*home.units, *introductions}))
        if self.has_plain_title():
            body = body.removeprefix(self.units[0].text).lstrip("\r\n")
        body += self.definitions_for(body)
        if home.note:
            title = self.units[0].text if self.frames.title and self.units[0].text in home.note.source.text else ""
            return body.removeprefix(title).lstrip("\r\n")
        description = hook_of_topics(home.topics) or home.description
        return new_note(home.title, description, body, self.newline, self.index.source.name)

    def fix(self, moves: Sequence[Move], description: str) -> Fix | None:
        homes, path = list(self.homes(moves)), self.index.source.path
        if not all(self.context.may_move(path, self.context.source.path / home.name) for home in homes):
            return None
        edits = [appended(h.note.source.path, h.note.source.text, self.text_of(h)) for h in homes if h.note]
        edits.append(Edit(path, 0, len(self.text), self.index_without(homes)))
        created = {home.name: self.text_of(home) for home in homes if not home.note}
        return Fix("unsafe", description, tuple(edits), created=created)


def archive_finished(layout: Layout, limits: Limits) -> Fix | None:
    finished = [move for move in Needs(layout.context, layout.index).moves() if move.need == "finished"]
    chosen = layout.fewest(finished, WELL_BELOW, limits)
    if sum(len(move.units) for move in chosen) < FEWEST_ARCHIVED:
        return None
    fix = layout.fix(chosen, "move finished work to a linked archive")
    return fix and fix._replace(cures=layout.fits(chosen, WELL_BELOW, limits))


def attempts(layout: Layout) -> Iterator[tuple[Sequence[Move], float]]:
    """What may move, and the share to reach. Sparing every rule counts most, then whole sections, then headroom."""
    for moves_unloaded_rules in (False, True):
        moves = Needs(layout.context, layout.index, moves_unloaded_rules).moves()
        whole = [move for move in moves if move.need != "loose-facts"]
        yield from ((whole, share) for share in HEADROOM)
        yield from ((moves, share) for share in LEAST_HEADROOM)


def cure_overflow(layout: Layout, limits: Limits) -> Fix | None:
    for moves, share in attempts(layout):
        if layout.fits(moves, share, limits):
            chosen = layout.fewest(moves, share, limits)
            is_finished = all(move.need == "finished" for move in chosen)
            what = "finished work" if is_finished else "the least needed entries"
            return layout.fix(chosen, f"move {what} into linked files" if chosen else "drop empty lines")
    return None


def make_room(context: FixContext, finding: Finding) -> Fix | None:
    """An index that is only near its limit gives up nothing but finished work."""
    index, load = context.store.index, context.source.load
    if not index or not load or finding.path != index.source.path or not context.source.indexed:
        return None
    if not context.may_write(index) or load.lines >= MOST_STATEMENTS or ends_in_open_block(index.source.text):
        return None
    layout = Layout(context, index)
    if not layout.units:
        return None
    return cure_overflow(layout, load.limits) if load.truncated else archive_finished(layout, load.limits)
