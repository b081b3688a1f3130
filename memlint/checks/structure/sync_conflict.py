"""A sync tool or a merge made a copy of a note when two versions met."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_line
from memlint.checks.protocol import RuleOptions
from memlint.language.conflict_copies import original_of
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    store = context.store
    docs = {doc.source.name: doc for doc in store.memory}
    for note in store.notes:
        name = original_of(note.source.name, store.source.entries)
        if not name:
            continue
        location, facts = locate_line(note, 0), {"name": note.source.name}
        if original := docs.get(name):
            variant = "same" if original.text == note.text else "differs"
            yield Violation(location, facts, (locate_line(original, 0, "the original"),), variant=variant)
        else:
            yield Violation(location, facts, variant="alone")
