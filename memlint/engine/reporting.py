"""This module decides which findings are reported, and makes the report."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from memlint.config.settings import USER_SETTINGS
from memlint.engine.findings import finding, worst_first
from memlint.engine.fingerprints import LENGTH
from memlint.engine.linter import Linter
from memlint.engine.options import AUDITED, JUDGED, RETIRED, UNUSED
from memlint.engine.suppressions import Suppression, suppressions_of
from memlint.model import CATEGORIES, CONFIDENCES, Finding, Report, RuleCard, StoreSummary, Violation
from memlint.storage.state import digest
from memlint.stores.documents import ParsedStore
from memlint.tree.parser import MOST_SENTENCES


def unused(linter: Linter, idle: Iterable[Suppression], stores: Sequence[ParsedStore]) -> Iterator[Finding]:
    known = {*CATEGORIES, *linter.rulebook.rules}
    skipped = {name for r in linter.rulebook.rules.values() if r not in linter.rules for name in (r.id, r.category)}
    skipped |= {rule.id for rule in linter.rules if rule.kind in (JUDGED, AUDITED, RETIRED)}
    homes = {doc.path: store.source.path for store in stores for doc in store.memory}
    for rule in (rule for rule in linter.rules if rule.kind == UNUSED):
        for suppression in idle:
            if suppression.name not in skipped and (paths := sorted(suppression.paths & homes.keys())):
                origin, name = suppression.origin, suppression.name
                violation = Violation(origin, {"rule": name}, variant="" if name in known else "unknown")
                mark = digest((rule.id, origin.path.name, origin.before, origin.text, name))[:LENGTH]
                yield finding(rule, violation, homes[paths[0]])._replace(fingerprint=mark, pinned=mark)


def each_once(findings: Iterable[Finding]) -> Iterable[Finding]:
    """Several stores share an instruction file, and each of them finds the same fault in it."""
    by_place: dict[tuple[str, Path, int, str], Finding] = {}
    for one in findings:
        is_in_store = one.path.is_relative_to(one.store)
        by_place.setdefault((one.rule, one.path, one.location.start, one.fingerprint if is_in_store else ""), one)
    return by_place.values()


def apply_suppressions(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> list[Finding]:
    """Drop what is suppressed or about files that were not asked for, and put the rest in order."""
    suppressions = suppressions_of(stores, linter.settings)
    idle = [
        suppression
        for suppression in suppressions
        # What the user silences everywhere need not be of use in every project.
        if suppression.origin.path.name != USER_SETTINGS and not any(map(suppression.covers, found))
    ]
    left = [one for one in found if not any(suppression.covers(one) for suppression in suppressions)]
    only = {store.source.path: store.source.only for store in stores}
    asked = (
        one
        for one in (*each_once(sorted(left, key=worst_first)), *unused(linter, idle, stores))
        if not only[one.store] or any(side.path in only[one.store] for side in (one.location, *one.related))
    )
    return sorted(asked, key=worst_first)


def confident(linter: Linter, found: Iterable[Finding]) -> list[Finding]:
    shown = CONFIDENCES[: CONFIDENCES.index(linter.settings.min_confidence) + 1]
    return [one for one in found if one.confidence in shown]


def build_report(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> Report:
    shown = confident(linter, found)
    unread = (doc.source for store in stores for doc in store.instructions if doc.source.problem)
    notices = [notice for store in stores for notice in linter.library.list_notices(store)]
    notices += [f"{source.path} was not compared with the notes: {source.detail}" for source in unread]
    long = (doc for s in stores for doc in s.documents if doc.is_parsed and len(doc.sentences) >= MOST_SENTENCES)
    notices += [f"{doc.path} was read only up to its {MOST_SENTENCES:,}th sentence" for doc in long]
    return Report(
        findings=tuple(shown),
        stores=tuple(
            StoreSummary(s.source.path, s.source.agent, s.source.kind, len(s.notes), len(s.instructions))
            for s in stores
        ),
        rules={r.id: RuleCard(r.id, r.category, r.severity, r.summary, r.why, r.help) for r in linter.rules},
        today=linter.env.today,
        notices=tuple(dict.fromkeys(notices)),
        unpacked=tuple(
            (doc.path, doc.tree.language)
            for s in stores
            for doc in s.memory
            if doc.is_parsed and doc.tree.language not in linter.languages.packs
        ),
        hidden=len(found) - len(shown),
    )


def narrowed(linter: Linter, report: Report) -> Report:
    """The report is cut down to what this linter's rules and least confidence would give."""
    rules = {rule.id: report.rules[rule.id] for rule in linter.rules}
    selected = [finding for finding in report.findings if finding.rule in rules]
    shown = confident(linter, selected)
    return report._replace(findings=tuple(shown), rules=rules, hidden=len(selected) - len(shown))
