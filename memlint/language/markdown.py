"""CommonMark to blocks of prose, with every offset carried from the source."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyromark

from memlint.model import Link, Span

OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
PARSER = pyromark.Markdown(options=OPTIONS)
CONTINUATION_BYTE = re.compile(rb"[\x80-\xbf]")
NOT_NEWLINE = re.compile(r"[^\n]")
QUOTE_MARKS = re.compile(r"(?<=\n)[ \t]*>[ \t>]*")


class Block(NamedTuple):
    start: int
    end: int
    kind: str  # "heading", "text", "item", "row", "quote" or "code"
    depth: int  # a heading's level, or how many lists are open


class Outline(NamedTuple):
    plain: str  # the text, as long as it was, with link targets, HTML and struck-out words blanked
    blocks: list[Block]
    links: list[Link]
    code: list[Span]
    html: list[Span]


def events(text: str) -> Iterator[tuple[str, str, Any, int, int]]:
    """The parser's events as (event, tag, details, start, end), in characters where the parser counts bytes."""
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


def blank(text: str) -> str:
    return NOT_NEWLINE.sub(" ", text) if "\n" in text else " " * len(text)


def patched(text: str, patches: list[tuple[int, int, str]]) -> str:
    """Replace spans; one that starts inside an earlier one is covered by it."""
    pieces: list[str] = []
    done = 0
    for start, end, replacement in sorted(patches, key=lambda patch: (patch[0], -patch[1])):
        if start >= done:
            pieces += (text[done:start], replacement)
            done = end
    return "".join((*pieces, text[done:]))


def code_span(source: str) -> str:
    """A code span between exactly two backticks, however many it was written with."""
    return source if source.count("`") == 2 else f"`{source[1:-1].replace('`', ' ')}`"


def outline(text: str) -> Outline:
    found = Outline("", [], [], [], [])
    patches: list[tuple[int, int, str]] = []
    first = last = -1  # the run of inline content being gathered
    lists = quotes = level = 0
    in_row = in_code = False
    for event, tag, details, start, end in events(text):
        if event in ("Text", "Code"):
            if event == "Code":
                found.code.append((start, end))
                patches.append((start, end, code_span(text[start:end])))
            elif not in_code and "`" in tag:
                patches.append((start, end, text[start:end].replace("`", " ")))
        elif event in ("InlineHtml", "Html"):
            if event == "InlineHtml":
                found.html.append((start, end))
            patches.append((start, end, blank(text[start:end])))
            continue
        elif event not in ("Start", "End") or tag in ("Emphasis", "Strong", "TableCell"):
            continue
        elif tag == "Strikethrough":
            patches.append((start, end, blank(text[start:end])))
            continue
        elif tag in ("Link", "Image"):
            if event == "End":
                tail = max(last, start)
                patches.append((tail, end, blank(text[tail:end])))
                continue
            if tag == "Link":
                found.links.append(Link(details["dest_url"], "link", start, end))
            patches.append((start, start + 1, " "))
            end = start + 1
        else:
            if first >= 0:
                inside = {"code": in_code, "heading": level, "row": in_row, "quote": quotes, "item": lists}
                kind = next((kind for kind, is_open in inside.items() if is_open), "text")
                found.blocks.append(Block(first, last, kind, level or lists))
                if quotes:
                    patches += ((*m.span(), blank(m[0])) for m in QUOTE_MARKS.finditer(text, first, last))
                first = -1
            opens = event == "Start"
            if tag == "List":
                lists += 1 if opens else -1
            elif tag == "BlockQuote":
                quotes += 1 if opens else -1
            level = int(details["level"][1]) if opens and tag == "Heading" else 0
            in_row = opens and tag in ("TableHead", "TableRow")
            in_code = opens and tag == "CodeBlock"
            if opens and tag in ("CodeBlock", "HtmlBlock"):
                (found.code if in_code else found.html).append((start, end))
            continue
        if first < 0:
            first = start
        last = end
    return found._replace(plain=patched(text, patches))
