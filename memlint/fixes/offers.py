"""Which fix each finding has."""

from collections.abc import Callable, Iterator, Sequence

from memlint.engine.linter import Linter
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.fixers.in_notes import add_date, drop_duplicate, follow_rename, quote_value
from memlint.fixes.fixers.index_lines import drop_dead_link, drop_repeated_line, list_note
from memlint.fixes.fixers.overflow import cure_overflow
from memlint.fixes.fixers.retirement import archive
from memlint.model import Finding, FixOffer, ParsedStore

PLANNERS: dict[str, Callable[[FixContext, Finding], Fix | None]] = {
    "unlisted-note": list_note,
    "dead-link": drop_dead_link,
    "listed-twice": drop_repeated_line,
    "frontmatter-cut": quote_value,
    "repeated-statement": drop_duplicate,
    "duplicate-note": drop_duplicate,
    "relative-time": add_date,
    "unanchored-time": add_date,
    "expired-note": archive,
    "repeats-instructions": archive,
    "missing-file": follow_rename,
    "missing-command": follow_rename,
    "index-overflow": cure_overflow,
}


def fix_for(context: FixContext, finding: Finding) -> Fix | None:
    """Neither a doubt nor a model's verdict ever edits a file. A doubt that a judge confirmed is `medium`."""
    is_doubt = finding.confidence == "low" or (finding.judged and finding.confidence == "medium")
    if finding.rule not in PLANNERS or is_doubt:
        return None
    fix = PLANNERS[finding.rule](context, finding)
    return fix if fix and context.allows(fix) else None


def fixes(
    linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]
) -> Iterator[tuple[Finding, Fix | None]]:
    contexts = {store.source.path: FixContext(store, linter.languages) for store in stores}
    return ((finding, fix_for(contexts[finding.store], finding)) for finding in found)


def annotated(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> list[Finding]:
    offers = fixes(linter, stores, found)
    return [one._replace(fix=FixOffer(fix.safety, fix.description)) if fix else one for one, fix in offers]
