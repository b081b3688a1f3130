"""An agent loads only so much of an index. Nothing here reads a file, so a fix can ask about text not yet written."""

import re
from bisect import bisect_left

from memlint.model import Limits, Load, Loading, Span, Store, with_line_feeds
from memlint.storage.files import MAX_LOADED_BYTES

# JavaScript's white space: unlike Python's it has the BOM, and lacks U+0085 and U+001C to U+001F.
SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))

VERBATIM = Loading()
STRIPPED = Loading(strips=True)


def units(text: str) -> int:
    """JavaScript counts a text's length in UTF-16 code units."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def frontmatter_end(text: str) -> int:
    """Claude Code takes the body to start after the next `---`, even one in mid-line, or else at 0."""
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
    """These parts of a range are left when the spans are taken out."""
    edges = [start, *(edge for span in spans for edge in span), end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def dropped_comments(body: str) -> list[Span]:
    """Top-level block comments are dropped. One with its lines to itself takes the empty lines after it along."""
    if "<!--" not in body or not re.search(r"(?m)^ {0,3}<!--", body):
        return []
    from memlint.tree.markdown import read_events

    line_ends = re.compile(r"(?:\r?\n)*")
    dropped: list[Span] = []
    depth, paragraph_end = 0, -1
    # Nothing bears on a comment from beyond the end of its line, and most indexes have theirs at the top.
    last_end = body.find("-->", body.rfind("<!--"))
    line_end = body.find("\n", last_end) + 1 if last_end >= 0 else 0
    for event, tag, _, start, end in read_events(body[: line_end or None]):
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


def size_of(text: str, loading: Loading) -> int:
    if loading.is_plain_text:
        return len(text) - text.count("\r\n")
    return len(text.encode(errors="surrogatepass")) if loading.unit == "bytes" else units(text)


def fitting_length(text: str, size: int, loading: Loading) -> int:
    """So many characters from the start of a text fit in a size."""
    encoding, width = ("utf-8", 1) if loading.unit == "bytes" else ("utf-16-le", 2)
    return len(text.encode(encoding, "surrogatepass")[: width * size].decode(encoding, "ignore"))


def cut_end(content: str, limits: Limits, loading: Loading) -> Span:
    """This span is lost when only the first whole lines are kept."""
    head = "\n".join(content.split("\n", limits.lines)[: limits.lines])
    if size_of(head, loading) <= limits.size:
        return len(head), len(content)
    fits = fitting_length(head, limits.size, loading)
    line_end = head.rfind("\n", 0, fits + 1)
    return (line_end if line_end > 0 else fits), len(content)


def cut_middle(content: str, limits: Limits, loading: Loading) -> Span:
    """This span is lost when both ends are kept."""
    room = max(0, limits.size - loading.marker_size)
    head = int(room * loading.head_share)
    return fitting_length(content, head, loading), len(content) - fitting_length(content[::-1], room - head, loading)


def cut_top(content: str, limits: Limits, loading: Loading) -> Span:
    """This span is lost when only the last whole lines are kept."""
    starts = [*(line_end.end() for line_end in re.finditer("\n", content)), len(content)]
    room = limits.size - loading.marker_size
    return 0, starts[bisect_left(starts, True, key=lambda start: size_of(content[start:], loading) <= room)]


def lost_span(content: str, limits: Limits, loading: Loading) -> Span | None:
    fits = content.count("\n") < limits.lines and size_of(content, loading) <= limits.size
    if fits or loading.caps_writing:
        return None
    cut = cut_end if loading.head_share == 1 else cut_middle if loading.head_share else cut_top
    return cut(content, limits, loading)


def source_line(text: str, kept: list[Span], pieces: list[str], offset: int) -> int:
    """An offset into the joined pieces came from this line of the file."""
    position = 0
    while offset >= len(pieces[position]):
        offset -= len(pieces[position])
        position += 1
    return 1 + text.count("\n", 0, kept[position][0]) + pieces[position].count("\n", 0, offset)


def load_index(text: str, limits: Limits, loading: Loading = STRIPPED) -> Load:
    if len(text.encode(errors="surrogatepass")) > MAX_LOADED_BYTES:
        lines = text.count("\n") + 1
        return Load("", False, lines, size_of(text, loading), limits, range(1, lines + 1), None, (), loading)
    body = frontmatter_end(text) if loading.strips else 0
    comments = [(body + start, body + end) for start, end in dropped_comments(text[body:])] if loading.strips else []
    kept = between(comments, body, len(text))
    pieces = [text[start:end].replace("\r\n", "\n") if comments else text[start:end] for start, end in kept]
    joined = "".join(pieces)
    content = joined.strip(SPACE)
    whole = Load(
        text=content,
        truncated=False,
        lines=content.count("\n") + 1 if content else 0,
        size=size_of(content, loading),
        limits=limits,
        lost_lines=range(0),
        swallowed=(0, body) if body else None,
        comments=tuple(comments),
        loading=loading,
    )
    lost = lost_span(content, limits, loading)
    if lost is None:
        return whole
    start, end = lost
    # A cut at a line's end leaves that line whole.
    first = start + 1 if content[start] == "\n" else start
    trimmed = len(joined) - len(joined.lstrip(SPACE))
    # The agent takes a file whose lines end in CR for one line, but an editor does not.
    numbered = with_line_feeds(text)
    if numbered != text:
        pieces = [with_line_feeds(piece) for piece in pieces]
    first_line, last_line = (source_line(numbered, kept, pieces, trimmed + offset) for offset in (first, end - 1))
    lost_lines = range(first_line, max(first_line, last_line) + 1)
    return whole._replace(text=content[:start], tail=content[end:], truncated=True, lost_lines=lost_lines)


def with_index_loaded(store: Store, limits: Limits, loading: Loading = VERBATIM) -> Store:
    if not store.index:
        return store
    load = None if store.index.problem else load_index(store.index.cr_text or store.index.text, limits, loading)
    return store._replace(index=store.index._replace(at_start=not store.unloaded), load=load)


def reload_index(store: Store, text: str, limits: Limits) -> Load:
    """The store's agent would get this much of an index text. `limits` serves a store that has no index yet."""
    return load_index(text, store.load.limits, store.load.loading) if store.load else load_index(text, limits)
