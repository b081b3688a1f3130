"""Claude Code's events are read and answered here. Every write and command passes through, so this imports little."""

import json
import re
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.model import Environment, MemlintError, value_at

WRITING_TOOLS = ("Write", "Edit", "MultiEdit")
# The client says how many notes a command saved, but not which, and only for its own store.
MAY_WRITE_MEMORY = re.compile(r"\.md\b|memor", re.IGNORECASE)

Action = Literal["start", "write", "read", "shell"]


class Event(NamedTuple):
    name: str
    action: Action
    listener: str  # It is one context window: a session, or a subagent of it. The client may name none.
    folders: tuple[Path, ...]  # The session started in the first, and has moved to the last.
    forgot: bool  # The context was cleared or compacted.
    file: Path  # This file was written or read.
    original: str  # The file had this text before a write.
    command: str
    seconds: float  # The command took so long.


class Reply(NamedTuple):
    model: str = ""
    user: str = ""


def text_at(value: object, *keys: str) -> str:
    found = value_at(value, *keys)
    return found if isinstance(found, str) else ""


def action_of(payload: object) -> Action | None:
    name, tool = text_at(payload, "hook_event_name"), text_at(payload, "tool_name")
    if name != "PostToolUse":
        return "start" if name == "SessionStart" else None
    if tool in ("Bash", "PowerShell"):
        has_saved = value_at(payload, "tool_response", "savedMemories")
        return "shell" if has_saved or MAY_WRITE_MEMORY.search(text_at(payload, "tool_input", "command")) else None
    if not text_at(payload, "tool_input", "file_path").lower().endswith(".md"):
        return None
    if tool in WRITING_TOOLS:
        return "write"
    return "read" if tool == "Read" else None


def read_event(data: bytes, env: Environment) -> Event | None:
    """Another event, another tool or a file that is not Markdown cannot concern memory, and gives None."""
    try:
        payload = json.loads(data)
    except (ValueError, RecursionError):
        payload = None
    if not (name := text_at(payload, "hook_event_name")):
        raise MemlintError("expected a Claude Code hook event, as JSON on standard input")
    if not (action := action_of(payload)):
        return None
    # `cwd` follows the agent's `cd`, but the auto memory is that of the folder where the session started.
    cwd = env.cwd / text_at(payload, "cwd")
    milliseconds = value_at(payload, "duration_ms")
    return Event(
        name=name,
        action=action,
        listener=text_at(payload, "session_id") + text_at(payload, "agent_id"),
        folders=tuple(dict.fromkeys((cwd / env.variables.get("CLAUDE_PROJECT_DIR", ""), cwd))),
        forgot=text_at(payload, "source") in ("clear", "compact"),
        file=cwd / text_at(payload, "tool_input", "file_path"),
        original=text_at(payload, "tool_response", "originalFile"),
        command=text_at(payload, "tool_input", "command"),
        seconds=milliseconds / 1000 if isinstance(milliseconds, int | float) else 0,
    )


def encode_reply(event: Event, reply: Reply) -> str:
    output: dict[str, object] = {"systemMessage": reply.user} if reply.user else {}
    if reply.model:
        output["hookSpecificOutput"] = {"hookEventName": event.name, "additionalContext": reply.model}
    return json.dumps(output) + "\n" if output else ""
