"""The frontmatter that fixes write."""

import re

PLAIN_VALUE = re.compile(r"[^\W\d][\w ,()\u200c-]*")


def yaml_quoted(value: str) -> str:
    """In the kind of quotes that needs no backslash, which not every agent reads."""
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
