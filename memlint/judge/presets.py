"""The judges that have a name. Notes are text that anybody may have written, so each runs without tools."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from memlint.model import MemlintError

FOLDER = "{folder}"  # in a variable, stands for the empty folder in which a preset runs
ROOM = 150_000  # characters under review in one question
SYSTEM_PROMPT = "You audit notes, and answer in JSON."
GEMINI_SETTINGS = {
    "tools": {"core": []},
    "privacy": {"usageStatisticsEnabled": False},
    "security": {"auth": {"selectedType": "gemini-api-key"}},
}


class Program(NamedTuple):
    command: str | tuple[str, ...]  # a line for the shell, or the words of a preset
    variables: Mapping[str, str] = {}
    files: Mapping[str, str] = {}  # written into its folder
    jobs: int = 4
    room: int = ROOM


def claude(model: str) -> Program:
    isolation = ("--safe-mode", "--no-session-persistence", "--strict-mcp-config", "--tools", "")
    words = ("claude", "-p", *isolation, "--system-prompt", SYSTEM_PROMPT)
    # Even without tools, the client would attach any file that the prompt names as @path.
    return Program(words + model_flag(model), {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"})


def gemini(model: str) -> Program:
    """No setting keeps the user's GEMINI.md out, so it gets a home of its own, and its key from the environment."""
    files = {".gemini/settings.json": json.dumps(GEMINI_SETTINGS), ".gemini/system.md": SYSTEM_PROMPT}
    variables = {"GEMINI_CLI_HOME": FOLDER, "GEMINI_SYSTEM_MD": "1"}
    return Program(("gemini", "--skip-trust", *model_flag(model)), variables, files)


def ollama(model: str) -> Program:
    """It answers one question at a time, and a local model has a short context."""
    if not model:
        raise MemlintError("name the model: --judge ollama:MODEL")
    return Program((sys.executable, "-I", str(Path(__file__).with_name("ollama.py")), model), jobs=1, room=50_000)


def codex(model: str) -> Program:
    raise MemlintError(
        "codex has no preset: no flag takes all of its tools away, or keeps your AGENTS.md and skills out of the "
        "request. Use claude, gemini or ollama:MODEL, or give a whole command"
    )


def model_flag(model: str) -> tuple[str, ...]:
    return (f"--model={model}",) if model else ()


PRESETS = {"claude": claude, "gemini": gemini, "ollama": ollama, "codex": codex}


def find_program(name: str) -> Program:
    """`name` is PRESET, PRESET:MODEL or a shell command."""
    preset, _, model = name.strip().partition(":")
    return PRESETS[preset](model) if preset in PRESETS else Program(name)
