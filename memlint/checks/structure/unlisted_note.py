"""No chain of links from the index reaches a note."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, locate_line
from memlint.checks.protocol import RuleOptions
from memlint.language.conflict_copies import original_of
from memlint.model import Violation
from memlint.tree.nodes import Document
from memlint.tree.stance import is_archived


def needs_line(context: CheckContext, note: Document) -> bool:
    name = PurePosixPath(note.source.name)
    return not is_archived(note) and not note.source.problem and name.stem.lower() != "readme"


def reached_notes(context: CheckContext, index: Document) -> set[Path]:
    """An entry past the cut counts as listed here: the overflow is reported once, on the index."""
    store = context.store
    bare_names = {word.strip("-_") for word in re.findall(r"[\w-]+", index.text) if "-" in word or "_" in word}
    named = [
        note
        for note in store.notes
        if note.source.at_start
        or note.source.name in store.source.cited_outside
        or PurePosixPath(note.source.name).stem in bare_names
    ]
    reached = context.listing.reachable((index, *store.instructions, *named))
    # Where a subfolder has an index of its own, that index alone lacks a line.
    nested = [note for note in store.notes if note.source.name.endswith(f"/{index.source.name}")]
    return reached | (context.listing.reachable(nested) - {note.path for note in nested})


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    store = context.store
    # Without an index the agent writes one itself.
    if not store.source.indexed or not store.index or store.index.source.problem:
        return
    reached = reached_notes(context, store.index)
    listed_folders = {PurePosixPath(doc.source.name).parent for doc in store.memory if doc.path in reached}
    for note in store.notes:
        if note.path in reached or not needs_line(context, note):
            continue
        if original_of(note.source.name, store.source.entries):
            continue  # a sync conflict, which is to be merged and not listed
        name = PurePosixPath(note.source.name)
        sentences = note.sentences
        location = locate(sentences[0]) if sentences else locate_line(note, 0)
        # Plain files in a folder that the index never enters are working papers more often than lost notes.
        is_paper = name.parent not in listed_folders and not note.field("type")
        if is_paper and name.name != store.index.source.name:
            yield Violation(location, {"name": str(name)}, group=f"unlisted in {name.parent}", severity="info")
        else:
            yield Violation(location, {"name": str(name)}, group="unlisted")
