"""Claude Code's events are read and answered here. Every write and command passes through, so this imports little."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from memlint.model import Environment, MemlintError, Turn, text_at, value_at

FILE_ACTIONS = {"Write": "write", "Edit": "write", "MultiEdit": "write", "Read": "read"}
# The client says how many notes a command saved, but not which, and only for its own store.
MAY_WRITE_MEMORY = re.compile(r"\.md\b|memor", re.IGNORECASE)


class Event(NamedTuple):
    name: str
    action: str  # It is start, write, read or shell.
    listener: str  # It is one context window: a session, or a subagent of it. The client may name none.
    folders: list[Path]  # The session started in the first, and has moved to the last.
    forgot: bool  # The context was cleared or compacted.
    file: Path  # This file was written or read.
    turn: Turn
    seconds: float  # The command took so long.


class Reply(NamedTuple):
    model: str = ""
    user: str = ""


def action_of(payload: object) -> str | None:
    name, tool = text_at(payload, "hook_event_name"), text_at(payload, "tool_name")
    if name != "PostToolUse":
        return "start" if name == "SessionStart" else None
    if tool in ("Bash", "PowerShell"):
        has_saved = value_at(payload, "tool_response", "savedMemories")
        return "shell" if has_saved or MAY_WRITE_MEMORY.search(text_at(payload, "tool_input", "command")) else None
    is_markdown = text_at(payload, "tool_input", "file_path").lower().endswith(".md")
    return FILE_ACTIONS.get(tool) if is_markdown else None


def read_event(data: bytes, env: Environment) -> Event | None:
    """An event, a tool or a file that cannot concern memory gives None."""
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
    file = cwd / text_at(payload, "tool_input", "file_path")
    folders = list(dict.fromkeys((cwd / env.variables.get("CLAUDE_PROJECT_DIR", ""), cwd)))
    if action in ("write", "read"):
        from memlint.api.watch import may_be_memory

        if not any(may_be_memory(file, env._replace(cwd=folder)) for folder in folders):
            return None
    milliseconds = value_at(payload, "duration_ms")
    return Event(
        name=name,
        action=action,
        listener=text_at(payload, "session_id") + text_at(payload, "agent_id"),
        folders=folders,
        forgot=text_at(payload, "source") in ("clear", "compact"),
        file=file,
        turn=Turn(
            transcript=cwd / text_at(payload, "transcript_path"),
            prompt_id=text_at(payload, "prompt_id"),
            before=text_at(payload, "tool_response", "originalFile"),
            written="".join(text_at(payload, "tool_input", key) for key in ("content", "new_string", "command")),
        ),
        seconds=milliseconds / 1000 if isinstance(milliseconds, int | float) else 0,
    )


def encode_reply(event: Event, reply: Reply) -> str:
    output: dict[str, object] = {"systemMessage": reply.user} if reply.user else {}
    if reply.model:
        output["hookSpecificOutput"] = {"hookEventName": event.name, "additionalContext": reply.model}
    return json.dumps(output) + "\n" if output else ""
