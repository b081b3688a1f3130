"""Stores that are read become a report. Importing this loads the engine, which a cached report does without."""

from collections.abc import Callable, Sequence

from memlint.engine.linter import Linter, run_rules
from memlint.engine.reporting import apply_suppressions, build_report
from memlint.engine.reviews import drop_reviewed
from memlint.fixes.context import FixContext
from memlint.fixes.fixers import offer_fix
from memlint.judge.asking import measure_unread, verdict_notices, with_verdicts
from memlint.model import Finding, Judge, Report, Store
from memlint.stores.documents import ParsedStore


def conclude(linter: Linter, stores: Sequence[ParsedStore], findings: Sequence[Finding]) -> Report:
    """The report is on all that the rules and the judge have found. Its findings are not grouped yet."""
    unsuppressed = apply_suppressions(linter, stores, findings)
    open_findings = drop_reviewed(linter, stores, unsuppressed)
    report = build_report(linter, stores, open_findings)
    contexts = {store.source.path: FixContext(store, linter) for store in stores}
    report = report._replace(findings=tuple(offer_fix(contexts[one.store], one) for one in report.findings))
    notices = (*report.notices, *verdict_notices(linter, stores))
    linter.library.save()
    return report._replace(notices=notices, kept=len(unsuppressed) - len(open_findings))


def examine(
    linter: Linter,
    stores: Sequence[Store],
    judge: Judge | None = None,
    notify: Callable[[str], None] = lambda message: None,
) -> tuple[list[ParsedStore], Report]:
    parsed_stores = linter.library.open(stores)
    findings = run_rules(linter, parsed_stores)
    [findings] = with_verdicts([(linter, parsed_stores, findings)], judge, notify)
    unread = measure_unread(linter, parsed_stores)
    return parsed_stores, conclude(linter, parsed_stores, findings)._replace(unread=unread)
