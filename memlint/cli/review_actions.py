"""What each key of `memlint review` does."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import islice
from typing import NamedTuple

from memlint.api.changes import ChangeResult
from memlint.api.reviewing import Audience, Plan, Review
from memlint.cli import prompts
from memlint.cli.output import warn
from memlint.model import Finding, Location, MemlintError
from memlint.report.diff import diff_lines
from memlint.report.terminal import printable, shown_path, where
from memlint.text import clipped, count

AUDIENCES: dict[str, Audience] = {"p": "project", "l": "local", "u": "user"}
PREVIEW_LINES, FEWEST_PREVIEW_LINES = 60, 8  # of a whole change, and of each of its files
LONGEST_DAYS = 4  # digits
LISTED_WORDS = 70  # characters of each finding in a list


class KeyAction(NamedTuple):
    label: str
    run: Callable[[], bool]  # returns whether the question is answered


def answer(label: str, act: Callable[[], None]) -> KeyAction:
    """An action that cannot be called off."""

    def run() -> bool:
        act()
        return True

    return KeyAction(label, run)


def choose(actions: dict[str, KeyAction]) -> bool:
    """One of some actions, or the way back."""
    key = prompts.choose({key: action.label for key, action in actions.items()} | {"b": "back"})
    return key in actions and actions[key].run()


class ReviewQuestion:
    """The keys for one finding, or for the members of one group. After the last, only the way back is left."""

    def __init__(self, review: Review, members: Sequence[Finding]) -> None:
        self.review, self.members, self.cwd = review, members, review.env.cwd

    def ask(self) -> bool:
        """Whether the review goes on. A key that is refused or taken back leads to the question again."""
        actions = self.actions_on(self.members) if self.members else {}
        if skipped := self.review.last_answer("skipped"):
            actions["b"] = answer("back", partial(self.review.take_back, skipped))
        if decided := self.review.last_answer("kept", "changed"):
            actions["u"] = answer("undo", partial(self.review.take_back, decided))
        report = self.review.report
        while (key := prompts.choose({key: action.label for key, action in actions.items()} | {"q": "quit"})) != "q":
            try:
                if actions[key].run():
                    return True
            except MemlintError as error:
                warn(str(error))
            if self.review.report is not report:
                return True
        return False

    def actions_on(self, members: Sequence[Finding]) -> dict[str, KeyAction]:
        review, lead = self.review, members[0]
        actions = self.actions_on_sides(lead)
        if cure := self.shown_cure(lead):
            actions["c"] = KeyAction("take the judge's cure", partial(self.make, cure, [lead]))
        actions |= self.common_actions(members)
        # One file can be forgotten whatever it holds. Of many, only those that the findings stand for.
        is_one_file = all(lead.path in (side.path for side in (one.location, *one.related)) for one in members)
        if is_one_file and review.is_note(lead.location):
            label = printable(f"forget {lead.path.name}")
            actions["f"] = KeyAction(label, lambda: self.confirm(review.plan_forget([lead.location]), members))
        if "d" in actions:
            actions.setdefault("f", actions["d"]._replace(label=""))  # in an index, it forgets that one fact
        if lead.category in ("overgeneral", "contradiction") and review.context_of(lead.location):
            actions["n"] = KeyAction("narrow the scope", partial(self.narrow, lead))
        if review.is_whole_note(lead, lead.location) and review.can_edit(lead.location) and is_one_file:
            actions["p"] = KeyAction("promote", partial(self.promote, lead))
        if review.can_edit(lead.location):
            actions["e"] = KeyAction("edit", partial(self.edit, lead, lead.location))
            actions["v"] = KeyAction(
                "view", partial(self.view, [lead.location, *filter(None, [review.other_side(lead)])])
            )
        if lead.group and len(members) > 1:
            actions["i"] = answer(f"these {len(members)} one by one", partial(review.take_apart, members))
        if len(alike := review.like(lead)) > len(members):
            actions["*"] = KeyAction(f"all {len(alike)} like this", partial(self.answer_all, alike))
        return actions

    def actions_on_sides(self, finding: Finding) -> dict[str, KeyAction]:
        review, actions = self.review, {}
        if not (other := review.other_side(finding)):
            return {}
        if finding.category == "contradiction":
            for key, right, wrong in (("1", finding.location, other), ("2", other, finding.location)):
                label = printable(f"{where(right, self.cwd)} is right")
                actions[key] = KeyAction(label, partial(self.overrule, finding, wrong))
        if review.can_merge(finding):
            actions["m"] = KeyAction("merge the two", partial(self.merge, finding, other))
        if other.path != finding.path and review.is_note(other):
            label = printable(f"forget the other, {other.path.name}")
            actions["o"] = KeyAction(label, lambda: self.confirm(review.plan_forget([other]), [finding]))
        return actions

    def common_actions(self, findings: Sequence[Finding]) -> dict[str, KeyAction]:
        """Those that can be taken for many findings at once. Each goes to the findings that it suits."""
        review, actions = self.review, {}
        removable = review.without_mutual_losses(findings)
        if fixable := [finding for finding in findings if finding.fix]:
            actions["a"] = KeyAction("apply the fix", partial(self.apply_fix, fixable))
        if findings[0].severity != "error":
            actions["k"] = answer("keep", partial(review.keep, findings))
        if notes := [one for one in removable if review.is_whole_note(one, one.location)]:
            label = printable("forget " + some({one.path for one in notes}, notes[0].path.name, "notes"))
            actions["f"] = KeyAction(label, lambda: self.confirm(review.plan_forget(places(notes)), notes))
            actions["x"] = KeyAction("set an expiry", partial(self.expire, notes))
        if lines := [one for one in removable if review.is_about_passage(one) and review.can_drop(one.location)]:
            passages = [side for one in lines for side in review.passages_of(one)]
            label = "drop " + some({(side.path, side.line) for side in passages}, "this passage", "passages")
            actions["d"] = KeyAction(label, lambda: self.confirm(review.plan_drop(passages), lines))
        actions["s"] = answer("skip", partial(review.skip, findings))
        return actions

    # Showing and making a change

    def show(self, result: ChangeResult, whole: bool = False) -> bool:
        """Returns whether all of it was shown."""
        room = None if whole else max(FEWEST_PREVIEW_LINES, PREVIEW_LINES // max(1, len(result.changes)))
        is_whole = True
        for path, before, after in result.changes:
            lines = diff_lines(before, after, shown_path(path, self.cwd), context=1)
            print(*islice(lines, room), sep="\n")
            if rest := len(list(lines)):
                print(f"… and {count(rest, 'more line')}")
                is_whole = False
        return is_whole

    def shown_cure(self, finding: Finding) -> Plan | None:
        """Its key exists only once all of it is on the screen, and never for many findings at once."""
        try:
            plan = self.review.plan_cure(finding)
        except MemlintError as error:
            warn(f"the judge's cure cannot be made: {error}")
            return None
        if plan:
            print("The judge proposes:")
            self.show(self.review.preview(plan), whole=True)
        return plan

    def make(self, plan: Plan, findings: Sequence[Finding]) -> bool:
        result = self.review.make(plan, findings)
        prompts.say(*map(printable, (f"{result.summary}.", *result.remarks)))
        return True

    def confirm(self, plan: Plan, findings: Sequence[Finding]) -> bool:
        """Nothing is deleted or moved before it has been shown."""
        preview = self.review.preview(plan)
        actions = {"y": KeyAction("yes", partial(self.make, plan, findings))}
        is_whole = self.show(preview)
        prompts.say(printable(extent_of(preview)))
        if is_whole:
            return choose(actions)
        return choose(
            actions | {"v": KeyAction("view all of it", lambda: self.show(preview, True) and choose(actions))}
        )

    # The keys

    def apply_fix(self, findings: Sequence[Finding]) -> bool:
        return self.confirm(self.review.plan_fix(findings), findings)

    def answer_all(self, findings: Sequence[Finding]) -> bool:
        for finding in findings:
            prompts.say(printable(f"  {where(finding.location, self.cwd)}  {clipped(finding.text, LISTED_WORDS)}"))
        print(f"For all {len(findings)}:")
        return choose(self.common_actions(findings))

    def view(self, sides: Sequence[Location]) -> bool:
        for path in dict.fromkeys(side.path for side in sides):
            own = [side for side in sides if side.path == path]
            doc = self.review.document(own[0])
            print(printable(shown_path(path, self.cwd)))
            for number, line in enumerate(doc.text.removesuffix("\n").split("\n") if doc else (), 1):
                mark = ">" if any(side.line <= number <= side.end_line for side in own) else "|"
                prompts.say(f"{number:>4} {mark} {printable(line.rstrip())}")
        return False

    def edit(self, finding: Finding, location: Location) -> bool:
        if not (doc := self.review.document(location)):
            raise MemlintError(f"{location.path} is not among the files of this review")
        text = prompts.edited_by_hand(doc.source, location.line, self.review.env)
        return text != doc.source.text and self.make(self.review.plan_rewrite(finding, doc, text), [finding])

    def overrule(self, finding: Finding, wrong: Location) -> bool:
        """An instruction file is only ever edited by hand, and so is an index line."""
        review, actions = self.review, {}
        if not review.context_of(wrong) or review.is_index_line(wrong):
            return self.edit(finding, wrong)
        print(printable(f"Then {where(wrong, self.cwd)} is wrong."))
        if review.is_whole_note(finding, wrong):
            actions["f"] = KeyAction("forget the note", lambda: self.confirm(review.plan_forget([wrong]), [finding]))
        if review.can_drop(wrong):
            actions["d"] = KeyAction("drop the line", lambda: self.confirm(review.plan_drop([wrong]), [finding]))
        return choose(actions | {"e": KeyAction("edit it", partial(self.edit, finding, wrong))})

    def merge(self, finding: Finding, other: Location) -> bool:
        def into(kept: Location, going: Location) -> KeyAction:
            label = printable(f"into {kept.path.name}")
            return KeyAction(label, lambda: self.confirm(self.review.plan_merge(going, kept), [finding]))

        return choose({"1": into(finding.location, other), "2": into(other, finding.location)})

    def narrow(self, finding: Finding) -> bool:
        scope = prompts.ask('It holds only (say, "for the sales report"): ')
        return bool(scope) and self.make(self.review.plan_narrow(finding.location, scope), [finding])

    def expire(self, findings: Sequence[Finding]) -> bool:
        if not (given := prompts.ask("Expires on (YYYY-MM-DD), or in how many days: ")):
            return False
        try:
            in_days = given.isdecimal() and len(given) <= LONGEST_DAYS
            day = self.review.env.today + timedelta(int(given)) if in_days else date.fromisoformat(given)
        except ValueError:
            raise MemlintError(f"{given} is neither a day nor a number of days") from None
        return self.make(self.review.plan_expiry(places(findings), day), findings)

    def promote(self, finding: Finding) -> bool:
        labels = {"p": "for the project", "l": "into CLAUDE.local.md", "u": "for all my projects", "b": "back"}
        audience = AUDIENCES.get(prompts.choose(labels))
        return audience is not None and self.confirm(self.review.plan_promote(finding.location, audience), [finding])


def places(findings: Sequence[Finding]) -> list[Location]:
    return [finding.location for finding in findings]


def extent_of(result: ChangeResult) -> str:
    """A long diff is cut short, so this gives the size of all of it."""
    deleted = [change.path.name for change in result.changes if change.after is None]
    old = Counter(line for change in result.changes for line in (change.before or "").splitlines() if line.strip())
    new = Counter(line for change in result.changes for line in (change.after or "").splitlines())
    extent = f"In all, {count((old - new).total(), 'line')} will go or change, in {count(len(result.changes), 'file')}."
    return f"{extent} It deletes {', '.join(deleted)}." if deleted else extent


def some(things: Collection[object], one: str, many: str) -> str:
    return one if len(things) == 1 else f"{len(things)} {many}"
