"""Reads the fields of a note as prose, and writes the frontmatter of a new one."""

import re

from memlint.text import squeezed
from memlint.tree.nodes import Document

PLAIN_VALUE = re.compile(r"[^\W\d][\w ,()\u200c-]*")


def field_words(doc: Document, key: str) -> str:
    """The value comes without the escapes of its quotes. A missing field is empty."""
    if not (field := doc.field(key)):
        return ""
    words, quote = squeezed(doc.source.text[field.start : field.end]), doc.text[field.start - 1]
    if quote == '"':
        return re.sub(r"""\\(["\\])""", r"\1", words)
    return words.replace("''", "'") if quote == "'" else words


def yaml_quoted(value: str) -> str:
    """The value gets the kind of quotes that needs no backslash, which not every agent reads."""
    if re.search(r'["\\]', value):
        return "'" + value.replace("'", "''") + "'"
    return f'"{value}"'


def new_note(name: str, description: str, body: str, newline: str, moved_from: str = "") -> str:
    """With `moved_from`, the checks read the note section by section, as they did the index."""
    name, description = (words if PLAIN_VALUE.fullmatch(words) else yaml_quoted(words) for words in (name, description))
    fields = [f"name: {name}", f"description: {description}", "type: project"]
    if moved_from:
        fields.append(f"moved_from: {yaml_quoted(moved_from)}")
    return newline.join(("---", *fields, "---", "", body))
