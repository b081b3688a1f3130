"""Walk through the findings, and decide on each with one key. `memlint undo` takes back one change at a time."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from memlint.api.reviewing import Review
from memlint.cli.options import add_selection, api_options
from memlint.cli.output import wants_colour
from memlint.cli.prompts import say
from memlint.cli.review_actions import ReviewQuestion
from memlint.model import Environment, MemlintError
from memlint.report import text
from memlint.report.view import View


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
            say(*text.block(left[0], view), *text.advice(review.memory.report.rules[left[0].rule], view))
        else:
            print("\nThat was the last finding.")
        going_on = ReviewQuestion(review, review.list_members(left[0]) if left else []).ask()
    totals = Counter(answer.what for answer in review.answers for _ in answer.findings)
    way_back = " `memlint undo` takes back the last change." if totals["changed"] or totals["kept"] else ""
    print(f"\n{totals['changed']} changed, {totals['kept']} kept, {totals['skipped']} skipped.{way_back}")
    return 0
