"""The violations of a store become its findings: one for each cause, with a message and a fingerprint."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from memlint.engine.fingerprints import fingerprinted
from memlint.engine.suppressions import matches_glob
from memlint.model import CATEGORIES, CONFIDENCES, SEVERITIES, Finding, Rule, Violation
from memlint.stores.documents import ParsedStore
from memlint.text import with_names_masked

MOST_ALIKE = 300  # findings of one rule in one file


def one_per_cause(violations: Iterable[tuple[Rule, Violation]]) -> Iterator[tuple[Rule, Violation]]:
    groups: dict[tuple[str, str], list[tuple[Rule, Violation]]] = {}
    for rule, violation in violations:
        if violation.cause:
            groups.setdefault((rule.category, violation.cause), []).append((rule, violation))
        else:
            yield rule, violation
    for group in groups.values():
        group.sort(key=lambda pair: (pair[1].severity == "info", -pair[1].weight, pair[1].location.start))
        rule, lead = group[0]
        places = {(side.path, side.start): side for side in (lead.location, *lead.related)}
        for _, violation in group[1:MOST_ALIKE]:
            for side in (*violation.related, violation.location._replace(label="also here")):
                places.setdefault((side.path, side.start), side)
        extra = [side for side in places.values() if side is not lead.location and side not in lead.related]
        yield rule, lead._replace(related=(*lead.related, *extra))


def finding(rule: Rule, violation: Violation, store: Path) -> Finding:
    template = " ".join((rule.messages.get(violation.variant) or next(iter(rule.messages.values()))).split())
    words = re.sub(r"\{(\w+)\}", lambda name: str(violation.facts.get(name[1], name[0])), template)
    return Finding(
        rule=rule.id,
        category=rule.category,
        severity=violation.severity or rule.severity,
        confidence=rule.confidence,
        message=with_names_masked(words),
        location=violation.location,
        related=violation.related,
        store=store,
        facts=violation.facts,
        variant=violation.variant,
        group=violation.group,
    )


def findings_of(store: ParsedStore, violations: Iterable[tuple[Rule, Violation]]) -> Iterator[Finding]:
    sources = {doc.path: doc.source for doc in (*store.instructions, *store.memory)}

    def is_in_scope(rule: Rule, violation: Violation) -> bool:
        source = sources[violation.location.path]
        return not rule.paths or any(matches_glob(glob, source, store.source.project) for glob in rule.paths)

    found = []
    repeats: Counter[tuple[str, Path]] = Counter()
    for rule, violation in one_per_cause(pair for pair in violations if is_in_scope(*pair)):
        place = violation.location
        repeats[rule.id, place.path] += 1
        if repeats[rule.id, place.path] <= MOST_ALIKE:
            loaded = store.source.is_loaded(sources[place.path], place.line)
            found.append((rule, finding(rule, violation, store.source.path)._replace(at_start=loaded)))
    return fingerprinted(found, store)


def worst_first(finding: Finding) -> tuple[object, ...]:
    """A doubtful finding never stands above a certain one."""
    return (
        finding.confidence == "low",
        SEVERITIES.index(finding.severity),
        CONFIDENCES.index(finding.confidence),
        CATEGORIES.index(finding.category),
        not finding.at_start,
        finding.path,
        finding.location.start,
        finding.rule,
    )
