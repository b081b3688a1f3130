"""A judge's opinion of one store: what it has said, what it is still to be asked, and the findings that result."""

from collections.abc import Iterator, Sequence

from memlint.analysis.locations import locate_span
from memlint.analysis.topics import holds_one_fact
from memlint.engine.findings import findings_of
from memlint.engine.linter import Linter, context_for
from memlint.engine.options import JUDGED
from memlint.judge.answers import KINDS, PAIRS, Answer, Verdict
from memlint.judge.parts import Parts
from memlint.judge.questions import PROMPT, Question, Suspicion, questions
from memlint.model import Finding, Location, ParsedStore, Rule, Violation
from memlint.storage.memo import digest

CERTAIN = ("expired-note",)
LABELS = {"contradiction": "says otherwise", "duplicate": "says the same"}


class Opinion:
    def __init__(self, linter: Linter, store: ParsedStore, found: Sequence[Finding], judge: str) -> None:
        self.linter, self.store, self.found = linter, store, found
        self.parts = Parts(context_for(linter, store))
        self.doubts = {doubt.finding.fingerprint: doubt for doubt in self.suspicions()}
        self.name = "judge", judge, str(store.source.path), PROMPT.read_text(encoding="utf-8")
        known = linter.cache.read(self.name) or {"judged": [], "verdicts": [], "settled": {}}
        self.judged: set[str] = self.parts.by_key.keys() & known["judged"]
        stored = (Verdict(kind, tuple(map(tuple, sides)), *rest) for kind, sides, *rest in known["verdicts"])
        self.verdicts = [one for one in stored if all(side[0] in self.parts.by_key for side in one.sides)]
        self.settled: dict[str, bool] = known["settled"]
        self.open = questions(self.parts, self.judged, list(self.doubts.values()))

    def suspicions(self) -> Iterator[Suspicion]:
        for one in self.found:
            rule = self.linter.rulebook.rules[one.rule]
            if one.category in KINDS and one.rule not in CERTAIN and rule.kind != "tokens" and one.severity != "error":
                sides = (one.location, *one.related[: one.category in PAIRS])
                parts = tuple(filter(None, (self.parts.at(side.path, side.start) for side in sides)))
                key = digest((one.fingerprint, *(part.key for part in parts)))
                yield from [Suspicion(one, key, parts)] if len(parts) == len(sides) else []

    def take(self, question: Question, answer: Answer) -> None:
        self.open = [one for one in self.open if one is not question]
        self.verdicts += answer.verdicts
        self.judged |= {part.key for part in question.subjects}
        # The first round holds the instructions against every note, and so covers them once it is complete.
        self.judged |= set() if self.open else self.parts.by_key.keys()
        current = {doubt.key for doubt in self.doubts.values()}
        self.settled = {key: real for key, real in (self.settled | answer.suspicions).items() if key in current}
        known = {"judged": sorted(self.judged), "verdicts": self.verdicts, "settled": self.settled}
        self.linter.cache.write(self.name, known)

    def subject(self, kind: str, sides: Sequence[Location]) -> tuple[str, frozenset[tuple[str, int]]]:
        """What two reports of one fault have in common: the notes, or the lines of a file with many facts."""
        docs = ((side, self.parts.of_file[side.path][0].doc) for side in sides[: 1 + (kind in PAIRS)])
        return kind, frozenset((str(side.path), 0 if holds_one_fact(doc) else side.line) for side, doc in docs)

    def violations(self, standing: Sequence[Finding]) -> Iterator[tuple[Rule, Violation]]:
        rules = {rule.category: rule for rule in self.linter.rules if rule.kind == JUDGED}
        shown = (one for one in standing if one.confidence != "low" and one.category in KINDS)
        seen = {self.subject(one.category, (one.location, *one.related)) for one in shown}
        for verdict in self.verdicts:
            parts = ((self.parts.by_key[key], start, end) for key, start, end in verdict.sides)
            own, *others = (locate_span(part.doc, part.start + start, part.start + end) for part, start, end in parts)
            subject = self.subject(verdict.kind, (own, *others))
            if verdict.kind in rules and verdict.since <= self.linter.env.today.isoformat() and subject not in seen:
                seen.add(subject)
                related = tuple(other._replace(label=LABELS[verdict.kind]) for other in others)
                rule = rules[verdict.kind]
                reason = {"reason": verdict.reason or rule.summary}
                severity = "warning" if rule.severity == "error" else rule.severity
                yield rule._replace(severity=severity), Violation(own, reason, related, "medium")

    def findings(self) -> list[Finding]:
        standing = []
        for one in self.found:
            doubt = self.doubts.get(one.fingerprint)
            real = self.settled.get(doubt.key) if doubt else None
            sure = "medium" if one.confidence == "low" else "high"
            # A dismissed finding is only hidden, so that a judge can never make one vanish.
            standing.append(one if real is None else one._replace(confidence=sure if real else "low", judged=True))
        return [*standing, *(one._replace(judged=True) for one in findings_of(self.store, self.violations(standing)))]
