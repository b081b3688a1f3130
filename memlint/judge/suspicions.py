"""The findings of rules that a judge may confirm or dismiss."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from memlint.judge.project import File, Paragraph, Project, make_key
from memlint.judge.verdicts import Kind
from memlint.model import TWO_SIDED, Finding, Rule
from memlint.text import clipped

KINDS = get_args(Kind)
# These follow from what the user wrote: a date in the frontmatter, or a rule of their own.
CERTAIN_KINDS = ("expired-note", "tokens")
LONGEST_QUOTE = 70  # enough to find the sentence in its file, which is shown too


class Suspicion(NamedTuple):
    finding: Finding
    key: str
    file: File
    paragraphs: tuple[Paragraph, ...]  # of both sides, its own first
    line: str  # as a question lists it, before its message


def is_open_to_doubt(finding: Finding, rule: Rule) -> bool:
    """Only these have a key. So no stored dismissal, whoever wrote it, can hide an error, a secret or a danger."""
    return finding.category in KINDS and finding.severity == "warning" and rule.kind not in CERTAIN_KINDS


def make_suspicion(project: Project, finding: Finding) -> Suspicion | None:
    locations = [finding.location]
    if finding.category in TWO_SIDED:
        locations += finding.related[:1]
    words = [finding.rule, str(finding.facts.get("commit", ""))]
    if finding.category == "stale" and finding.confidence == "low":
        words.append("early")  # what was dismissed while it was young is asked again once it is old
    quotes = []
    for location in locations:
        file = project.by_path.get(location.path)
        side = file and file.side_at(location.start, location.end)
        if not file or not side:
            return None
        words += (side.file, *side.sentences)
        quotes.append(f"{file.label}: {json.dumps(clipped(location.text, LONGEST_QUOTE), ensure_ascii=False)}")
    paragraphs = tuple(one for location in locations for one in project.paragraphs_at(location))
    line = " | ".join((finding.category, *quotes))
    return Suspicion(finding, make_key(*words), project.by_path[finding.location.path], paragraphs, line)


def find_suspicions(project: Project, found: Iterable[Finding], rules: Mapping[str, Rule]) -> list[Suspicion]:
    stores = {store.source.path for store in project.stores}
    doubtful = (one for one in found if one.store in stores and is_open_to_doubt(one, rules[one.rule]))
    return [suspicion for one in doubtful if (suspicion := make_suspicion(project, one))]
