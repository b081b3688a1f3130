"""The hook is added to Claude Code's settings, or taken out of them, and the rest stays as it is."""

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memlint.agents.claude import config_folder, project_root
from memlint.agents.names import LOCAL_SETTINGS
from memlint.integrations.install.json_text import add_member, remove_member
from memlint.integrations.install.plan import Setup, read_file
from memlint.model import Environment, MemlintError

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


def line_of(handler: dict[str, Any]) -> str:
    command, args = handler.get("command"), handler.get("args")
    return shlex.join(map(str, (command, *args))) if isinstance(args, list) else str(command)


def our_handlers(settings: dict[str, Any], event: str) -> list[tuple[int, int, str]]:
    """Each of memlint's handlers is given by its group, its position there and its command line."""
    return [
        (number, position, line_of(handler))
        for number, group in enumerate(settings.get("hooks", {}).get(event, []))
        if isinstance(group, dict) and isinstance(group.get("hooks"), list)
        for position, handler in enumerate(group["hooks"])
        if isinstance(handler, dict) and re.fullmatch(OURS, line_of(handler))
    ]


def take_out(text: str, path: Path, event: str) -> str:
    while found := our_handlers(settings := settings_in(text, path), event):
        number, position, _ = found[0]
        hooks = settings["hooks"]
        route: list[str | int] = ["hooks", event, number, "hooks", position]
        # What held nothing but the handler goes with it.
        for holder, depth in ((hooks[event][number]["hooks"], 3), (hooks[event], 2), (hooks, 1)):
            if len(holder) > 1:
                break
            route = route[:depth]
        text = remove_member(text, route)
    return text


def with_handlers(text: str, path: Path, event: str, command: dict[str, Any]) -> str:
    groups = list_groups(event, command)
    if [line for _, _, line in our_handlers(settings_in(text, path), event)] == [line_of(command)] * len(groups):
        return text
    text = take_out(text, path, event)
    hooks = settings_in(text, path).get("hooks")
    if hooks is None:
        return add_member(text, [], "hooks", {event: groups})
    if event not in hooks:
        return add_member(text, ["hooks"], event, groups)
    for group in reversed(groups):
        text = add_member(text, ["hooks", event], None, group)
    return text


def plan(scope: str, launcher: Sequence[str], env: Environment, remove: bool) -> Setup:
    root = None if scope == "user" else project_root(env.cwd)
    name = LOCAL_SETTINGS if scope == "local" else ".claude/settings.json"
    path = root / name if root else config_folder(env) / "settings.json"
    change = read_file(path, root, private=True)
    text = start = change.old if change.old and change.old.strip() else "{}\n"
    # With `args`, the client starts the program itself, so the path needs no quoting for any shell.
    command = {"command": PORTABLE} if scope == "project" else {"command": launcher[0], "args": [*launcher[1:], "hook"]}
    for event in EVENTS:
        text = take_out(text, path, event) if remove else with_handlers(text, path, event, command)
    notes = () if remove else ("The hook runs from the next Claude Code session on; `/hooks` there lists it.",)
    return Setup((change if text == start else change._replace(new=text),), notes=notes)
