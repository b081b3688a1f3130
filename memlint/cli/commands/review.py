"""Walk through the findings, and decide on each with one key. `memlint undo` takes back one change at a time."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from memlint.api.reviewing import Audience, Plan, Review
from memlint.cli import prompts
from memlint.cli.options import add_selection, api_options
from memlint.cli.output import print_diff, wants_colour, warn
from memlint.model import TWO_SIDED, Environment, Finding, Location, MemlintError
from memlint.report import text
from memlint.report.terminal import printable, shown_path, where
from memlint.report.view import View
from memlint.text import clipped, count

AUDIENCES: dict[str, Audience] = {"p": "project", "l": "local", "u": "user"}
# These keys are shown for each category, where the finding has them. `?` shows the rest.
FITTING = {"contradiction": "12", "duplicate": "m-", "overgeneral": "n-", "index": "e", "advice": "pe"}
LISTED_WORDS = 70  # characters of each finding in a list


class Key(NamedTuple):
    """Each key has an action. One that cannot be taken says why, and the question is asked again."""

    label: str
    run: Callable[[], bool | None]  # False means that it was called off.


def choose(keys: dict[str, Key]) -> bool | None:
    key = prompts.choose({name: key.label for name, key in keys.items()} | {"b": "back"})
    return keys[key].run() if key in keys else False


class ReviewQuestion:
    """A question is about one finding, or the members of one group. After the last, only the way back is left."""

    def __init__(self, review: Review, findings: Sequence[Finding]) -> None:
        self.review, self.findings, self.cwd = review, findings, review.project.env.cwd

    def ask(self) -> bool:
        """The result says whether the review goes on."""
        review, memory = self.review, self.review.memory
        keys = self.list_keys_for_many() | self.list_keys_for_first() if self.findings else {}
        for answer in review.answers:  # The last one of each kind stands.
            name, label = ("b", "back") if answer.what == "skipped" else ("u", "undo")
            keys[name] = Key(label, partial(review.take_back, answer))
        shown = self.list_fitting_keys() if self.findings else "ub"
        while (name := prompts.choose({k: key.label for k, key in keys.items()} | {"q": "quit"}, shown + "q")) != "q":
            try:
                if keys[name].run() is not False:
                    return True
            except MemlintError as error:
                warn(str(error))
            if review.memory is not memory:
                return True
        return False

    def list_fitting_keys(self) -> str:
        removal = "f" if self.review.is_whole_note(self.findings[0]) else "d"
        return "aci" + FITTING.get(self.findings[0].category, "-e").replace("-", removal) + "ksu"

    def list_keys_for_many(self) -> dict[str, Key]:
        """Each of these keys goes to all the findings that it suits."""
        review, findings, keys = self.review, self.findings, {}
        # One answer for many findings must not remove both sides of any.
        going = findings[:1] if any(one.category in TWO_SIDED for one in findings) else findings
        if fixable := [one._replace(cure=()) for one in findings if one.fix]:
            keys["a"] = Key("apply the fix", lambda: self.confirm(review.memory.plan_apply(fixable), fixable))
        notes = [one.location for one in going if review.is_whole_note(one)] or [findings[0].location]
        paths = {place.path for place in notes}
        name = notes[0].path.name if len(paths) == 1 else count(len(paths), "note")
        keys["f"] = Key(f"forget {name}", lambda: self.confirm(review.plan_forget(notes), going))
        alike = (side for one in going for side in one.related if (side.label, side.path) == ("also here", one.path))
        passages = [*(one.location for one in going), *alike]
        label = f"drop {count(len({(side.path, side.line) for side in passages}), 'passage')}"
        keys["d"] = Key(label, lambda: self.confirm(review.plan_drop(passages), going))
        if findings[0].severity != "error":
            keys["k"] = Key("keep", partial(review.keep, findings))
        return keys | {"s": Key("skip", partial(review.skip, findings))}

    def list_keys_for_first(self) -> dict[str, Key]:
        review, first = self.review, self.findings[0]
        place, keys = first.location, self.show_cure()
        # A user's rule may be of any category, and have no second side.
        if first.related and first.category in TWO_SIDED:
            other = first.related[0]
            if first.category == "contradiction":
                keys["1"] = Key(f"{where(place, self.cwd)} is right", partial(self.overrule, other))
                keys["2"] = Key(f"{where(other, self.cwd)} is right", partial(self.overrule, place))
            keys["m"] = Key("merge the two", partial(self.merge, place, other))
            keys["o"] = Key(f"forget the other, {other.path.name}", lambda: self.confirm(review.plan_forget([other])))
        keys["n"] = Key("narrow the scope", partial(self.narrow, place))
        keys["p"] = Key("promote", partial(self.promote, place))
        keys["e"] = Key("edit", partial(self.edit, place))
        keys["v"] = Key("view", partial(self.view, place))
        if first.group and len(self.findings) > 1:
            keys["i"] = Key(f"these {len(self.findings)} one by one", partial(review.take_apart, self.findings))
        alike = [one for one in review.list_open() if (one.rule, one.severity) == (first.rule, first.severity)]
        if len(alike) > len(self.findings):
            keys["*"] = Key(f"all {len(alike)} like this", ReviewQuestion(review, alike).ask_for_all)
        return keys

    def ask_for_all(self) -> bool | None:
        for finding in self.findings:
            prompts.say(printable(f"  {where(finding.location, self.cwd)}  {clipped(finding.text, LISTED_WORDS)}"))
        return choose(self.list_keys_for_many())

    def show_cure(self) -> dict[str, Key]:
        """The key for a judge's cure exists only once all of its diff is on the screen."""
        if not (cured := [finding for finding in self.findings if finding.cure]):
            return {}
        try:
            plan = self.review.memory.plan_apply(cured)
        except MemlintError as error:
            warn(f"the judge's cure cannot be made: {error}")
            return {}
        print("The judge proposes:")
        self.show(plan)
        return {"c": Key("take the judge's cure", partial(self.make, plan, cured))}

    def show(self, plan: Plan) -> None:
        changes = self.review.preview(plan).changes
        print_diff(changes, self.cwd)
        deleted = [f"It deletes {change.path.name}." for change in changes if change.after is None]
        prompts.say(*map(printable, (*deleted, *plan.remarks)))

    def make(self, plan: Plan, findings: Sequence[Finding] = ()) -> bool:
        result = self.review.make(plan, findings or self.findings[:1])
        prompts.say(*map(printable, (f"{result.summary}.", *result.remarks)))
        return True

    def confirm(self, plan: Plan, findings: Sequence[Finding] = ()) -> bool | None:
        """Nothing is deleted or moved before it has been shown."""
        self.show(plan)
        return choose({"y": Key("yes", partial(self.make, plan, findings))})

    def overrule(self, wrong: Location) -> bool | None:
        if self.review.get_document(wrong).role == "instruction":
            return self.edit(wrong)  # It is only ever edited by hand.
        print(printable(f"Then {where(wrong, self.cwd)} is wrong."))
        keys = {"d": Key("drop the passage", lambda: self.confirm(self.review.plan_drop([wrong])))}
        keys["f"] = Key("forget the note", lambda: self.confirm(self.review.plan_forget([wrong])))
        return choose(keys | {"e": Key("edit it", partial(self.edit, wrong))})

    def merge(self, one: Location, other: Location) -> bool | None:
        def into(kept: Location, going: Location) -> Key:
            return Key(f"into {kept.path.name}", lambda: self.confirm(self.review.plan_merge(kept, going)))

        return choose({"1": into(one, other), "2": into(other, one)})

    def view(self, place: Location) -> bool:
        print(printable(shown_path(place.path, self.cwd)))
        for number, line in enumerate(self.review.get_document(place).text.removesuffix("\n").split("\n"), 1):
            prompts.say(
                f"{number:>4} {'>' if place.line <= number <= place.end_line else '|'} {printable(line.rstrip())}"
            )
        return False

    def edit(self, place: Location) -> bool | None:
        source = self.review.get_document(place).source
        text = prompts.edited_by_hand(source, place.line, self.review.project.env)
        return text != source.text and self.make(self.review.plan_rewrite(place, text))

    def narrow(self, place: Location) -> bool | None:
        scope = prompts.ask('It holds only (say, "for the sales report"): ')
        return bool(scope) and self.make(self.review.plan_narrow(place, scope))

    def promote(self, place: Location) -> bool | None:
        labels = {"p": "for the project", "l": "into CLAUDE.local.md", "u": "for all my projects", "b": "back"}
        audience = AUDIENCES.get(prompts.choose(labels))
        return audience is not None and self.confirm(self.review.plan_promote(place, audience))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a store, a project folder, one file, or FILE:LINE")
    add("--finding", default="", metavar="FINGERPRINT", help="open on this finding")
    add_selection(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise MemlintError(
            "`review` needs a terminal. Without one, use `memlint check --output-format json` to see the findings,\n"
            "and `memlint apply`, `keep`, `forget`, `merge` or `promote` to act on them."
        )
    review = Review(args.paths, args.finding, **api_options(args))
    view = View(env.cwd, env.cwd, wants_colour(env))
    if not review.list_open():
        print("Nothing to review.")
        return 0
    going_on = True
    while going_on:
        if left := review.list_groups():
            answered = len(review.answers)
            print(f"\n{answered + 1} of {answered + len(left)}")
            prompts.say(*text.block(left[0], view), *text.advice(review.memory.report.rules[left[0].rule], view))
        else:
            print("\nThat was the last finding.")
        going_on = ReviewQuestion(review, review.list_members(left[0]) if left else []).ask()
    totals = Counter(answer.what for answer in review.answers for _ in answer.findings)
    way_back = " `memlint undo` takes back the last change." if totals["changed"] or totals["kept"] else ""
    print(f"\n{totals['changed']} changed, {totals['kept']} kept, {totals['skipped']} skipped.{way_back}")
    return 0
