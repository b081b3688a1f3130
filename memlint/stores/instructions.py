"""Gathers the instruction files that bind a store, in the order in which the agent loads them."""

import os
from collections.abc import Sequence
from pathlib import Path

from memlint.agents.claude import MANAGED, excluded_globs, main_checkout, project_root
from memlint.agents.directives import glob_matches, imports, rule_paths
from memlint.agents.layouts import AGENTS
from memlint.model import Source
from memlint.storage.files import Entry, inside, locate, walk
from memlint.stores.project_scan import is_foreign
from memlint.stores.search import Search

MAX_HOPS = 4
CLAUDE_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", ".claude/rules", "CLAUDE.local.md")
AGENTS_FILES = ("AGENTS.md", ".claude/AGENTS.md")


class Gathering:
    """The files found so far, each once by its real path."""

    def __init__(self, search: Search, excludes: Sequence[str] = ()) -> None:
        self.search, self.excludes = search, excludes
        self.found: dict[Path, Source] = {}

    def add(self, folder: Path, names: Sequence[str], fence: Path | None, scope: str = "", base: str = "") -> bool:
        """Add a folder's files and folders of rules, and tell whether that gave a new file, rules aside, with text.

        `scope` is the only part of the tree that they bind, and `base` is where a rule's own globs start.
        """
        gave_text = False
        for name in names:
            if not os.path.lexists(os.path.join(folder, name)):
                continue
            entry = locate(folder / name, name, fence)
            if entry.problem or not os.path.isdir(entry.path):
                gave_text |= self.add_file(entry, folder / name, fence, (scope,) if scope else ())
                continue
            for rule in walk(Path(entry.path), fence, name).markdown:
                globs = tuple(base + glob for glob in rule_paths(self.search.read(rule, "instruction").text))
                self.add_file(rule, folder / rule.name, fence, globs or ((scope,) if scope else ()))
        return gave_text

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

        for name in imports(source.text, lambda name: os.path.isfile(target(name))) if hops < MAX_HOPS else ():
            if not (imported := locate(target(name), name, fence)).problem:
                self.add_file(imported, target(name), fence, scope, hops + 1)
        return loads

    def sources(self) -> tuple[Source, ...]:
        return tuple(self.found.values())


def drop_worktree_twins(found: dict[Path, Source], root: Path) -> None:
    """A worktree inside its main checkout meets each committed file twice, and loads it once."""
    main = main_checkout(root)
    if main == root or not inside(root, main):
        return
    for path in [path for path in found if inside(path, root) and path.name != "CLAUDE.local.md"]:
        twin = main / path.relative_to(root)
        if twin in found:
            del found[path if found[twin].text == found[path].text else twin]


def claude_instructions(search: Search, folder: Path | None) -> tuple[Source, ...]:
    """Those of a session that starts in a folder; without a folder, those of every session."""
    files = Gathering(search)
    files.add(MANAGED, ["CLAUDE.md"], None)
    files.excludes = excluded_globs(folder, search.env)
    files.add(search.config, ["CLAUDE.md", "rules"], None)
    if folder is None:
        return files.sources()
    root = project_root(folder)

    def base(holder: Path) -> str:
        return f"{holder.relative_to(root).as_posix()}/" if holder != root and inside(holder, root) else ""

    def add_above(names: Sequence[str]) -> bool:
        gave_text = False
        for above in (*reversed(folder.parents), folder):
            # The user's own folder was read above, or else CLAUDE_CONFIG_DIR has replaced it.
            own = [name for name in names if above != search.env.home or not name.startswith(".claude/")]
            gave_text |= files.add(above, own, root if inside(above, root) else project_root(above), base=base(above))
        return gave_text

    has_claude_md = add_above(CLAUDE_FILES)
    if not has_claude_md:
        add_above(AGENTS_FILES)
    for parts in search.scan_project(root).holders:
        below = root.joinpath(*parts)
        # tests/CLAUDE.md is the project's own; what lies deeper under tests/ is a fixture.
        if not is_foreign(parts[:-1]) and not inside(folder, below):
            where = f"{base(below)}**", base(below)
            if not files.add(below, CLAUDE_FILES, root, *where) and not has_claude_md:
                files.add(below, AGENTS_FILES, root, *where)
    drop_worktree_twins(files.found, root)
    return files.sources()


def other_instructions(search: Search, agent: str, folder: Path | None) -> tuple[Source, ...]:
    files = Gathering(search)
    files.add(search.env.home, AGENTS[agent].home_instructions, None)
    if folder:
        root = project_root(folder)
        for holder in dict.fromkeys((folder,) if agent == "openclaw" else (root, folder)):
            files.add(holder, AGENTS[agent].instructions, root)
    return files.sources()


def instructions_for(search: Search, agent: str, folder: Path | None) -> tuple[Source, ...]:
    # Serena is a tool server with no instruction files of its own: those of the agent that calls it apply.
    agent = "claude" if agent == "serena" else agent
    if (agent, folder) not in search.instructions:
        found = claude_instructions(search, folder) if agent == "claude" else other_instructions(search, agent, folder)
        search.instructions[agent, folder] = found
    return search.instructions[agent, folder]
