"""Makes findings of a store's violations: one a cause, each with its message and fingerprint, worst first."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from memlint.engine.suppressions import matches_glob
from memlint.model import CATEGORIES, CONFIDENCES, SEVERITIES, TWO_SIDED, Finding, Rule, Violation
from memlint.stores.documents import ParsedStore
from memlint.text import with_names_masked
from memlint.tree.nodes import Document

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
        others = [violation for _, violation in group[1:MOST_ALIKE]]
        locations = {(side.path, side.line): side for side in (lead.location, *lead.related)}
        for violation in others:
            for side in (*violation.related, violation.location._replace(label="also here")):
                locations.setdefault((side.path, side.line), side)
        extra = [side for side in locations.values() if side is not lead.location and side not in lead.related]
        yield rule, lead._replace(related=(*lead.related, *extra))


def message(rule: Rule, violation: Violation) -> str:
    template = rule.messages.get(violation.variant) or next(iter(rule.messages.values()))
    return re.sub(r"\{(\w+)\}", lambda name: str(violation.facts.get(name[1], name[0])), " ".join(template.split()))


def finding(rule: Rule, violation: Violation, store: Path) -> Finding:
    words = with_names_masked(message(rule, violation))
    return Finding(
        rule=rule.id,
        category=rule.category,
        severity=violation.severity or rule.severity,
        confidence=rule.confidence,
        message=words,
        location=violation.location,
        related=violation.related,
        store=store,
        facts=violation.facts,
        variant=violation.variant,
        group=violation.group,
    )


def fingerprinted(findings: Iterable[Finding], root: Path) -> Iterator[Finding]:
    """The same on any machine, through moved lines and passing time."""
    seen: Counter[str] = Counter()
    for found in sorted(findings, key=lambda found: found.location.start):
        name = found.location.path.as_posix().removeprefix(root.as_posix())
        other = found.related[0].path.name if found.category in TWO_SIDED and found.related else ""
        # Only the start of a long span is in its text, and an unlisted note is the same whatever it says.
        text = "" if "name" in found.facts else "".join(re.findall(r"\w+", found.location.text)).lower()
        key = "\0".join((found.rule, name, other, text, *found.facts.get("lost", ())))
        seen[key] += 1
        yield found._replace(fingerprint=sha256(f"{key}\0{seen[key]}".encode(errors="replace")).hexdigest()[:20])


def covers(rule: Rule, doc: Document, project: Path | None) -> bool:
    return not rule.paths or any(matches_glob(glob, doc.source, project) for glob in rule.paths)


def findings_of(store: ParsedStore, violations: Iterable[tuple[Rule, Violation]]) -> Iterator[Finding]:
    docs = {doc.path: doc for doc in (*store.instructions, *store.memory)}
    found = []
    repeats: Counter[tuple[str, int]] = Counter()
    in_scope = (
        (rule, violation)
        for rule, violation in violations
        if covers(rule, docs[violation.location.path], store.source.project)
    )
    for rule, violation in one_per_cause(in_scope):
        doc = docs[violation.location.path]
        repeats[rule.id, id(doc)] += 1
        if repeats[rule.id, id(doc)] > MOST_ALIKE:
            continue
        loaded = store.source.is_loaded(doc.source, violation.location.line)
        found.append(finding(rule, violation, store.source.path)._replace(at_start=loaded))
    return fingerprinted(found, store.source.repository or store.source.path.parent)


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
