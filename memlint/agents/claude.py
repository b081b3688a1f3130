"""Claude Code's settings say where its memory is. The hook needs no more, so the agent itself is in `known`."""

import os
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from memlint.agents.names import LOCAL_SETTINGS
from memlint.model import Environment, value_at
from memlint.repo.git import checkout_root
from memlint.storage.files import names_in, read_json, read_text, real

MANAGED_FOLDERS = {"darwin": "/Library/Application Support/ClaudeCode", "win32": r"C:\Program Files\ClaudeCode"}
MANAGED = Path(MANAGED_FOLDERS.get(sys.platform, "/etc/claude-code"))
DROP_INS = "managed-settings.d"  # a file with a later name wins
AGENTS_MD_PLUGIN = ("cc-plugin-agents-md@builtin", "agents-md@builtin")
OFF_SWITCH = "CLAUDE_CODE_DISABLE_AUTO_MEMORY"
YES, NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
MAX_NAME = 200
MAX_PATH = 4096


class SettingsFile(NamedTuple):
    level: str  # "managed", "local", "project" or "user"
    path: Path
    values: dict[str, Any]


def config_folder(env: Environment) -> Path:
    return real(env.cwd / (env.variables.get("CLAUDE_CONFIG_DIR") or env.home / ".claude"))


def main_checkout(root: Path) -> Path:
    """A linked worktree belongs to a checkout or a bare repository. Any other root is its own."""
    pointer = read_text(root / ".git").strip()
    if not pointer.startswith("gitdir:") or "\0" in pointer or len(pointer) > MAX_PATH:
        return root
    private = real(root / pointer.removeprefix("gitdir:").strip())
    if private.parent.name != "worktrees" or not os.path.exists(private / "commondir"):
        return root
    common = private.parent.parent
    return common.parent if common.name == ".git" else common


def project_root(folder: Path) -> Path:
    return checkout_root(folder) or folder


def session_folders(folder: Path | None) -> list[Path]:
    """An agent looks for a project's files at its root, and in the folder where the session starts."""
    return list(dict.fromkeys((project_root(folder), folder))) if folder else []


def store_name(project: Path | str) -> str:
    """The client names a folder under `projects/` after the real path of a main checkout."""
    name = re.sub(r"[^A-Za-z0-9]", lambda match: "--" if match[0] > "\uffff" else "-", str(project))
    if len(name) <= MAX_NAME:
        return name
    code, data = 0, str(project).encode("utf-16-le", "surrogatepass")
    for low, high in zip(data[::2], data[1::2], strict=True):
        code = (code * 31 + high * 256 + low) % 2**32
    code, digits = min(code, 2**32 - code), ""
    while code:
        code, digit = divmod(code, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return f"{name[:MAX_NAME]}-{digits or 0}"


def settings_layers(folder: Path | None, env: Environment) -> list[SettingsFile]:
    """A session that starts in a folder has these settings, of which the strongest come first."""
    user = config_folder(env) / "settings.json"
    drop_ins = [name for name in names_in(MANAGED / DROP_INS) if name.endswith(".json") and name[0] != "."]
    managed = (*(MANAGED / DROP_INS / name for name in reversed(drop_ins)), MANAGED / "managed-settings.json")
    files: list[tuple[str, Path, Path | None]] = [("managed", path, None) for path in managed]
    if folder and real(folder / ".claude") != user.parent:
        root = project_root(folder)
        main = main_checkout(root)
        files += [("local", folder / LOCAL_SETTINGS, root), ("local", main / LOCAL_SETTINGS, main)]
        files.append(("project", folder / ".claude/settings.json", root))
    files.append(("user", user, None))
    return [SettingsFile(level, path, read_json(path, fence)) for level, path, fence in dict.fromkeys(files)]


def chosen_folder(value: object, env: Environment) -> Path | None:
    """`autoMemoryDirectory` names a folder, unless the client would refuse the value."""
    if not isinstance(value, str) or len(value) > MAX_PATH or re.search("[\0\ud800-\udfff]", value):
        return None
    path = Path(os.path.normpath(env.home / value[2:] if value.startswith(("~/", f"~{os.sep}")) else value))
    return path if path.is_absolute() and path not in (env.home, *env.home.parents, path.parent) else None


def auto_store(folder: Path, env: Environment) -> tuple[Path, SettingsFile | None]:
    """The real path of a session's auto memory comes with the settings that moved it there, if any did."""
    layer = next((layer for layer in settings_layers(folder, env) if "autoMemoryDirectory" in layer.values), None)
    if layer and (chosen := chosen_folder(layer.values["autoMemoryDirectory"], env)):
        return real(chosen), layer
    fixed = env.variables.get("CLAUDE_CONFIG_DIR") and env.variables.get("CLAUDE_CODE_PROJECT_DIR_NAME")
    name = fixed or store_name(main_checkout(project_root(folder)))
    return real(config_folder(env) / "projects" / name / "memory"), None


def why_memory_is_off(folder: Path | None, env: Environment) -> str:
    """The switch holds for the memory of subagents too. The reason is empty while memory is on."""
    layers = settings_layers(folder, env)
    # The variable wins over the setting, whichever way it is set, and settings may set it too.
    given = (*(value_at(layer.values, "env", OFF_SWITCH) for layer in layers), env.variables.get(OFF_SWITCH))
    switch = str(next((value for value in given if value is not None), "")).strip().lower()
    if switch in (*YES, *NO):
        return f"`{OFF_SWITCH}` is set" if switch in YES else ""
    for layer in layers:
        if isinstance(enabled := layer.values.get("autoMemoryEnabled"), bool):
            return "" if enabled else f"`autoMemoryEnabled` is false in the {layer.level} settings"
    return ""


def instruction_mode(env: Environment) -> object:
    """`instructionFiles` chooses between CLAUDE.md and AGENTS.md. The client takes it from no project's settings."""
    layers = settings_layers(None, env)
    plugins = (value_at(layer.values, "pluginConfigs", name) for layer in layers for name in AGENTS_MD_PLUGIN)
    return next(filter(None, (value_at(plugin, "options", "instructionFiles") for plugin in plugins)), None)


def excluded_globs(folder: Path | None, env: Environment) -> list[str]:
    lists = (layer.values.get("claudeMdExcludes") for layer in settings_layers(folder, env))
    return [glob for globs in lists if isinstance(globs, list) for glob in globs if isinstance(glob, str)]
