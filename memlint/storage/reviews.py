"""Each `keep` is a file of its own, which `undo` can remove. Findings depend on these files, so a cache must too."""

import json
import time
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Environment, MemlintError
from memlint.storage.state import read_versioned, state_folder

VERSION = 1


class Kept(NamedTuple):
    day: date
    digest: str  # of the text that was verified


def list_review_files(env: Environment) -> list[Path]:
    """The latest comes last. Earlier releases kept all reviews in the first."""
    folder = state_folder(env)
    return [*folder.glob("reviews.json"), *sorted(folder.glob("reviews/*.json"))]


def read_reviews(env: Environment) -> dict[str, Kept]:
    reviews: dict[str, Kept] = {}
    for path in list_review_files(env):
        data = read_versioned(path, VERSION)
        try:
            reviews |= {key: Kept(date.fromisoformat(one["day"]), one["digest"]) for key, one in data["kept"].items()}
        except (KeyError, TypeError, ValueError, AttributeError):
            raise MemlintError(f"{path}: damaged; delete it to see its kept findings again") from None
    return reviews


def word_reviews(env: Environment, kept: Mapping[str, Kept]) -> tuple[Path, str]:
    """The result is the path and the text of a new file."""
    data = {key: {"day": one.day.isoformat(), "digest": one.digest} for key, one in kept.items()}
    path = state_folder(env).resolve() / "reviews" / f"{time.time_ns()}.json"
    return path, json.dumps({"version": VERSION, "kept": data}, indent=1)
