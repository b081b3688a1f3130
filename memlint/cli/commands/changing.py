"""Each of these commands makes one change, or with `--diff` shows it. Its function adds its arguments."""

import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

import memlint
from memlint.api import moves
from memlint.api.changes import ChangeResult
from memlint.cli.changes import add_diff, print_result
from memlint.cli.options import add_selection, api_options
from memlint.model import Environment

NOTE_HELP = "a note's path, its file name, or the `name` in its frontmatter"
# This binds a function of the API to the arguments that are its command's own.
Binder = Callable[[Namespace], Callable[..., ChangeResult]]


def add_fingerprints(parser: ArgumentParser, act: Callable[..., ChangeResult]) -> Binder:
    parser.add_argument(
        "words", nargs="+", metavar="FINGERPRINT", help="or its start; or a PATH that `check` was given"
    )
    add_selection(parser)

    def bind(args: Namespace) -> Callable[..., ChangeResult]:
        paths = [word for word in args.words if os.path.lexists(word) and not re.fullmatch("[0-9a-f]+", word)]
        return partial(act, [word for word in args.words if word not in paths], paths)

    return bind


def apply(parser: ArgumentParser) -> Binder:
    """Make the fixes, or the judge's cures, of some findings as one change. `memlint undo` takes it back."""
    return add_fingerprints(parser, memlint.apply)


def keep(parser: ArgumentParser) -> Binder:
    """Say that some findings are right as they are, which quiets them for you until their text changes."""
    return add_fingerprints(parser, memlint.keep)


def forget(parser: ArgumentParser) -> Binder:
    """Take notes out of the memory, with their index lines and the links to them. `memlint undo` brings them back."""
    parser.add_argument("notes", nargs="+", metavar="NOTE", help=NOTE_HELP)
    return lambda args: partial(moves.forget, args.notes)


def merge(parser: ArgumentParser) -> Binder:
    """Make one note of several. KEEP gets each of the others whole, and the links to them."""
    parser.add_argument("keep", metavar="KEEP", help=f"the note that stays: {NOTE_HELP}")
    parser.add_argument("others", nargs="+", metavar="OTHER", help="a note that goes into it")
    return lambda args: partial(moves.merge, args.keep, args.others)


def promote(parser: ArgumentParser) -> Binder:
    """Move a note into CLAUDE.md, whole and with its limits, and retire it."""
    parser.add_argument("note", metavar="NOTE", help=NOTE_HELP)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--local", dest="to", action="store_const", const="local", help="into CLAUDE.local.md")
    where.add_argument("--user", dest="to", action="store_const", const="user", help="into your own CLAUDE.md")
    parser.add_argument("--heading", default="", metavar="TEXT", help="under this heading, which is added if need be")
    return lambda args: partial(moves.promote, args.note, to=args.to or "project", heading=args.heading)


def add_arguments(parser: ArgumentParser) -> None:
    [command] = (one for one in (apply, keep, forget, merge, promote) if parser.prog.endswith(one.__name__))
    parser.description = command.__doc__
    parser.set_defaults(bind=command(parser))
    add_diff(parser)


def run(args: Namespace, env: Environment) -> int:
    return print_result(args.bind(args)(dry_run=args.diff, **api_options(args)), args.diff, env.cwd)
