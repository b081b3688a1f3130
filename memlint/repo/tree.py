"""What the names of the project's files show: which are new, and how far a numbered series has got."""

import re
from collections.abc import Iterable

from memlint.model import Arrival, Series
from memlint.repo.log import Log

# As in `0012_add_index.sql` or `V12__add_index.sql`; a longer number or one with a month after it is a date.
NUMBERED = re.compile(r"(?:^|/)([^/]+)/[Vv]?(\d{1,5})[_-](?!\d\d-)[^/]+(?:/[^/]+)?$")
SHORTEST_SERIES = 2


def find_new_file(log: Log, name: str) -> Arrival | None:
    """If a file or folder has this path today, the commit that brought it."""
    if "/" not in name and "." not in name:
        return None
    below = (versions for path, versions in log.versions.items() if path == name or path.startswith(f"{name}/"))
    firsts = [versions[0].commit for versions in below if versions[-1].blob]
    if not firsts or not all(firsts):
        return None
    return Arrival(min(filter(None, firsts), key=lambda commit: commit.day), name)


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
