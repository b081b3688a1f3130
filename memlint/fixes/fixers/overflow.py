"""Makes room in an index by moving whole entries and sections into linked files. No word is cut or dropped."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from memlint.agents.loading import reload_index
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, closed, line_end_of
from memlint.fixes.fixers.needs import LISTS, Move, Needs
from memlint.fixes.frontmatter import new_note
from memlint.fixes.index_lines import ends_in_open_block, heading_for_more, index_line, is_neutral, title_of
from memlint.fixes.units import joined, with_frames
from memlint.language.parser import MOST_STATEMENTS
from memlint.model import Document, Finding, Limits

# Shares of each limit. The cure of an overflow takes the first that it can reach.
HEADROOM = (0.9, 0.95, 1)
WELL_BELOW = 0.75  # for finished work, which costs nothing to move
WORDS_IN_NAME = 6
FEWEST_ARCHIVED = 5  # units; the archive's own line and heading take up to four lines
DEFINITION = re.compile(r"(?m)^\[[^\]\n]+\]: .*\n")


class Home(NamedTuple):
    """A file that units move to."""

    name: str
    title: str
    description: str
    units: list[int]
    note: Document | None  # when an earlier cure has made it
    is_section: bool


def stem_for(title: str) -> str:
    """A file's name from the first words of a title, without what stands in brackets."""
    words = re.findall(r"\w{0,30}[^\W\d_]\w{0,30}", re.sub(r"\([^()]*\)", "", title).lower())
    return "-".join(words[:WORDS_IN_NAME])


class Layout:
    def __init__(self, context: FixContext, index: Document, lists_sections: bool = False) -> None:
        """With `lists_sections` the notes that sections become are listed in a file, and not in the index itself."""
        self.lists_sections = lists_sections
        self.context, self.index, self.text = context, index, closed(index.source.text)
        self.frames, self.newline = context.frames(index), line_end_of(index.source.text)
        self.units = self.frames.units

    def section_title(self, section: int) -> str:
        """With the headings over it, but for the index's own title."""
        path = [*self.units[section].frames, section] if section >= 0 else []
        return ": ".join(self.frames.words_of(heading) for heading in path if heading or not self.frames.title)

    def homes(self, moves: Sequence[Move]) -> Iterator[Home]:
        """The facts of a section become a note; entries and finished work go to a list of their kind."""
        groups: dict[tuple[str, str], list[int]] = {}
        for move in sorted(moves, key=lambda move: move.units):
            need = move.need.removeprefix("loose-")
            title = self.section_title(move.section) if need == "facts" else ""
            groups.setdefault((need, title), []).extend(move.units)
        if self.lists_sections and any(section for _, section in groups):
            groups.setdefault(("facts", ""), [])
        taken = {name.casefold() for name in self.context.source.entries}
        for (need, section), units in groups.items():
            title = section or self.context.phrase(self.index, f"more-{need}")
            about = section or self.context.phrase(self.index, "about-finished" if need == "finished" else "about-more")
            stem = stem_for(section) or LISTS[need]
            note = self.earlier_home(f"{stem}.md", title)
            names = (f"{stem}-{number}.md" if number > 1 else f"{stem}.md" for number in count(1))
            name = note.source.name if note else next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            yield Home(name, title, about, units, note, bool(section))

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
        lines = self.lines_for(home for home in homes if not (home.is_section and self.lists_sections))
        heading = heading_for_more(self.context, self.index, self.context.phrase(self.index, "more"))
        headings = [self.units[position].text.strip() for position in kept if self.units[position].is_heading]
        if lines and headings[-1:] != [heading]:
            lines = ["", heading, "", *lines] if kept else [heading, "", *lines]
        return text + "".join(line + self.newline for line in lines) + self.definitions_for(text)

    def fits(self, moves: Sequence[Move], share: float, limits: Limits) -> bool:
        load = reload_index(self.context.source, self.index_without(list(self.homes(moves))), limits)
        return load.size <= share * limits.size and load.lines <= share * limits.lines

    def fewest(self, moves: Sequence[Move], share: float, limits: Limits) -> Sequence[Move]:
        """The first moves that are enough, or else all of them."""
        return moves[: bisect_left(range(len(moves)), True, key=lambda many: self.fits(moves[:many], share, limits))]

    def lines_for(self, homes: Iterable[Home]) -> list[str]:
        return [index_line(self.context.source.pointer_to(home.name), home.title) for home in homes if not home.note]

    def has_plain_title(self) -> bool:
        """Whether the index's title only calls it memory or notes, and so says nothing of what stands under it."""
        titles = self.frames.statements_in(0) if self.frames.title else ()
        return any("see-also" in title.cues for title in titles) and is_neutral(self.context, self.index, [0])

    def text_of(self, home: Home, homes: Sequence[Home]) -> str:
        """Every unit keeps all the headings, lead-ins and introductions that it stood under."""
        introductions = {other for position in home.units for other in self.frames.introductions(position)}
        body = joined(self.units, with_frames(self.units, {*home.units, *introductions}))
        if self.has_plain_title():
            body = body.removeprefix(self.units[0].text).lstrip("\r\n")
        body += self.definitions_for(body)
        if self.lists_sections and home.name.startswith(LISTS["facts"]):
            lines = "".join(line + self.newline for line in self.lines_for(one for one in homes if one.is_section))
            body = lines + self.newline + body if body else lines
        if home.note:
            title = self.units[0].text if self.frames.title and self.units[0].text in home.note.source.text else ""
            return body.removeprefix(title).lstrip("\r\n")
        return new_note(home.title, home.description, body, self.newline)

    def fix(self, moves: Sequence[Move], description: str) -> Fix | None:
        homes, path = list(self.homes(moves)), self.index.source.path
        if not all(self.context.may_move(path, self.context.source.path / home.name) for home in homes):
            return None
        edits = [appended(h.note.source.path, h.note.source.text, self.text_of(h, homes)) for h in homes if h.note]
        edits.append(Edit(path, 0, len(self.text), self.index_without(homes)))
        created = {home.name: self.text_of(home, homes) for home in homes if not home.note}
        return Fix("unsafe", description, tuple(edits), created=created)


def archive_finished(layout: Layout, limits: Limits) -> Fix | None:
    finished = [move for move in Needs(layout.context, layout.index).moves() if move.need == "finished"]
    chosen = layout.fewest(finished, WELL_BELOW, limits)
    if sum(len(move.units) for move in chosen) < FEWEST_ARCHIVED:
        return None
    fix = layout.fix(chosen, "move finished work to a linked archive")
    return fix and fix._replace(cures=layout.fits(chosen, WELL_BELOW, limits))


def cure_overflow(context: FixContext, index: Document, limits: Limits) -> Fix | None:
    """Sparing every rule counts most, then headroom, then having the new notes in the index itself."""
    layouts = [Layout(context, index, lists_sections) for lists_sections in (False, True)]
    for moves_unloaded_rules in (False, True):
        moves = Needs(context, index, moves_unloaded_rules).moves()
        for share, layout in product(HEADROOM, layouts):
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
    return cure_overflow(context, index, load.limits) if load.truncated else archive_finished(layout, load.limits)
