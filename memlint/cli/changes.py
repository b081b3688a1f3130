"""The commands that write share `--diff`, and the way that they say what they did."""

import argparse
from pathlib import Path

from memlint.api.changes import ChangeResult
from memlint.cli.output import print_diff, show, warn


def add_diff(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--diff", action="store_true", help="show the change and write nothing")


def print_result(result: ChangeResult, as_diff: bool, cwd: Path) -> int:
    if as_diff:
        print_diff(result.changes, cwd)
        warn(*result.remarks, "nothing was written")
    else:
        way_back = "; `memlint undo` takes that back" if result.number else ""
        show(f"{result.summary}{way_back}.", *result.remarks)
    return 0
