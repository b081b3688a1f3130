"""How each agent lays out its memory, and where the agents other than Claude Code keep it."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from memlint.agents.names import INDEX
from memlint.model import NO_LIMIT, Environment, Limits
from memlint.storage.files import names_in, read_json, read_text, real, subfolders

DATED = re.compile(r"\d{4}[-_.]\d\d[-_.]\d\d")
HERMES_SIZES = {INDEX: 2_200, "USER.md": 1_375}
OPENCLAW_SIZE = 20_000


class Agent(NamedTuple):
    loads: bool  # it loads MEMORY.md at start
    indexed: bool  # and that file lists the notes
    instructions: tuple[str, ...] = ()  # in the project
    home_instructions: tuple[str, ...] = ()
    notes: str = ""  # the only subfolder of the store that holds notes


AGENTS = {
    "claude": Agent(True, True),
    "gemini": Agent(True, True, ("GEMINI.md",), (".gemini/GEMINI.md",)),
    "openclaw": Agent(True, False, ("AGENTS.md", "SOUL.md", "USER.md"), notes="memory"),
    "serena": Agent(False, False),
    "cline": Agent(False, False, (".clinerules",)),
    "hermes": Agent(True, False),
}

# Folders that are a store by their name alone, wherever a project has them.
STORE_FOLDERS = {
    ".claude/memory": "claude",
    ".claude/memories": "claude",
    ".claude/auto-memory": "claude",
    ".claude-memory": "claude",
    ".agents/memory": "claude",
    ".agent/memory": "claude",
    ".serena/memories": "serena",
    "memory-bank": "cline",
}
SUBAGENT_FOLDERS = ("agent-memory", "agent-memory-local")


def is_log(agent: str, name: str) -> bool:
    """A file named by its date alone; OpenClaw may add a topic after the date."""
    stem = name.rpartition("/")[2][:-3]
    return bool(DATED.match(stem) if agent == "openclaw" else DATED.fullmatch(stem))


def index_limits(agent: str, index_name: str, env: Environment, claude: Limits) -> Limits:
    if agent == "openclaw":
        value: Any = read_json(env.home / ".openclaw/openclaw.json")
        for key in ("agents", "defaults", "bootstrapMaxChars"):
            value = value.get(key) if isinstance(value, dict) else None
        return Limits(NO_LIMIT, value if isinstance(value, int) and value > 0 else OPENCLAW_SIZE)
    if agent == "hermes":
        return Limits(NO_LIMIT, HERMES_SIZES.get(index_name, NO_LIMIT))
    return claude if agent == "claude" else Limits(NO_LIMIT, NO_LIMIT)


def is_openclaw_workspace(folder: Path) -> bool:
    has_logs = any(DATED.match(name) for name in names_in(folder / "memory"))
    if os.path.lexists(folder / INDEX):
        return has_logs or os.path.lexists(folder / "SOUL.md")
    return has_logs and os.path.lexists(folder / "SOUL.md")


def hermes_folder(env: Environment) -> Path:
    return real(env.home / ".hermes/memories")


def hermes_stores(folder: Path) -> list[Path]:
    """Each of the two files has a limit of its own, so each is a store."""
    return [folder / name for name in HERMES_SIZES if os.path.lexists(folder / name)]


def gemini_store(project: Path, env: Environment) -> Path | None:
    """Gemini CLI names a project's folder in a registry and marks it with the project's path; it once used a hash."""
    folders = subfolders(env.home / ".gemini/tmp")
    if not (folders := [folder for folder in folders if os.path.isdir(folder / "memory")]):
        return None
    from hashlib import sha256

    registry = read_json(env.home / ".gemini/projects.json").get("projects")
    names = registry.get(str(project)) if isinstance(registry, dict) else None, sha256(bytes(project)).hexdigest()
    for folder in folders:
        if folder.name in names or read_text(folder / ".project_root").strip() == str(project):
            return real(folder / "memory")
    return None
