"""The hook's entries in Claude Code's settings."""

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memlint.agents.claude import config_folder, project_root
from memlint.agents.names import LOCAL_SETTINGS
from memlint.integrations.install.json_text import added, removed
from memlint.integrations.install.plan import Plan, opened
from memlint.model import Environment, MemlintError

MATCHERS = {"PostToolUse": "Write|Edit|MultiEdit", "SessionStart": ""}
TIMEOUT = 20
# For settings that are shared with people who may not have memlint.
PORTABLE = "command -v memlint >/dev/null && memlint hook || true"
OURS = rf"{re.escape(PORTABLE)}|(?:'.*'|\S+) -P -m memlint hook \|\| true|(?:\S*/)?memlint hook"


def settings_in(text: str, path: Path) -> dict[str, Any]:
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise MemlintError(f"{path}: not valid JSON, so it was left alone: {error}") from None
    hooks = data.get("hooks", {}) if isinstance(data, dict) else None
    if not isinstance(hooks, dict) or not all(isinstance(hooks.get(event, []), list) for event in MATCHERS):
        raise MemlintError(f"{path}: expected an object whose `hooks` maps each event to a list, so it was left alone")
    settings: dict[str, Any] = data
    return settings


def our_handlers(settings: dict[str, Any], event: str) -> list[tuple[int, int, str]]:
    """The group, position and command of each."""
    return [
        (number, position, handler["command"])
        for number, group in enumerate(settings.get("hooks", {}).get(event, []))
        if isinstance(group, dict) and isinstance(group.get("hooks"), list)
        for position, handler in enumerate(group["hooks"])
        if isinstance(handler, dict) and re.fullmatch(OURS, str(handler.get("command")))
    ]


def without(text: str, path: Path, event: str) -> str:
    while found := our_handlers(settings := settings_in(text, path), event):
        number, position, _ = found[0]
        hooks = settings["hooks"]
        route: list[str | int] = ["hooks", event, number, "hooks", position]
        # What held nothing but the handler goes with it.
        for holder, depth in ((hooks[event][number]["hooks"], 3), (hooks[event], 2), (hooks, 1)):
            if len(holder) > 1:
                break
            route = route[:depth]
        text = removed(text, route)
    return text


def with_handler(text: str, path: Path, event: str, command: str) -> str:
    if [handler[2] for handler in our_handlers(settings_in(text, path), event)] == [command]:
        return text
    text = without(text, path, event)
    group: dict[str, Any] = {"matcher": MATCHERS[event]} if MATCHERS[event] else {}
    group["hooks"] = [{"type": "command", "command": command, "timeout": TIMEOUT}]
    hooks = settings_in(text, path).get("hooks")
    if hooks is None:
        return added(text, [], "hooks", {event: [group]})
    return added(text, ["hooks", event], None, group) if event in hooks else added(text, ["hooks"], event, [group])


def plan(scope: str, launcher: Sequence[str], env: Environment, remove: bool) -> Plan:
    root = None if scope == "user" else project_root(env.cwd)
    name = LOCAL_SETTINGS if scope == "local" else ".claude/settings.json"
    path = root / name if root else config_folder(env) / "settings.json"
    change = opened(path, root, private=True)
    text = start = change.old if change.old and change.old.strip() else "{}\n"
    command = PORTABLE if scope == "project" else f"{shlex.join(launcher)} hook || true"
    for event in MATCHERS:
        text = without(text, path, event) if remove else with_handler(text, path, event, command)
    notes = () if remove else ("The hook runs from the next Claude Code session on; `/hooks` there lists it.",)
    return Plan((change if text == start else change._replace(new=text),), notes=notes)
