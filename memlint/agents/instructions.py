"""Instruction files are gathered with all that they import, in the order in which an agent loads them."""

import os
import re
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from memlint.agents.claude import project_root, session_folders
from memlint.agents.loading import frontmatter_end
from memlint.agents.search import Search
from memlint.model import SKILL, Source
from memlint.storage.files import Entry, locate, subfolders, walk

IMPORT = re.compile(r"@(?<![^\s*\[>]@)((?:[A-Za-z0-9._/-]|~/)(?:[^\s\\*\]`<\0]|\\ ){0,1000})")
MAX_IMPORTS = 5_000
MAX_HOPS = 4


def imports(text: str, exists: Callable[[str], bool]) -> list[str]:
    """An `@path` is an import if that file exists, except in code and comments."""
    body = text[frontmatter_end(text) :].removeprefix("\ufeff")
    matches = islice(IMPORT.finditer(body), MAX_IMPORTS)
    written = ((m.start(), m[1].partition("#")[0].replace("\\ ", " ").rstrip(".,;:!?)")) for m in matches)
    found = [(start, path) for start, path in written if exists(path)]
    # Most files import nothing, or do so before any code or comment, and can do without the parser.
    if not found or not re.search(r"[`<\t]|~~~|    ", body[: found[-1][0]]):
        return [path for _, path in found]
    from memlint.tree.markdown import Outline, RawBlock

    parsed = Outline(body, [RawBlock("file", (0, len(body)))])
    prose = bytearray(b"\1") * len(body)
    for start, end in (*parsed.code, *parsed.html):
        prose[start:end] = bytes(end - start)
    return [path for start, path in found if prose[start]]


def globs_under(key: str, text: str) -> tuple[str, ...]:
    """The frontmatter is not read as YAML, because the client takes a bare `**/*.py`, which YAML refuses."""
    frontmatter = text[: frontmatter_end(text)].rpartition("---")[0]
    entry = re.search(rf"(?m)^{key}:(.*(?:\n(?:[ \t#-].*|\r?$))*)", frontmatter)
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


def glob_matches(pattern: str, path: Path) -> bool:
    from wcmatch import glob

    try:
        return glob.globmatch(path, pattern, flags=glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB)
    except Exception:  # wcmatch refuses a pattern with too many alternatives, under a class that it does not export
        return False


class InstructionFiles:
    """Each file is gathered once, by its real path."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.excludes: Sequence[str] = ()
        self.found: dict[Path, Source] = {}

    def add(self, folder: Path, names: Sequence[str], fence: Path | None, scope: str = "", base: str = "") -> bool:
        """A folder's files and rules are added. The result tells whether any new file that is no rule has text.

        `scope` is the only part of the tree that they bind, and `base` is where a rule's own globs start.
        """
        gave_text = False
        scopes = (scope,) if scope else ()
        for name in (name for name in names if os.path.lexists(os.path.join(folder, name))):
            entry = locate(folder / name, name, fence)
            if entry.problem or not os.path.isdir(entry.path):
                gave_text |= self.add_file(entry, folder / name, fence, scopes)
                continue
            for rule in walk(Path(entry.path), fence, name).markdown:
                if (globs := rule_scope(self.search.read(rule, "instruction"))) is not None:
                    self.add_file(rule, folder / rule.name, fence, tuple(base + glob for glob in globs) or scopes)
        return gave_text

    def add_project(self, folder: Path | None, names: Sequence[str]) -> None:
        for holder in session_folders(folder):
            self.add(holder, names, project_root(holder))

    def add_skills(self, folder: Path, parent: str, fence: Path | None) -> None:
        """A skill binds the agent too, but only once the agent has chosen it."""
        for skill in subfolders(folder / parent):
            # A skill is often a link to a shared copy. One that is missing or out of reach is not worth a notice.
            source = self.search.read(locate(skill / SKILL, f"{parent}/{skill.name}/{SKILL}", fence), "instruction")
            if source.text.strip():
                self.found.setdefault(source.path, source)

    def add_file(self, entry: Entry, written: Path, fence: Path | None, scope: tuple[str, ...], hops: int = 0) -> bool:
        path = Path(entry.path)
        if path in self.found or any(glob_matches(glob, name) for glob in self.excludes for name in {path, written}):
            return False
        source = self.search.read(entry, "instruction")
        if (hops and source.problem == "binary") or not (source.problem or source.text.strip()):
            return False
        # The agent loads a file in the wrong encoding too, as garbage.
        loads = source.problem in ("", "encoding")
        self.found[path] = source._replace(at_start=loads and not scope, scope=scope)

        def target(name: str) -> Path:
            return self.search.env.home / name[2:] if name.startswith("~/") else path.parent / name

        for name in imports(source.text, lambda name: hops < MAX_HOPS and os.path.isfile(target(name))):
            if not (imported := locate(target(name), name, fence)).problem:
                self.add_file(imported, target(name), fence, scope, hops + 1)
        return loads
