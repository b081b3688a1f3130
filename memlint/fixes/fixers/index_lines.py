"""Fixes to single lines of an index."""

import re

from memlint.analysis.links import Entry
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, closed, item_around, line_end_of, lines_around, removal, words_in
from memlint.fixes.new_entries import index_line
from memlint.model import Finding, Location

LONGEST_TITLE = 3  # words of a link's text beyond the file's name
CLAIMS = ("negation", "absolute", "must", "present", "past", "imperative")


def list_note(context: FixContext, finding: Finding) -> Fix | None:
    index, note = context.store.index, context.docs[finding.location.path]
    if not index or context.gap is None:
        return None
    fields = {field.key: field.value for field in note.parsed.fields}
    heading = next((s.text for s in note.parsed.statements[:1] if s.kind == "heading"), "")
    line = index_line(note.source.name, fields.get("name") or heading, fields.get("description", ""))
    text = index.source.text
    edit = Edit(index.source.path, len(closed(text)), len(closed(text)), context.gap + line + line_end_of(text))
    return Fix("safe", f"list it in {index.source.name}", (edit,), needs=(Edit(note.source.path, 0, 0),))


def entry_at(context: FixContext, location: Location) -> Entry | None:
    on_line = (e for e in context.listing.entries if e.doc.source.path == location.path and e.leads_line)
    return next((entry for entry in on_line if location.start <= entry.link.start < location.end), None)


def hook_of(entry: Entry) -> str:
    """What an entry says after its link, sub-items included."""
    text = entry.doc.source.text
    rest = text[entry.link.end : item_around(text, entry.link.start)[1]]
    return " ".join(rest.split()).strip(" `*|:.,;-—–")


def title_words(entry: Entry) -> set[str]:
    return words_in(entry.doc.source.text[entry.link.start : entry.link.end]) - words_in(entry.link.target)


def has_mere_title(entry: Entry) -> bool:
    """The text of a link may be a fact of its own."""
    words = title_words(entry)
    said = (s for s in entry.doc.parsed.statements if s.start < entry.link.end and entry.link.start < s.end)
    claims = any(not statement.cues.isdisjoint(CLAIMS) for statement in said)
    return not words or (len(words) <= LONGEST_TITLE and not claims and not re.search(r"\d", "".join(words)))


def line_removal(entry: Entry) -> Edit:
    text = entry.doc.source.text
    return removal(entry.doc.source.path, text, item_around(text, entry.link.start))


def drop_dead_link(context: FixContext, finding: Finding) -> Fix | None:
    entry = entry_at(context, finding.location)
    if not entry or hook_of(entry) or not has_mere_title(entry):
        return None
    return Fix("safe", "drop the line, which says nothing beyond its link", (line_removal(entry),))


def drop_repeated_line(context: FixContext, finding: Finding) -> Fix | None:
    later, first = entry_at(context, finding.location), entry_at(context, finding.related[0])
    for spare, kept in ((later, first), (first, later)) if later and first else ():
        hook = hook_of(spare)
        same_title = title_words(spare) <= title_words(kept) or has_mere_title(spare)
        # "Run it" stands inside "Never run it", so only the start of the other hook counts.
        same_hook = not hook or re.match(re.escape(hook) + r"(?:$|[.;])", hook_of(kept))
        if same_title and same_hook and (kept is first or context.is_loaded(kept.doc, kept.link.start)):
            needed = Edit(kept.doc.source.path, *lines_around(kept.doc.source.text, kept.link.start, kept.link.end))
            return Fix(
                "safe", "drop the line that says no more than the other", (line_removal(spare),), needs=(needed,)
            )
    return None
