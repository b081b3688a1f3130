"""An installation is planned, and shown to the user, before anything is changed."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from memlint.language.masking import masked
from memlint.model import MemlintError
from memlint.report.diff import diff_lines
from memlint.storage.files import Entry, allowed, read_source, real

SIGNATURE = "Written by `memlint install"
TEMPLATES = Path(__file__).parent / "templates"


class SetupFile(NamedTuple):
    path: Path | None  # real; None stands for the user's crontab
    old: str | None  # None: there is no such file
    new: str | None
    shown: tuple[str, str] | None = None  # memlint's own part, old and new, of a file that may hold credentials


class Setup(NamedTuple):
    changes: tuple[SetupFile, ...] = ()
    before: tuple[tuple[str, ...], ...] = ()  # commands that stop an old job; there may be none, so they may fail
    after: tuple[tuple[str, ...], ...] = ()  # commands that start the new job
    notes: tuple[str, ...] = ()


def join_plans(*plans: Setup) -> Setup:
    return Setup(*(sum(parts, ()) for parts in zip(*plans, strict=True)))


def text_of(path: Path) -> str | None:
    if not os.path.lexists(path):
        return None
    source = read_source(Entry(path.name, str(path)), "note")
    if source.problem:
        raise MemlintError(f"{path}: {source.detail}")
    return source.text


def read_file(path: Path, fence: Path | None = None) -> SetupFile:
    """A link to the file stays a link, but a repository's link may not lead out of it."""
    target = real(path)
    if not allowed(target, fence):
        raise MemlintError(f"{path} is a symbolic link that leads out of the project")
    text = text_of(target)
    return SetupFile(target, text, text)


def is_ours(text: str | None) -> bool:
    return SIGNATURE in (text or "")


def template(name: str, **values: str) -> str:
    text = (TEMPLATES / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key}@", value)
    return text


def in_style(addition: str, text: str) -> str:
    """An addition gets the line ends of the text that it goes into."""
    return addition.replace("\n", "\r\n") if "\r\n" in text else addition


def read_yaml(text: str) -> Any:
    """The last document is read with its values as text, since GitLab has tags of its own. Broken YAML gives None."""
    try:
        return [{}, *yaml.load_all(text, yaml.BaseLoader)][-1] or {}
    except (yaml.YAMLError, RecursionError):
        return None


def show_change(change: SetupFile, name: str) -> Iterator[str]:
    old, new = change.shown or (change.old, change.new)
    return diff_lines(old and masked(old), new and masked(new), name)
