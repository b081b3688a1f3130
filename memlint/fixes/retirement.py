"""Takes notes out of their store, together with their index lines and the links to them."""

from collections.abc import Sequence

from memlint.analysis.locations import line_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.links import links_to, repair_links
from memlint.tree.nodes import Document


def retire(context: FixContext, notes: Sequence[Document], description: str, heir: Document | None = None) -> Fix:
    """An heir holds what the notes said, and takes over their links."""
    edits = repair_links(context, {note.path for note in notes}, heir)
    return Fix("unsafe", description, tuple(edits), tuple(context.source.path / note.source.name for note in notes))


def links_left(context: FixContext, notes: Sequence[Document]) -> list[tuple[Document, int]]:
    """The file and line of each link to the notes that memlint may not mend."""
    entries = links_to(context, {note.path for note in notes})
    return [(e.doc, line_of(e.doc.text, e.link.start)) for e in entries if not context.may_write(e.doc)]


def may_go(context: FixContext, note: Document) -> bool:
    """Whether a fix may remove it. A note that an instruction file imports or links is not a fix's to judge."""
    source = note.source
    is_own_file = context.source.path / source.name == source.path and context.may_write(note)
    return source.role == "note" and not source.at_start and is_own_file and not links_left(context, [note])


def archive(context: FixContext, note: Document) -> Fix | None:
    description = "archive the note and drop its index line; `memlint undo` brings both back"
    return retire(context, [note], description) if may_go(context, note) else None
