"""The settings are the user's own, with the project's `.memlint.yaml` over them."""

import os
from pathlib import Path
from typing import Any

from memlint.config.yaml_files import known_keys, names, one_of, parse_mapping, read_text, typed
from memlint.model import CONFIDENCES, FAIL_ON, Environment, Limits, MemlintError, Settings, SuppressEntry
from memlint.repo.git import checkout_root
from memlint.storage.state import xdg_folder

NAME = ".memlint.yaml"
USER_SETTINGS = "settings.yaml"
VERSION = 1
KEYS = ("version", "select", "ignore", "min-confidence", "fail-on", "limits", "rule-folders", "rules", "suppress")


def is_there(path: Path) -> bool:
    """Settings under YAML's other ending are an error, since their author would take them to be in force."""
    if os.path.lexists(path):
        return True
    if os.path.lexists(misnamed := path.with_suffix(".yml")):
        raise MemlintError(f"{misnamed}: settings are read only from {path.name}; rename it")
    return False


def confined(path: Path, folder: Path) -> Path:
    """A repository's settings must not make memlint read, and quote in an error, a file from elsewhere."""
    real, root = Path(os.path.realpath(path)), checkout_root(folder)
    if root and not real.is_relative_to(root):
        raise MemlintError(f"{path} leads outside the repository")
    return real


def read_limits(base: Limits, value: Any, where: str) -> Limits:
    known_keys(typed(value, dict, where), Limits._fields, where)
    for key, limit in value.items():
        if typed(limit, int, f"{where}: `{key}`") < 1:
            raise MemlintError(f"{where}: `{key}` must be at least 1")
    return base._replace(**value)


def read_suppression(entry: Any, text: str, path: Path, where: str) -> SuppressEntry:
    known_keys(typed(entry, dict, f"{where}: each entry"), ("path", "rules", "reason"), where)
    glob = typed(entry.get("path"), str, f"{where}: `path`")
    line = text.count("\n", 0, max(0, text.find(glob, text.find("suppress")))) + 1
    return SuppressEntry(glob, names(entry.get("rules"), f"{where}: `rules`"), line, path)


def settings_over(base: Settings, path: Path, text: str) -> Settings:
    """What a file says is laid over `base`. Its lists add to those of `base`, but for `select`."""
    data = parse_mapping(text, path)
    if data.get("version", VERSION) != VERSION:
        raise MemlintError(f"{path}: this memlint reads only settings of `version: {VERSION}`")
    known_keys(data, KEYS, str(path))
    data = {key: value for key, value in data.items() if value is not None}
    at = {key: f"{path}: `{key}`" for key in KEYS}
    rules = dict(base.rules)
    for rule, changes in typed(data.get("rules", {}), dict, at["rules"]).items():
        rules[rule] = {**rules.get(rule, {}), **typed(changes, dict, f"{at['rules']}: `{rule}`")}
    folders = [path.parent / name for name in names(data.get("rule-folders", []), at["rule-folders"])]
    entries = typed(data.get("suppress", []), list, at["suppress"])
    min_confidence = data.get("min-confidence", base.min_confidence)
    return Settings(
        path=path,
        select=names(data.get("select", []), at["select"]) or base.select,
        ignore=base.ignore + names(data.get("ignore", []), at["ignore"]),
        min_confidence=one_of(min_confidence, CONFIDENCES, "value", at["min-confidence"]),
        fail_on=one_of(data.get("fail-on", base.fail_on), FAIL_ON, "value", at["fail-on"]),
        limits=read_limits(base.limits, data.get("limits", {}), at["limits"]),
        rule_folders=(*base.rule_folders, *(confined(folder, path.parent) for folder in folders)),
        rules=rules,
        suppress=(*base.suppress, *(read_suppression(entry, text, path, at["suppress"]) for entry in entries)),
    )


def user_settings(env: Environment) -> Settings:
    path = xdg_folder(env, "XDG_CONFIG_HOME", ".config") / USER_SETTINGS
    return settings_over(Settings(), path, read_text(path)) if is_there(path) else Settings()


def load_settings(env: Environment, folder: Path | None = None, personal: bool = True) -> Settings:
    """The nearest file up to the root of the checkout holds. What a team shares is made without `personal`."""
    base, folder = user_settings(env) if personal else Settings(), folder or env.cwd
    for above in (folder, *folder.parents):
        if is_there(path := above / NAME):
            return settings_over(base, path, read_text(confined(path, above)))
        if above == checkout_root(folder):
            break
    return base
