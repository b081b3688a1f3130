"""Pieces of work that an earlier run has done, each under a key that names all that it depends on."""

import marshal
from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import Any, TypeVar

from memlint.cores import map_on_cores

Work = TypeVar("Work")
FEWEST_TEXTS_A_CORE = 12


def digest(parts: Iterable[str]) -> str:
    summary = blake2b(digest_size=16)
    for part in parts:
        summary.update(b"%d:" % len(part) + part.encode(errors="surrogatepass"))
    return summary.hexdigest()


def unchanged(value: Any) -> Any:
    return value


class Memo:
    """Each piece stays in bytes until it is asked for. A memo made of None keeps nothing.

    `pack` turns a result into Python's built-in types, and `unpack` turns that back.
    """

    def __init__(self, earlier: dict[str, bytes] | None = None) -> None:
        self.earlier = earlier
        self.used: dict[str, bytes] = {}

    def find(self, name: str) -> bytes | None:
        return self.used.get(name) or (self.earlier or {}).get(name)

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
        if piece := self.find(name):
            self.used[name] = piece
            return unpack(marshal.loads(piece))
        result = work()
        self.used[name] = marshal.dumps(pack(result))
        return result

    def get_for_each(
        self,
        texts: Iterable[str],
        label: str,
        work: Callable[[str], Work],
        pack: Callable[[Work], Any],
        unpack: Callable[[Any], Work],
    ) -> dict[str, Work]:
        """The result for each text. Those that are new are shared out among the cores."""
        names = {text: digest((label, text)) for text in texts}
        new = [text for text, name in names.items() if not self.find(name)]
        pieces = map_on_cores(lambda text: marshal.dumps(pack(work(text))), new, FEWEST_TEXTS_A_CORE)
        self.used.update(zip(map(names.__getitem__, new), pieces, strict=True))
        self.used.update((name, piece) for name in names.values() if (piece := self.find(name)))
        return {text: unpack(marshal.loads(self.used[name])) for text, name in names.items()}
