"""An index entry whose note does not exist."""

import posixpath
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.links import Entry, caseless, target_name
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def is_dead(context: CheckContext, entry: Entry, names: set[str], bare_style: bool) -> bool:
    """Only a link into the store can be judged: another may well be meant from the project's root."""
    name = target_name(entry.doc, entry.link)
    if entry.note or not name or entry.link.kind == "wiki" or not name.lower().endswith(".md"):
        return False
    if caseless(name) in names or any(sign in name for sign in "*<>{}"):
        return False
    folder = posixpath.dirname(name)
    if folder and caseless(folder) not in names:
        return False
    if name.partition(".")[0].isupper() and not any(doc.source.name[:-3].isupper() for doc in context.store.notes):
        return False  # README.md, CLAUDE.md and their like belong to the project
    return entry.link.kind == "link" or (entry.leads_line and bare_style)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    entries = context.listing.entries
    if not context.store.source.indexed:
        return
    names = set(map(caseless, context.store.source.entries))
    bare = [entry for entry in entries if entry.link.kind == "mention" and entry.leads_line]
    bare_style = 2 * sum(entry.note is not None for entry in bare) >= len(bare)
    for entry in entries:
        if is_dead(context, entry, names, bare_style):
            yield Violation(locate_span(entry.doc, entry.link.start, entry.link.end), {"target": entry.link.target})
