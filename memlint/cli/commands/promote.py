"""Move a note into CLAUDE.md, whole and with its limits, and retire it."""

import argparse

from memlint.api.moves import promote
from memlint.cli.changes import NOTE_HELP, add_diff, print_result
from memlint.cli.options import api_options
from memlint.model import Environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("note", metavar="NOTE", help=NOTE_HELP)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--local", dest="to", action="store_const", const="local", help="into CLAUDE.local.md")
    where.add_argument("--user", dest="to", action="store_const", const="user", help="into your own CLAUDE.md")
    parser.add_argument("--heading", default="", metavar="TEXT", help="under this heading, which is added if need be")
    add_diff(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    result = promote(args.note, to=args.to or "project", heading=args.heading, dry_run=args.diff, **api_options(args))
    return print_result(result, args.diff, env.cwd)
