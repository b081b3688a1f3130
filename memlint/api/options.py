"""Every function of the API takes these options, which give its environment and its settings."""

import os
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TypedDict

from memlint.config.yaml_files import names, one_of
from memlint.model import CONFIDENCES, FAIL_ON, Environment, MemlintError, Settings

StrPath = str | os.PathLike[str]
Paths = StrPath | Sequence[StrPath]


class Options(TypedDict, total=False):
    """What is left out, or None, comes from `.memlint.yaml` or has the default of the flag of that name."""

    cwd: StrPath | None
    today: date | None
    select: Sequence[str] | None
    ignore: Sequence[str] | None
    min_confidence: str | None
    fail_on: str | None
    deep: bool
    cache: bool
    notify: Callable[[str], None]  # gets each line that the command would print to standard error


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]


def notifier(options: Options) -> Callable[[str], None]:
    return options.get("notify", lambda message: None)


def environment(options: Options) -> Environment:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    cwd = Path(options.get("cwd") or ".").resolve()
    if not cwd.is_dir():
        raise MemlintError(f"{cwd}: no such folder")
    return Environment(cwd, Path.home(), dict(os.environ), options.get("today") or date.today())


def rule_names(given: Sequence[str] | None) -> tuple[str, ...]:
    return names(given if isinstance(given, str) else list(given or ()), "select and ignore")


def with_options(settings: Settings, options: Options) -> Settings:
    """The options win over the settings. `select` starts the selection anew, as in ruff."""
    select, ignore = rule_names(options.get("select")), rule_names(options.get("ignore"))
    min_confidence = options.get("min_confidence") or settings.min_confidence
    return settings._replace(
        select=select or settings.select,
        ignore=ignore if select else settings.ignore + ignore,
        min_confidence=one_of(min_confidence, CONFIDENCES, "value", "min_confidence"),
        fail_on=one_of(options.get("fail_on") or settings.fail_on, FAIL_ON, "value", "fail_on"),
        deep=options.get("deep", False),
        cache=options.get("cache", True),
    )
