"""Puts a note back into its store, and its line into the index if there is room."""

import os

from memlint.agents.names import INDEX
from memlint.engine.linter import Linter
from memlint.fixes.context import FixContext
from memlint.fixes.index_lines import add_line, index_line
from memlint.fixes.plans import Change
from memlint.model import MemlintError, Source, Store


def listing_changes(linter: Linter, store: Store, note: Change, line: str) -> list[Change]:
    """A note that the index still links gets no second line."""
    name = note.path.relative_to(store.path).as_posix()
    if not store.indexed or store.fixable != "all" or name in (INDEX, "."):
        return []
    if not store.index:
        return [Change(store.path / INDEX, None, (line or index_line(store.pointer_to(name))) + "\n", mode=note.mode)]
    text = (note.after or "").encode(errors="replace").decode()
    draft = store._replace(notes=(*store.notes, Source(note.path, name, "note", text, note.mtime or 0)))
    [parsed] = linter.library.open([draft])
    context = FixContext(parsed, linter)
    fix = None if note.path in context.lines_of else add_line(context, context.docs[note.path], line)
    return [change for change in context.after([fix]).list_changes() if change.path != note.path] if fix else []


def restoring(linter: Linter, store: Store, note: Change, line: str) -> list[Change]:
    if store.fixable == "none":
        raise MemlintError(f"nothing was changed: {store.unfixable_reason}")
    if os.path.lexists(note.path):
        raise MemlintError(f"{note.path} exists, so nothing was changed")
    return [note, *listing_changes(linter, store, note, line.rstrip("\r\n"))]
