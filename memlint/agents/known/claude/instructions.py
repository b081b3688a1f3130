"""The instruction files of a Claude Code session."""

from collections.abc import Sequence
from pathlib import Path

from memlint.agents.claude import MANAGED, excluded_globs, instruction_mode, main_checkout, project_root
from memlint.agents.instructions import InstructionFiles
from memlint.agents.project_scan import is_foreign
from memlint.agents.search import Search
from memlint.model import Source
from memlint.storage.files import inside

CLAUDE_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", ".claude/rules", "CLAUDE.local.md")
AGENTS_FILES = ("AGENTS.md", ".claude/AGENTS.md")  # by default they stand in where a project has none of the above
BOTH = "claude-md-and-agents-md"


def prefix_of(holder: Path, root: Path) -> str:
    """Where the globs of a folder's rules start, seen from the project's root."""
    return f"{holder.relative_to(root).as_posix()}/" if holder != root and inside(holder, root) else ""


def add_above(files: InstructionFiles, folder: Path, names: Sequence[str]) -> bool:
    """The files of each folder from the top of the disk down to this one, which all load at start."""
    root = project_root(folder)
    gave_text = False
    for above in (*reversed(folder.parents), folder):
        # The user's own folder is read before these, or else CLAUDE_CONFIG_DIR has replaced it.
        own = [name for name in names if above != files.search.env.home or not name.startswith(".claude/")]
        fence = root if inside(above, root) else project_root(above)
        gave_text |= files.add(above, own, fence, base=prefix_of(above, root))
    return gave_text


def loads_agents_md(mode: object, has_claude_md: bool) -> bool:
    return mode == BOTH or (mode != "claude-md" and not has_claude_md)


def add_below(files: InstructionFiles, folder: Path, mode: object, has_claude_md: bool) -> None:
    """The files of the project's other folders, which load when the agent works there."""
    root = project_root(folder)
    for parts in files.search.scan_project(root).holders:
        below = root.joinpath(*parts)
        # tests/CLAUDE.md is the project's own; what lies deeper under tests/ is a fixture.
        if is_foreign(parts[:-1]) or inside(folder, below):
            continue
        base = prefix_of(below, root)
        if loads_agents_md(mode, files.add(below, CLAUDE_FILES, root, f"{base}**", base) or has_claude_md):
            files.add(below, AGENTS_FILES, root, f"{base}**", base)


def drop_worktree_twins(found: dict[Path, Source], root: Path) -> None:
    """A worktree inside its main checkout meets each committed file twice, and loads it once."""
    main = main_checkout(root)
    if main == root or not inside(root, main):
        return
    for path in [path for path in found if inside(path, root) and path.name != "CLAUDE.local.md"]:
        twin = main / path.relative_to(root)
        if twin in found:
            del found[path if found[twin].text == found[path].text else twin]


def session_instructions(search: Search, folder: Path | None) -> tuple[Source, ...]:
    files = InstructionFiles(search)
    files.add(MANAGED, ["CLAUDE.md"], None)
    files.excludes = excluded_globs(folder, search.env)
    mode = instruction_mode(search.env)
    if mode == "managed-only":
        return files.sources()
    files.add(search.config, ["CLAUDE.md", "rules"], None)
    if folder:
        root = project_root(folder)
        has_claude_md = add_above(files, folder, CLAUDE_FILES)
        if loads_agents_md(mode, has_claude_md):
            add_above(files, folder, AGENTS_FILES)
        add_below(files, folder, mode, has_claude_md)
        drop_worktree_twins(files.found, root)
        for holder in dict.fromkeys((root, folder)):
            files.add_skills(holder, ".claude/skills", root)
    files.add_skills(search.config, "skills", None)
    return files.sources()
