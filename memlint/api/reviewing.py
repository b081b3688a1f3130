"""A review: the findings one at a time, what can be done about each, and the way back."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.analysis.locations import line_of
from memlint.api.changes import ChangeResult, carry_out
from memlint.api.fixing import plan_fixes
from memlint.api.options import Options, Paths, as_paths
from memlint.api.pipeline import examine
from memlint.api.project import open_project, require_memory
from memlint.engine import reviews
from memlint.engine.grouping import grouped
from memlint.engine.linter import prepare
from memlint.fixes import journal
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import names_of, plan_for, plan_forget, plan_merge, plan_promote, plan_rewrite
from memlint.fixes.edits import Edit, Fix
from memlint.fixes.offers import kind_of
from memlint.fixes.passages import drop_passages, expiry_edit, narrow
from memlint.fixes.plans import Plan, combined
from memlint.fixes.promotion import Audience
from memlint.fixes.undo import undo_change
from memlint.judge.cures import cure_of
from memlint.model import TWO_SIDED, Finding, Location, MemlintError
from memlint.stores.selection import with_memory
from memlint.text import count
from memlint.tree.nodes import Document

__all__ = ["Audience", "Plan", "Review"]

ABOUT_WHOLE_NOTE = ("unlisted-note", "expired-note", "unreadable")  # kinds of check
ABOUT_MARKUP = ("frontmatter-cut",)
WITH_LINE = re.compile(r"(.+?):(\d+)(?::\d+)?")


class Answer(NamedTuple):
    findings: Sequence[Finding]
    what: str  # "skipped", "kept" or "changed"
    number: int | None = None  # of the change in the journal


def identity(finding: Finding) -> tuple[Path, str]:
    return finding.store, finding.fingerprint


def split_line(path: Path, cwd: Path) -> tuple[Path, int | None]:
    """PATH:LINE, as a report prints it."""
    parts = None if (cwd / path).exists() else WITH_LINE.fullmatch(str(path))
    return (cwd / parts[1], int(parts[2])) if parts else (cwd / path, None)


class Review:
    def __init__(self, paths: Paths = (), fingerprint: str = "", **options: Unpack[Options]) -> None:
        """It opens on the finding with that fingerprint, or else on one at a PATH:LINE or in a named file."""
        self.project = open_project(options)
        self.env = self.project.env
        places = [split_line(path, self.env.cwd) for path in as_paths(paths)]
        self.paths = [path for path, _ in places]
        self.answers: list[Answer] = []
        self.apart: set[tuple[Path, str]] = set()  # findings that are asked about outside their group
        require_memory(self.project.stores_for_writing(self.paths))
        self.examine()
        called_for = [one for one in self.report.findings if fingerprint and one.fingerprint == fingerprint]
        if fingerprint and not called_for:
            self.project.notify(f"the finding {fingerprint} is no longer there")
        called_for += [one for path, line in places for one in self.findings_at(path.resolve(), line)]
        self.first = identity(called_for[0]) if called_for else None
        if not fingerprint and any(line for _, line in places):
            self.take_apart(called_for[:1])

    def examine(self) -> None:
        paths = [path for path in self.paths if path.exists()]  # a named note may just have been forgotten
        found = self.project.stores(paths) if paths or not self.paths else []
        # A linter keeps what git has said, and a review may go on through edits and commits.
        self.linter = prepare(self.project.settings, self.env)
        self.stores, self.report = examine(self.linter, with_memory(found))
        self.contexts = {store.source.path: FixContext(store, self.linter) for store in self.stores}

    def findings_at(self, path: Path, line: int | None) -> list[Finding]:
        def is_there(side: Location) -> bool:
            return side.path == path and (line is None or side.line <= line <= side.end_line)

        own = [finding for finding in self.report.findings if is_there(finding.location)]
        return own or [finding for finding in self.report.findings if any(map(is_there, finding.related))]

    # The queue

    def open_findings(self) -> list[Finding]:
        """A finding that a change has not cured comes again."""
        settled = {identity(one) for answer in self.answers if answer.what != "changed" for one in answer.findings}
        left = (finding for finding in self.report.findings if identity(finding) not in settled)
        return sorted(left, key=lambda finding: identity(finding) != self.first)

    def queue(self) -> list[Finding]:
        """The open findings as a report groups them. The first is the one to show."""
        findings = self.open_findings()
        return grouped([one._replace(group="") if identity(one) in self.apart else one for one in findings])

    def members(self, group: Finding) -> list[Finding]:
        """Each by itself, the leading one first."""
        return [next(one for one in self.report.findings if identity(one) == identity(group)), *group.members]

    def take_apart(self, findings: Sequence[Finding]) -> None:
        self.apart.update(map(identity, findings))

    def like(self, finding: Finding) -> list[Finding]:
        return [one for one in self.open_findings() if (one.rule, one.severity) == (finding.rule, finding.severity)]

    def total(self, what: str) -> int:
        return sum(len(answer.findings) for answer in self.answers if answer.what == what)

    def skip(self, findings: Sequence[Finding]) -> None:
        self.answers.append(Answer(findings, "skipped"))

    def keep(self, findings: Sequence[Finding]) -> None:
        reviews.keep(self.linter, self.stores, findings)
        self.answers.append(Answer(findings, "kept"))

    def preview(self, plan: Plan) -> ChangeResult:
        return carry_out(plan, self.linter, dry_run=True)

    def make(self, plan: Plan, findings: Sequence[Finding]) -> ChangeResult:
        try:
            result = carry_out(plan._replace(title=f"review: {plan.title}"), self.linter)
        finally:
            self.examine()  # a file that changed meanwhile must be read again too
        if result.number:
            self.answers.append(Answer(findings, "changed", result.number))
        return result

    def last_answer(self, *kinds: str) -> Answer | None:
        return next((answer for answer in reversed(self.answers) if answer.what in kinds), None)

    def take_back(self, answer: Answer) -> None:
        """Its finding is the next to be shown."""
        if answer.what == "kept":
            reviews.stop_keeping(self.linter, answer.findings)
        for record in journal.records(self.env, None, ("done",)) if answer.number else ():
            if record.number == answer.number:
                undo_change(self.env, record)
                break
        if answer.what != "skipped":
            self.examine()
        self.answers = [other for other in self.answers if other is not answer]
        self.first = identity(answer.findings[0])

    # What a finding is about

    def context_of(self, location: Location) -> FixContext | None:
        """None for an instruction file."""
        return next((context for context in self.contexts.values() if location.path in context.docs), None)

    def document(self, location: Location) -> Document | None:
        docs = (doc for store in self.stores for doc in store.documents)
        return next((doc for doc in docs if doc.path == location.path), None)

    def can_edit(self, location: Location) -> bool:
        doc = self.document(location)
        return doc is not None and not doc.source.problem

    def can_drop(self, location: Location) -> bool:
        context = self.context_of(location)
        doc = context.docs[location.path] if context else None
        return bool(context and doc and context.may_write(doc) and location.start >= doc.body)

    def is_note(self, location: Location) -> bool:
        """Whether its file can be forgotten."""
        context = self.context_of(location)
        if not context or context.source.path == location.path:
            return False
        return context.docs[location.path] is not context.store.index

    def is_whole_note(self, finding: Finding, location: Location) -> bool:
        """Whether the location stands for all of its file."""
        context = self.context_of(location)
        if not context or not self.is_note(location):
            return False
        return kind_of(self.linter, finding) in ABOUT_WHOLE_NOTE or context.is_one_fact(context.docs[location.path])

    def is_index_line(self, location: Location) -> bool:
        context = self.context_of(location)
        entries = (entry for entry in context.listing.entries if entry.note) if context else ()
        return any((e.doc.path, line_of(e.doc.text, e.link.start)) == (location.path, location.line) for e in entries)

    def other_side(self, finding: Finding) -> Location | None:
        """A user's rule may be of any category, and have no second side."""
        return finding.related[0] if finding.related and finding.category in TWO_SIDED else None

    def is_about_passage(self, finding: Finding) -> bool:
        """Whether taking out the quoted words would cure it."""
        return finding.category != "index" and kind_of(self.linter, finding) not in (*ABOUT_WHOLE_NOTE, *ABOUT_MARKUP)

    def passages_of(self, finding: Finding) -> list[Location]:
        """Its own, and the others in its file that have the same fault."""
        others = (
            [] if finding.category in TWO_SIDED else [side for side in finding.related if side.label == "also here"]
        )
        return [finding.location, *(side for side in others if side.path == finding.path and self.can_drop(side))]

    def without_mutual_losses(self, findings: Sequence[Finding]) -> list[Finding]:
        """One answer for many findings must not remove both sides of any."""
        chosen: list[Finding] = []
        going: set[tuple[Path, int]] = set()
        staying: set[tuple[Path, int]] = set()
        for finding in findings:
            sides = filter(None, (finding.location, self.other_side(finding)))
            own, *others = ((side.path, 0 if self.is_whole_note(finding, side) else side.line) for side in sides)
            if own not in staying and going.isdisjoint(others):
                chosen.append(finding)
                going.add(own)
                staying.update(others)
        return chosen

    def can_merge(self, finding: Finding) -> bool:
        other = self.other_side(finding)
        if not other or other.path == finding.path or not (self.is_note(finding.location) and self.is_note(other)):
            return False
        return self.context_of(other) is self.context_of(finding.location)

    # Plans

    def located(self, location: Location) -> tuple[FixContext, Document]:
        if not (context := self.context_of(location)):
            raise MemlintError(f"{location.path} is not in a store, so it can only be edited")
        return context, context.docs[location.path]

    def by_store(self, locations: Sequence[Location], plan: Callable[[FixContext, list[Location]], Plan]) -> Plan:
        groups: dict[FixContext, list[Location]] = {}
        for location in locations:
            groups.setdefault(self.located(location)[0], []).append(location)
        if not groups:
            raise MemlintError("that can be done to none of them")
        return combined([plan(context, own) for context, own in groups.items()])

    def plan_fix(self, findings: Sequence[Finding]) -> Plan:
        wanted = set(map(identity, findings))
        stores = [self.contexts[path].source for path in dict.fromkeys(finding.store for finding in findings)]
        outcome = plan_fixes(self.linter, stores, True, lambda finding: identity(finding) in wanted)
        if not outcome.made:
            raise MemlintError(f"not fixed: {outcome.withheld[0][1]}" if outcome.withheld else "there is no fix")
        title = outcome.made[0][1] if len(outcome.made) == 1 else count(len(outcome.made), "fix", "fixes")
        return Plan(title, stores, outcome.changes, f"Done: {title}")

    def plan_cure(self, finding: Finding) -> Plan | None:
        """The words that a judge proposed, if they pass its checks."""
        if not finding.facts.get("cure") or not (cure := cure_of(self.linter, self.stores, finding)):
            return None
        plans = []
        for context in self.contexts.values():
            if edits := tuple(Edit(*replacement) for replacement in cure if replacement.path in context.docs):
                plans.append(plan_for(context, Fix("unsafe", f"take the judge's words for {finding.path.name}", edits)))
        plan = combined(plans)
        # The user has read the new words and found them true, so they are as new as an edit by hand.
        return plan._replace(changes=[change._replace(fresh=True) for change in plan.changes])

    def plan_forget(self, locations: Sequence[Location]) -> Plan:
        def forget(context: FixContext, own: list[Location]) -> Plan:
            return plan_forget(context, list({side.path: context.docs[side.path] for side in own}.values()))

        return self.by_store(locations, forget)

    def plan_drop(self, locations: Sequence[Location]) -> Plan:
        return self.by_store(locations, lambda context, own: plan_for(context, drop_passages(context, own)))

    def plan_expiry(self, locations: Sequence[Location], day: date) -> Plan:
        def expire(context: FixContext, own: list[Location]) -> Plan:
            notes = [context.docs[path] for path in dict.fromkeys(side.path for side in own)]
            edits = tuple(expiry_edit(note, day) for note in notes)
            return plan_for(context, Fix("unsafe", f"let {names_of(notes)} expire on {day}", edits))

        return self.by_store(locations, expire)

    def plan_narrow(self, location: Location, scope: str) -> Plan:
        context, doc = self.located(location)
        return plan_for(context, narrow(context, doc, location, scope))

    def plan_merge(self, going: Location, kept: Location) -> Plan:
        context, note = self.located(going)
        return plan_merge(context, context.docs[kept.path], [note])

    def plan_promote(self, location: Location, audience: Audience) -> Plan:
        return plan_promote(*self.located(location), audience)

    def plan_rewrite(self, finding: Finding, doc: Document, text: str) -> Plan:
        owners = (context for context in self.contexts.values() if doc.path in context.docs)
        return plan_rewrite(next(owners, self.contexts[finding.store]), doc, text)
