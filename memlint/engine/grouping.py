"""Shows findings with one root as one. This comes last: fixes, suppressions and the baseline see each by itself."""

from collections.abc import Sequence

from memlint.model import Finding


def folded(lead: Finding, *members: Finding) -> Finding:
    if not members:
        return lead
    places = {(side.path, side.start): side for side in (lead.location, *lead.related)}
    for member in members:
        for side in (member.location._replace(label="also here"), *member.related):
            places.setdefault((side.path, side.start), side)
    related = tuple(side for side in places.values() if side is not lead.location)
    return lead._replace(message=f"{lead.message} (and {len(members)} more like it)", related=related, members=members)


def grouped(findings: Sequence[Finding]) -> list[Finding]:
    """The findings come worst first, so the worst of each group leads it."""
    groups: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        key = (finding.store, finding.severity, finding.group) if finding.group else number
        groups.setdefault(key, []).append(finding)
    return [folded(*group) for group in groups.values()]
