"""A note has more than one line of its own in an index."""

from collections.abc import Iterator
from pathlib import Path

from memlint.analysis.context import CheckContext
from memlint.analysis.links import IndexEntry
from memlint.analysis.locations import locate_line
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    first: dict[tuple[Path, Path, str], IndexEntry] = {}
    for entry in context.listing.entries:
        if entry.note and entry.leads_line:
            # Links to different sections of one note are different entries.
            key = (entry.doc.path, entry.note.path, entry.link.target.partition("#")[2])
            if (earlier := first.setdefault(key, entry)) is not entry:
                related = (locate_line(earlier.doc, earlier.link.start, "first listed here"),)
                location = locate_line(entry.doc, entry.link.start)
                yield Violation(location, {"name": entry.note.source.name}, related, group="listed twice")
