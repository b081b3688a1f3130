"""Explains why a file that the memory links to is not in its store, where the reason is not that it was lost."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from memlint.agents.claude import main_checkout
from memlint.model import Environment, Store
from memlint.repo.git import git
from memlint.storage.files import inside

# Looser than the parser, since the files are not parsed yet and a name too many does no harm.
LINK_TARGET = re.compile(r"\]\(<?([^\n()<>#]{1,200}\.md)")
BARE_NAME = re.compile(r"(?<![\w./-])[\w./-]{1,200}\.md")
MOST_NAMES = 2_000


def linked_names(store: Store) -> Iterator[str]:
    if store.index:
        yield from BARE_NAME.findall(store.index.text)
    for source in filter(None, (store.index, *store.notes)):
        for target in LINK_TARGET.findall(source.text):
            yield posixpath.join(posixpath.dirname(source.name), unquote(target).replace("\\", "/"))


def missing_names(store: Store) -> list[str]:
    """Those that would be in one of the store's own folders."""
    names = sorted({posixpath.normpath(name) for name in linked_names(store) if "\0" not in name} - store.entries)
    return [name for name in names if "/" not in name or posixpath.dirname(name) in store.entries][:MOST_NAMES]


def untracked_in_main_checkout(store: Store, root: Path, names: list[str], env: Environment) -> set[str]:
    """A worktree gets none of the notes that git does not track, but they are not gone."""
    main = main_checkout(root)
    twin = main / store.path.relative_to(root)
    present = {name for name in names if main != root and os.path.lexists(twin / name)}
    # Where git gives no answer, each of them counts as untracked, so that no fix drops its line.
    tracked = git(twin, env, "ls-files", "-z") if present else None
    return present.difference((tracked or "").split("\0"))


def ignored_by_git(store: Store, names: list[str], env: Environment) -> list[str]:
    # `./` keeps a name that starts with a colon from being read as a pattern.
    asked = "".join(f"./{name}\0" for name in names)
    listed = git(store.path, env, "check-ignore", "-z", "--stdin", stdin=asked) or ""
    return [name.removeprefix("./") for name in listed.split("\0")]


def with_absences_explained(store: Store, env: Environment) -> Store:
    missing = missing_names(store) if store.indexed else []
    if not missing:
        return store
    roots = {root for root in (store.project, store.repository) if root}
    elsewhere = {name for name in missing if any(os.path.lexists(root / name) for root in roots)}
    ignored: set[str] = set()
    if store.repository and inside(store.path, store.repository):
        elsewhere |= untracked_in_main_checkout(store, store.repository, missing, env)
        ignored = set(missing).intersection(ignored_by_git(store, missing, env))
    return store._replace(found_elsewhere=tuple(sorted(elsewhere)), ignored=tuple(sorted(ignored)))
