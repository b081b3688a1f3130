"""Fixes to single lines of an index."""

import re
from pathlib import PurePosixPath

from memlint.analysis.links import IndexEntry, caseless
from memlint.fixes.blocks import name_place
from memlint.fixes.context import FixContext
from memlint.fixes.cuts import removal
from memlint.fixes.edits import Edit, Fix, words_in
from memlint.fixes.index_lines import add_line, has_mere_title, hook_of, item_of, title_words
from memlint.fixes.links import label_of
from memlint.language.conflict_copies import original_of
from memlint.model import Finding, Location


def list_note(context: FixContext, finding: Finding) -> Fix | None:
    note = context.docs[finding.path]
    return None if original_of(note.source.name, context.source.entries) else add_line(context, note)


def entry_at(context: FixContext, location: Location) -> IndexEntry | None:
    leading = (entry for entry in context.links_in(context.docs[location.path]) if entry.leads_line)
    return next((entry for entry in leading if location.start <= entry.link.start < location.end), None)


def line_removal(entry: IndexEntry) -> Edit:
    return removal(entry.doc, item_of(entry))


def may_lead_somewhere(context: FixContext, entry: IndexEntry) -> bool:
    """Whether the file may be in another folder, or ignored by git and so only in another checkout."""
    name, store = context.listing.name_of(entry.doc, entry.link) or "", context.source
    if context.file_names is None or caseless(PurePosixPath(name).name) in context.file_names:
        return True
    return name in (*store.found_elsewhere, *store.ignored) or not context.may_copy(store.path / name, entry.doc.path)


def link_removal(entry: IndexEntry) -> Edit | None:
    """None for a link that has words besides its label and its target, such as a title in quotes."""
    doc, link = entry.doc, entry.link
    label = label_of(doc, link)
    lost = words_in(doc.source.text[link.start : link.end]) - words_in(f"{label} {link.target}")
    return None if lost else Edit(doc.path, link.start, link.end, label)


def drop_dead_link(context: FixContext, finding: Finding) -> Fix | None:
    """Without its link a line turns from a summary into a fact, and nothing shows that a note was lost: unsafe."""
    entries = context.links_in(context.docs[finding.path])
    entry = next((entry for entry in entries if entry.link.start == finding.location.start), None)
    if not entry or may_lead_somewhere(context, entry):
        return None
    if entry.leads_line and not hook_of(entry) and has_mere_title(entry):
        return Fix("safe", "drop the line, which says nothing beyond its link", (line_removal(entry),))
    edit = link_removal(entry)
    return edit and Fix("unsafe", "remove the link and keep the line, which has text of its own", (edit,))


def says_no_more(spare: IndexEntry, kept: IndexEntry) -> bool:
    hook = hook_of(spare)
    same_title = title_words(spare) <= title_words(kept) or has_mere_title(spare)
    # "Run it" stands inside "Never run it", so only the start of the other hook counts.
    return same_title and (not hook or bool(re.match(re.escape(hook) + r"(?:$|[.;])", hook_of(kept))))


def drop_repeated_line(context: FixContext, finding: Finding) -> Fix | None:
    """A note that is listed under two headings belongs to both."""
    later, first = entry_at(context, finding.location), entry_at(context, finding.related[0])
    if not later or not first:
        return None
    if name_place(later.doc, later.link.start) != name_place(first.doc, first.link.start):
        return None
    for spare, kept in ((later, first), (first, later)):
        if says_no_more(spare, kept) and (kept is first or context.is_loaded(kept.doc, kept.link.start)):
            needs = (Edit(kept.doc.path, *item_of(kept)),)
            return Fix("safe", "drop the line that says no more than the other", (line_removal(spare),), needs=needs)
    return None
