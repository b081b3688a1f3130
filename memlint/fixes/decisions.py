"""The edits that only a person can choose: to forget, to narrow, and to set an expiry."""

import re
from datetime import date

from memlint.fixes import drafts
from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK, Edit, Fix, closed, item_around, line_end_of, lines_around, removal
from memlint.fixes.fixers.retirement import retire
from memlint.fixes.writer import Change, writable
from memlint.model import Document, Location, MemlintError


def changes_for(context: FixContext, fix: Fix) -> list[Change]:
    for source in (context.docs[edit.path].source for edit in fix.edits):
        if not writable(context.source, source):
            raise MemlintError(f"{source.path} was left alone: {source.detail or 'it lies outside the store'}")
    if not context.allows(fix):
        raise MemlintError("that would push entries past the cut of the index, so nothing was changed")
    return drafts.changes(context.source, drafts.after(context.source, [fix]))


def forgetting(context: FixContext, note: Document) -> Fix:
    return retire(context, note, f"forget {note.source.name}")


def without_passage(doc: Document, location: Location) -> Fix:
    """A list item or a line that is only the passage goes whole; from any other, only its sentences go."""
    text, path = doc.source.text, doc.source.path
    touched = [s for s in doc.parsed.statements if s.start < location.end and location.start < s.end]
    start, end = (touched[0].start, touched[-1].end) if touched else (location.start, location.end)
    first, last = lines_around(text, start, end)
    if touched and touched[0].kind == "heading":
        raise MemlintError("this finding is about a whole section; edit the file")
    if LIST_MARK.match(text, first) or text.startswith("|", first):
        edit = removal(path, text, (first, max(last, item_around(text, start)[1])))
    elif not re.search(r"\w", text[first:start] + text[end:last]):
        edit = removal(path, text, (first, last))
    else:
        edit = Edit(path, start, len(text) - len(text[end:].lstrip(" ")))
    return Fix("unsafe", f"forget {doc.source.name}:{location.line}", (edit,))


def before_stop(text: str, end: int) -> int:
    return len(text[:end].rstrip(" \r\n|").removesuffix("."))


def narrowing(context: FixContext, doc: Document, location: Location, scope: str) -> Fix:
    """The scope also goes into the description and the index line, which the agent sees without opening the note."""
    only = context.phrase(doc, "only")
    added = f" ({only} {' '.join(scope.split()).removeprefix(only + ' ').rstrip('.')})"
    # These signs mean something in YAML, in a table or in a link.
    plain = re.sub(r"""[:#"'\\|\[\]]""", "", added)
    ends = {(doc.source.path, location.end): added if location.start >= doc.parsed.body else plain}
    if context.is_one_fact(doc):
        if description := doc.parsed.field("description"):
            ends[doc.source.path, description.end] = plain
        for entry in context.lines_of.get(doc.source.path, ()):
            if entry.leads_line:
                ends[entry.doc.source.path, lines_around(entry.doc.text, entry.link.start, entry.link.end)[1]] = plain
    insertions = ((path, before_stop(context.docs[path].text, end), words) for (path, end), words in ends.items())
    return Fix(
        "unsafe", f"narrow {doc.source.name}", tuple(Edit(path, at, at, words) for path, at, words in insertions)
    )


def expiring(doc: Document, day: date) -> Fix:
    text, path, newline = doc.source.text, doc.source.path, line_end_of(doc.source.text)
    if field := doc.parsed.field("expires"):
        start, end = (field.start, field.end) if field.value else (text.rindex(":", 0, field.start) + 1,) * 2
        edit = Edit(path, start, end, " " * (not field.value) + day.isoformat())
    elif doc.parsed.body:
        at = closed(text).rindex("\n---", 0, doc.parsed.body) + 1
        edit = Edit(path, at, at, f"expires: {day}{newline}")
    else:
        at = int(text.startswith("\ufeff"))
        edit = Edit(path, at, at, f"---{newline}expires: {day}{newline}---{newline}")
    return Fix("unsafe", f"let {doc.source.name} expire on {day}", (edit,))
