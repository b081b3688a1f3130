"""One file holds what was kept in `memlint review`. Findings depend on it, so a cache must too."""

import json
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from memlint.model import Environment, MemlintError
from memlint.storage.state import make_private, read_versioned, state_folder, write_atomically

VERSION = 1


class Kept(NamedTuple):
    day: date
    digest: str  # of the text that was verified


def reviews_path(env: Environment) -> Path:
    return state_folder(env) / "reviews.json"


def read_reviews(env: Environment) -> dict[str, Kept]:
    path = reviews_path(env)
    if not path.exists():
        return {}
    data = read_versioned(path, VERSION)
    try:
        return {key: Kept(date.fromisoformat(one["day"]), one["digest"]) for key, one in data["kept"].items()}
    except (KeyError, TypeError, ValueError, AttributeError):
        raise MemlintError(f"{path}: damaged; delete it to see every kept finding again") from None


def record_reviews(env: Environment, changed: Mapping[str, Kept | None]) -> None:
    """None takes a review back."""
    known = {**read_reviews(env), **changed}
    data = {key: {"day": one.day.isoformat(), "digest": one.digest} for key, one in known.items() if one}
    make_private(state_folder(env))
    write_atomically(reviews_path(env), json.dumps({"version": VERSION, "kept": data}, indent=1).encode())
