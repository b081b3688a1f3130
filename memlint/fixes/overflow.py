"""Room is made in an index by moving whole entries into one linked file. No word is cut or dropped."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from memlint.agents.loading import reload_index
from memlint.engine.suppressions import in_comments
from memlint.fixes.blocks import (
    find_file_title,
    is_label,
    is_prose,
    is_step,
    list_outermost,
    list_titles,
    title_words_of,
)
from memlint.fixes.context import FixContext, count_saved_tokens, make_draft
from memlint.fixes.edits import Edit, Fix, append_text, closed, definitions_in, edited, edited_within, lines_around
from memlint.fixes.index_lines import Annex, add_to_annex
from memlint.fixes.passages import cut_out
from memlint.model import Cure, Finding, MemlintError
from memlint.text import clipped, count
from memlint.tree.nodes import Block, Document, Sentence
from memlint.tree.parser import MOST_SENTENCES
from memlint.tree.stance import gives_order, list_own_titles
from memlint.tree.state import PHRASE_ENDS, find_done_cues

# The least needed comes first. "spent" is finished work or a record of what happened, and "binding" may be a rule.
Need = Literal["spent", "live", "binding", "rule"]

PERSONAL_TYPES = ("feedback", "user")  # Agents write these in English, whatever the language of the note.
FOR_RULES = ("about-user", "rules-title", "warning")
OVER_RULES = (*FOR_RULES, "banning-lead", "absolute", "must")
BINDING = ("warning", "absolute", "taste", "banned", "decision")
DAY = re.compile(r"\W*\d{4}-\d\d-\d\d")
LONGEST_LOG_TITLE = 3  # terms

LONGEST_PARAGRAPH = 12  # lines; a longer one is a list without bullets
LONGEST_INTRODUCTION = 3  # paragraphs
ROOMY = 0.78  # This share of either limit is a few lines short of where an index counts as near it.
FEWEST_ARCHIVED = 5  # entries; the archive's own line and heading take up to four lines
LONGEST_CONTENTS = 600  # characters
TITLE_ASIDE = re.compile(r"\s*\([^()]*\)|\s[—–-]\s.*")  # This is a date, a status or a subtitle.


def is_marked_as_rule(sentence: Sentence) -> bool:
    """The marks in "Rule: ask first" and "Kiln — never on Fridays" count, and that in "the user table" does not."""
    if not sentence.has("order-opening", "absolute", *FOR_RULES):
        return False
    words = [",", *(token.word for token in sentence.reading.tokens), ","]
    cues = sentence.reading.find("order-opening", "absolute", *FOR_RULES)
    opening = (cue for cue in cues if words[cue.first] in PHRASE_ENDS)
    return any(cue.name not in FOR_RULES or words[cue.after + 1] in PHRASE_ENDS for cue in opening)


def is_finished(sentence: Sentence) -> bool:
    """The word must close the sentence, as in "Export shipped" or "merged on 2026-03-02". "Fixed the port" may hold."""
    # A remark in brackets is about a part of what the sentence says, and a tick may only mean "good".
    cues = (cue for cue in find_done_cues(sentence) if "(" not in sentence.text[: cue.start])
    rests = (sentence.reading.tokens[cue.after :] for cue in cues if sentence.text[cue.start].isalpha())
    closes = any(all(token.text[0].isdigit() for token in rest if token.terms) for rest in rests)
    return closes and sentence.kind != "row" and not sentence.has("present", "negation")


def is_diary(sentence: Sentence) -> bool:
    """A line of a diary opens with its day and tells what happened, or stands under "Work log" or "Completed tasks"."""
    titles = (title for title in sentence.titles[:1] if len(title.terms) <= LONGEST_LOG_TITLE)
    in_log = any(title.has("record", "superseded") or title.state == "done" for title in titles)
    return sentence.stance == "record" and (in_log or bool(DAY.match(sentence.text) and sentence.reading.tells_story()))


def need_of(context: FixContext, said: Sequence[Sentence], note: Document | None) -> Need:
    """The sentences are those of one entry, which may list a note. In doubt it is live."""
    headings = [one for first in said[:1] for title in list_titles(first.block) for one in title.sentences]
    said = [sentence for sentence in said if sentence.kind != "code"]
    titles = list(list_own_titles(note)) if note else []
    everything = (*headings, *said, *titles)

    if any(map(is_marked_as_rule, (*said[:1], *titles))):
        return "rule"
    is_personal = note and (note.type in PERSONAL_TYPES or context.read(note, note.type).find(*FOR_RULES))
    if is_personal or any(heading.has(*OVER_RULES) for heading in headings):
        return "rule"
    # An order is kept even where it stands in a record, and so has the stance of one.
    if any(map(gives_order, said)) or any(one.has(*BINDING) or one.stance == "order" for one in everything):
        return "binding"
    if not said or any(one.state == "open" or one.has("future", "if") for one in everything):
        return "live"
    if note and (note.is_lasting or any(sentence.state == "open" for sentence in note.sentences)):
        return "live"
    is_over = any(map(is_finished, titles)) and any(sentence.state == "done" for sentence in said)
    return "spent" if is_over or all(is_finished(sentence) or is_diary(sentence) for sentence in said) else "live"


class Piece(NamedTuple):
    """A piece has the whole lines of a block and of all that goes on with it, or a line of a list without bullets."""

    start: int
    end: int
    block: Block


def says_nothing(block: Block) -> bool:
    """A heading, a lead-in or a table's head says nothing by itself, and goes wherever its entries go."""
    return bool(block.children) and block.kind != "item" and (block.is_title or block.kind == "row")


def goes_on(block: Block, previous: Block) -> bool:
    """A step, code, a reason or a further paragraph of a quotation makes no sense without the block before it."""
    if block.kind in ("heading", "html") or says_nothing(previous):
        return False
    is_reason = block.doc.text.startswith("**Why", block.start) and not block.is_title
    return is_reason or is_step(block) or block.kind in ("code", "rule") or block.kind == previous.kind == "quote"


def list_starts(index: Document, pointers: Collection[int]) -> Iterator[tuple[int, Block]]:
    text, blocks = index.text, list_outermost(index)
    for previous, block in zip([None, *blocks], blocks, strict=False):
        start = lines_around(text, block.start, block.start)[0]
        if not previous or start in pointers or not goes_on(block, previous):
            yield start, block
        lines = [at + 1 for at in range(block.start, block.end - 1) if text[at] == "\n"] if block.kind == "text" else []
        if len(lines) >= LONGEST_PARAGRAPH or any(line in pointers for line in lines):
            # A line that goes on with a sentence cannot move without it.
            yield from ((line, block) for line in lines if line in pointers or not index.sentences_in(line - 1, line))


def cut_into_pieces(index: Document, pointers: Collection[int]) -> Iterator[Piece]:
    """`pointers` are the starts of the lines that list a note."""
    text, blocks = closed(index.text), dict(list_starts(index, pointers))
    for start, end in zip(blocks, [*list(blocks)[1:], len(text)], strict=False):
        yield Piece(*lines_around(text, start, start + len(text[start:end].rstrip())), blocks[start])


def piece_at(pieces: Sequence[Piece], offset: int) -> Piece:
    return pieces[max(0, bisect_right(pieces, offset, key=lambda piece: piece.start) - 1)]


def find_settings(index: Document, pieces: Sequence[Piece]) -> dict[Piece, set[Piece]]:
    """An entry must not be parted from its titles, the prose that introduces it, or the remark that closes its list."""
    settings: dict[Piece, set[Piece]] = {}
    openings: dict[Block, list[Piece]] = {}  # This prose opens a section, and may bear on the sections under it.
    for heading, group in groupby(pieces, lambda one: one.block if one.block.kind == "heading" else one.block.heading):
        section = list(group)
        body = [piece for piece in section if piece.block is not heading]
        shared = [piece for above in heading.list_above() for piece in openings.get(above, ())] if heading else []
        if len(body) > 1 and is_prose(body[-1].block) and not is_prose(body[-2].block):
            shared.append(body[-1])
        if heading:
            opening = takewhile(lambda piece: is_prose(piece.block), body[:LONGEST_INTRODUCTION])
            # Prose under the title of the file only tells what the file is for.
            openings[heading] = [one for one in opening if heading is not find_file_title(index) or is_label(one.block)]
        prose: list[Piece] = []
        for number, piece in enumerate(section):
            others = (piece, *prose, *shared)
            titles = (piece_at(pieces, title.start) for other in others for title in list_titles(other.block))
            settings[piece] = {*others, *titles}
            if is_prose(piece.block):
                follows_prose = number and is_prose(section[number - 1].block)
                prose = [*prose, piece][-LONGEST_INTRODUCTION:] if follows_prose else [piece]
    return settings


class Layout:
    def __init__(self, context: FixContext, index: Document) -> None:
        self.context, self.index, self.text = context, index, closed(index.source.text)
        self.title, self.definitions = find_file_title(index), definitions_in(self.text)
        leading = [entry for entry in context.links_in(index) if entry.leads_line and entry.link.start >= index.body]
        self.pieces = list(cut_into_pieces(index, {lines_around(self.text, one.link.start, 0)[0] for one in leading}))
        self.notes = {piece_at(self.pieces, entry.link.start): entry.note for entry in reversed(leading)}
        self.entries = [piece for piece in self.pieces if not says_nothing(piece.block)]
        self.settings = find_settings(index, self.pieces)
        self.silencers = {piece_at(self.pieces, one.origin.start) for one in in_comments(index) if one.line is None}

    def may_move(self, piece: Piece) -> bool:
        """A sub-index stands for many notes, and a suppression of the whole file is needed here."""
        note = self.notes.get(piece)
        is_index = note and (note.path in self.context.indexes or note.field("moved_from"))
        return not is_index and piece not in self.silencers

    def is_named(self, piece: Piece, cures: Sequence[Cure]) -> bool:
        """A cure names an entry by all of its words. A part of an entry cannot move by itself."""
        place = (self.index.path, piece)
        words = "".join(
            one.old for one in cures if (one.location.path, piece_at(self.pieces, one.location.start)) == place
        )
        said = (one.source for one in self.index.sentences_in(piece.start, piece.end) if one.kind != "code")
        return bool(words) and all(sentence in words for sentence in said)

    def cut_all_but(self, pieces: Collection[Piece]) -> list[Edit]:
        return cut_out(self.index, ((piece.start, piece.end) for piece in self.pieces if piece not in pieces))

    def list_lacking_definitions(self, text: str) -> str:
        """A text needs those of the index's link definitions and footnotes that it uses."""
        own, words = definitions_in(text), text.casefold()
        return "".join(f"\n{lines}" for label, lines in self.definitions.items() if label in words and label not in own)

    def name_sections(self, pieces: Collection[Piece]) -> str:
        """The outermost headings tell the agent when to open the file that these pieces move to."""
        headings = (piece.block for piece in sorted(pieces) if piece.block.kind == "heading")
        tops = (heading for heading in headings if heading is not self.title and heading.heading in (None, self.title))
        return clipped("; ".join(TITLE_ASIDE.sub("", title_words_of(heading)) for heading in tops), LONGEST_CONTENTS)

    def move(self, entries: Collection[Piece], annex: Annex) -> Fix | None:
        """What sets the scene for an entry is wherever that entry is, and so may be in both files."""
        kept = {piece for entry in set(self.entries).difference(entries) for piece in self.settings[entry]}
        kept.update(self.pieces[:1] if self.title else ())
        moved = {piece for entry in entries if entry not in kept for piece in self.settings[entry]}
        if not moved:
            return None
        moved |= set(self.pieces) - kept  # Whatever leaves the index is in the annex.
        cuts, whole = self.cut_all_but(kept), (self.pieces[0].start, len(self.text))
        body = edited_within(self.text, whole, self.cut_all_but(moved | self.silencers)).strip("\r\n") + "\n"
        hook = self.name_sections(moved) if annex == "other-notes" else ""
        staying = [piece.block for piece in sorted(kept)]
        fix = add_to_annex(self.context, self.index, annex, body + self.list_lacking_definitions(body), staying, hook)
        definitions = append_text(self.index.source, self.list_lacking_definitions(edited(self.text, cuts)))
        return fix and fix._replace(edits=(*cuts, *fix.edits, definitions))

    def fits(self, fix: Fix | None, share: float) -> bool:
        store = self.context.source
        if not fix or not store.load:
            return False
        text = edited(self.text, (edit for edit in fix.edits if edit.path == self.index.path))
        load = reload_index(store, text, store.load.limits)
        return load.size <= share * load.limits.size and load.lines <= share * load.limits.lines

    def count_to_move(self, entries: Sequence[Piece], annex: Annex, share: float) -> int:
        """So many of the first entries bring the index to a share of its limits. Failing that, it is all of them."""
        return bisect_left(range(len(entries)), True, key=lambda n: self.fits(self.move(entries[:n], annex), share))


def open_layout(context: FixContext) -> Layout | None:
    index, load = context.store.index, context.source.load
    if not index or not load or not context.source.indexed or not context.may_write(index):
        return None
    return Layout(context, index) if load.lines < MOST_SENTENCES and list_outermost(index) else None


def make_room(context: FixContext, finding: Finding) -> Fix | None:
    """Headroom comes from what is spent or lost already. A live line that loads moves only so that the rest fits."""
    if not (layout := open_layout(context)) or finding.path != layout.index.path:
        return None
    # Among equals the last entry goes first, as it is the first that the agent loses.
    movable = filter(layout.may_move, reversed(layout.entries))
    needs = {one: need_of(context, layout.index.sentences_in(*one[:2]), layout.notes.get(one)) for one in movable}

    def pick(is_loaded: bool, *wanted: str) -> list[Piece]:
        found = (piece for need in wanted for piece in needs if needs[piece] == need)
        return [piece for piece in found if context.is_loaded(layout.index, piece.start) == is_loaded]

    spent = [piece for piece in needs if needs[piece] == "spent"]
    many = layout.count_to_move(spent, "finished-work", ROOMY)
    archive = layout.move(spent[:many], "finished-work")
    archive = archive and archive._replace(description="move finished work to a linked archive")
    if context.source.load and not context.source.load.truncated:  # The index is only near its limit.
        return archive._replace(cures=layout.fits(archive, ROOMY)) if archive and many >= FEWEST_ARCHIVED else None
    lost, loaded = pick(False, "live", "binding"), pick(True, "live", "binding")
    if layout.fits(archive, ROOMY if lost else 1):
        return archive
    for entries, share in ((lost, ROOMY), (lost + loaded, 1), (lost + pick(False, "rule") + loaded, 1)):
        many = layout.count_to_move(spent + entries, "other-notes", share)
        if (fix := layout.move((spent + entries)[:many], "other-notes")) and layout.fits(fix, 1):
            return fix._replace(description="move the least needed entries into a linked file")
    return None


def archive_entries(context: FixContext, cures: Sequence[Cure]) -> Fix:
    layout = open_layout(context)
    named = [one for one in layout.entries if layout.may_move(one) and layout.is_named(one, cures)] if layout else []
    if not layout or not (fix := layout.move(named, "finished-work")):
        raise MemlintError(
            "nothing was changed: what is finished is no whole entry of an index that memlint may change"
        )
    return fix


def tell_saving(context: FixContext, finding: Finding) -> Finding:
    """The link to the archive costs tokens too, and some entries cannot move, so the move is tried."""
    saved = 0
    with suppress(MemlintError):
        saved = count_saved_tokens(context.source, make_draft(context.source, [archive_entries(context, finding.cure)]))
    return finding._replace(message=finding.message.replace("{tokens}", count(saved, "token")))
