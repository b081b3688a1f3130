"""Bring back a note that is gone, from the copy that an audit or the undo journal has of it."""

import argparse

from memlint.api.recovery import missing_notes, restore
from memlint.cli.changes import add_diff, print_result
from memlint.cli.options import api_options
from memlint.cli.output import show
from memlint.model import Environment
from memlint.report.terminal import shown_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("note", nargs="?", metavar="NOTE", help="its file name or path; without one, list the notes")
    parser.add_argument("--print", action="store_true", help="show its text, with secrets masked, and write nothing")
    add_diff(parser)


def print_missing(env: Environment) -> None:
    notes = missing_notes()
    for note in notes:
        reason = f"  retired on purpose ({note.retired_by})" if note.retired_by else ""
        show(f"{note.day}  {shown_path(note.path, env.cwd)}{reason}")
    if not notes:
        print("No note that memlint has a copy of is missing.")
    elif notes[-1].retired_by:
        lost = [note for note in notes if not note.retired_by]
        print(f"{len(lost)} lost, {len(notes) - len(lost)} retired on purpose.")


def run(args: argparse.Namespace, env: Environment) -> int:
    if not args.note:
        print_missing(env)
        return 0
    result = restore(args.note, dry_run=args.diff or args.print, **api_options(args))
    if not args.print:
        return print_result(result, args.diff, env.cwd)
    for line in (result.changes[0].after or "").splitlines():
        show(f"| {line}")
    return 0
