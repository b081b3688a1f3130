"""What an agent loads of an index. Pure, so a fix can ask it about text that is not written yet."""

import re

from memlint.model import Limits, Load, Span, Store
from memlint.storage.files import MAX_LOADED_BYTES

# JavaScript's white space: unlike Python's it has the BOM, and lacks U+0085 and U+001C to U+001F.
SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))


def units(text: str) -> int:
    """The length in UTF-16 code units."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def frontmatter_end(text: str) -> int:
    """Where Claude Code takes the body to start: after the next `---`, even one in mid-line. 0 without frontmatter."""
    opening, newline, _ = text.partition("\n")
    if not newline or opening.removeprefix("\ufeff").rstrip(SPACE) != "---":
        return 0
    closing = text.find("---", len(opening))
    return 0 if closing < 0 else len(text) - len(text[closing + 3 :].lstrip(SPACE))


def comments_in(text: str, start: int, end: int) -> list[Span]:
    found = []
    while (start := text.find("<!--", start, end)) >= 0 and (closing := text.find("-->", start + 4, end)) >= 0:
        found.append((start, closing + 3))
        start = closing + 3
    return found


def between(spans: list[Span], start: int, end: int) -> list[Span]:
    """What is left of a range when the spans are taken out."""
    edges = [start, *(edge for span in spans for edge in span), end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def dropped_comments(body: str) -> list[Span]:
    """The top-level block comments. One that has its lines to itself takes the empty lines after it along."""
    if "<!--" not in body or not re.search(r"(?m)^ {0,3}<!--", body):
        return []
    from memlint.language.markdown import events

    line_ends = re.compile(r"(?:\r?\n)*")
    dropped: list[Span] = []
    depth, paragraph_end = 0, -1
    for event, tag, _, start, end in events(body):
        depth += (event == "Start") - (event == "End")
        if event != "End" or depth:
            continue
        if tag == "Paragraph":
            paragraph_end = end
        elif tag == "HtmlBlock" and body[start:end].lstrip(" ").startswith("<!--"):
            start = body.rfind("\n", 0, start) + 1
            if body[start] == " " and start == paragraph_end:
                continue  # The client's parser reads it as more of the paragraph.
            comments = comments_in(body, start, end)
            if any(body[a:b].strip(SPACE) for a, b in between(comments, start, end)):
                dropped += comments
            else:
                blank = line_ends.match(body, end)
                dropped.append((start, blank.end() if blank else end))
    return dropped


def cut_offset(content: str, limits: Limits) -> int:
    head = "\n".join(content.split("\n", limits.lines)[: limits.lines])
    if units(head) <= limits.size:
        return len(head)
    fits = len(head.encode("utf-16-le", "surrogatepass")[: 2 * limits.size].decode("utf-16-le", "ignore"))
    line_end = head.rfind("\n", 0, fits + 1)
    return line_end if line_end > 0 else fits


def source_line(text: str, kept: list[Span], pieces: list[str], offset: int) -> int:
    """The line of the file that an offset into the joined pieces came from."""
    position = 0
    while offset >= len(pieces[position]):
        offset -= len(pieces[position])
        position += 1
    return 1 + text.count("\n", 0, kept[position][0]) + pieces[position].count("\n", 0, offset)


def load_index(text: str, limits: Limits, subagent: bool = False) -> Load:
    """A subagent's index keeps its frontmatter and comments."""
    if len(text.encode(errors="surrogatepass")) > MAX_LOADED_BYTES:
        return Load("", False, text.count("\n") + 1, units(text), limits, 1, None, ())
    body = 0 if subagent else frontmatter_end(text)
    comments = [] if subagent else [(body + start, body + end) for start, end in dropped_comments(text[body:])]
    kept = between(comments, body, len(text))
    pieces = [text[start:end].replace("\r\n", "\n") if comments else text[start:end] for start, end in kept]
    joined = "".join(pieces)
    content = joined.strip(SPACE)
    cut = cut_offset(content, limits)
    first_lost = None
    if cut < len(content):
        trimmed = len(joined) - len(joined.lstrip(SPACE))
        first_lost = source_line(text, kept, pieces, trimmed + cut + (content[cut] == "\n"))
    return Load(
        text=content[:cut],
        truncated=first_lost is not None,
        lines=content.count("\n") + 1 if content else 0,
        size=units(content),
        limits=limits,
        first_lost_line=first_lost,
        swallowed=(0, body) if body else None,
        comments=tuple(comments),
    )


def loads_verbatim(agent: str, kind: str) -> bool:
    """Only Claude Code's main index loses its frontmatter and comments."""
    return agent != "claude" or kind == "subagent"


def reload_index(store: Store, text: str, limits: Limits) -> Load:
    """What the store's agent would get of this index text. `limits` serves a store that has no index yet."""
    return load_index(text, store.load.limits if store.load else limits, loads_verbatim(store.agent, store.kind))
