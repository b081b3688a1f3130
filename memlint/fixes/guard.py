"""Fixes are made to drafts of a store, round after round, until none is left that the guard lets through.

The guard's rule is that a fix may neither write words that are at fault, nor quiet a fault whose words it leaves.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from memlint.config.settings import load_settings
from memlint.engine.linter import select_rules
from memlint.engine.reporting import confident
from memlint.fixes.context import FixContext, can_join
from memlint.fixes.edits import Fix
from memlint.fixes.fixers import fix_for
from memlint.model import ABOUT_A_PASSAGE, TWO_SIDED, Finding

# Any other finding is about the store as a whole, so an edit elsewhere can truly cure it.
ABOUT_WORDS = (*ABOUT_A_PASSAGE, "secret", "safety")
MOST_ROUNDS = 25
MOST_TRIALS = 30  # Each trial of a round is a check of the whole store.

Planned = tuple[Finding, Fix]


class Faults:
    """These are the findings of a draft. `--select` and a PATH narrow what is fixed, but not what is guarded."""

    def __init__(self, context: FixContext) -> None:
        self.context, linter = context, context.linter
        usual = select_rules(linter.rulebook, load_settings(linter.env, personal=linter.settings.reviews))
        rules = tuple(rule for rule in linter.rulebook.rules.values() if rule in usual or rule in linter.rules)
        self.findings = confident(linter, context.find(rules))
        self.in_file = Counter((path, one.key) for path, doc in context.files.items() for one in doc.sentences)
        self.in_store = Counter(key for _, key in self.in_file.elements())

    def list_sentences(self, finding: Finding) -> list[tuple[Path, str]]:
        """Each sentence of a finding's two sides is known by its file and its key."""
        sides = (finding.location, *finding.related[: finding.category in TWO_SIDED])
        docs = ((self.context.files[side.path], side) for side in sides if side.path in self.context.files)
        return [(doc.path, one.key) for doc, side in docs for one in doc.sentences_in(side.start, side.end)]

    def make_marks(self, finding: Finding) -> set[tuple[str, str | Path]]:
        """A finding is known again by any of its sentences, wherever that has moved, or by its file."""
        # Several rules of such a category report one fault, and which of them leads may change with a word.
        family = finding.category if finding.category in ABOUT_A_PASSAGE else finding.rule
        places = [finding._replace(location=side, related=()) for side in finding.sides]
        marks: list[str | Path] = [key for place in places for _, key in self.list_sentences(place)]
        doc = self.context.files.get(finding.path)
        if not marks or finding.category == "index" or (doc and doc.holds_one_fact):
            marks.append(finding.path)
        return {(family, mark) for mark in marks}

    def list_missing_in(self, other: "Faults", hints_count: bool) -> list[Finding]:
        findings = (one for one in other.findings if hints_count or one.severity != "info")
        known = {mark for finding in findings for mark in other.make_marks(finding)}
        return [one for one in self.findings if one.severity != "info" and known.isdisjoint(self.make_marks(one))]


def list_new(before: Faults, after: Faults, asked: Collection[str] = ()) -> list[Finding]:
    """A finding that takes the place of another of its rule in its file is that one, in other words."""
    gone = {(one.rule, one.path) for one in before.list_missing_in(after, True) if one.fingerprint not in asked}
    return [one for one in after.list_missing_in(before, True) if (one.rule, one.path) not in gone]


def find_harm(before: Faults, after: Faults, asked: Collection[str]) -> tuple[Finding, str] | None:
    """The result is a finding that the fixes of the `asked` fingerprints would "cause" or "hide"."""
    makes_room = any(one.category == "index" and one.fingerprint in asked for one in before.findings)
    for finding in list_new(before, after, asked):
        # A fault in words that were there already has only come to light.
        is_written = any(after.in_store[key] > before.in_store[key] for _, key in after.list_sentences(finding))
        # An introduction repeats wherever entries from under it have moved.
        is_spare = finding.category == "duplicate" and makes_room
        if finding.category not in ABOUT_A_PASSAGE or (is_written and not is_spare):
            return finding, "cause"
    for finding in before.list_missing_in(after, hints_count=False):  # A mere hint is as good as gone.
        stays = all(after.in_file[one] >= before.in_file[one] for one in before.list_sentences(finding))
        if stays and finding.category in ABOUT_WORDS and finding.fingerprint not in asked:
            return finding, "hide"
    return None


class Rounds:
    def __init__(self, context: FixContext) -> None:
        self.draft = context
        self.made: list[Planned] = []
        self.refused: dict[str, tuple[Finding, str]] = {}  # Each has the harm that its fix would do.

    def run(self, to_fix: Callable[[FixContext], Iterable[Finding]], unsafe: bool = True) -> None:
        """`to_fix` picks the findings of a draft that are to be fixed."""
        for _ in range(MOST_ROUNDS):
            findings = (finding for finding in to_fix(self.draft) if finding.fingerprint not in self.refused)
            if not (planned := self.plan(findings, unsafe)):
                return
            self.make_harmless(planned)

    def plan(self, findings: Iterable[Finding], unsafe: bool) -> list[Planned]:
        """The fixes of a round can be made together. The others are planned again on its result."""
        chosen: list[Planned] = []
        for finding in sorted(findings, key=lambda finding: finding.category == "index"):
            if chosen and finding.category == "index":
                break  # How much room to make is known only once nothing else is left to do in the index.
            fix = fix_for(self.draft, finding)
            if fix and (unsafe or fix.safety == "safe") and can_join(self.draft.source, [f for _, f in chosen], fix):
                chosen.append((finding, fix))
        return chosen

    def make_harmless(self, planned: list[Planned]) -> None:
        """All fixes are tried at once. Only if that does harm are they tried in parts."""
        start, before = self.draft, Faults(self.draft)
        accepted: list[Planned] = []
        pending, trials = [planned], 0
        while pending:
            batch, trials = pending.pop(), trials + 1
            draft = start.after([fix for _, fix in accepted + batch])
            harm = find_harm(before, Faults(draft), {finding.fingerprint for finding, _ in accepted + batch})
            if not harm:
                accepted, self.draft = accepted + batch, draft
            elif len(batch) > 1 and trials < MOST_TRIALS:
                pending += batch[len(batch) // 2 :], batch[: len(batch) // 2]
            else:
                reason = f"it would {harm[1]} a finding of {harm[0].rule} in {harm[0].path.name}"
                self.refused |= {finding.fingerprint: (finding, reason) for finding, _ in batch}
        self.made += accepted
