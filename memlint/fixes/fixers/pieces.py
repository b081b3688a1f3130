"""Finds the pieces of an index that can move by themselves, and puts a choice of them together again."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from memlint.fixes.blocks import find_file_title, is_label, is_prose, list_outermost, list_titles
from memlint.fixes.edits import closed, line_end_of, lines_around
from memlint.tree.nodes import Block, Document

LONGEST_PARAGRAPH = 12  # lines; a longer one is a list without bullets
LONGEST_INTRODUCTION = 3  # paragraphs


class Piece(NamedTuple):
    """A piece is a block with all that follows it up to the next, or some lines of a list without bullets."""

    start: int
    block: Block
    text: str  # It has whole lines.
    gap: str  # These are the empty lines after it.

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_title(self) -> bool:
        """A heading, a lead-in or a table's head says nothing by itself, and goes wherever its entries go."""
        block = self.block
        return bool(block.children) and block.kind != "item" and (block.is_title or block.kind == "row")


def list_starts(block: Block, pointers: Collection[int]) -> Iterator[int]:
    text = block.doc.text
    # A reason stays with the entry that it explains.
    is_reason = block.kind == "text" and not block.is_title and text.startswith("**Why", block.start)
    if not is_reason or not block.parent or block is block.parent.children[0]:
        yield lines_around(text, block.start, block.start)[0]
    lines = [at + 1 for at in range(block.start, block.end - 1) if text[at] == "\n"] if block.kind == "text" else []
    if len(lines) >= LONGEST_PARAGRAPH or any(line in pointers for line in lines):
        # A line that goes on with a sentence cannot move without it.
        yield from (line for line in lines if line in pointers or not block.doc.sentences_in(line - 1, line))


def cut_into_pieces(index: Document, pointers: Collection[int]) -> list[Piece]:
    """`pointers` are the starts of the lines that list a note."""
    text = closed(index.source.text)
    blocks = {start: block for block in list_outermost(index) for start in list_starts(block, pointers)}
    pieces = []
    for start, end in zip(blocks, [*list(blocks)[1:], len(text)], strict=False):
        last = lines_around(text, start, start + len(text[start:end].rstrip()))[1]
        pieces.append(Piece(start, blocks[start], text[start:last], text[last:end]))
    return pieces


def find_settings(index: Document, pieces: Sequence[Piece]) -> dict[Piece, set[Piece]]:
    """An entry must not be parted from its titles, the prose that introduces it, or the remark that closes its list."""
    firsts, file_title = {piece.block: piece for piece in reversed(pieces)}, find_file_title(index)
    settings: dict[Piece, set[Piece]] = {}
    openings: dict[Block, list[Piece]] = {}  # This prose opens a section, and may bear on the sections under it.
    for heading, group in groupby(pieces, lambda one: one.block if one.block.kind == "heading" else one.block.heading):
        section = [piece for piece in group if piece.block is not heading]
        shared = [piece for above in heading.list_above() for piece in openings.get(above, ())] if heading else []
        if len(section) > 1 and is_prose(section[-1].block) and not is_prose(section[-2].block):
            shared.append(section[-1])
        if heading:
            opening = takewhile(lambda piece: is_prose(piece.block), section[:LONGEST_INTRODUCTION])
            # Prose under the title of the file only tells what the file is for.
            openings[heading] = [piece for piece in opening if heading is not file_title or is_label(piece.block)]
            settings[firsts[heading]] = {firsts[title] for title in (heading, *heading.list_above())}
        prose: list[Piece] = []
        for number, piece in enumerate(section):
            others = (piece, *prose, *shared)
            titles = (firsts[title] for other in others for title in list_titles(other.block) if title in firsts)
            settings[piece] = {*others, *titles}
            if is_prose(piece.block):
                follows_prose = number and is_prose(section[number - 1].block)
                prose = [*prose, piece][-LONGEST_INTRODUCTION:] if follows_prose else [piece]
    return settings


def join_pieces(pieces: Sequence[Piece], chosen: Collection[Piece]) -> str:
    """The chosen pieces come in order, with an empty line wherever one stood between them."""
    texts: list[str] = []
    gap = ""
    for piece in pieces:
        if piece in chosen:
            texts += [gap, piece.text] if texts else [piece.text]
            gap = piece.gap
        elif not gap and piece.gap:
            gap = line_end_of(piece.text)
    return "".join(texts)
