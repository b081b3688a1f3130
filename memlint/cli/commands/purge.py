"""Take every secret out of the undo journal, the audit history and the verdicts. This cannot be undone."""

import argparse
from collections import Counter

from memlint.api.recovery import purge
from memlint.cli.options import api_options
from memlint.model import Environment
from memlint.report.terminal import printable, shown_path
from memlint.text import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notes", nargs="*", metavar="NOTE", help="a note that is gone; its copies are deleted whole")
    parser.add_argument("--diff", action="store_true", help="list the copies and write nothing")


def run(args: argparse.Namespace, env: Environment) -> int:
    copies = Counter(purge(args.notes, dry_run=args.diff, **api_options(args)))
    for path, many in copies.items():
        verb = "Would purge" if args.diff else "Purged"
        print(printable(f"{verb} {count(many, 'copy', 'copies')} of {shown_path(path, env.cwd)}"))
    if copies:
        print("A secret may still be in git's history and the agent's transcripts, so replace it where it was issued.")
    else:
        print("memlint has no copy of a secret.")
    return 0
