"""Pieces of work that an earlier run has done, each under a key that names all that it depends on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import Any, TypeVar

from memlint.cores import map_on_cores

Item = TypeVar("Item")
Result = TypeVar("Result")
Tables = dict[str, dict[str, Any]]  # by the name of the work, then by key


def digest(parts: Iterable[str]) -> str:
    summary = blake2b(digest_size=16)
    for part in parts:
        summary.update(b"%d:" % len(part) + part.encode(errors="surrogatepass"))
    return summary.hexdigest()


class Memo:
    """A result must be made of Python's built-in types, and whoever gets it must not change it."""

    def __init__(self, earlier: Tables | None = None) -> None:
        self.known: Tables = defaultdict(dict, earlier or {})
        self.used: Tables = defaultdict(dict)
        self.has_news = False

    def has_changed(self) -> bool:
        """Whether something is new, or was not asked for again."""
        return self.has_news or sum(map(len, self.used.values())) < sum(map(len, self.known.values()))

    def get(self, name: str, key: str, work: Callable[[], Result]) -> Result:
        known = self.known[name]
        if key not in known:
            known[key] = work()
            self.has_news = True
        result: Result = known[key]
        self.used[name][key] = result
        return result

    def get_each(
        self,
        name: str,
        keys: Sequence[str],
        items: Iterable[Item],
        work: Callable[[Item], Result],
        fewest_a_core: int | None = None,
    ) -> list[Result]:
        """The result for each item. With `fewest_a_core`, the new ones are shared out among the cores."""
        known = self.known[name]
        new = {key: item for key, item in zip(keys, items, strict=True) if key not in known}
        if new:
            results = map_on_cores(work, list(new.values()), fewest_a_core or len(new))
            known.update(zip(new, results, strict=True))
            self.has_news = True
        results = list(map(known.__getitem__, keys))
        self.used[name].update(zip(keys, results, strict=True))
        return results
