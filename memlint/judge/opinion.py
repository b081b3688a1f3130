"""Brings stored verdicts to bear on the findings of a run."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from memlint.engine.findings import findings_of
from memlint.engine.linter import Linter
from memlint.engine.options import JUDGED
from memlint.judge.cures import list_tools, place_cure
from memlint.judge.project import Project, group_projects
from memlint.judge.suspicions import find_suspicions
from memlint.judge.verdicts import Verdict
from memlint.model import TWO_SIDED, Finding, ParsedStore, Rule, Violation

LABELS = {
    "contradiction": "says otherwise",
    "duplicate": "says the same",
    "stale": "says what came later",
    "overgeneral": "gives the occasion",
}
ALSO = "also here"


def apply_ruling(finding: Finding, is_real: bool) -> Finding:
    if not is_real:
        # It is only hidden, so that a judge can never make a finding vanish.
        return finding._replace(confidence="low", judged=True)
    return finding._replace(confidence="medium" if finding.confidence == "low" else "high", judged=True)


def make_violation(linter: Linter, project: Project, verdict: Verdict, rule: Rule) -> Violation | None:
    """None when its day is still ahead, or the words of either side have changed."""
    places = [place for side in (verdict.own, *verdict.also) if (place := project.locate(side, ALSO))]
    places = [place for place in places if project.by_path[place.path].is_memory]
    other = verdict.other and project.locate(verdict.other, LABELS[verdict.kind])
    if not places or (verdict.other and not other) or (verdict.since and verdict.since > project.env.today):
        return None
    is_published = not linter.settings.reviews
    reason = verdict.reason if verdict.reason and not (verdict.private and is_published) else rule.summary
    if verdict.commit:
        reason = f"{reason.rstrip('.')} (commit {verdict.commit})"
    related = (other, *places[1:]) if other else tuple(places[1:])
    facts = {"reason": reason, "cure": place_cure(project, verdict, list_tools(linter))}
    return Violation(places[0]._replace(label=""), facts, related, "medium")


def list_judged_findings(linter: Linter, project: Project) -> Iterator[Finding]:
    rules = {rule.category: rule for rule in linter.rules if rule.kind == JUDGED}
    by_store: dict[Path, list[tuple[Rule, Violation]]] = {}
    for verdict in (verdict for file in project.record.files.values() for verdict in file.verdicts):
        rule = rules.get(verdict.kind)
        violation = rule and make_violation(linter, project, verdict, rule)
        if rule and violation:
            if rule.severity == "error":
                rule = rule._replace(severity="warning")
            store = project.by_path[violation.location.path].store
            by_store.setdefault(store.source.path, []).append((rule, violation))
    for store in project.stores:
        violations = by_store.get(store.source.path, [])
        yield from (finding._replace(judged=True) for finding in findings_of(store, violations))


def reports_the_same(known: Finding, judged: Finding) -> bool:
    if known.category != judged.category:
        return False
    if known.category not in TWO_SIDED:
        places = (known.location, *(side for side in known.related if side.label == ALSO))
        return any(place.overlaps(judged.location) for place in places)
    sides = (known.location, *known.related)
    return all(any(side.overlaps(own) for side in sides) for own in (judged.location, *judged.related[:1]))


def add_finding(found: list[Finding], judged: Finding) -> None:
    """A fault is reported once: a finding that has it already takes the verdict's cure and further places."""
    for number, known in enumerate(found):
        is_shown = known.confidence != "low" and known.severity != "info"
        if is_shown and reports_the_same(known, judged):
            sides = (known.location, *known.related)
            more = (one for one in judged.related if not any(one.overlaps(side) for side in sides))
            facts = {**known.facts, "cure": judged.facts["cure"] or known.facts.get("cure")}
            found[number] = known._replace(judged=True, facts=facts, related=(*known.related, *more))
            return
    found.append(judged)


def apply_verdicts(
    linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding], dismiss: bool
) -> list[Finding]:
    """The rules' findings as the judge has confirmed or dismissed them, and the judge's own."""
    result = list(found)
    for project in group_projects(stores, linter.env):
        if not project.record.files:
            continue
        ruled = {}
        for suspicion in find_suspicions(project, result, linter.rulebook.rules):
            is_real = project.record.of(suspicion.file.name).rulings.get(suspicion.key)
            if is_real is not None and (is_real or dismiss):
                ruled[id(suspicion.finding)] = apply_ruling(suspicion.finding, is_real)
        result = [ruled.get(id(finding), finding) for finding in result]
        for judged in list_judged_findings(linter, project):
            add_finding(result, judged)
    return result
