"""Gathers instruction files with all that they import, in the order in which an agent loads them."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.directives import glob_matches, imports, rule_scope
from memlint.agents.search import Search
from memlint.model import SKILL, Source
from memlint.storage.files import Entry, locate, subfolders, walk

MAX_HOPS = 4


class InstructionFiles:
    """The files found so far, each once by its real path."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.excludes: Sequence[str] = ()
        self.found: dict[Path, Source] = {}

    def add(self, folder: Path, names: Sequence[str], fence: Path | None, scope: str = "", base: str = "") -> bool:
        """Add a folder's files and folders of rules, and tell whether that gave a new file, rules aside, with text.

        `scope` is the only part of the tree that they bind, and `base` is where a rule's own globs start.
        """
        gave_text = False
        scopes = (scope,) if scope else ()
        for name in names:
            if not os.path.lexists(os.path.join(folder, name)):
                continue
            entry = locate(folder / name, name, fence)
            if entry.problem or not os.path.isdir(entry.path):
                gave_text |= self.add_file(entry, folder / name, fence, scopes)
                continue
            for rule in walk(Path(entry.path), fence, name).markdown:
                if (globs := rule_scope(self.search.read(rule, "instruction"))) is not None:
                    self.add_file(rule, folder / rule.name, fence, tuple(base + glob for glob in globs) or scopes)
        return gave_text

    def add_own(self, paths: Iterable[Path]) -> None:
        """The user's own files may link and import freely."""
        for path in paths:
            self.add(path.parent, [path.name], None)

    def add_project(self, folder: Path | None, names: Sequence[str]) -> None:
        """Those at the top of a folder's project, and those in the folder itself."""
        if folder:
            root = project_root(folder)
            for holder in dict.fromkeys((root, folder)):
                self.add(holder, names, root)

    def add_skills(self, folder: Path, parent: str, fence: Path | None) -> None:
        """A skill binds the agent too, but only once the agent has chosen it."""
        for skill in subfolders(folder / parent):
            # A skill is often a link to a shared copy. One that is missing or out of reach is not worth a notice.
            entry = locate(skill / SKILL, f"{parent}/{skill.name}/{SKILL}", fence)
            source = self.search.read(entry, "instruction")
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
        if hops < MAX_HOPS:
            self.add_imports(source, fence, scope, hops + 1)
        return loads

    def add_imports(self, source: Source, fence: Path | None, scope: tuple[str, ...], hops: int) -> None:
        def target(name: str) -> Path:
            return self.search.env.home / name[2:] if name.startswith("~/") else source.path.parent / name

        for name in imports(source.text, lambda name: os.path.isfile(target(name))):
            imported = locate(target(name), name, fence)
            if not imported.problem:
                self.add_file(imported, target(name), fence, scope, hops)

    def sources(self) -> tuple[Source, ...]:
        return tuple(self.found.values())
