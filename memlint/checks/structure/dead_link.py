"""An index entry whose note does not exist."""

import posixpath
from collections import Counter
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.links import IndexEntry, caseless, stands_apart
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation

MANY = 3  # so many dead links in one index were lost together
LIVING_SHARE = 0.5  # of the bare names in an index that lists its notes by them


def missing_name(context: CheckContext, entry: IndexEntry, present: set[str]) -> str | None:
    """Only a link into the store can be judged: another may well be meant from the project's root."""
    name = context.listing.name_of(entry.doc, entry.link)
    if entry.note or not name or entry.link.kind == "wiki" or not name.lower().endswith(".md"):
        return None
    if caseless(name) in present or any(sign in name for sign in "*<>{}"):
        return None
    folder = posixpath.dirname(name)
    if folder and caseless(folder) not in present:
        return None
    # README.md, CLAUDE.md and their like belong to the project, unless the notes are named in that way too.
    stems = (doc.source.name.removesuffix(".md") for doc in context.store.notes)
    if name.partition(".")[0].isupper() and not any(map(str.isupper, stems)):
        return None
    return name


def pointers(entries: list[IndexEntry]) -> list[IndexEntry]:
    """A bare file name stands for a note only in an index that lists its notes in that way."""
    bare = [entry for entry in entries if entry.link.kind == "mention" and entry.leads_line]
    living = [entry for entry in bare if entry.note]
    if len(living) < LIVING_SHARE * len(bare):
        bare = []
    linked = [entry for entry in entries if entry.link.kind == "link"]
    return linked + [entry for entry in bare if stands_apart(entry.doc, entry.link)]


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    store = context.store.source
    if not store.indexed:
        return
    present = set(map(caseless, (*store.entries, *store.found_elsewhere)))
    dead = [(e, name) for e in pointers(context.listing.entries) if (name := missing_name(context, e, present))]
    counts = Counter(entry.doc.source.name for entry, _ in dead)
    for entry, name in dead:
        index = entry.doc.source.name
        location = locate_span(entry.doc, entry.link.start, entry.link.end)
        if name in store.ignored and context.ages.is_tracked(entry.doc):
            facts = {"target": entry.link.target, "ignored": True}
            yield Violation(location, facts, variant="ignored", group="ignored notes", severity="warning")
        else:
            group = f"dead links in {index}" if counts[index] >= MANY else ""
            yield Violation(location, {"target": entry.link.target}, group=group)
