"""Every function of the API starts from the working folder's project, with its settings and its stores."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from memlint.api.options import Options, Paths, as_paths, environment, notifier, with_options
from memlint.config.settings import load_settings
from memlint.model import Environment, Settings, Store
from memlint.stores.discover import find_stores
from memlint.stores.selection import nothing_to_check, with_memory


class Project(NamedTuple):
    env: Environment
    settings: Settings
    notify: Callable[[str], None]

    def stores(self, paths: Paths = ()) -> Sequence[Store]:
        """The stores are those in `paths`, or else the project's own. Some may be empty."""
        return find_stores(as_paths(paths), self.env, self.settings.limits)

    def stores_for_writing(self, paths: Paths = (), dry_run: bool = False) -> Sequence[Store]:
        """The stores are as they are once any change that was interrupted has been taken back."""
        from memlint.fixes.writer import recover  # a check that writes nothing does without the journal

        stores = self.stores(paths)
        records = [] if dry_run else recover(self.env, stores)
        for record in records:
            self.notify(f"change {record.number} ({record.title}) was interrupted, and has been taken back")
        return self.stores(paths) if records else stores


def open_project(options: Options, shared: bool = False) -> Project:
    """What a team shares depends on neither one person's own settings nor their reviews."""
    env = environment(options)
    settings = with_options(load_settings(env, personal=not shared), options)
    return Project(env, settings._replace(reviews=not shared), notifier(options))


def require_memory(found: Sequence[Store], allow_empty: bool = False) -> Sequence[Store]:
    """The result has the stores that hold anything."""
    stores = with_memory(found)
    if not stores and not allow_empty:
        raise nothing_to_check(found)
    return stores
