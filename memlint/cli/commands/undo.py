"""Take back this project's last change, byte for byte."""

import argparse

from memlint.api.recovery import past_changes, undo
from memlint.cli.changes import add_diff, print_result
from memlint.cli.options import api_options
from memlint.cli.output import show
from memlint.model import Environment
from memlint.report.terminal import shown_path

MARKS = {"started": " (interrupted)", "undoing": " (half undone)", "undone": " (undone)"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("number", nargs="?", type=int, metavar="NUMBER", help="a change from --list (default: the last)")
    add("--list", action="store_true", help="show this project's changes, latest first")
    add("--removed-only", action="store_true", help="bring back the notes that it removed, and touch no other file")
    add_diff(parser)


def print_changes(args: argparse.Namespace, env: Environment) -> None:
    changes = past_changes(**api_options(args))
    for change in changes:
        show(f"{change.number}  {change.day}  {change.title}{MARKS.get(change.status, '')}")
        for verb, path in change.files:
            show(f"      {verb} {shown_path(path, env.cwd)}")
    if not changes:
        print("memlint has changed nothing in this project.")


def run(args: argparse.Namespace, env: Environment) -> int:
    if args.list:
        print_changes(args, env)
        return 0
    result = undo(args.number, removed_only=args.removed_only, dry_run=args.diff, **api_options(args))
    print_result(result, args.diff, env.cwd)
    for change in result.changes if not args.diff else ():
        show(f"      {'removed' if change.after is None else 'restored'} {shown_path(change.path, env.cwd)}")
    return 0
