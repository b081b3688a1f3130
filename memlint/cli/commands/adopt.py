"""Copy the memory that this project had under another path. Nothing is overwritten, and the old store stays."""

import argparse

from memlint.api.adopting import adopt
from memlint.cli.changes import add_diff, print_result
from memlint.cli.options import api_options
from memlint.model import Environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the path that the project had, or its old store")
    add_diff(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    return print_result(adopt(args.old, dry_run=args.diff, **api_options(args)), args.diff, env.cwd)
