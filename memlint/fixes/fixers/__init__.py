"""The fixer of each kind of check. A rule gets the fixer of its kind, so a user's own rules have fixes too."""

from typing import Protocol

from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.fixers.duplicates import drop_duplicate
from memlint.fixes.fixers.in_index import drop_dead_link, drop_repeated_line, list_note
from memlint.fixes.fixers.in_notes import add_date, archive_expired, follow_rename, quote_value
from memlint.fixes.fixers.overflow import make_room
from memlint.model import Finding


class Fixer(Protocol):
    """Plans the edits that cure a finding, or returns None where that takes a person. It writes nothing."""

    def __call__(self, context: FixContext, finding: Finding) -> Fix | None: ...


FIXERS: dict[str, Fixer] = {
    "dead-link": drop_dead_link,
    "expired-note": archive_expired,
    "frontmatter-cut": quote_value,
    "gone-reference": follow_rename,
    "index-limit": make_room,
    "listed-twice": drop_repeated_line,
    "pair": drop_duplicate,
    "relative-time": add_date,
    "repeated-statement": drop_duplicate,
    "unlisted-note": list_note,
}
