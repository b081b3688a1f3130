"""Verdicts are kept in these files. A cached report depends on them, so this imports next to nothing."""

from collections.abc import Iterable
from pathlib import Path

from memlint.model import Environment, Store
from memlint.repo.git import checkout_root
from memlint.storage.state import digest, state_folder

COMMITTED = ".memlint-verdicts.json"


def root_of(store: Store) -> Path:
    folder = store.project or store.path
    return checkout_root(folder) or folder


def verdicts_folder(env: Environment) -> Path:
    return state_folder(env) / "verdicts"


def state_path(store: Store, env: Environment) -> Path:
    return verdicts_folder(env) / f"{digest([str(store.path)])}.json"


def committed_path(store: Store) -> Path:
    return root_of(store) / COMMITTED


def verdict_files(stores: Iterable[Store], env: Environment) -> list[Path]:
    """The files are listed whether or not they exist."""
    return [path for store in stores for path in (state_path(store, env), committed_path(store))]
