"""Makes room in an index by moving whole entries into one linked file. No word is cut or dropped."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, count
from typing import NamedTuple, get_args

from memlint.agents.loading import reload_index
from memlint.analysis.links import Entry
from memlint.engine.suppressions import in_comments
from memlint.fixes.context import ROOMY, FixContext
from memlint.fixes.edits import LIST_MARK, Edit, Fix, appended, closed, line_end_of
from memlint.fixes.fixers.needs import Need, need_of
from memlint.fixes.frontmatter import new_note
from memlint.fixes.index_lines import (
    BEFORE_HOOK,
    BETWEEN_TOPICS,
    OTHER_NOTES,
    ends_in_open_block,
    heading_for_more,
    hook_of,
    index_line,
    inert,
    is_neutral,
    title_of,
    topic_in,
)
from memlint.fixes.links import definitions_in
from memlint.fixes.sentences import NUMBERED, is_label
from memlint.fixes.units import Unit, joined
from memlint.language.parser import MOST_STATEMENTS
from memlint.model import Document, Finding, Limits

NEEDS = get_args(Need)
FINISHED_WORK = "finished-work.md"
FEWEST_ARCHIVED = 5  # entries; the archive's own line and heading take up to four lines
LONGEST_CONTENTS = 600  # characters
AND_MORE = "…"


class Move(NamedTuple):
    """Units of the index that move together."""

    need: Need
    is_loaded: bool
    units: Sequence[int]


class Home(NamedTuple):
    """The file that units move to."""

    name: str
    title: str
    description: str
    entry: Entry | None  # its line in the index, when an earlier fix has made it


def hook_of_topics(topics: Iterable[str], used: int = 0) -> str:
    """As many whole titles as a line has room for, of which `used` characters are taken."""
    topics = list(filter(None, dict.fromkeys(topics)))
    lengths = accumulate(len(topic) + len(BETWEEN_TOPICS) for topic in topics)
    named = [topic for topic, length in zip(topics, lengths, strict=True) if used + length <= LONGEST_CONTENTS]
    return BETWEEN_TOPICS.join(named if named == topics else [*named, AND_MORE])


class Layout:
    def __init__(self, context: FixContext, index: Document, limits: Limits) -> None:
        self.context, self.index, self.limits, self.text = context, index, limits, closed(index.source.text)
        self.frames, self.newline = context.frames(index), line_end_of(index.source.text)
        self.units, self.definitions = self.frames.units, definitions_in(self.text)
        leading = (entry for entry in reversed(context.links_in(index)) if entry.leads_line and entry.is_pointer)
        self.entries = {self.frames.position_of(entry.link.start): entry for entry in leading}
        framing = {frame for unit in self.units for frame in unit.frames}
        self.content = [position for position in range(len(self.units)) if position not in framing]
        self.settings = {position: self.frames.setting_of(position) for position in self.content}
        self.silencers = {self.frames.position_of(one.origin.start) for one in in_comments(index) if one.line is None}

    # What can move

    def goes_on(self, position: int) -> bool:
        """Whether a unit makes no sense without the one before: a step, code, or the rest of a sentence."""
        unit, said = self.units[position], self.frames.statements_in(position)
        if position - 1 not in self.settings or position in self.entries or unit.level:
            return False
        is_wrapped = not said or any(one.end > unit.start for one in self.frames.statements_in(position - 1))
        return is_wrapped or said[0].kind == "code" or bool(NUMBERED.match(unit.text))

    def must_stay(self, position: int) -> bool:
        """A sub-index stands for many notes, and some text is needed here for a finding or its suppression."""
        entry = self.entries.get(position)
        note = entry and entry.note
        is_index = note and (note.source.path in self.context.indexes or note.parsed.field("moved_from"))
        units = (self.units[one] for one in (position, *self.units[position].frames))
        is_protected = any(self.context.is_protected(self.index, one.start, one.start + len(one.text)) for one in units)
        return bool(is_index) or is_protected or position in self.silencers

    def moves(self) -> list[Move]:
        """The least needed come first, and among equals the last, which is the first that the agent loses."""
        groups: list[list[int]] = []
        for position in self.content:
            if self.goes_on(position):
                groups[-1].append(position)
            else:
                groups.append([position])
        moves = []
        for group in reversed(groups):
            if not any(map(self.must_stay, group)):
                needs = [need_of(self.context, self.index, one, self.entries.get(one)) for one in group]
                is_loaded = self.context.is_loaded(self.index, self.units[group[0]].start)
                moves.append(Move(max(needs, key=NEEDS.index), is_loaded, group))
        return sorted(moves, key=lambda move: NEEDS.index(move.need))

    def with_settings(self, positions: Collection[int]) -> set[int]:
        return {*positions, *(other for position in positions for other in self.settings[position])}

    def parted(self, moves: Sequence[Move]) -> tuple[set[int], set[int]]:
        """The units of the index and of the home. What sets the scene for a unit is wherever that unit is."""
        moved = {position for move in moves for position in move.units}
        kept = self.with_settings(set(self.content) - moved) | ({0} if self.frames.title else set())
        return kept, self.with_settings(moved - kept) | self.silencers

    # The new texts

    def home_for(self, moves: Sequence[Move]) -> Home:
        is_spent = all(move.need == "spent" for move in moves)
        name = FINISHED_WORK if is_spent else OTHER_NOTES
        title = self.context.phrase(self.index, "more-finished" if is_spent else "more-other")
        description = self.context.phrase(self.index, "about-finished" if is_spent else "about-more")
        for entry in self.entries.values():
            is_earlier = entry.note and title_of(entry.note) == title and self.context.may_write(entry.note)
            if entry.note and is_earlier and not ends_in_open_block(entry.note.source.text):
                return Home(entry.note.source.name, title, description, entry)
        taken = {name.casefold() for name in self.context.source.entries}
        names = (name.replace(".", f"-{number}.") if number > 1 else name for number in count(1))
        return Home(next(name for name in names if name not in taken), title, description, None)

    def topics_of(self, moves: Sequence[Move], kept: Collection[int]) -> Iterable[str]:
        """The headings that tell the agent when to open the home: the outermost that leaves, or else the nearest."""
        for position in sorted(move.units[0] for move in moves if move.need != "spent"):
            over = (frame for frame in self.units[position].frames if frame or not self.frames.title)
            if headings := [frame for frame in over if self.units[frame].is_heading]:
                yield topic_in(self.frames.words_of(next((one for one in headings if one not in kept), headings[-1])))

    def with_definitions(self, text: str) -> str:
        """Adds those of the index's link definitions and footnotes that a text uses and lacks."""
        own, words = definitions_in(text), text.casefold()
        lacking = [lines for label, lines in self.definitions.items() if label in words and label not in own]
        return self.newline.join((text, *lacking))

    def opening_after(self, kept: Sequence[int]) -> str:
        """What must stand before a new last line, so that it takes no meaning from the text above."""
        heading = heading_for_more(self.context, self.index, self.context.phrase(self.index, "more"))
        headings = [self.units[position].text.strip() for position in kept if self.units[position].is_heading]
        has_plain_title = self.frames.title and is_neutral(self.context, self.index, [0])
        listed = [self.units[position].text for position in kept if position or not has_plain_title]
        if headings[-1:] == [heading] or all(LIST_MARK.match(text) and not is_label(text) for text in listed):
            return ""
        return f"\n{heading}\n\n"

    def with_topics(self, entry: Entry, topics: Iterable[str]) -> list[Unit]:
        """The units, with more topics in the line of an earlier home. The words that the line has stay."""
        units, position = list(self.units), self.frames.position_of(entry.link.start)
        hook = hook_of(entry)
        added = inert(hook_of_topics((topic for topic in topics if inert(topic) not in hook), len(hook)))
        if added and not hook.endswith(AND_MORE):
            line, rest = units[position].text.split("\n", 1)
            line = line.rstrip() + (BETWEEN_TOPICS if hook else BEFORE_HOOK) + added
            units[position] = units[position]._replace(text=line + self.newline + rest)
        return units

    def index_without(self, moves: Sequence[Move]) -> str:
        home, (kept, _) = self.home_for(moves), self.parted(moves)
        head, topics = self.text[: self.units[0].start], self.topics_of(moves, kept)
        if home.entry:
            return self.with_definitions(head + joined(self.with_topics(home.entry, topics), kept))
        line = index_line(self.context.source.pointer_to(home.name), home.title, hook_of_topics(topics))
        ending = f"{self.opening_after(sorted(kept))}{line}\n".replace("\n", self.newline)
        return self.with_definitions(head + joined(self.units, kept) + ending)

    def fits(self, moves: Sequence[Move], share: float) -> bool:
        load = reload_index(self.context.source, self.index_without(moves), self.limits)
        return load.size <= share * self.limits.size and load.lines <= share * self.limits.lines

    def fewest(self, moves: Sequence[Move], share: float) -> Sequence[Move]:
        """The first moves that bring the index to a share of its limits, or else all of them."""
        return moves[: bisect_left(range(len(moves)), True, key=lambda many: self.fits(moves[:many], share))]

    def fix(self, moves: Sequence[Move], description: str) -> Fix | None:
        home, path = self.home_for(moves), self.index.source.path
        if not self.context.may_move(path, self.context.source.path / home.name):
            return None
        body = self.with_definitions(joined(self.units, self.parted(moves)[1]))
        rewrite = Edit(path, 0, len(self.text), self.index_without(moves))
        if earlier := home.entry and home.entry.note:
            # Only a heading of the first level ends every section that the file has.
            section = body if body.startswith("# ") else f"# {home.title}\n\n{body}"
            return Fix("unsafe", description, (appended(earlier.source.path, earlier.source.text, section), rewrite))
        text = new_note(home.title, home.description, body, self.newline, self.index.source.name)
        return Fix("unsafe", description, (rewrite,), created={home.name: text})


def archive_spent(layout: Layout) -> Fix | None:
    chosen = layout.fewest([move for move in layout.moves() if move.need == "spent"], ROOMY)
    if len(chosen) < FEWEST_ARCHIVED:
        return None
    fix = layout.fix(chosen, "move finished work to a linked archive")
    return fix and fix._replace(cures=layout.fits(chosen, ROOMY))


def cure_overflow(layout: Layout) -> Fix | None:
    """Headroom comes from what is spent or lost already. A live line that loads moves only so that the rest fits."""
    moves = layout.moves()
    spent = [move for move in moves if move.need == "spent"]
    lost = [move for move in moves if move.need in ("live", "binding") and not move.is_loaded]
    loaded = [move for move in moves if move.need in ("live", "binding") and move.is_loaded]
    lost_rules = [move for move in moves if move.need == "rule" and not move.is_loaded]
    attempts = (
        layout.fewest([*spent, *lost], ROOMY),
        layout.fewest([*spent, *lost, *loaded], 1),
        layout.fewest([*spent, *lost, *lost_rules, *loaded], 1),
    )
    chosen = next((attempt for attempt in attempts if attempt and layout.fits(attempt, 1)), None)
    return layout.fix(chosen, "move the least needed entries into a linked file") if chosen else None


def make_room(context: FixContext, finding: Finding) -> Fix | None:
    """An index that is only near its limit gives up nothing but what is spent."""
    index, load = context.store.index, context.source.load
    if not index or not load or finding.path != index.source.path or not context.source.indexed:
        return None
    if not context.may_write(index) or load.lines >= MOST_STATEMENTS or ends_in_open_block(index.source.text):
        return None
    layout = Layout(context, index, load.limits)
    if not layout.units:
        return None
    return cure_overflow(layout) if load.truncated else archive_spent(layout)
