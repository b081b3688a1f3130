"""Finds and reads `.memlint.yaml`."""

import os
from pathlib import Path
from typing import Any

from memlint.config.yaml_files import known_keys, names, one_of, parse_mapping, read_text, typed
from memlint.model import CONFIDENCES, FAIL_ON, Environment, Limits, MemlintError, Settings, SuppressEntry
from memlint.repo.git import checkout_root

NAME = ".memlint.yaml"
VERSION = 1
KEYS = ("version", "select", "ignore", "min-confidence", "fail-on", "limits", "rule-folders", "rules", "suppress")


def settings_file(folder: Path) -> Path | None:
    """The nearest settings file, from `folder` up to the root of its checkout."""
    root = checkout_root(folder)
    for above in (folder, *folder.parents):
        if os.path.lexists(above / NAME):
            return above / NAME
        if above == root:
            break
    return None


def confined(path: Path, settings: Path) -> Path:
    """A repository's settings must not make memlint read, and quote in an error, a file from elsewhere."""
    real, root = Path(os.path.realpath(path)), checkout_root(settings.parent)
    if root and not real.is_relative_to(root):
        raise MemlintError(f"{settings}: {path} leads outside the repository")
    return real


def read_limits(value: Any, where: str) -> Limits:
    known_keys(typed(value, dict, where), Limits._fields, where)
    for key, limit in value.items():
        if typed(limit, int, f"{where}: `{key}`") < 1:
            raise MemlintError(f"{where}: `{key}` must be at least 1")
    return Limits(**value)


def read_suppression(entry: Any, text: str, where: str) -> SuppressEntry:
    known_keys(typed(entry, dict, f"{where}: each entry"), ("path", "rules", "reason"), where)
    glob = typed(entry.get("path"), str, f"{where}: `path`")
    line = text.count("\n", 0, max(0, text.find(glob, text.find("suppress")))) + 1
    return SuppressEntry(glob, names(entry.get("rules"), f"{where}: `rules`"), line)


def load_settings(env: Environment, folder: Path | None = None) -> Settings:
    """The settings that hold in `folder`, by default the working folder."""
    path = settings_file(folder or env.cwd)
    if path is None:
        return Settings()
    text = read_text(confined(path, path))
    data = parse_mapping(text, path)
    if data.get("version", VERSION) != VERSION:
        raise MemlintError(f"{path}: this memlint reads only settings of `version: {VERSION}`")
    known_keys(data, KEYS, str(path))
    data = {key: value for key, value in data.items() if value is not None}
    at = {key: f"{path}: `{key}`" for key in KEYS}
    default = Settings()
    folders = names(data.get("rule-folders", []), at["rule-folders"])
    rules = typed(data.get("rules", {}), dict, at["rules"])
    suppress = typed(data.get("suppress", []), list, at["suppress"])
    return Settings(
        path=path,
        select=names(data.get("select", []), at["select"]),
        ignore=names(data.get("ignore", []), at["ignore"]),
        min_confidence=one_of(
            data.get("min-confidence", default.min_confidence), CONFIDENCES, "value", at["min-confidence"]
        ),
        fail_on=one_of(data.get("fail-on", default.fail_on), FAIL_ON, "value", at["fail-on"]),
        limits=read_limits(data.get("limits", {}), at["limits"]),
        rule_folders=tuple(confined(path.parent / name, path) for name in folders),
        rules={rule: typed(changes, dict, f"{at['rules']}: `{rule}`") for rule, changes in rules.items()},
        suppress=tuple(read_suppression(entry, text, at["suppress"]) for entry in suppress),
    )
