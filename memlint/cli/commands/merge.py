"""Make one note of several. KEEP gets each of the others whole, and the links to them."""

import argparse

from memlint.api.moves import merge
from memlint.cli.changes import NOTE_HELP, add_diff, print_result
from memlint.cli.options import api_options
from memlint.model import Environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("keep", metavar="KEEP", help=f"the note that stays: {NOTE_HELP}")
    parser.add_argument("others", nargs="+", metavar="OTHER", help="a note that goes into it")
    add_diff(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    return print_result(merge(args.keep, args.others, dry_run=args.diff, **api_options(args)), args.diff, env.cwd)
