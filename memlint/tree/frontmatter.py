"""Reads frontmatter as leniently as the agent does: one real note in forty is not valid YAML."""

import re
from itertools import islice

from memlint.model import Field

FENCED = re.compile(r"\A\ufeff?---[^\S\n]*\n(.*?)^---[^\S\n]*$\n?", re.DOTALL | re.MULTILINE)
ENTRY = re.compile(r"^([^\S\n]*)([^\W\d][\w-]*)[^\S\n]?:(?=\s)", re.MULTILINE)
BLOCK_SCALAR = re.compile(r"[>|][+-]?\d?\s")
COMMENT = re.compile(r"(?:^|[ \t])#(\S?)")
MOST_KEYS = 500
QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}


def read_field(text: str, key: str, start: int, end: int) -> Field:
    raw = text[start:end]
    start, value = end - len(raw.lstrip()), raw.strip()
    end, cut = start + len(value), False
    if BLOCK_SCALAR.match(value):
        start = end - len(value.split(None, 1)[1])
    elif len(value) > 1 and value[-1] == QUOTES.get(value[0]):
        start, end = start + 1, end - 1
    elif value[:1] not in (*QUOTES, "[") and (comment := COMMENT.search(value)):
        # An earlier `: ` makes the YAML invalid, and the agent then reads the line whole.
        cut = bool(comment[1]) and ": " not in value[: comment.start()]
        end = end if comment[1] else start + comment.start()
    return Field(key.lower(), " ".join(text[start:end].split()), start, end, cut)


def read_frontmatter(text: str) -> tuple[tuple[Field, ...], int]:
    """The fields come with the offset at which the body starts."""
    fenced = FENCED.match(text)
    if not fenced:
        return (), 0
    entries: list[re.Match[str]] = []
    parent, indent = "", 0
    for entry in islice(ENTRY.finditer(text, *fenced.span(1)), MOST_KEYS):
        if not entry[1]:
            parent, indent = entry[2].lower(), 0
        elif parent == "metadata" and indent in (0, len(entry[1])):
            indent = len(entry[1])
        else:
            continue
        entries.append(entry)
    if not entries:
        return (), 0
    ends = [*(entry.start() for entry in entries[1:]), fenced.end(1)]
    fields = (read_field(text, entry[2], entry.end(), end) for entry, end in zip(entries, ends, strict=True))
    return tuple(fields), fenced.end()
