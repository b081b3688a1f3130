"""A store as fixes would leave it, and the changes that take the disk there."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from memlint.agents.loading import reload_index
from memlint.fixes.context import FULL, loads_as_well
from memlint.fixes.disk import state_of
from memlint.fixes.edits import Edit, Fix, edited
from memlint.fixes.plans import Change, rewriting
from memlint.model import Source, Store
from memlint.stores.sharing import memory_of


def overlap(one: Edit, other: Edit) -> bool:
    return one.path == other.path and one.start < other.end and other.start < one.end


def compatible(store: Store, fixes: Iterable[Fix], full: float = FULL) -> list[Fix]:
    """Those that can be made together. The others are planned again on the result."""
    chosen: list[Fix] = []
    edits: list[Edit] = []
    needs: list[Edit] = []
    removed: set[Path] = set()
    for fix in fixes:
        if any(edit.path in removed for edit in (*fix.edits, *fix.needs)) or not removed.isdisjoint(fix.removed):
            continue
        if any(edit.path in fix.removed for edit in (*edits, *needs)):
            continue
        if any(overlap(new, old) for new in fix.edits for old in (*edits, *needs)):
            continue
        if any(overlap(new, old) for new in fix.needs for old in edits):
            continue
        index = store.index
        if index and any(edit.path == index.path for edit in fix.edits):
            together = [edit for edit in (*edits, *fix.edits) if edit.path == index.path]
            if not loads_as_well(store, edited(index.text, together), bool(fix.created), full):
                continue
        chosen.append(fix)
        edits += fix.edits
        needs += fix.needs
        removed.update(fix.removed)
    return chosen


def after(store: Store, fixes: Sequence[Fix]) -> Store:
    edits: dict[Path, list[Edit]] = {}
    for edit in (edit for fix in fixes for edit in fix.edits):
        edits.setdefault(edit.path, []).append(edit)
    removed = {path for fix in fixes for path in fix.removed}

    def changed(source: Source) -> Source:
        return source._replace(text=edited(source.text, edits[source.path])) if source.path in edits else source

    # A new file holds text from the index, and is as old as that.
    mtime = store.index.mtime if store.index else 0
    new = [Source(store.path / name, name, "note", text, mtime) for fix in fixes for name, text in fix.created.items()]
    notes = [changed(note) for note in store.notes if store.path / note.name not in removed]
    index = store.index and changed(store.index)
    load = reload_index(store, index.text, store.load.limits) if index and store.load else None
    entries = {name for name in store.entries if store.path / name not in removed} | {note.name for note in new}
    notes = sorted((*notes, *new), key=lambda note: note.name)
    return store._replace(index=index, load=load, notes=tuple(notes), entries=frozenset(entries))


def removal_of(store: Store, source: Source) -> Change:
    """Of a symbolic link only the link goes. A file that is not text is kept as bytes."""
    path = store.path / source.name
    state = state_of(path) if source.problem or os.path.islink(path) else None
    return Change(path, state.text if state else source.cr_text or source.text, None)


def changes(before: Store, now: Store, needed: Iterable[Path] = ()) -> list[Change]:
    """The notes come before the index, since text moves from there to them. `needed` files must not have changed."""
    old, new = ({source.name: source for source in memory_of(store)} for store in (before, now))
    mode = before.index.path.stat().st_mode if before.index and new.keys() - old.keys() else None
    found = [Change(s.path, None, s.text, s.mtime, mode=mode) for name, s in new.items() if name not in old]
    kept = set(needed)
    for name, source in sorted(old.items(), key=lambda item: item[1].role == "index"):
        if name not in new:
            found.append(removal_of(before, source))
        elif source.text != new[name].text or source.path in kept:
            found.append(rewriting(source, new[name].text))
    return found
