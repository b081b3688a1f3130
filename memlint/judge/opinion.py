"""Stored verdicts confirm or dismiss the findings of the rules, and add findings of their own."""

from collections.abc import Iterator, Sequence

from memlint.analysis.locations import locate
from memlint.engine.findings import findings_of
from memlint.engine.options import JUDGED
from memlint.judge.cures import is_made, list_cures
from memlint.judge.project import JudgedProject, kind_of
from memlint.model import TWO_SIDED, Cure, Finding, Location, Rule, Violation
from memlint.text import count

LABELS = {
    "contradiction": "says otherwise",
    "duplicate": "says the same",
    "stale": "says what came later",
    "overgeneral": "gives the occasion",
}
ALSO = "also here"


def list_faults(project: JudgedProject, rule: Rule) -> Iterator[Violation]:
    """A verdict gives none while its day is still ahead, or once the words of either side have changed."""
    is_published = not project.linter.settings.reviews
    for verdict in (verdict for verdict in project.record.list_verdicts() if verdict.kind == rule.category):
        cured = {one.side for one in verdict.cure if is_made(project, one)}
        uncured = (stored for stored in (verdict.own, *verdict.also) if stored not in cured)
        places = [place for stored in uncured if (place := project.locate(stored, ALSO))]
        places = [place for place in places if project.by_path[place.path].is_memory or verdict.kind == "stale"]
        other = None if verdict.other in cured else project.locate(verdict.other, LABELS[verdict.kind])
        # A line that has left an index may be followed to its own twin.
        places = [place for place in places if not other or (place.path, place.start) != (other.path, other.start)]
        if not places or (verdict.other and not other) or (verdict.since and verdict.since > project.env.today):
            continue
        reason = verdict.reason if verdict.reason and not (verdict.private and is_published) else rule.summary
        if verdict.commit:
            reason = f"{reason.rstrip('.')} (commit {verdict.commit})"
        facts = {"reason": reason, "cure": list_cures(project, verdict)}
        yield Violation(places[0]._replace(label=""), facts, tuple(filter(None, (other, *places[1:]))))


def list_finished(project: JudgedProject) -> Iterator[Violation]:
    """All that is finished in one index makes one finding, since it is archived in one go.

    The tokens in its message are left open, since only a draft of the move can tell them.
    """
    for file in project.memory:
        keys = project.record.of(file.name).finished
        finished = [one for one in file.entries if one.key in keys] if keys else []
        if entries := {one: locate(one.first, ALSO) for one in finished if not one.first.block.is_title}:
            facts = {
                "entries": count(len(entries), "entry", "entries"),
                "cure": tuple(Cure(place, one.text.strip(), kind="archive") for one, place in entries.items()),
            }
            first, *others = entries.values()
            yield Violation(first._replace(label=""), facts, tuple(others))


def list_judged_findings(project: JudgedProject) -> Iterator[Finding]:
    """No setting makes the word of a model an error."""
    violations = [
        (rule._replace(severity="warning") if rule.severity == "error" else rule, violation)
        for rule in project.linter.rules
        if rule.kind == JUDGED
        for violation in (list_finished(project) if rule.category == "advice" else list_faults(project, rule))
    ]
    for store in project.stores:
        own = (pair for pair in violations if project.by_path[pair[1].location.path].store is store)
        yield from (one._replace(judged=True, cure=one.facts["cure"], facts={}) for one in findings_of(store, own))


def list_places(finding: Finding) -> set[Location]:
    return {finding.location._replace(label=ALSO), *(side for side in finding.related if side.label == ALSO)}


def reports_the_same(known: Finding, judged: Finding) -> bool:
    if kind_of(known) != judged.category or known.confidence == "low" or "info" in (known.severity, judged.severity):
        return False
    if known.category not in TWO_SIDED:
        # Two faults may share a place, so each finding must open at a place of the other.
        pairs = ((known, judged), (judged, known))
        return all(any(map(one.location.overlaps, list_places(other))) for one, other in pairs)
    return all(any(side.overlaps(own) for side in known.sides) for own in judged.sides[:2])


def join_findings(known: Finding, judged: Finding) -> Finding:
    """A fault is reported once, so the finding that has it already takes the verdict's cures and further places."""
    more = (one for one in judged.related if not any(map(one.overlaps, known.sides)))
    # Two cures of one pair might each remove the side that the other relies on, so only the later counts.
    cure, facts = judged.cure or known.cure, {**known.facts, "reason": judged.message}
    return known._replace(judged=True, cure=cure, facts=facts, related=(*known.related, *more))


def apply_verdicts(projects: Sequence[JudgedProject], found: Sequence[Finding], dismiss: bool) -> list[Finding]:
    """A dismissed finding is only hidden, so that a judge can never make one vanish."""
    rulings = {id(one.finding): project.ruling_on(one) for project in projects for one in project.suspicions}
    result = list(found)
    for number, finding in enumerate(found):
        if (is_real := rulings.get(id(finding))) or (is_real is False and dismiss):
            result[number] = finding._replace(confidence="high" if is_real else "low", judged=True)
    # A finding stands for one verdict, so that each can be applied or kept without the others.
    taken: dict[int, set[Location]] = {}
    for judged in (judged for project in projects for judged in list_judged_findings(project)):
        places, is_pair = list_places(judged), judged.category in TWO_SIDED
        free = (number for number in range(len(result)) if is_pair or taken.get(number, places) == places)
        same = next((number for number in free if reports_the_same(result[number], judged)), len(result))
        taken[same] = places
        if same == len(result):
            result.append(judged)
        else:
            result[same] = join_findings(result[same], judged)
    return result
