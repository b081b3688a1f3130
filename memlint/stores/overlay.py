"""An overlay puts text that is not saved yet in the place of what is on disk."""

import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from memlint.agents.loading import reload_index
from memlint.agents.names import MARKER_FILES
from memlint.model import Environment, Limits, Role, Source, Store
from memlint.storage.files import inside, is_markdown, real
from memlint.stores.discover import find_stores, merged
from memlint.stores.reader import role_of
from memlint.stores.sharing import files_of


def with_text(source: Source, overlay: Mapping[Path, str]) -> Source:
    text = overlay.get(source.path)
    if text is None or (text == source.text and not source.problem):
        return source
    return source._replace(text=text, mtime=time.time(), problem="", detail="", unsaved=True)


def new_source(store: Store, path: Path, text: str) -> Source | None:
    """A file that does not exist yet would be this source in a store, or no part of it."""
    role: Role | None = None
    name = path.name
    if name in MARKER_FILES and store.project in (path.parent, path.parent.parent):
        role = "instruction"
    elif is_markdown(name) and inside(path, store.path):
        name = path.relative_to(store.path).as_posix()
        role = role_of(store, name)
    if not role:
        return None
    return Source(path, name, role, text, time.time(), at_start=role in ("index", "instruction"), unsaved=True)


def with_overlay(store: Store, overlay: Mapping[Path, str], limits: Limits) -> Store:
    sources = [with_text(source, overlay) for source in (store.index, *store.notes, *store.instructions) if source]
    for path, text in overlay.items():
        if not os.path.lexists(path) and (source := new_source(store, path, text)):
            sources.append(source)
    index = next((source for source in sources if source.role == "index"), None)
    notes = sorted((source for source in sources if source.role in ("note", "log")), key=lambda note: note.name)
    return store._replace(
        index=index,
        load=reload_index(store, index.text, limits) if index and index.unsaved else store.load,
        notes=tuple(notes),
        instructions=tuple(source for source in sources if source.role == "instruction"),
        entries=store.entries | {source.name for source in sources if source.role != "instruction"},
    )


def find_with_overlay(
    paths: Sequence[Path], overlay: Mapping[Path, str], env: Environment, limits: Limits
) -> list[Store]:
    """The stores are found as by `find_stores`, but a path may be that of a file that is only in the overlay."""
    if not overlay:
        return find_stores(paths, env, limits)
    new = [path for path in paths if real(env.cwd / path) in overlay and not os.path.lexists(env.cwd / path)]
    saved = [path for path in paths if path not in new]
    found = find_stores(saved, env, limits) if saved or not new else []
    stores = {store.path: with_overlay(store, overlay, limits) for store in found}
    for path in (real(env.cwd / path) for path in new):
        folder = next(folder for folder in path.parents if folder.is_dir())
        for candidate in (*find_stores([], env, limits), *find_stores([folder], env, limits)):
            store = with_overlay(candidate, overlay, limits)._replace(only=frozenset({path}), named=True)
            if path in files_of([store]):
                stores[store.path] = merged(stores.get(store.path, store), store)
    return list(stores.values())
