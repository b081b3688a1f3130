"""The frontmatter that fixes write."""

import re

PLAIN_VALUE = re.compile(r"[^\W\d][\w ,()\u200c-]*")


def yaml_quoted(value: str) -> str:
    """In the kind of quotes that needs no backslash, which not every agent reads."""
    if re.search(r'["\\]', value):
        return "'" + value.replace("'", "''") + "'"
    return f'"{value}"'


def new_note(name: str, description: str, body: str, newline: str) -> str:
    name, description = (words if PLAIN_VALUE.fullmatch(words) else yaml_quoted(words) for words in (name, description))
    return newline.join(("---", f"name: {name}", f"description: {description}", "type: project", "---", "", body))
