"""Claude Code's hook messages. Every write of a session passes through here, so this imports next to nothing."""

import json
from pathlib import Path
from typing import NamedTuple

from memlint.model import Environment, MemlintError

START, WRITE = "SessionStart", "PostToolUse"
WRITING_TOOLS = ("Write", "Edit", "MultiEdit")


class Event(NamedTuple):
    name: str
    listener: str  # one context window: a session, or a subagent of it; empty when the client names none
    folders: tuple[Path, ...]  # where the session started, then where it has moved to
    file: Path | None  # what was written
    forgot: bool  # the context was cleared or compacted


class Reply(NamedTuple):
    model: str = ""
    user: str = ""


def text_at(value: object, *keys: str) -> str:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, str) else ""


def read_event(data: bytes, env: Environment) -> Event | None:
    """None for what cannot concern memory: another event, another tool, or a file that is not Markdown."""
    try:
        payload = json.loads(data)
    except (ValueError, RecursionError):
        payload = None
    if not (name := text_at(payload, "hook_event_name")):
        raise MemlintError("expected a Claude Code hook event, as JSON on standard input")
    path = text_at(payload, "tool_input", "file_path")
    wrote = name == WRITE and text_at(payload, "tool_name") in WRITING_TOOLS and path.lower().endswith(".md")
    if not wrote and name != START:
        return None
    # `cwd` follows the agent's `cd`, but the auto memory is that of the folder where the session started.
    cwd = env.cwd / text_at(payload, "cwd")
    folders = tuple(dict.fromkeys((cwd / env.variables.get("CLAUDE_PROJECT_DIR", ""), cwd)))
    listener = text_at(payload, "session_id") + text_at(payload, "agent_id")
    forgot = text_at(payload, "source") in ("clear", "compact")
    return Event(name, listener, folders, cwd / path if wrote else None, forgot)


def encoded(event: Event, reply: Reply) -> str:
    output: dict[str, object] = {"systemMessage": reply.user} if reply.user else {}
    if reply.model:
        output["hookSpecificOutput"] = {"hookEventName": event.name, "additionalContext": reply.model}
    return json.dumps(output) + "\n" if output else ""
