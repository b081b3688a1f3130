"""Findings with one root are shown as one. Fixes, suppressions and the baseline still see each by itself."""

from collections.abc import Sequence
from pathlib import Path

from memlint.model import ABOUT_A_PASSAGE, Finding


def folded(lead: Finding, members: Sequence[Finding]) -> Finding:
    if not members:
        return lead
    places = {(side.path, side.start, ""): side for side in (lead.location, *lead.related)}
    for member in members:
        other_rule = "" if member.rule == lead.rule else member.rule
        label = f"also {other_rule}: {member.message}" if other_rule else "also here"
        places.setdefault((member.path, member.location.start, other_rule), member.location._replace(label=label))
        for side in member.related:
            places.setdefault((side.path, side.start, ""), side)
    alike = sum(member.rule == lead.rule for member in members)
    return lead._replace(
        message=f"{lead.message} (and {alike:,} more like it)" if alike else lead.message,
        related=tuple(places.values())[1:],
        members=tuple(members),
    )


def share_a_passage(one: Finding, other: Finding) -> bool:
    overlap = one.location.overlaps(other.location)
    return overlap and one.rule != other.rule and {one.category, other.category}.issubset(ABOUT_A_PASSAGE)


def grouped(findings: Sequence[Finding], join_copies: bool = True) -> list[Finding]:
    """The findings come worst first, so the worst of each group leads it. What a judge told apart stays apart."""
    by_root: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        # One commit may have overtaken the notes of several stores.
        store = None if finding.facts.get("source") else finding.store
        root = (store, finding.severity, finding.group) if finding.group and not finding.cure else number
        by_root.setdefault(root, []).append(finding)

    groups: list[list[Finding]] = []
    by_file: dict[tuple[Path, str], list[list[Finding]]] = {}
    by_words: dict[tuple[str, ...], list[Finding]] = {}
    for group in by_root.values():
        lead = group[0]
        neighbours = by_file.setdefault((lead.path, lead.severity), [])
        hosts = (other for other in neighbours if not (lead.judged and any(one.judged for one in other)))
        host = next((other for other in hosts if share_a_passage(other[0], lead)), None)
        # A store that was copied has the same faults as the original. Each index is cut by itself, though.
        words = (lead.rule, lead.severity, lead.path.name, lead.text)
        is_copy = words in by_words and by_words[words][0].store != lead.store
        if join_copies and is_copy and lead.category != "index":
            by_words[words] += group
        elif host and len(group) == 1:
            host.append(lead)
        else:
            neighbours.append(group)
            groups.append(group)
            by_words[words] = group
    return [folded(lead, members) for lead, *members in groups]
