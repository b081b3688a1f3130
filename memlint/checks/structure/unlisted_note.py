"""A note that no chain of links from the index reaches."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line, locate_statement
from memlint.analysis.topics import ARCHIVES
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    store = context.store
    # Without an index the agent writes one itself.
    if not store.source.indexed or not store.index or store.index.source.problem:
        return
    # An entry past the cut counts as listed here: the overflow is reported once, on the index.
    reached = context.listing.reachable((store.index, *store.instructions))
    bare_names = {word.strip("-_") for word in re.findall(r"[\w-]+", store.index.text) if "-" in word or "_" in word}
    for note in store.notes:
        if note.source.path in reached or note.source.role == "log" or note.source.problem:
            continue
        name = PurePosixPath(note.source.name)
        if name.stem not in bare_names and name.stem.lower() != "readme" and ARCHIVES.isdisjoint(name.parts):
            first = note.parsed.statements[:1]
            yield Violation(locate_statement(note, first[0]) if first else locate_line(note, 0), {"name": str(name)})
