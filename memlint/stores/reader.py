"""A located store is read into a `Store`."""

import os
import posixpath
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from memlint.agents.agent import StoreLayout
from memlint.agents.claude import main_checkout, project_root
from memlint.agents.known import AGENTS
from memlint.agents.names import MARKER_FILES
from memlint.agents.places import StoreRef
from memlint.agents.search import Search
from memlint.model import Environment, Role, Source, Store
from memlint.repo.git import GitError, checkout_root, list_git_files, list_ignored
from memlint.storage.files import MAX_ENTRIES, Entry, FolderListing, locate, names_in, walk

# These are looser than the parser, since the files are not parsed yet and a name too many does no harm.
LINK_TARGET = re.compile(r"\]\(<?([^\n()<>#]{1,200}\.md)")
BARE_NAME = re.compile(r"(?<![\w./-])[\w./-]{1,200}\.md")
MOST_NAMES = 2_000


def is_skipped(layout: StoreLayout, name: str) -> bool:
    return name in MARKER_FILES or bool(re.fullmatch(layout.skipped, name))


def note_role(layout: StoreLayout, name: str) -> Role:
    return "log" if re.fullmatch(layout.logs, name, re.IGNORECASE) else "note"


def list_files(ref: StoreRef, layout: StoreLayout) -> FolderListing:
    if not os.path.isdir(ref.path):
        return FolderListing([locate(ref.path, ref.path.name, ref.fence)], [ref.path.name])
    if layout.notes_in:
        found = FolderListing([], names_in(ref.path))
        if layout.index_name in found.names:
            found.markdown.append(locate(ref.path / layout.index_name, layout.index_name, ref.fence))
        if layout.notes_in in found.names:
            notes = locate(ref.path / layout.notes_in, layout.notes_in, ref.fence)
            below = FolderListing([notes], []) if notes.problem else walk(Path(notes.path), ref.fence, layout.notes_in)
            found = FolderListing(found.markdown + below.markdown, found.names + below.names)
    else:
        found = walk(ref.path, ref.fence)
    return FolderListing([entry for entry in found.markdown if not is_skipped(layout, entry.name)], found.names)


def find_index(ref: StoreRef, layout: StoreLayout, entries: list[Entry]) -> Entry | None:
    exact = next((entry for entry in entries if entry.name == layout.index_name), None)
    # On a disk that ignores case, as on macOS and Windows, the agent opens `Memory.md` too.
    if not exact and layout.index_name and os.path.lexists(ref.path / layout.index_name):
        return next((entry for entry in entries if entry.name.lower() == layout.index_name.lower()), None)
    return exact


def distinct_notes(entries: list[Entry], index: Source | None) -> list[Entry]:
    """A real file with several names gets the one that the index uses, if any."""
    chosen: dict[str, Entry] = {}
    for entry in entries:
        if entry.path not in chosen or (index and entry.name in index.text):
            chosen[entry.path] = entry
    if index:
        chosen.pop(str(index.path), None)
    return sorted(chosen.values())


def role_of(store: Store, name: str) -> Role | None:
    """A Markdown file of this name would be the index, a note or a log, or else no part of the store."""
    layout = AGENTS[store.agent].layout_of(StoreRef(store.path, store.agent, store.kind, fence=store.repository))
    if name == layout.index_name:
        return "index"
    is_among_notes = not layout.notes_in or name.startswith(f"{layout.notes_in}/")
    return note_role(layout, name) if is_among_notes and not is_skipped(layout, name) else None


def with_files(search: Search, ref: StoreRef, layout: StoreLayout, store: Store, found: FolderListing) -> Store:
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
    layout = agent.layout_of(ref)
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
        instructions=agent.instructions(search, ref.folder or ref.session),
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


def missing_names(store: Store) -> list[str]:
    """The memory links to these files, which would be in one of the store's own folders."""
    linked = BARE_NAME.findall(store.index.text) if store.index else []
    for source in filter(None, (store.index, *store.notes)):
        for target in LINK_TARGET.findall(source.text):
            linked.append(posixpath.join(posixpath.dirname(source.name), unquote(target).replace("\\", "/")))
    names = sorted({posixpath.normpath(name) for name in linked if "\0" not in name} - store.entries)
    return [name for name in names if "/" not in name or posixpath.dirname(name) in store.entries][:MOST_NAMES]


def find_untracked(folder: Path, env: Environment, names: list[str]) -> set[str]:
    """Where git gives no answer, each file that is there counts as untracked, so that no fix drops its line."""
    present = {name for name in names if os.path.lexists(folder / name)}
    with suppress(GitError):
        present.difference_update(list_git_files(folder, env) if present else ())
    return present


def with_absences_explained(store: Store, env: Environment) -> Store:
    """A linked file that is not in the store need not be lost: it may lie elsewhere, or git may ignore it."""
    missing = missing_names(store) if store.indexed else []
    roots = {root for root in (store.project, store.repository) if root} - {store.path}
    elsewhere = {name for name in missing if any(os.path.lexists(root / name) for root in roots)}
    ignored: set[str] = set()
    if missing and store.repository:
        # A worktree gets none of the notes that git does not track, but they are not gone.
        twin = main_checkout(store.repository) / store.path.relative_to(store.repository)
        elsewhere |= find_untracked(twin, env, missing) if twin != store.path else set()
        with suppress(GitError):  # A fix asks again before it drops a line.
            ignored = list_ignored(store.path, env, missing)
    return store._replace(found_elsewhere=tuple(sorted(elsewhere)), ignored=tuple(sorted(ignored)))
