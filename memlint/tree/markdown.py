"""Reads CommonMark into blocks, each with its span in the source and the block that it stands under."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import pyromark

from memlint.model import Link, Span
from memlint.text import blank

PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH)
CONTINUATION_BYTE = re.compile(rb"[\x80-\xbf]")
QUOTE_MARKS = re.compile(r"(?<=\n)[ \t]*>[ \t>]*")
# A line in bold that is no sentence serves as a heading.
CAPTION = re.compile(r"(\*\*|__)[^*_\n]{0,80}[^*_\n.!:]\1\s*")
BOLD_LABEL = re.compile(r"\*\*[^*\n]{1,40}(?::\*\*|\*\*:)")
KINDS = {
    "Heading": "heading",
    "Paragraph": "text",
    "Item": "item",
    "TableHead": "row",
    "TableRow": "row",
    "CodeBlock": "code",
    "HtmlBlock": "html",
}
INLINE_TAGS = ("Emphasis", "Strong", "TableCell")
ROOT = 0
DEEPEST = 30  # Lists that are nested deeper count as nested so deep, which bounds the work on each item.


class RawBlock:
    """A raw block is what the Markdown gives, before its words are read."""

    def __init__(self, kind: str, span: Span, level: int = 0, parent: int = ROOT) -> None:
        self.kind, self.span, self.level, self.parent = kind, span, level, parent
        self.words: Span | None = None  # This leaves out the bullet, the hashes or the fence.


def read_events(text: str) -> Iterator[tuple[str, str, Any, int, int]]:
    """The parser's events are given as (event, tag, details, start, end), in characters where it counts bytes."""
    extra = [] if text.isascii() else [match.start() for match in CONTINUATION_BYTE.finditer(text.encode())]
    stream: Any = PARSER.events_with_range(text)
    for event, span in stream:
        start, end = span["start"], span["end"]
        if extra:
            start, end = start - bisect_left(extra, start), end - bisect_left(extra, end)
        if isinstance(event, str):
            yield event, "", None, start, end
            continue
        [(name, payload)] = event.items()
        if isinstance(payload, dict):
            [(tag, details)] = payload.items()
            yield name, tag, details, start, end
        else:
            yield name, payload, None, start, end


def with_two_backticks(code: str) -> str:
    return code if code.count("`") == 2 else f"`{code[1:-1].replace('`', ' ')}`"


class Outline:
    """An outline has the blocks, links, code and HTML of a text. Blocks refer to each other by position."""

    def __init__(self, text: str, blocks: list[RawBlock]) -> None:
        """`blocks` are those that come before the Markdown: the root, and the fields of the frontmatter."""
        self.text, self.blocks = text, blocks
        self.links: list[Link] = []
        self.code: list[Span] = []
        self.html: list[Span] = []
        self.patches: list[tuple[int, int, str]] = []
        self.headings: list[int] = []
        self.items: list[int] = []
        self.caption = self.lead = self.table_head = self.outer_item = ROOT
        self.quotes = 0
        self.current: RawBlock | None = None  # The next words belong to this block.
        for event, tag, details, start, end in read_events(text):
            if event in ("Text", "Code"):
                self.read_words(event, tag, start, end)
            elif event in ("InlineHtml", "Html") or tag == "Strikethrough":
                self.hide(start, end)
                self.html += [(start, end)] if event == "InlineHtml" else []
            elif tag in ("Link", "Image"):
                self.read_link(event, tag, details, start, end)
            elif event == "Rule":
                self.add_block("rule", (start, end))
                self.current = None
            elif event == "Start" and tag not in INLINE_TAGS:
                self.open(tag, details, (start, end))
            elif event == "End" and tag not in INLINE_TAGS:
                self.close(tag)

    def hide(self, start: int, end: int) -> None:
        self.patches.append((start, end, blank(self.text[start:end])))

    def add_words(self, start: int, end: int) -> None:
        # In a tight list, words that follow a nested block come with no paragraph around them.
        block = self.current or self.add_block("text", (start, end))
        block.words = (block.words[0] if block.words else start), end
        block.span = block.span[0], max(end, block.span[1])

    def read_words(self, event: str, words: str, start: int, end: int) -> None:
        self.add_words(start, end)
        if event == "Code":
            self.code.append((start, end))
            self.patches.append((start, end, with_two_backticks(self.text[start:end])))
        elif "`" in words and self.current and self.current.kind != "code":
            self.patches.append((start, end, self.text[start:end].replace("`", " ")))

    def read_link(self, event: str, tag: str, details: Any, start: int, end: int) -> None:
        if event == "End":
            words_end = self.current.words[1] if self.current and self.current.words else start
            self.hide(max(words_end, start), end)
            return
        if tag == "Link":
            self.links.append(Link(details["dest_url"], "link", start, end))
        self.hide(start, start + 1)
        self.add_words(start, start + 1)

    def open(self, tag: str, details: Any, span: Span) -> None:
        opens_item = self.items and self.current is self.blocks[self.items[-1]] and not self.current.words
        if tag == "Paragraph" and opens_item:
            return
        self.current = None
        if tag == "BlockQuote":
            self.quotes += 1
        elif tag in KINDS:
            self.add_block(KINDS[tag], span, int(details["level"][1]) if tag == "Heading" else 0)
        position = len(self.blocks) - 1
        if tag == "Item":
            self.items.append(position)
        elif tag == "TableHead":
            self.table_head = position
        elif tag in ("CodeBlock", "HtmlBlock"):
            (self.code if tag == "CodeBlock" else self.html).append(span)

    def close(self, tag: str) -> None:
        if self.quotes and self.current and self.current.words:
            for mark in QUOTE_MARKS.finditer(self.text, *self.current.words):
                self.hide(*mark.span())
        self.current = None
        if tag == "BlockQuote":
            self.quotes -= 1
        elif tag == "Item":
            self.items.pop()
        elif tag == "Table":
            self.table_head = ROOT

    def add_block(self, kind: str, span: Span, heading_level: int = 0) -> RawBlock:
        nearest = self.table_head or (self.items[:DEEPEST][-1] if self.items else ROOT)
        if kind == "item":
            # The parser may start an item that is indented by a tab in the line before.
            span = span[1] - len(self.text[span[0] : span[1]].lstrip()), span[1]
            nearest = nearest or self.place_item(span)
        parent = nearest or self.place_in_section(kind, span, heading_level)
        level = heading_level or len(self.items) + (kind == "item")
        is_quoted = self.quotes and kind in ("text", "item")
        self.current = RawBlock("quote" if is_quoted else kind, span, level, parent)
        self.blocks.append(self.current)
        return self.current

    def measure_indent(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset)

    def place_item(self, span: Span) -> int:
        """To a reader, an item that is indented at all is a sub-item, even where CommonMark asks for more spaces."""
        outer = self.blocks[self.outer_item]
        start, end = outer.span
        follows_it = self.outer_item and not self.text[end : span[0]].strip()
        if follows_it and self.measure_indent(span[0]) > self.measure_indent(start):
            outer.span = start, span[1]
            return self.outer_item
        self.outer_item = len(self.blocks)
        return ROOT

    def place_in_section(self, kind: str, span: Span, heading_level: int) -> int:
        """A block outside lists and tables stands under its lead-in, or else its caption, or else its heading."""
        position, source = len(self.blocks), self.text[span[0] : span[1]]
        while kind == "heading" and self.headings and self.blocks[self.headings[-1]].level >= heading_level:
            self.headings.pop()
        heading = self.headings[-1] if self.headings else ROOT
        if kind == "heading":
            self.headings.append(position)
            self.caption = self.lead = ROOT
            return heading
        if kind != "text":
            return self.lead or self.caption or heading
        if CAPTION.fullmatch(source):
            self.caption, self.lead = position, ROOT
            return heading
        leads_in = source.rstrip("*_ \n").endswith((":", "：")) or BOLD_LABEL.match(source)
        self.lead = position if leads_in else ROOT
        return self.caption or heading

    def make_plain_text(self) -> str:
        """The plain text is as long as the source, with link targets, HTML and struck-out words blanked."""
        pieces: list[str] = []
        done = 0
        for start, end, replacement in sorted(self.patches, key=lambda patch: (patch[0], -patch[1])):
            if start >= done:
                pieces += (self.text[done:start], replacement)
                done = end
        return "".join((*pieces, self.text[done:]))
