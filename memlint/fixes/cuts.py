"""Takes sentences and lines out of a file, with the space that they would leave."""

import re
from collections.abc import Iterable

from memlint.fixes.blocks import DIVIDER, after_bullet
from memlint.fixes.edits import Edit, lines_around, words_in
from memlint.model import Span
from memlint.tree.nodes import Document

EMPTY_LINE = re.compile(r"[ \t]*(?:\r?\n|\Z)")
WITHIN_PARAGRAPH = r"[ \t]*(?:\r?\n[ \t]*)?"
BETWEEN_PARAGRAPHS = r"\s*"


def removal(doc: Document, lines: Span) -> Edit:
    """Where the lines stood between two empty ones, one of those goes too."""
    start, end = lines
    gap_before = re.search(r"\n(\r?\n)\Z", doc.text[max(0, start - 3) : start])
    if gap_before and EMPTY_LINE.match(doc.text, end):
        start -= len(gap_before[1])
    return Edit(doc.path, start, end)


def join_spans(text: str, spans: Iterable[Span], gap: str) -> list[Span]:
    """Spans become one where the text between them matches `gap`."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and re.fullmatch(gap, text[joined[-1][1] : start]):
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def widen(doc: Document, span: Span) -> Span:
    """A piece of a paragraph takes the space on one side along, or its whole lines if they hold nothing else."""
    text, (start, end) = doc.source.text, span
    first, last = lines_around(text, start, end)
    if words_in(text[after_bullet(doc, first) : start]):
        return len(text[:start].rstrip(" ")), end
    # An item whose words go on in the next line needs its bullet.
    block = doc.block_at(start)
    rest = text[last : block.children[0].start if block.children else block.end]
    keeps_bullet = block.kind == "item" and block.start >= first and end < last and rest.strip()
    if words_in(text[end:last]) or (keeps_bullet and not DIVIDER.match(rest)):
        return start, len(text) - len(text[end:].lstrip())
    return first, last


def cut_out(doc: Document, spans: Iterable[Span]) -> list[Edit]:
    cuts = [widen(doc, span) for span in join_spans(doc.text, spans, WITHIN_PARAGRAPH)]
    lines = [span for span in cuts if span == lines_around(doc.text, *span)]
    within_lines = [Edit(doc.path, *span) for span in cuts if span not in lines]
    return [*within_lines, *(removal(doc, span) for span in join_spans(doc.text, lines, BETWEEN_PARAGRAPHS))]
