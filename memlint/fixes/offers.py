"""Which fix each finding has."""

from collections.abc import Sequence

from memlint.engine.linter import Linter
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.fixers import FIXERS
from memlint.model import Finding, FixOffer
from memlint.stores.documents import ParsedStore


def kind_of(linter: Linter, finding: Finding) -> str:
    return linter.rulebook.rules[finding.rule].kind


def fix_for(context: FixContext, finding: Finding) -> Fix | None:
    """A finding that a judge has dismissed, or that only a judge made, never edits a file."""
    fixer = FIXERS.get(kind_of(context.linter, finding))
    if not fixer or finding.confidence == "low" or finding.path not in context.docs:
        return None
    fix = fixer(context, finding)
    return fix if fix and context.allows(fix) else None


def with_fix_offers(linter: Linter, stores: Sequence[ParsedStore], findings: Sequence[Finding]) -> list[Finding]:
    contexts = {store.source.path: FixContext(store, linter) for store in stores}
    offered = []
    for finding in findings:
        fix = fix_for(contexts[finding.store], finding)
        offered.append(finding._replace(fix=FixOffer(fix.safety, fix.description, fix.cures)) if fix else finding)
    return offered
