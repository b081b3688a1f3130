"""What the names of the project's files show: which are new, and how far a numbered series has got."""

import re
from collections.abc import Collection, Iterable

from memlint.model import Arrival, Commit, Series
from memlint.repo.log import Log
from memlint.repo.removals import enclosing

# As in `0012_add_index.sql` or `V12__add_index.sql`; a longer number or one with a month after it is a date.
NUMBERED = re.compile(r"(?:^|/)([^/]+)/[Vv]?(\d{1,5})[_-](?!\d\d-)[^/]+(?:/[^/]+)?$")
SHORTEST_SERIES = 2


def find_new_files(log: Log, names: Collection[str]) -> dict[str, Arrival]:
    """For each name that is the path of a file or folder today, the commit that brought it."""
    firsts: dict[str, list[Commit | None]] = {}
    for path, versions in log.versions.items():
        for name in enclosing(path) if versions[-1].blob else ():
            if name in names:
                firsts.setdefault(name, []).append(versions[0].commit)
    return {
        name: Arrival(min(filter(None, commits), key=lambda commit: commit.day), name)
        for name, commits in firsts.items()
        if all(commits)
    }


def find_series(log: Log, tracked: Iterable[str]) -> tuple[Series, ...]:
    folders: dict[str, dict[int, str]] = {}
    for path in tracked:
        if numbered := NUMBERED.search(path):
            folders.setdefault(path[: numbered.end(1)], {})[int(numbered[2])] = path
    found = []
    for folder, paths in folders.items():
        if len(paths) >= SHORTEST_SERIES:
            path = paths[max(paths)]
            found.append(
                Series(folder, max(paths), path, log.versions[path][0].commit if path in log.versions else None)
            )
    return tuple(found)
