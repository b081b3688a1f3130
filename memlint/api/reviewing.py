"""A review has the findings one at a time, the answers to them, and the way back."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.api.applying import Examination
from memlint.api.changes import ChangeResult, carry_out
from memlint.api.options import Options, Paths, as_paths
from memlint.api.project import open_project, require_memory
from memlint.api.recovery import undo
from memlint.engine.grouping import grouped
from memlint.fixes import decisions
from memlint.fixes.context import FixContext
from memlint.fixes.passages import drop_passages, narrow
from memlint.fixes.plans import Plan, combined
from memlint.fixes.promotion import Audience
from memlint.model import Finding, Location, MemlintError
from memlint.tree.nodes import Document

__all__ = ["Audience", "Plan", "Review"]

ABOUT_WHOLE_NOTE = ("unlisted-note", "expired-note", "unreadable")  # These are kinds of check.
WITH_LINE = re.compile(r"(.+?):(\d+)(?::\d+)?")


class Answer(NamedTuple):
    findings: Sequence[Finding]
    what: str  # It is "skipped", "kept" or "changed".
    number: int | None = None  # The change has this number in the journal.


def identity(finding: Finding) -> tuple[Path, str]:
    return finding.store, finding.fingerprint


def split_line(path: Path, cwd: Path) -> tuple[Path, int | None]:
    """A path may be given as PATH:LINE, as a report prints it."""
    parts = None if (cwd / path).exists() else WITH_LINE.fullmatch(str(path))
    return (cwd / parts[1], int(parts[2])) if parts else (cwd / path, None)


class Review:
    def __init__(self, paths: Paths = (), fingerprint: str = "", **options: Unpack[Options]) -> None:
        """The review opens on the finding with that fingerprint, or at a PATH:LINE. It stops if there is none."""
        self.project = open_project(options)
        places = [split_line(path, self.project.env.cwd) for path in as_paths(paths)]
        self.paths = [path for path, _ in places]
        self.memory = Examination(self.project, require_memory(self.project.stores_for_writing(self.paths)))
        self.answers: list[Answer] = []
        at_lines = [self.find_at(path.resolve(), line) for path, line in places if line is not None]
        self.first = [identity(one) for one in (self.memory.find(fingerprint) if fingerprint else at_lines)[:1]]
        self.apart = set(map(identity, at_lines))  # These findings are asked about outside their group.

    def find_at(self, path: Path, line: int) -> Finding:
        findings = self.memory.report.findings
        places = [
            *((one, one.location) for one in findings),
            *((one, side) for one in findings for side in one.related),
        ]
        for finding, side in places:
            if side.path == path and side.line <= line <= side.end_line:
                return finding
        raise MemlintError(f"there is no finding at {path}:{line}; check again, with the same flags")

    def examine_again(self) -> None:
        paths = [path for path in self.paths if path.exists()]  # A named note may just have been forgotten.
        found = self.project.stores(paths) if paths or not self.paths else []
        self.memory = Examination(self.project, require_memory(found, allow_empty=True))

    def list_open(self) -> list[Finding]:
        """A finding that a change has not cured comes again."""
        settled = {identity(one) for answer in self.answers if answer.what != "changed" for one in answer.findings}
        left = (finding for finding in self.memory.report.findings if identity(finding) not in settled)
        return sorted(left, key=lambda finding: identity(finding) not in self.first)

    def list_groups(self) -> list[Finding]:
        """The first group is the one to show. Each copy of a store is asked about by itself."""
        findings = [one._replace(group="") if identity(one) in self.apart else one for one in self.list_open()]
        return grouped(findings, join_copies=False)

    def list_members(self, group: Finding) -> list[Finding]:
        """The leading finding comes first, without what it has taken on from the others."""
        return [*(one for one in self.list_open() if identity(one) == identity(group)), *group.members]

    def take_apart(self, findings: Sequence[Finding]) -> None:
        self.apart.update(map(identity, findings))

    def skip(self, findings: Sequence[Finding]) -> None:
        self.answers.append(Answer(findings, "skipped"))

    def keep(self, findings: Sequence[Finding]) -> None:
        result = carry_out(self.memory.plan_keep(findings), self.memory.linter)
        self.answers.append(Answer(findings, "kept", result.number))

    def preview(self, plan: Plan) -> ChangeResult:
        return carry_out(plan, self.memory.linter, dry_run=True)

    def make(self, plan: Plan, findings: Sequence[Finding]) -> ChangeResult:
        try:
            result = carry_out(plan._replace(title=f"review: {plan.title}"), self.memory.linter)
        finally:
            self.examine_again()  # A file that changed meanwhile must be read again too.
        self.answers += [Answer(findings, "changed", result.number)] if result.number else []
        return result

    def take_back(self, answer: Answer) -> None:
        """The finding of that answer is the next to be shown."""
        if answer.number:
            undo(answer.number, cwd=self.project.env.cwd)
            self.examine_again()
        self.answers.remove(answer)
        self.first = [identity(answer.findings[0])]

    def get_document(self, place: Location) -> Document:
        if not (doc := self.memory.holder_of(place.path).files.get(place.path)):
            raise MemlintError(f"{place.path} is not among the files of this review")
        return doc

    def is_whole_note(self, finding: Finding) -> bool:
        """A finding may stand for all of its file."""
        context = self.memory.holder_of(finding.path)
        doc, kind = context.docs.get(finding.path), self.memory.linter.rulebook.rules[finding.rule].kind
        return doc in context.store.notes and (kind in ABOUT_WHOLE_NOTE or context.is_one_fact(doc))

    def plan_each(self, places: Sequence[Location], plan: Callable[[FixContext, list[Location]], Plan]) -> Plan:
        by_store: dict[FixContext, list[Location]] = {}
        for place in places:
            by_store.setdefault(context := self.memory.holder_of(place.path), []).append(place)
            if place.path not in context.docs:
                raise MemlintError(f"{place.path} is not in a store, so it can only be edited")
        return combined([plan(context, own) for context, own in by_store.items()])

    def plan_forget(self, places: Sequence[Location]) -> Plan:
        return self.plan_each(
            places, lambda context, own: decisions.plan_forget(context, [*map(self.get_document, own)])
        )

    def plan_drop(self, places: Sequence[Location]) -> Plan:
        return self.plan_each(places, lambda context, own: decisions.plan_fix(context, drop_passages(context, own)))

    def plan_narrow(self, place: Location, scope: str) -> Plan:
        return self.plan_each([place], lambda context, _: decisions.plan_fix(context, narrow(context, place, scope)))

    def plan_merge(self, kept: Location, going: Location) -> Plan:
        return decisions.plan_merge(self.memory.holder_of(kept.path), [*map(self.get_document, (kept, going))])

    def plan_promote(self, place: Location, audience: Audience) -> Plan:
        return decisions.plan_promote(self.memory.holder_of(place.path), self.get_document(place), audience)

    def plan_rewrite(self, place: Location, text: str) -> Plan:
        return decisions.plan_rewrite(self.memory.holder_of(place.path), place.path, text)
