"""Stored verdicts confirm or dismiss the findings of the rules, and add findings of their own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from memlint.engine.findings import findings_of
from memlint.engine.options import JUDGED
from memlint.judge.cures import place_cure
from memlint.judge.project import JudgedProject
from memlint.judge.verdicts import StoredVerdict
from memlint.model import TWO_SIDED, Finding, Rule, Violation

LABELS = {
    "contradiction": "says otherwise",
    "duplicate": "says the same",
    "stale": "says what came later",
    "overgeneral": "gives the occasion",
}
ALSO = "also here"


def apply_ruling(finding: Finding, is_real: bool) -> Finding:
    """A dismissed finding is only hidden, so that a judge can never make one vanish."""
    return finding._replace(confidence="high" if is_real else "low", judged=True)


def make_violation(project: JudgedProject, verdict: StoredVerdict, rule: Rule) -> Violation | None:
    """A verdict gives none while its day is still ahead, or once the words of either side have changed."""
    places = [place for stored in (verdict.own, *verdict.also) if (place := project.locate(stored, ALSO))]
    places = [place for place in places if project.by_path[place.path].is_memory]
    other = project.locate(verdict.other, LABELS[verdict.kind])
    if not places or (verdict.other and not other) or (verdict.since and verdict.since > project.env.today):
        return None
    is_published = not project.linter.settings.reviews
    reason = verdict.reason if verdict.reason and not (verdict.private and is_published) else rule.summary
    if verdict.commit:
        reason = f"{reason.rstrip('.')} (commit {verdict.commit})"
    related = (other, *places[1:]) if other else tuple(places[1:])
    facts = {"reason": reason, "cure": place_cure(project, verdict)}
    return Violation(places[0]._replace(label=""), facts, related, "medium")


def list_judged_findings(project: JudgedProject) -> Iterator[Finding]:
    rules = {rule.category: rule for rule in project.linter.rules if rule.kind == JUDGED}
    by_store: dict[Path, list[tuple[Rule, Violation]]] = defaultdict(list)
    for verdict in project.record.list_verdicts():
        if (rule := rules.get(verdict.kind)) and (violation := make_violation(project, verdict, rule)):
            if rule.severity == "error":
                rule = rule._replace(severity="warning")
            by_store[project.by_path[violation.location.path].store.source.path].append((rule, violation))
    for store in project.stores:
        yield from (finding._replace(judged=True) for finding in findings_of(store, by_store[store.source.path]))


def reports_the_same(known: Finding, judged: Finding) -> bool:
    if known.category != judged.category or known.confidence == "low" or known.severity == "info":
        return False
    if known.category not in TWO_SIDED:
        places = (known.location, *(side for side in known.related if side.label == ALSO))
        return any(place.overlaps(judged.location) for place in places)
    sides = (known.location, *known.related)
    return all(any(side.overlaps(own) for side in sides) for own in (judged.location, *judged.related[:1]))


def add_finding(found: list[Finding], judged: Finding) -> None:
    """A fault is reported once: a finding that has it already takes the verdict's cure and further places."""
    for number, known in enumerate(found):
        if reports_the_same(known, judged):
            sides = (known.location, *known.related)
            more = (one for one in judged.related if not any(one.overlaps(side) for side in sides))
            facts = {**known.facts, "reason": judged.message, "cure": judged.facts["cure"] or known.facts.get("cure")}
            found[number] = known._replace(judged=True, facts=facts, related=(*known.related, *more))
            return
    found.append(judged)


def apply_verdicts(projects: Sequence[JudgedProject], found: Sequence[Finding], dismiss: bool) -> list[Finding]:
    projects = [project for project in projects if project.record.files]
    ruled = {}
    for project in projects:
        for suspicion in project.suspicions:
            is_real = project.ruling_on(suspicion)
            if is_real is not None and (is_real or dismiss):
                ruled[id(suspicion.finding)] = apply_ruling(suspicion.finding, is_real)
    result = [ruled.get(id(finding), finding) for finding in found]
    for project in projects:
        for judged in list_judged_findings(project):
            add_finding(result, judged)
    return result
