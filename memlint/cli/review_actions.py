"""What each key of `memlint review` does to one finding. Each returns whether the finding is settled."""

from collections.abc import Sequence
from datetime import date, timedelta

from memlint.analysis.locations import line_of
from memlint.cli import prompts
from memlint.cli.commands.forget import forget
from memlint.cli.commands.promote import promote
from memlint.engine.linter import Linter
from memlint.engine.reviews import keep
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import changes_for, expiring, narrowing, without_passage
from memlint.fixes.edits import Fix
from memlint.fixes.offers import fix_for
from memlint.fixes.writer import Change, apply
from memlint.model import Finding, Location, MemlintError, ParsedStore
from memlint.report.terminal import printable, where

OF_WORDS = ("overgeneral", "stale", "contradiction", "duplicate", "reference")


class Decision:
    def __init__(self, linter: Linter, stores: Sequence[ParsedStore], finding: Finding) -> None:
        self.linter, self.stores, self.finding, self.env = linter, stores, finding, linter.env
        store = next(store for store in stores if store.source.path == finding.store)
        self.context = FixContext(store, linter.languages)
        self.docs = {doc.source.path: doc for doc in (*store.instructions, *store.memory)}

    def is_note(self, location: Location) -> bool:
        """Whether the place stands for its whole file."""
        doc = self.context.docs.get(location.path)
        about_file = self.finding.rule in ("unlisted-note", "expired-note") and doc is not self.context.store.index
        return doc is not None and (about_file or self.context.is_one_fact(doc))

    def options(self) -> dict[str, str]:
        finding, location = self.finding, self.finding.location
        doc = self.docs.get(location.path)
        readable = doc is not None and not doc.source.problem
        of_words, is_note = finding.category in OF_WORDS and readable, self.is_note(location)
        sides = finding.category == "contradiction"
        other = where(finding.related[0], self.env.cwd) if sides else ""
        offered = {
            "1": sides and printable(f"{where(location, self.env.cwd)} is right"),
            "2": sides and printable(f"{other} is right"),
            "a": finding.fix and "apply the fix",
            "k": finding.severity != "error" and ("keep both" if sides else "keep"),
            "e": readable and "edit",
            "n": of_words and finding.category in ("overgeneral", "contradiction") and "narrow the scope",
            "x": is_note and readable and "set an expiry",
            "p": is_note and readable and "promote",
            "f": not sides and (is_note or of_words) and ("forget the note" if is_note else "forget this passage"),
            "s": "skip",
            "q": "quit",
        }
        return {key: label for key, label in offered.items() if isinstance(label, str)}

    def make(self, fix: Fix | None) -> bool:
        if fix:
            apply(self.env, f"review: {fix.description}", [self.context.source], changes_for(self.context, fix))
            print(printable(f"Done: {fix.description}."))
        return fix is not None

    def edit(self, location: Location) -> bool:
        source = self.docs[location.path].source
        text = prompts.edited_by_hand(source, location.line, self.env)
        if text != source.text:
            change = Change(source.path, source.text, text, fresh=True)
            instruction = source.path if source.role == "instruction" else None
            apply(self.env, f"review: edit {source.name}", [self.context.source], [change], instruction)
        return text != source.text

    def forget(self, location: Location) -> bool:
        doc = self.docs[location.path]
        if not self.is_note(location):
            return self.make(without_passage(doc, location))
        forget(self.context, doc, self.env)
        return True

    def overrule(self, loser: Location) -> bool:
        """An instruction file is only ever edited by hand, and so is an index line."""
        doc = self.docs[loser.path]
        lists = any(
            entry.doc is doc and entry.note and line_of(doc.text, entry.link.start) == loser.line
            for entry in self.context.listing.entries
        )
        if doc.source.role == "instruction" or lists:
            return self.edit(loser)
        print(printable(f"Then {where(loser, self.env.cwd)} is wrong."))
        key = prompts.choose(
            {"f": f"forget the {'note' if self.is_note(loser) else 'passage'}", "e": "edit it", "b": "back"}
        )
        return self.forget(loser) if key == "f" else key == "e" and self.edit(loser)

    def narrow(self) -> bool:
        location = self.finding.location
        scope = prompts.ask('It holds only (say, "for the sales report"): ')
        return bool(scope) and self.make(narrowing(self.context, self.docs[location.path], location, scope))

    def expire(self) -> bool:
        if not (answer := prompts.ask("Expires on (YYYY-MM-DD), or in how many days: ")):
            return False
        try:
            in_days = answer.isdecimal() and len(answer) < 5
            day = self.env.today + timedelta(int(answer)) if in_days else date.fromisoformat(answer)
        except ValueError:
            raise MemlintError(f"{answer} is neither a day nor a number of days") from None
        return self.make(expiring(self.docs[self.finding.location.path], day))

    def promote(self) -> bool:
        key = prompts.choose(
            {"p": "for the project", "l": "into CLAUDE.local.md", "u": "for all my projects", "b": "back"}
        )
        if scope := {"p": "project", "l": "local", "u": "user"}.get(key):
            promote(self.context, self.docs[self.finding.location.path], scope, self.env)
        return bool(scope)

    def act(self, key: str) -> bool:
        finding = self.finding
        if key == "k":
            keep(self.linter, self.stores, finding)
            return True
        return {
            "1": lambda: self.overrule(finding.related[0]),
            "2": lambda: self.overrule(finding.location),
            "a": lambda: self.make(fix_for(self.context, finding)),
            "e": lambda: self.edit(finding.location),
            "f": lambda: self.forget(finding.location),
            "n": self.narrow,
            "x": self.expire,
            "p": self.promote,
        }[key]()
