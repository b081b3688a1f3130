"""Makes room in an index by moving whole entries into one linked file. No word is cut or dropped."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, count
from typing import NamedTuple, get_args

from memlint.agents.loading import reload_index
from memlint.analysis.links import IndexEntry
from memlint.engine.suppressions import in_comments
from memlint.fixes.blocks import find_file_title, is_label, is_step, list_outermost, title_words_of
from memlint.fixes.context import ROOMY, FixContext
from memlint.fixes.edits import Edit, Fix, appended, closed, line_end_of, lines_around
from memlint.fixes.fixers.needs import Need, need_of
from memlint.fixes.fixers.pieces import Piece, cut_into_pieces, find_settings, join_pieces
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
from memlint.model import Finding, Limits
from memlint.tree.nodes import Document
from memlint.tree.parser import MOST_SENTENCES

NEEDS = get_args(Need)
FINISHED_WORK = "finished-work.md"
FEWEST_ARCHIVED = 5  # entries; the archive's own line and heading take up to four lines
LONGEST_CONTENTS = 600  # characters
AND_MORE = "…"


class Move(NamedTuple):
    """These pieces of the index move together."""

    need: Need
    is_loaded: bool
    pieces: Sequence[Piece]


class Home(NamedTuple):
    """Pieces move to this file."""

    name: str
    title: str
    description: str
    entry: IndexEntry | None  # its line in the index, when an earlier fix has made it


def hook_of_topics(topics: Iterable[str], used: int = 0) -> str:
    """As many whole titles as a line has room for, of which `used` characters are taken."""
    topics = list(filter(None, dict.fromkeys(topics)))
    lengths = accumulate(len(topic) + len(BETWEEN_TOPICS) for topic in topics)
    named = [topic for topic, length in zip(topics, lengths, strict=True) if used + length <= LONGEST_CONTENTS]
    return BETWEEN_TOPICS.join(named if named == topics else [*named, AND_MORE])


class Layout:
    def __init__(self, context: FixContext, index: Document, limits: Limits) -> None:
        self.context, self.index, self.limits, self.text = context, index, limits, closed(index.source.text)
        self.newline, self.title = line_end_of(index.source.text), find_file_title(index)
        self.definitions = definitions_in(self.text)
        leading = [entry for entry in context.links_in(index) if entry.leads_line and entry.link.start >= index.body]
        self.pieces = cut_into_pieces(index, {lines_around(self.text, one.link.start, 0)[0] for one in leading})
        self.entries = {self.piece_at(entry.link.start): entry for entry in reversed(leading) if entry.is_pointer}
        self.content = [piece for piece in self.pieces if not piece.is_title]
        self.settings = find_settings(index, self.pieces)
        self.silencers = {self.piece_at(one.origin.start) for one in in_comments(index) if one.line is None}

    def piece_at(self, offset: int) -> Piece:
        return self.pieces[bisect_right(self.pieces, offset, key=lambda piece: piece.start) - 1]

    # What can move

    def goes_on(self, piece: Piece, previous: Piece) -> bool:
        """A step, code or a further paragraph of a quotation makes no sense without the piece before it."""
        block = piece.block
        if piece in self.entries or previous.end + len(previous.gap) < piece.start or block.kind == "heading":
            return False
        is_quoted = block.kind == previous.block.kind == "quote" and not previous.gap
        return is_quoted or block.kind == "code" or not block.all_sentences or is_step(block)

    def must_stay(self, piece: Piece) -> bool:
        """A sub-index stands for many notes, and some text is needed here for a finding or its suppression."""
        note = self.entries[piece].note if piece in self.entries else None
        is_index = note and (note.path in self.context.indexes or note.field("moved_from"))
        spans = ((piece.start, piece.end), *((above.start, above.end) for above in piece.block.list_above()))
        is_protected = any(self.context.is_protected(self.index, *span) for span in spans)
        return bool(is_index) or is_protected or piece in self.silencers

    def need_of(self, piece: Piece) -> Need:
        note = self.entries[piece].note if piece in self.entries else None
        return need_of(self.context, self.index.sentences_in(piece.start, piece.end), note)

    def moves(self) -> list[Move]:
        """The least needed come first, and among equals the last, which is the first that the agent loses."""
        groups: list[list[Piece]] = []
        for piece in self.content:
            if groups and self.goes_on(piece, groups[-1][-1]):
                groups[-1].append(piece)
            else:
                groups.append([piece])
        moves = []
        for group in reversed(groups):
            if not any(map(self.must_stay, group)):
                need = max(map(self.need_of, group), key=NEEDS.index)
                moves.append(Move(need, self.context.is_loaded(self.index, group[0].start), group))
        return sorted(moves, key=lambda move: NEEDS.index(move.need))

    def with_settings(self, pieces: Iterable[Piece]) -> set[Piece]:
        return {other for piece in pieces for other in self.settings[piece]}

    def parted(self, moves: Sequence[Move]) -> tuple[set[Piece], set[Piece]]:
        """These are the pieces of the index and of the home. What sets the scene for a piece is wherever that is."""
        moved = {piece for move in moves for piece in move.pieces}
        kept = self.with_settings(set(self.content) - moved) | set(self.pieces[:1] if self.title else ())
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

    def topics_of(self, moves: Sequence[Move], kept: Collection[Piece]) -> Iterable[str]:
        """These headings tell the agent when to open the home: the outermost that leaves, or else the nearest."""
        staying = {piece.block for piece in kept}
        for piece in sorted(move.pieces[0] for move in moves if move.need != "spent"):
            headings = [one for one in piece.block.list_above() if one.kind == "heading" and one is not self.title]
            if headings:
                leaving = [heading for heading in headings if heading not in staying]
                yield topic_in(title_words_of(leaving[-1] if leaving else headings[0]))

    def with_definitions(self, text: str) -> str:
        """Adds those of the index's link definitions and footnotes that a text uses and lacks."""
        own, words = definitions_in(text), text.casefold()
        lacking = [lines for label, lines in self.definitions.items() if label in words and label not in own]
        return self.newline.join((text, *lacking))

    def opening_after(self, kept: Sequence[Piece]) -> str:
        """This must stand before a new last line, so that it takes no meaning from the text above."""
        heading = heading_for_more(self.context, self.index, self.context.phrase(self.index, "more"))
        headings = [piece.text.strip() for piece in kept if piece.block.kind == "heading"]
        blocks = (one.block for one in kept if one.block is not self.title or not is_neutral(self.context, [one.block]))
        if headings[-1:] == [heading] or all(block.kind == "item" and not is_label(block) for block in blocks):
            return ""
        return f"\n{heading}\n\n"

    def with_topics(self, entry: IndexEntry, topics: Iterable[str]) -> Piece:
        """The line of an earlier home gets more topics. The words that it has stay."""
        piece, hook = self.piece_at(entry.link.start), hook_of(entry)
        added = inert(hook_of_topics((topic for topic in topics if inert(topic) not in hook), len(hook)))
        if not added or hook.endswith(AND_MORE):
            return piece
        line, rest = piece.text.split("\n", 1)
        line = line.rstrip() + (BETWEEN_TOPICS if hook else BEFORE_HOOK) + added
        return piece._replace(text=line + self.newline + rest)

    def index_without(self, moves: Sequence[Move]) -> str:
        home, (kept, _) = self.home_for(moves), self.parted(moves)
        head, topics = self.text[: self.pieces[0].start], self.topics_of(moves, kept)
        if home.entry:
            listing = self.with_topics(home.entry, topics)
            pieces = [listing if piece.start == listing.start else piece for piece in self.pieces]
            return self.with_definitions(head + join_pieces(pieces, {*kept, listing}))
        line = index_line(self.context.source.pointer_to(home.name), home.title, hook_of_topics(topics))
        ending = f"{self.opening_after(sorted(kept))}{line}\n".replace("\n", self.newline)
        return self.with_definitions(head + join_pieces(self.pieces, kept) + ending)

    def fits(self, moves: Sequence[Move], share: float) -> bool:
        load = reload_index(self.context.source, self.index_without(moves), self.limits)
        return load.size <= share * self.limits.size and load.lines <= share * self.limits.lines

    def fewest(self, moves: Sequence[Move], share: float) -> Sequence[Move]:
        """The first moves that bring the index to a share of its limits, or else all of them."""
        return moves[: bisect_left(range(len(moves)), True, key=lambda many: self.fits(moves[:many], share))]

    def fix(self, moves: Sequence[Move], description: str) -> Fix | None:
        home, path = self.home_for(moves), self.index.path
        if not self.context.may_move(path, self.context.source.path / home.name):
            return None
        body = self.with_definitions(join_pieces(self.pieces, self.parted(moves)[1]))
        rewrite = Edit(path, 0, len(self.text), self.index_without(moves))
        if earlier := home.entry and home.entry.note:
            # Only a heading of the first level ends every section that the file has.
            section = body if body.startswith("# ") else f"# {home.title}\n\n{body}"
            return Fix("unsafe", description, (appended(earlier.path, earlier.source.text, section), rewrite))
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
    if not index or not load or finding.path != index.path or not context.source.indexed:
        return None
    if not context.may_write(index) or load.lines >= MOST_SENTENCES or ends_in_open_block(index.source.text):
        return None
    if not list_outermost(index):
        return None
    layout = Layout(context, index, load.limits)
    return cure_overflow(layout) if load.truncated else archive_spent(layout)
