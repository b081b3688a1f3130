"""Walk through the findings, and decide on each with one key. `memlint undo` takes back one change at a time."""

import argparse
import sys
from pathlib import Path

from memlint.api.fixing import recover_interrupted
from memlint.api.options import settings_for
from memlint.api.pipeline import examine
from memlint.cli import prompts
from memlint.cli.options import add_selection, api_options
from memlint.cli.output import wants_colour, warn
from memlint.cli.review_actions import Decision
from memlint.engine.linter import prepare
from memlint.model import Environment, MemlintError
from memlint.report import text
from memlint.report.terminal import count
from memlint.report.view import View
from memlint.stores.discover import find_stores
from memlint.stores.selection import nothing_to_check, with_memory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a store, a project folder or one file")
    add_selection(parser)


def decide(decision: Decision) -> str:
    """The key that settled the finding. One that is refused, or taken back, leads to the question again."""
    while (key := prompts.choose(decision.options())) not in "sq":
        try:
            if decision.act(key):
                break
        except MemlintError as error:
            warn(str(error))
    return key


def run(args: argparse.Namespace, env: Environment) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise MemlintError(
            "`review` needs a terminal. Without one, use `memlint check --output-format json` to see the findings,\n"
            "and `memlint check --fix`, `memlint forget NOTE` or `memlint promote NOTE` to act on them."
        )
    linter = prepare(settings_for(env, api_options(args)), env)
    view = View(env.cwd, env.cwd, wants_colour(env))
    if not with_memory(found := find_stores(args.paths, env, linter.settings.limits)):
        raise nothing_to_check(found)
    recover_interrupted(found, env, warn)
    seen: set[tuple[Path, str]] = set()
    pressed: list[str] = []
    while "q" not in pressed:
        if not pressed or pressed[-1] not in "sk":
            # A named note may just have been forgotten.
            paths = [path for path in args.paths if (env.cwd / path).exists()]
            stores = with_memory(find_stores(paths, env, linter.settings.limits)) if paths or not args.paths else []
            parsed_stores, report = examine(linter, stores)
        if not (left := [one for one in report.findings if (one.store, one.fingerprint) not in seen]):
            break
        finding = left[0]
        seen.add((finding.store, finding.fingerprint))
        print(f"\n{len(seen)} of {len(seen) + len(left) - 1}")
        print(*text.block(finding, view), *text.advice(report.rules[finding.rule], view)[:1], sep="\n")
        pressed.append(decide(Decision(linter, parsed_stores, finding)))
    changes = sum(key not in "skq" for key in pressed)
    summary = f"\n{count(changes, 'change')}, {pressed.count('k')} kept, {pressed.count('s')} skipped."
    print(summary + " `memlint undo` takes back the last change." * bool(changes) if pressed else "Nothing to review.")
    return 0
