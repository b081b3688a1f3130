"""Take notes out of the memory, with their index lines and the links to them. `memlint undo` brings them back."""

import argparse

from memlint.api.moves import forget
from memlint.cli.changes import NOTE_HELP, add_diff, print_result
from memlint.cli.options import api_options
from memlint.model import Environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notes", nargs="+", metavar="NOTE", help=NOTE_HELP)
    add_diff(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    return print_result(forget(args.notes, dry_run=args.diff, **api_options(args)), args.diff, env.cwd)
