"""Reads one store into a `Store`."""

import os
from pathlib import Path
from typing import NamedTuple

from memlint.agents.claude import project_root
from memlint.agents.layouts import AGENTS, index_limits, is_log
from memlint.agents.loading import load_index, loads_verbatim
from memlint.agents.names import INDEX, MARKER_FILES
from memlint.model import Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import MAX_ENTRIES, Entry, Listing, allowed, locate, names_in, real, walk
from memlint.stores.instructions import instructions_for
from memlint.stores.search import Search

NAME_IT = "pass the store as a PATH to have it read"


class StoreRef(NamedTuple):
    """A store that is located but not yet read."""

    path: Path  # real
    agent: str
    kind: str
    folder: Path | None  # where the sessions that use it start; None when it is no one project's
    fence: Path | None  # the folder that its symlinks may not leave
    named: bool = False
    withheld: str = ""


def fenced(path: Path, agent: str, kind: str, folder: Path) -> StoreRef:
    """A store that a project holds. Where a symlink takes it out of the project, it waits to be named."""
    root, target = project_root(folder), real(path)
    return StoreRef(
        target,
        agent,
        kind,
        folder,
        root,
        withheld="" if allowed(target, root) else f"{path} leads out of the project; {NAME_IT}",
    )


def listing(ref: StoreRef) -> Listing:
    subfolder = AGENTS[ref.agent].notes
    if not os.path.isdir(ref.path):
        return Listing([locate(ref.path, ref.path.name, ref.fence)], [ref.path.name])
    if not subfolder:
        return walk(ref.path, ref.fence)
    names, notes = names_in(ref.path), locate(ref.path / subfolder, subfolder, ref.fence)
    found = Listing([locate(ref.path / INDEX, INDEX, ref.fence)] if INDEX in names else [], names)
    if subfolder not in names:
        return found
    below = Listing([notes], []) if notes.problem else walk(Path(notes.path), ref.fence, subfolder)
    return Listing(found.markdown + below.markdown, names + below.names)


def distinct(entries: list[Entry], index: Source | None) -> list[Entry]:
    """One name for each real file: the one that the index uses, if any."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        if entry.path not in chosen or (index and entry.name in index.text):
            chosen[entry.path] = entry
    if index:
        chosen.pop(str(index.path), None)
    return sorted(chosen.values())


def read_store(search: Search, ref: StoreRef) -> Store:
    agent = AGENTS[ref.agent]
    instructions = instructions_for(search, ref.agent, ref.folder)
    store = Store(
        path=ref.path,
        agent=ref.agent,
        kind=ref.kind,
        project=project_root(ref.folder) if ref.folder else None,
        repository=checkout_root(ref.path),
        named=ref.named,
        exists=os.path.lexists(ref.path),
        indexed=agent.indexed,
        index=None,
        load=None,
        notes=(),
        instructions=instructions,
        withheld=ref.withheld,
    )
    if ref.withheld or not store.exists:
        return store
    is_folder = os.path.isdir(ref.path)
    if is_folder and (top := locate(ref.path, "", None)).problem:
        return store._replace(withheld=top.detail)
    found = listing(ref)
    if len(found.names) > MAX_ENTRIES:
        return store._replace(withheld=f"it holds more than {MAX_ENTRIES:,} files and folders")
    index_name = ref.path.name if ref.agent == "hermes" else INDEX
    entry = next((entry for entry in found.markdown if entry.name == index_name and agent.loads), None)
    index = search.read(entry, "index")._replace(at_start=True) if entry else None
    load = None
    if index and not index.problem:
        limits = index_limits(ref.agent, index_name, search.env, search.limits)
        load = load_index(index.text, limits, loads_verbatim(ref.agent, ref.kind))
    entries = [entry for entry in found.markdown if not (is_folder and entry.name in MARKER_FILES)]
    notes = [search.read(e, "log" if is_log(ref.agent, e.name) else "note") for e in distinct(entries, index)]
    # A note that CLAUDE.md imports stays a note, or it would be found to repeat itself.
    own = {str(source.path) for source in (*notes, index) if source}
    imported = {str(source.path) for source in instructions if source.at_start} & own
    return store._replace(
        indexed=agent.indexed and is_folder and (index is not None or ref.kind != "named"),
        index=index,
        load=load,
        notes=tuple(note._replace(at_start=True) if str(note.path) in imported else note for note in notes),
        instructions=tuple(source for source in instructions if str(source.path) not in own),
        entries=frozenset(found.names),
    )
