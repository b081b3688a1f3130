"""What decides which instruction files load: `@path` imports, a rule's `paths`, and the globs that exclude files."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from memlint.agents.loading import frontmatter_end
from memlint.model import Source

IMPORT = re.compile(r"@(?<![^\s*\[>]@)((?:[A-Za-z0-9._/-]|~/)(?:[^\s\\*\]`<\0]|\\ ){0,1000})")
MAX_IMPORTS = 5_000
MAX_ALTERNATIVES = 256


def imports(text: str, exists: Callable[[str], bool]) -> list[str]:
    """The paths that a file imports, as written."""
    body = text[frontmatter_end(text) :].removeprefix("\ufeff")
    matches = islice(IMPORT.finditer(body), MAX_IMPORTS)
    written = ((m.start(), m[1].partition("#")[0].replace("\\ ", " ").rstrip(".,;:!?)")) for m in matches)
    found = [(start, path) for start, path in written if exists(path)]
    # Most files import nothing, or do so before any code or comment, and can do without the parser.
    if not found or not re.search(r"[`<\t]|~~~|    ", body[: found[-1][0]]):
        return [path for _, path in found]
    from memlint.language.markdown import outline

    parsed = outline(body)
    prose = bytearray(b"\1") * len(body)
    for start, end in (*parsed.code, *parsed.html):
        prose[start:end] = bytes(end - start)
    return [path for start, path in found if prose[start]]


def globs_under(key: str, text: str) -> tuple[str, ...]:
    """The frontmatter is not read as YAML, because the client takes a bare `**/*.py`, which YAML refuses."""
    entry = re.search(rf"(?m)^{key}:(.*(?:\n(?:[ \t#-].*|\r?$))*)", text[: frontmatter_end(text)].rpartition("---")[0])
    value = re.sub(r"(?m)(?:^|[ \t])#.*", "", entry[1]).strip() if entry else ""
    if value.startswith("["):
        value = value[1:-1] if value.endswith("]") else ""
    items = re.findall(r"(?:\{[^{}\n]*\}|[^,\n])+", value)
    return tuple(filter(None, (item.strip().removeprefix("- ").strip(" \"'") for item in items)))


def rule_scope(rule: Source) -> tuple[str, ...] | None:
    """A rule binds the files that its globs match, or all files if it has none. One that never loads has no scope."""
    is_copilots = rule.name.startswith(".github/instructions/")
    globs = globs_under("applyTo" if is_copilots else "paths", rule.text)
    if is_copilots and not (globs and rule.name.endswith(".instructions.md")):
        return None
    return () if all(glob == "**" for glob in globs) else globs


def alternatives(glob: str) -> list[str]:
    """The glob with its `{a,b}` groups spelled out."""
    done, pending = [], [glob]
    for _ in range(MAX_ALTERNATIVES):
        if not pending:
            break
        glob = pending.pop()
        if group := re.search(r"\{([^{}]*)\}", glob):
            pending += (glob[: group.start()] + choice + glob[group.end() :] for choice in group[1].split(","))
        else:
            done.append(glob)
    return done


def glob_matches(glob: str, path: Path) -> bool:
    parts = path.as_posix().split("/")
    for choice in alternatives(glob):
        reached = {0}  # how many parts of the path the glob so far can have used up
        for piece in choice.split("/"):
            if piece == "**":
                reached = set(range(min(reached, default=len(parts) + 1), len(parts) + 1))
            else:
                reached = {n + 1 for n in reached if n < len(parts) and fnmatchcase(parts[n], piece)}
        if len(parts) in reached:
            return True
    return False
