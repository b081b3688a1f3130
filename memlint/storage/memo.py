"""A memo keeps what has been worked out from the texts of some files, for the next run."""

import marshal
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from memlint.cores import map_on_cores

Item = TypeVar("Item")
Result = TypeVar("Result")
Tables = dict[str, dict[str, bytes]]  # The results are by the name of the work, and then by key.


class Memo:
    """A key must name all that its result depends on, and a result must be made of Python's built-in types."""

    def __init__(self, earlier: Tables | None = None) -> None:
        self.known: Tables = defaultdict(dict, earlier or {})
        self.in_use: set[str] = set()
        self.has_news = False

    def prepare(
        self, name: str, keys: Sequence[str], items: Iterable[Item], work: Callable[[Item], object], fewest_a_core: int
    ) -> None:
        """The work for the items that are new is shared out among the cores."""
        self.in_use.update(keys)
        new = {key: item for key, item in zip(keys, items, strict=True) if key not in self.known[name]}
        if new:
            results = map_on_cores(lambda item: marshal.dumps(work(item)), list(new.values()), fewest_a_core)  # type: ignore[arg-type]
            self.known[name].update(zip(new, results, strict=True))
            self.has_news = True

    def get_each(
        self, name: str, keys: Sequence[str], items: Iterable[Item], work: Callable[[Item], Result], fewest_a_core: int
    ) -> list[Result]:
        self.prepare(name, keys, items, work, fewest_a_core)
        return [marshal.loads(self.known[name][key]) for key in keys]

    def get(self, name: str, key: str, work: Callable[[], Result]) -> Result:
        return self.get_each(name, [key], [None], lambda _: work(), 1)[0]

    def take_news(self) -> Tables | None:
        """If the cache is out of date, this gives just what is in use, so that nothing of a deleted note stays."""
        kept = {name: {key: table[key] for key in table.keys() & self.in_use} for name, table in self.known.items()}
        has_changed = self.has_news or any(len(kept[name]) < len(table) for name, table in self.known.items())
        self.known, self.has_news = defaultdict(dict, kept), False
        return kept if has_changed else None
