"""Reads one store into a `Store`."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.known import AGENTS
from memlint.agents.names import MARKER_FILES
from memlint.agents.protocol import Agent, Layout
from memlint.agents.refs import StoreRef
from memlint.agents.search import Search
from memlint.model import Role, Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import MAX_ENTRIES, Entry, Listing, locate, names_in, walk
from memlint.stores.absent_notes import with_absences_explained


def instructions_for(search: Search, agent: Agent, folder: Path | None) -> tuple[Source, ...]:
    if (agent.name, folder) not in search.instructions:
        search.instructions[agent.name, folder] = agent.instructions(search, folder)
    return search.instructions[agent.name, folder]


def is_skipped(layout: Layout, name: str) -> bool:
    return name in MARKER_FILES or any(fnmatchcase(name, glob) for glob in layout.skipped)


def note_role(layout: Layout, name: str) -> Role:
    return "log" if re.fullmatch(layout.logs, name, re.IGNORECASE) else "note"


def list_files(ref: StoreRef, layout: Layout) -> Listing:
    if not os.path.isdir(ref.path):
        return Listing([locate(ref.path, ref.path.name, ref.fence)], [ref.path.name])
    if layout.notes_in:
        found = Listing([], names_in(ref.path))
        if layout.index_name in found.names:
            found.markdown.append(locate(ref.path / layout.index_name, layout.index_name, ref.fence))
        if layout.notes_in in found.names:
            notes = locate(ref.path / layout.notes_in, layout.notes_in, ref.fence)
            below = Listing([notes], []) if notes.problem else walk(Path(notes.path), ref.fence, layout.notes_in)
            found = Listing(found.markdown + below.markdown, found.names + below.names)
    else:
        found = walk(ref.path, ref.fence)
    return Listing([entry for entry in found.markdown if not is_skipped(layout, entry.name)], found.names)


def find_index(ref: StoreRef, layout: Layout, entries: list[Entry]) -> Entry | None:
    exact = next((entry for entry in entries if entry.name == layout.index_name), None)
    # On a disk that ignores case, as on macOS and Windows, the agent opens `Memory.md` too.
    if not exact and layout.index_name and os.path.lexists(ref.path / layout.index_name):
        return next((entry for entry in entries if entry.name.lower() == layout.index_name.lower()), None)
    return exact


def distinct_notes(entries: list[Entry], index: Source | None) -> list[Entry]:
    """One name for each real file: the one that the index uses, if any."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        if entry.path not in chosen or (index and entry.name in index.text):
            chosen[entry.path] = entry
    if index:
        chosen.pop(str(index.path), None)
    return sorted(chosen.values())


def role_of(store: Store, name: str) -> Role | None:
    """What a Markdown file of this name would be to a store; None if it would be no part of it."""
    layout = AGENTS[store.agent].layout(StoreRef(store.path, store.agent, store.kind, None, store.repository))
    if name == layout.index_name:
        return "index"
    is_among_notes = not layout.notes_in or name.startswith(f"{layout.notes_in}/")
    return note_role(layout, name) if is_among_notes and not is_skipped(layout, name) else None


def with_files(search: Search, ref: StoreRef, layout: Layout, store: Store, found: Listing) -> Store:
    entry = find_index(ref, layout, found.markdown)
    index = search.read(entry, "index") if entry else None
    imported = {source.path for source in store.instructions if source.at_start}
    notes = []
    for entry in distinct_notes(found.markdown, index):
        note = search.read(entry, note_role(layout, entry.name))
        notes.append(note._replace(at_start=True) if note.path in imported else note)
    # A note that an instruction file imports stays a note, or it would be found to repeat itself.
    own = {source.path for source in (*notes, index) if source}
    return store._replace(
        indexed=layout.indexed and os.path.isdir(ref.path) and (index is not None or ref.kind != "named"),
        index=index,
        notes=tuple(notes),
        instructions=tuple(source for source in store.instructions if source.path not in own),
        entries=frozenset(found.names),
    )


def read_store(search: Search, ref: StoreRef) -> Store:
    agent = AGENTS[ref.agent]
    layout = agent.layout(ref)
    store = Store(
        path=ref.path,
        agent=ref.agent,
        kind=ref.kind,
        project=project_root(ref.folder) if ref.folder else None,
        repository=checkout_root(ref.path),
        named=ref.named,
        exists=os.path.lexists(ref.path),
        indexed=layout.indexed,
        index=None,
        load=None,
        notes=(),
        instructions=instructions_for(search, agent, ref.folder or ref.session),
        withheld=ref.withheld,
        agent_title=agent.title,
        fixable=layout.fixable,
        absolute_pointers=layout.absolute_pointers,
        link_prefix=layout.link_prefix,
        promote_to=agent.promote_to,
    )
    if ref.withheld or not store.exists:
        return store
    top = locate(ref.path, "", None)
    if top.problem and os.path.isdir(ref.path):
        return store._replace(withheld=top.detail)
    found = list_files(ref, layout)
    if len(found.names) > MAX_ENTRIES:
        return store._replace(withheld=f"it holds more than {MAX_ENTRIES:,} files and folders")
    store = agent.load(search, ref, with_files(search, ref, layout, store, found))
    return with_absences_explained(store, search.env)
