"""A passage is taken out of its file, with the space that it would leave, or is narrowed to where it holds."""

import re
from collections.abc import Iterable, Iterator, Sequence

from memlint.fixes.blocks import DIVIDER, after_bullet, item_around, lines_of_block, span_with_markup
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, closed, edited, lines_around, words_in
from memlint.model import NO_LIMIT, Location, MemlintError, Span
from memlint.text import count, squeezed
from memlint.tree.nodes import Document

EMPTY_LINE = re.compile(r"[ \t]*(?:\r?\n|\Z)")
WITHIN_PARAGRAPH = r"[ \t]*(?:\r?\n[ \t]*)?"
BETWEEN_PARAGRAPHS = r"\s*"
SPECIAL_SIGNS = re.compile(r"""[:#"'\\|\[\]]""")  # These mean something in YAML, in a table or in a link.


def removal(doc: Document, lines: Span) -> Edit:
    """Where the lines stood between two empty ones, one of those goes too. Where they held the only one, it stays."""
    start, end = lines
    gap_before = re.search(r"\n(\r?\n)\Z", doc.text[max(0, start - 3) : start])
    gap_after = EMPTY_LINE.match(doc.text, end)
    if gap_before or gap_after or start <= doc.body:
        return Edit(doc.path, start - len(gap_before[1]) if gap_before and gap_after else start, end)
    gap_inside = re.search(r"\n(\r?\n)", doc.text[start:end])
    return Edit(doc.path, start, end, gap_inside[1] if gap_inside else "")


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
    widened = [widen(doc, span) for span in join_spans(doc.text, spans, WITHIN_PARAGRAPH)]
    lines = [span for span in widened if span == lines_around(doc.text, *span)]
    cuts = [Edit(doc.path, *span) for span in widened if span not in lines]
    cuts += (removal(doc, span) for span in join_spans(doc.text, lines, BETWEEN_PARAGRAPHS))
    # Of the dividers that the cuts bring together one is enough, and at either end of the file none is needed.
    entries = DIVIDER.split(edited(closed(doc.text), cuts))
    for number, divider in enumerate(DIVIDER.finditer(closed(doc.text))):
        if cuts and not ("".join(entries[number : number + 1]).strip() and "".join(entries[number + 1 :]).strip()):
            cuts.append(Edit(doc.path, *divider.span()))
    return cuts


def spans_of_passage(doc: Document, location: Location) -> list[Span]:
    """A heading or label goes with what it stands over, and an item or row whole. Of a paragraph, sentences go."""
    touched = doc.sentences_in(location.start, location.end)
    first, last = lines_around(doc.text, location.start, location.end)
    block = touched[0].block if touched else doc.block_at(location.start)
    if block.kind == "heading" or block.is_title:
        return [(lines_of_block(block)[0], lines_of_block([*block.walk()][-1])[1])]
    if not touched or block.kind in ("row", "code") or (block.kind == "item" and block.start >= first):
        return [(first, max(last, item_around(doc, location.start)[1]))]
    return [span_with_markup(sentence) for sentence in touched]


def spans_in_entry(doc: Document, location: Location) -> Iterator[Span]:
    """A passage reaches no further than the entry that it ends in."""
    dividers = [match.span() for match in DIVIDER.finditer(doc.source.text)]
    first = max((end for _, end in dividers if end < location.end), default=0)
    last = min((start for start, _ in dividers if start >= location.end), default=NO_LIMIT)
    for start, end in spans_of_passage(doc, location._replace(start=max(first, location.start))):
        yield max(first, start), min(last, end)


def drop_passages(context: FixContext, locations: Sequence[Location]) -> Fix:
    if any(location.start < context.docs[location.path].body for location in locations):
        raise MemlintError("a passage of the frontmatter can only be edited")
    edits: list[Edit] = []
    for doc in dict.fromkeys(context.docs[location.path] for location in locations):
        own = (location for location in locations if location.path == doc.path)
        edits += cut_out(doc, [span for location in own for span in spans_in_entry(doc, location)])
    return Fix(f"drop {count(len(locations), 'passage')}", tuple(edits))


def narrow(context: FixContext, location: Location, scope: str) -> Fix:
    """The scope also goes into the description and the index line, which the agent sees without opening the note."""
    doc = context.docs[location.path]
    only = context.phrase(doc, "only")
    added = f" ({only} {squeezed(scope).removeprefix(only + ' ').rstrip('.')})"
    plain = SPECIAL_SIGNS.sub("", added)
    ends = {(doc.path, location.end): added if location.start >= doc.body else plain}
    if context.is_one_fact(doc):
        if description := doc.field("description"):
            ends[doc.path, description.end] = plain
        for entry in context.lines_of.get(doc.path, ()):
            if entry.leads_line:
                ends[entry.doc.path, lines_around(entry.doc.text, entry.link.start, entry.link.end)[1]] = plain
    edits = []
    for (path, end), words in ends.items():
        at = len(context.docs[path].text[:end].rstrip(" \r\n|").removesuffix("."))
        edits.append(Edit(path, at, at, words))
    return Fix(f"narrow {doc.source.name}", tuple(edits))
