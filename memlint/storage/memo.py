"""Pieces of work that an earlier run has done, each under a key that names all that it depends on."""

import json
from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import Any, TypeVar

Work = TypeVar("Work")


def digest(parts: Iterable[str]) -> str:
    summary = blake2b(digest_size=16)
    for part in parts:
        summary.update(b"%d:" % len(part) + part.encode(errors="surrogatepass"))
    return summary.hexdigest()


def unchanged(value: Any) -> Any:
    return value


class Memo:
    """Each piece stays a JSON text until it is asked for. A memo made of None keeps nothing."""

    def __init__(self, earlier: dict[str, str] | None = None) -> None:
        self.earlier = earlier
        self.used: dict[str, str] = {}

    def get(
        self,
        key: Callable[[], str],
        work: Callable[[], Work],
        pack: Callable[[Work], Any] = unchanged,
        unpack: Callable[[Any], Work] = unchanged,
    ) -> Work:
        if self.earlier is None:
            return work()
        name = key()
        if text := self.used.get(name) or self.earlier.get(name):
            self.used[name] = text
            return unpack(json.loads(text))
        result = work()
        self.used[name] = json.dumps(pack(result), separators=(",", ":"), check_circular=False, ensure_ascii=False)
        return result
