"""An index lists a note that does not exist."""

import posixpath
from collections import Counter
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.links import TYPE_PREFIX, IndexEntry, caseless, slug, stands_apart
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation
from memlint.text import find_nearest

MANY = 3  # so many dead links in one index were lost together
MOST_SUGGESTIONS = 100  # each takes a look at every unlisted note
LIVING_SHARE = 0.5  # of the bare names in an index that lists its notes by them


def subject_of(name: str) -> str:
    return TYPE_PREFIX.sub("", slug(posixpath.basename(name)))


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
    listed = {entry.note for entry in context.listing.entries}
    # A note that was renamed, or whose link has a typo, has no line. Its type says nothing of its subject.
    unlisted = {subject_of(doc.source.name): doc.source.name for doc in context.store.notes if doc not in listed}
    for number, (entry, name) in enumerate(dead):
        index = entry.doc.source.name
        location = locate_span(entry.doc, entry.link.start, entry.link.end)
        if name in store.ignored and context.ages.is_tracked(entry.doc):
            facts = {"target": entry.link.target, "ignored": True}
            yield Violation(location, facts, variant="ignored", group="ignored notes", severity="warning")
        else:
            group = f"dead links in {index}" if counts[index] >= MANY else ""
            near = find_nearest(subject_of(name), unlisted) if number < MOST_SUGGESTIONS else None
            facts = {"target": entry.link.target, "near": unlisted.get(near or "", "")}
            yield Violation(location, facts, variant="near" if near else "", group=group)
