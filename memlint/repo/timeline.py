"""What the project's history shows, kept in the cache by commit, so that the next check need not read it again."""

from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from memlint.model import Arrival, Commit, Environment, Mask, NewValue, Pin, Removal, Series
from memlint.repo.commits import Head
from memlint.storage.cache import Cache

if TYPE_CHECKING:
    from memlint.repo.code import Code
    from memlint.repo.log import Log

Pairs = Collection[tuple[str, str]]


class Record(msgspec.Struct):
    head: str = ""
    commits: tuple[Commit, ...] = ()
    pins: dict[str, tuple[Pin, ...]] = {}
    dropped: dict[str, Removal] = {}
    series: tuple[Series, ...] = ()
    new_files: dict[str, Arrival | None] = {}
    # These hold for later commits too, until one of them adds, removes or sets the name.
    in_code: dict[str, bool] = {}
    removals: dict[str, Removal | None] = {}
    arrivals: dict[str, dict[str, Arrival | None]] = {}
    new_values: dict[str, dict[str, NewValue | None]] = {}


class Timeline:
    """Most runs find every answer in the record, so what reads the history is imported only when it is needed."""

    def __init__(self, root: Path, head: Head, mask: Mask, env: Environment, cache: Cache, deep: bool) -> None:
        self.root, self.mask, self.env, self.cache, self.deep = root, mask, env, cache, deep
        self.cache_name = ("timeline", str(root), str(deep))
        self.head, self.is_lasting = head.hash, bool(head.hash) and not head.cut_off
        self.key = f"{mask.key} {head.fetched}"
        kept = cache.read(self.cache_name, self.key) if self.is_lasting else None
        self.record = msgspec.convert(kept, Record) if kept else Record()
        self.has_news = False

    @cached_property
    def log(self) -> "Log":
        from memlint.repo.log import Log, read_log

        return read_log(self.root, self.env, self.mask, self.deep) if self.head else Log((), {}, ())

    def open_code(self, names: Collection[str]) -> "Code":
        from memlint.repo.code import Code

        return Code(self.root, self.env, self.cache, lambda: self.log, names, self.deep)

    def catch_up(self, list_files: Callable[[], list[str]]) -> None:
        """Bring the record from the commit that it was made at to HEAD."""
        record = self.record
        if record.head == self.head:
            return
        from memlint.repo.manifests import read_manifests
        from memlint.repo.tree import find_series

        by_name = (record.in_code, record.removals, record.arrivals, record.new_values)
        code = self.open_code({name for answers in by_name for name in answers})
        for name in code.find_changed_names(record.head, record.new_values):
            for answers in by_name:
                answers.pop(name, None)
        tracked = list_files()
        record.head, record.commits, record.new_files = self.head, self.log.commits, {}
        record.pins, record.dropped = read_manifests(self.root, self.env, self.log, tracked)
        record.series = find_series(self.log, tracked)
        self.has_news = True

    def look_up(self, names: Collection[str], symbols: Collection[str], sought: Pairs, settings: Pairs) -> None:
        """Record whether the code has each name, when a symbol left, a sought name came or a setting changed."""
        record = self.record
        new_settings = {(name, value) for name, value in settings if value not in record.new_values.get(name, ())}
        new_names = set(names) - record.in_code.keys()
        new_symbols = set(symbols) - record.removals.keys()
        new_sought = {(name, stem) for name, stem in sought if stem not in record.arrivals.get(name, ())}
        if paths := {name for name, _ in sought if "/" in name or "." in name} - record.new_files.keys():
            from memlint.repo.tree import find_new_files

            record.new_files |= dict.fromkeys(paths) | find_new_files(self.log, paths)
            self.has_news = True
        asked = {*new_names, *new_symbols, *(name for name, _ in new_sought | new_settings)}
        if not asked or not self.head:
            return
        code = self.open_code(asked)
        record.in_code |= {name: code.may_have(name) for name in new_names}
        record.removals |= dict.fromkeys(new_symbols) | code.find_removals(new_symbols)
        arrivals = code.find_arrivals(new_sought)
        for name, stem in new_sought:
            record.arrivals.setdefault(name, {})[stem] = arrivals.get((name, stem))
        # A note may show a value to be a secret that does not look like one.
        new_values = {
            key: new for key, new in code.find_new_values(new_settings).items() if self.mask(new.value) == new.value
        }
        for name, value in new_settings:
            record.new_values.setdefault(name, {})[value] = new_values.get((name, value))
        self.has_news = True

    def find_arrival(self, name: str, stem: str) -> Arrival | None:
        new_file = None if stem else self.record.new_files.get(name)
        return new_file or self.record.arrivals.get(name, {}).get(stem)

    def save(self) -> None:
        """A record without commits is that of a git that failed."""
        if self.has_news and self.is_lasting and self.record.commits:
            self.cache.write(self.cache_name, msgspec.to_builtins(self.record), self.key)
