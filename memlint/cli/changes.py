"""What the commands that write have in common: `--diff`, and how they say what they did."""

import argparse
from pathlib import Path

from memlint.api.changes import ChangeResult
from memlint.cli.output import print_diff, warn
from memlint.report.terminal import printable

NOTE_HELP = "a note's path, its file name, or the `name` in its frontmatter"


def add_diff(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--diff", action="store_true", help="show the change and write nothing")


def print_result(result: ChangeResult, as_diff: bool, cwd: Path) -> int:
    if as_diff:
        print_diff(result.changes, cwd)
        for remark in (*result.remarks, "nothing was written"):
            warn(remark)
    else:
        way_back = "; `memlint undo` takes that back" if result.number else ""
        print(*map(printable, (f"{result.summary}{way_back}.", *result.remarks)), sep="\n")
    return 0
