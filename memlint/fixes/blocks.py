"""A block of the tree takes some lines, and stands under some titles. The same words elsewhere are another fact."""

import re
from functools import lru_cache

from memlint.analysis.links import BULLET
from memlint.fixes.edits import closed, lines_around
from memlint.model import Span
from memlint.tree.markdown import read_events
from memlint.tree.nodes import SUMMARIES, Block, Document, Sentence

LONGEST_LABEL = 80
OPENING_MARKS = "*_[~"
LIST_MARK = re.compile(r"[ \t]*(?:[-*+]|(?P<step>\d+)[.)])[ \t\xa0]+")
SENTENCE_END = re.compile(r"""[.!?。؟][*_"')\s]*\Z""")
# Words that are all bold, or a date, or that end in a colon, head the blocks after them.
LABEL = re.compile(r"\*\*[^*]+\*\*\W*|[\W\d]+|.*:[*_\s]*")
# This parts two entries of Hermes, though Markdown reads it as a word.
DIVIDER = re.compile(r"(?m)^§\r?\n")


@lru_cache(maxsize=16)
def ends_in_open_block(text: str) -> bool:
    """An open fence or comment would swallow whatever is added."""
    probe = closed(text).removeprefix("\ufeff") + "\n"
    return not any(tag == "Link" and start >= len(probe) for _, tag, _, start, _ in read_events(probe + "- [a](a.md)"))


def text_of(block: Block) -> str:
    """The text is masked, like all that goes into a new line or name."""
    return block.doc.text[block.start : block.end].rstrip()


def title_words_of(block: Block) -> str:
    return text_of(block).partition("\n")[0].strip("#*_: \r")


def lines_of_block(block: Block) -> Span:
    """The span has whole lines, and those of an item take in its sub-items."""
    return lines_around(block.doc.text, block.start, block.start + len(text_of(block)))


def item_around(doc: Document, offset: int) -> Span:
    """The span is that of the list item that starts on the line, or else of the line alone."""
    start, end = lines_around(doc.text, offset, offset)
    block = doc.block_at(end - 1)
    if block.kind != "item" or block.start < start:
        return start, end
    end = lines_of_block(block)[1]
    divider = DIVIDER.search(doc.text, start, end)
    return start, divider.start() if divider else end


def after_bullet(doc: Document, line_start: int) -> int:
    bullet = LIST_MARK.match(doc.text, line_start)
    return bullet.end() if bullet else line_start


def is_step(block: Block) -> bool:
    bullet = LIST_MARK.match(block.doc.text, block.start)
    return bool(bullet and bullet["step"])


def is_in_item(block: Block) -> bool:
    return any(above.level and above.kind != "heading" for above in block.list_above())


def list_outermost(doc: Document) -> list[Block]:
    """These are the blocks of the body that no list item holds."""
    return [block for block in doc.tree.blocks[1:] if block.kind not in SUMMARIES and not is_in_item(block)]


def find_file_title(doc: Document) -> Block | None:
    """The title is the heading that a file opens with, if all else stands under it."""
    first, *others = [block for block in doc.root.children if block.kind not in SUMMARIES] or [doc.root]
    return first if first.kind == "heading" and not others else None


@lru_cache(maxsize=16)
def find_pointers(doc: Document) -> set[Block]:
    """These blocks open with a link, as the lines of an index do."""
    blocks = ((doc.block_at(link.start), link) for link in doc.tree.links)
    return {block for block, link in blocks if BULLET.fullmatch(doc.text, block.start, link.start)}


def is_prose(block: Block) -> bool:
    return block.kind not in ("heading", "item", "row") and block not in find_pointers(block.doc)


def is_label(block: Block) -> bool:
    """A label names what follows it, as "**Staging**" or a date does, even where Markdown nests nothing under it."""
    text = text_of(block)
    if block.kind not in ("item", "text", "quote", "html") or block in find_pointers(block.doc):
        return False
    if block.kind == "item":
        return bool(LABEL.fullmatch(LIST_MARK.sub("", text, count=1)))
    is_short = len(text) <= LONGEST_LABEL and not SENTENCE_END.search(text) and not text.startswith("<!--")
    return is_short or bool(LABEL.fullmatch(text))


@lru_cache(maxsize=16)
def find_labels(doc: Document) -> dict[Block, Block]:
    """Each block that follows a label in its section has the nearest one."""
    labels: dict[Block, Block] = {}
    label = None
    for block in list_outermost(doc):
        label = None if block.kind == "heading" else label
        if label:
            labels[block] = label
        label = block if is_label(block) else label
    return labels


def list_titles(block: Block) -> list[Block]:
    """These are the headings, lead-ins and items that a block stands under, and its label, in the file's order."""
    outermost = next(one for one in (block, *block.list_above()) if not is_in_item(one))
    label = find_labels(block.doc).get(outermost)
    return sorted({*block.list_above(), *filter(None, [label])}, key=lambda title: title.start)


def list_titles_over_next(block: Block) -> list[Block]:
    """An item that is added after the block would stand under these."""
    return [*list_titles(block), block] if block.kind == "heading" or is_label(block) else list_titles(block)


def span_with_markup(sentence: Sentence) -> Span:
    """A sentence's own span leaves out the emphasis, the link targets and the addresses at its ends."""
    text = sentence.doc.text
    end = lines_around(text, sentence.start, sentence.end)[1]
    for following in sentence.doc.sentences_in(sentence.end, end)[:1]:
        end = len(text[: following.start].rstrip(OPENING_MARKS))
    return len(text[: sentence.start].rstrip(OPENING_MARKS)), len(text[:end].rstrip())
