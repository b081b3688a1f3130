"""The hook is added to Claude Code's settings, or taken out of them, and every other setting keeps its value."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from memlint.agents.claude import config_folder, project_root
from memlint.agents.names import LOCAL_SETTINGS
from memlint.fixes.edits import with_line_ends_of
from memlint.integrations.install.plan import Setup, read_file
from memlint.model import Environment, MemlintError, value_at

EVENTS = ("PostToolUse", "SessionStart")
TIMEOUT = 20
# Shared settings also reach people without memlint. This line ends well for them, in a POSIX shell and in PowerShell.
PORTABLE = "memlint hook; exit 0"
# This matches the line of every release, so that installing again replaces it.
OURS = r"(?:command -v memlint >/dev/null && |(?:'.*'|\S+) -P -m |\S*/)?memlint hook(?: \|\| true|; exit 0)?"


def list_groups(event: str, command: dict[str, Any]) -> list[dict[str, Any]]:
    """An event's list gets these groups. The plugin's hooks.json holds the same."""
    handler = {"type": "command", **command, "timeout": TIMEOUT}
    if event == "SessionStart":
        return [{"hooks": [handler]}]
    return [
        {"matcher": "Write|Edit|MultiEdit|Bash|PowerShell", "hooks": [handler]},
        {"matcher": "Read", "hooks": [handler | {"if": "Read(//**/*.md)"}]},  # to read code then costs nothing
    ]


def settings_in(text: str, path: Path) -> dict[str, Any]:
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise MemlintError(f"{path}: not valid JSON, so it was left alone: {error}") from None
    hooks = data.get("hooks", {}) if isinstance(data, dict) else None
    if not isinstance(hooks, dict) or not all(isinstance(hooks.get(event, []), list) for event in EVENTS):
        raise MemlintError(f"{path}: expected an object whose `hooks` maps each event to a list, so it was left alone")
    settings: dict[str, Any] = data
    return settings


def is_our_handler(handler: object) -> bool:
    command, args = value_at(handler, "command"), value_at(handler, "args")
    line = shlex.join(map(str, (command, *args))) if isinstance(args, list) else str(command)
    return bool(re.fullmatch(OURS, line))


def without_our_handlers(groups: list[Any]) -> Iterator[Any]:
    """A group that held nothing but memlint's handler goes with it."""
    for group in groups:
        handlers = value_at(group, "hooks")
        if not isinstance(handlers, list) or not any(map(is_our_handler, handlers)):
            yield group
        elif others := [handler for handler in handlers if not is_our_handler(handler)]:
            yield group | {"hooks": others}


def list_ours(hooks: dict[str, Any]) -> str:
    """Only memlint's own groups are shown, since the user's settings and other hooks may hold credentials."""
    groups = ((event, group) for event in EVENTS for group in hooks.get(event, []))
    return "".join(
        f"{event}: {json.dumps(group)}\n" for event, group in groups if not any(without_our_handlers([group]))
    )


def with_command(hooks: dict[str, Any], command: dict[str, Any] | None) -> dict[str, Any]:
    """The hooks run this command in place of any older one. Without a command they no longer run memlint."""
    changed = dict(hooks)
    for event in EVENTS:
        groups = [*without_our_handlers(hooks.get(event, [])), *(list_groups(event, command) if command else ())]
        if groups:
            changed[event] = groups
        elif hooks.get(event):
            del changed[event]
    return changed


def written_like(text: str, value: object) -> str:
    """The JSON gets the indentation and the line ends of a text."""
    margin = re.search(r"\n([ \t]+)", text)
    written = json.dumps(value, indent=margin[1] if margin else 2, ensure_ascii=False)
    # Half of a surrogate pair cannot be saved as UTF-8, so it stays an escape.
    return with_line_ends_of(text, written.encode(errors="backslashreplace").decode() + "\n")


def plan(scope: str, launcher: Sequence[str], env: Environment, remove: bool) -> Setup:
    root = None if scope == "user" else project_root(env.cwd)
    name = LOCAL_SETTINGS if scope == "local" else ".claude/settings.json"
    path = root / name if root else config_folder(env) / "settings.json"
    file = read_file(path, root)
    text = (file.old or "").strip() or "{}"
    settings = settings_in(text, path)
    # With `args`, the client starts the program itself, so the path needs no quoting for any shell.
    command = {"command": PORTABLE} if scope == "project" else {"command": launcher[0], "args": [*launcher[1:], "hook"]}
    old = settings.get("hooks", {})
    new = with_command(old, None if remove else command)
    if new == old:
        return Setup()
    settings["hooks"] = new
    if not new:
        del settings["hooks"]
    change = file._replace(new=written_like(text, settings), shown=(list_ours(old), list_ours(new)))
    notes = () if remove else ("The hook runs from the next Claude Code session on; `/hooks` there lists it.",)
    return Setup((change,), notes=notes)
