"""Fixes to the text of a note."""

import re

from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK, Edit, Fix, lines_around, removal, words_in
from memlint.fixes.fixers.retirement import drop_copy
from memlint.model import Finding


def quote_value(context: FixContext, finding: Finding) -> Fix | None:
    location = finding.location
    value = context.docs[location.path].source.text[location.start : location.end]
    quoted = "'" + value.replace("'", "''") + "'" if re.search(r'["\\]', value) else f'"{value}"'
    return Fix("safe", "quote the value", (Edit(location.path, location.start, location.end, quoted),))


def add_date(context: FixContext, finding: Finding) -> Fix | None:
    if not (anchor := finding.facts.get("anchor")):
        return None
    at = finding.facts["anchor_at"]
    return Fix("safe", f"add {anchor} after the words", (Edit(finding.location.path, at, at, f" {anchor}"),))


def follow_rename(context: FixContext, finding: Finding) -> Fix | None:
    """Not where the note tells of unfinished work: a mended path would make a false note look sound."""
    location, successor = finding.location, finding.facts["successor"]
    if finding.facts["is_status"] or not re.fullmatch(r"[\w.@/:\[\]-]+", successor):
        return None
    return Fix("unsafe", f"write {successor}", (Edit(location.path, location.start, location.end, successor),))


def drop_duplicate(context: FixContext, finding: Finding) -> Fix | None:
    """Between two files only a whole note goes: a file's name may be all that sets a line's scope."""
    location, other = finding.location, finding.related[0]
    doc, twin = context.docs[location.path], context.docs.get(other.path)
    if twin is not doc:
        return drop_copy(context, doc, twin) if twin else None
    if not finding.facts.get("exact") or not finding.facts.get("same_scope"):
        return None
    text = doc.source.text
    span, kept = (lines_around(text, side.start, side.end) for side in (location, other))
    mark = LIST_MARK.match(text, span[0])
    following = next((s for s in doc.parsed.statements if s.start >= span[1]), None)
    # A numbered step may be meant twice, and a reason or an example belongs to the text above it.
    is_step = bool(mark and mark[0].strip()[0].isdigit())
    is_explained = bool(following and (following.part or following.kind in ("code", "quote")))
    if is_step or is_explained or not words_in(text[span[0] : span[1]]) <= words_in(text[kept[0] : kept[1]]):
        return None
    if context.is_loaded(doc, location.start) and not context.is_loaded(doc, other.end):
        return None
    return Fix("safe", "remove this copy", (removal(location.path, text, span),), needs=(Edit(location.path, *kept),))
