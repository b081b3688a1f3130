"""Takes a note out of its store, together with its lines in the index."""

import re

from memlint.analysis.links import Entry
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, item_around, lines_around, words_in
from memlint.fixes.fixers.index_lines import has_mere_title, hook_of, line_removal
from memlint.model import Document, Finding


def unlisting(context: FixContext, entry: Entry) -> Edit:
    """A line that is also about other things stays, and loses only the link."""
    text, link = entry.doc.source.text, entry.link
    start, end = item_around(text, link.start)
    others = [e for e in context.listing.entries if e.doc is entry.doc and start <= e.link.start < end and e.note]
    has_items = re.search(r"\n[ \t]*(?:[-*+]|\d+[.)])[ \t]", text[start:end])
    is_whole = text[start:end].lstrip()[:1] in "-*+|0123456789" or (start, end) == lines_around(text, start, start)
    if entry.leads_line and is_whole and not has_items and all(other.note is entry.note for other in others):
        return line_removal(entry)
    label = text[link.start : link.end].strip("[").partition("](")[0].strip("]")
    return Edit(entry.doc.source.path, link.start, link.end, re.sub(r"(?i)\.md$", "", label))


def retire(context: FixContext, note: Document, description: str) -> Fix:
    edits: list[Edit] = []
    for entry in context.lines_of.get(note.source.path, ()):
        if entry.doc is not note and not any(
            e.path == entry.doc.source.path and e.end > entry.link.start for e in edits
        ):
            edits.append(unlisting(context, entry))
    return Fix("unsafe", description, tuple(edits), removed=(context.source.path / note.source.name,))


def links_left(context: FixContext, note: Document) -> list[Entry]:
    """The links to a note that retiring it leaves in place."""
    listed = {(entry.doc.source.path, entry.link) for entry in context.lines_of.get(note.source.path, ())}
    return [e for e in context.citing.get(note.source.path, ()) if (e.doc.source.path, e.link) not in listed]


def may_go(context: FixContext, note: Document) -> bool:
    """A note that an instruction file imports is an instruction, and a link to elsewhere is not ours to judge."""
    source = note.source
    return source.role == "note" and not source.at_start and context.source.path / source.name == source.path


def archive(context: FixContext, finding: Finding) -> Fix | None:
    note = context.docs[finding.location.path]
    if not may_go(context, note) or not finding.facts.get("whole_note", True):
        return None
    # A rule that binds only some paths, or a person's own file, is no stand-in for a note that others load.
    binding = {doc.source.path: doc.source for doc in context.store.instructions}
    for source in (binding[side.path] for side in finding.related[:1] if side.path in binding):
        is_personal = source.path.name == "CLAUDE.local.md" or not source.path.is_relative_to(
            context.source.project or "/"
        )
        if source.scope or (note.tracked and is_personal):
            return None
    return retire(context, note, "archive the note and drop its index line; `memlint undo` brings both back")


def drop_copy(context: FixContext, note: Document, twin: Document) -> Fix | None:
    """A note that another holds word for word, where the agent finds that other as easily."""
    body, whole = (" ".join(doc.source.text[doc.parsed.body :].split()) for doc in (note, twin))
    fields = [{f.key: f.value for f in doc.parsed.fields if f.key != "name"} for doc in (note, twin)]
    folders = {doc.source.path.parent for doc in (note, twin)}
    if (
        not may_go(context, note)
        or not body
        or not whole.startswith(body)
        or fields[0] != fields[1]
        or len(folders) > 1
    ):
        return None
    own, others = (context.lines_of.get(doc.source.path, []) for doc in (note, twin))
    loaded = [
        entry for entry in others if entry.doc is context.store.index and context.is_loaded(entry.doc, entry.link.start)
    ]
    if links_left(context, note) or (context.source.indexed and not loaded) or whole[len(body) :][:1].strip():
        return None
    kept = words_in(twin.source.text).union(*map(words_in, map(hook_of, loaded)))
    headings = {heading_over(entry) for entry in (*own, *loaded[:1])}
    says_more = any(not words_in(hook_of(entry)) <= kept or not has_mere_title(entry) for entry in own)
    fix = retire(context, note, f"remove this copy of {twin.source.name}, with its index line")
    is_safe = words_in(note.source.text) <= kept and not says_more and len(headings) <= 1
    needs = (Edit(twin.source.path, 0, len(twin.text)), *map(line_removal, loaded[:1]))
    return fix._replace(safety="safe" if is_safe else "unsafe", needs=needs)


def heading_over(entry: Entry) -> int:
    headings = (s.start for s in entry.doc.parsed.statements if s.kind == "heading" and s.start < entry.link.start)
    return max(headings, default=-1)
