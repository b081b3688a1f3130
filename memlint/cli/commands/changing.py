"""Each of these commands makes one change, or with `--diff` shows it.

A command's function adds its arguments, and returns what runs it. Its docstring is its help. It imports its own
part of the API, so that no command starts slower for the others.
"""

import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

import memlint
from memlint.api.changes import ChangeResult
from memlint.cli.options import add_selection, api_options
from memlint.cli.output import print_diff, show, warn
from memlint.model import Environment
from memlint.report.terminal import shown_path

NOTE_HELP = "a note's path, its file name, or the `name` in its frontmatter"
Runner = Callable[[Namespace], object]


def make(args: Namespace, act: Callable[..., ChangeResult], *given: object, **named: object) -> ChangeResult:
    """A function of the API makes the change, and its result is printed."""
    result = act(*given, **named, dry_run=args.diff, **api_options(args))
    if args.diff:
        print_diff(result.changes, Path.cwd())
        warn(*result.remarks, "nothing was written")
    else:
        way_back = "; `memlint undo` takes that back" if result.number else ""
        show(f"{result.summary}{way_back}.", *result.remarks)
    return result


def add_fingerprints(parser: ArgumentParser, act: Callable[..., ChangeResult]) -> Runner:
    parser.add_argument(
        "words", nargs="+", metavar="FINGERPRINT", help="or its start; or a PATH that `check` was given"
    )
    add_selection(parser)

    def run(args: Namespace) -> None:
        paths = [word for word in args.words if os.path.lexists(word) and not re.fullmatch("[0-9a-f]+", word)]
        make(args, act, [word for word in args.words if word not in paths], paths)

    return run


def apply(parser: ArgumentParser) -> Runner:
    """Make the fixes, or the judge's cures, of some findings as one change. `memlint undo` takes it back."""
    return add_fingerprints(parser, memlint.apply)


def keep(parser: ArgumentParser) -> Runner:
    """Say that some findings are right as they are, which quiets them for you until their text changes."""
    return add_fingerprints(parser, memlint.keep)


def forget(parser: ArgumentParser) -> Runner:
    """Take notes out of the memory, with their index lines and the links to them. `memlint undo` brings them back."""
    from memlint.api import moves

    parser.add_argument("notes", nargs="+", metavar="NOTE", help=NOTE_HELP)
    return lambda args: make(args, moves.forget, args.notes)


def merge(parser: ArgumentParser) -> Runner:
    """Make one note of several. KEEP gets each of the others whole, and the links to them."""
    from memlint.api import moves

    parser.add_argument("keep", metavar="KEEP", help=f"the note that stays: {NOTE_HELP}")
    parser.add_argument("others", nargs="+", metavar="OTHER", help="a note that goes into it")
    return lambda args: make(args, moves.merge, args.keep, args.others)


def promote(parser: ArgumentParser) -> Runner:
    """Move a note into CLAUDE.md, whole and with its limits, and retire it."""
    from memlint.api import moves

    parser.add_argument("note", metavar="NOTE", help=NOTE_HELP)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--local", dest="to", action="store_const", const="local", help="into CLAUDE.local.md")
    where.add_argument("--user", dest="to", action="store_const", const="user", help="into your own CLAUDE.md")
    parser.add_argument("--heading", default="", metavar="TEXT", help="under this heading, which is added if need be")
    return lambda args: make(args, moves.promote, args.note, to=args.to or "project", heading=args.heading)


def adopt(parser: ArgumentParser) -> Runner:
    """Copy the memory that this project had under another path. Nothing is overwritten, and the old store stays."""
    from memlint.api import adopting

    parser.add_argument("old", metavar="OLD", help="the path that the project had, or its old store")
    return lambda args: make(args, adopting.adopt, args.old)


def undo(parser: ArgumentParser) -> Runner:
    """Take back this project's last change, byte for byte."""
    from memlint.api import recovery

    add = parser.add_argument
    add("number", nargs="?", type=int, metavar="NUMBER", help="a change from --list (default: the last)")
    add("--list", action="store_true", help="show this project's changes, latest first")
    add("--removed-only", action="store_true", help="bring back the notes that it removed, and touch no other file")

    def run(args: Namespace) -> None:
        if args.list:
            show(*recovery.describe_changes(**api_options(args)))
            return
        result = make(args, recovery.undo, args.number, removed_only=args.removed_only)
        for change in result.changes if not args.diff else ():
            show(f"      {'removed' if change.after is None else 'restored'} {shown_path(change.path, Path.cwd())}")

    return run


def restore(parser: ArgumentParser) -> Runner:
    """Bring back a note that is gone, from the copy that an audit or the undo journal has of it."""
    from memlint.api import recovery

    parser.add_argument("note", nargs="?", metavar="NOTE", help="its file name or path; without one, list the notes")
    parser.add_argument("--print", action="store_true", help="show its text, with secrets masked, and write nothing")

    def run(args: Namespace) -> None:
        if not args.note:
            show(*recovery.describe_missing())
        elif args.print:
            text = recovery.restore(args.note, dry_run=True, **api_options(args)).changes[0].after or ""
            show(*(f"| {line}" for line in text.splitlines()))
        else:
            make(args, recovery.restore, args.note)

    return run


def purge(parser: ArgumentParser) -> Runner:
    """Take every secret out of the undo journal, the audit history and the verdicts. This cannot be undone."""
    from memlint.api import recovery

    parser.add_argument("notes", nargs="*", metavar="NOTE", help="a note that is gone; its copies are deleted whole")
    return lambda args: show(*recovery.purge(args.notes, dry_run=args.diff, **api_options(args)))


COMMANDS = (apply, keep, forget, merge, promote, adopt, undo, restore, purge)


def add_arguments(parser: ArgumentParser) -> None:
    [command] = (one for one in COMMANDS if parser.prog.endswith(one.__name__))
    parser.description = command.__doc__
    parser.set_defaults(runner=command(parser))
    parser.add_argument("--diff", action="store_true", help="show the change and write nothing")


def run(args: Namespace, env: Environment) -> int:
    args.runner(args)
    return 0
