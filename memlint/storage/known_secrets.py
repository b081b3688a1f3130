"""The secrets of each project are remembered, so that one stays a secret when its label is gone.

The file holds the length and a salted hash of each, and none of its letters.
"""

import json
import os
from collections.abc import Collection, Iterable, Mapping
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from memlint.model import Environment, MemlintError
from memlint.storage.state import locked, read_versioned, state_folder, write_atomically

VERSION = 1
SALT_BYTES, HASH_BYTES = 16, 8


class Hashes(NamedTuple):
    salt: bytes
    lengths: dict[str, int]  # of each secret, by its hash

    def hash_of(self, value: str) -> str:
        return blake2b(value.encode(errors="surrogatepass"), digest_size=HASH_BYTES, salt=self.salt).hexdigest()

    def has(self, value: str) -> bool:
        return self.hash_of(value) in self.lengths

    def without(self, values: Iterable[str]) -> "Hashes":
        dropped = set(map(self.hash_of, values))
        return Hashes(self.salt, {key: length for key, length in self.lengths.items() if key not in dropped})


def known_secrets_path(env: Environment) -> Path:
    return state_folder(env) / "secrets" / "known.json"


def read_places(env: Environment) -> tuple[bytes, dict[str, dict[str, int]]]:
    """The file has a salt, and for each project and store the lengths of its secrets by their hashes."""
    path = known_secrets_path(env)
    if not os.path.exists(path):
        return os.urandom(SALT_BYTES), {}
    try:
        data = read_versioned(path, VERSION)
        places = {place: {key: int(size) for key, size in own.items()} for place, own in data["places"].items()}
        return int(data["salt"], 16).to_bytes(SALT_BYTES), places
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        problem = f"{path}: damaged"
    except MemlintError as error:
        problem = str(error)
    raise MemlintError(f"{problem}. If you delete it, a secret whose label is gone is no longer masked")


def read_hashes(env: Environment, places: Collection[str] | None) -> Hashes:
    """These are the secrets of some projects and stores, or with None of all."""
    salt, by_place = read_places(env)
    chosen = (own for place, own in by_place.items() if places is None or place in places)
    return Hashes(salt, {key: length for own in chosen for key, length in own.items()})


def remember_secrets(env: Environment, values: Mapping[str, Collection[str]]) -> None:
    """`values` has the secrets of each project or store."""
    path = known_secrets_path(env)
    with locked(path.parent):
        salt, by_place = read_places(env)
        hash_of, updated = Hashes(salt, {}).hash_of, dict(by_place)
        for place, own in values.items():
            updated[place] = by_place.get(place, {}) | {hash_of(value): len(value) for value in own}
        if updated != by_place:
            data = {"version": VERSION, "salt": salt.hex(), "places": updated}
            write_atomically(path, json.dumps(data, indent=1, sort_keys=True).encode())
