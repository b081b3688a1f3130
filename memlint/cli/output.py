"""The commands print through these functions."""

import sys
from collections.abc import Iterable
from pathlib import Path

from memlint.cli import progress
from memlint.model import Environment
from memlint.report.terminal import printable, shown_path

JSON_FORMATS = ("json", "sarif", "gitlab")


def wants_colour(env: Environment) -> bool:
    return sys.stdout.isatty() and not env.variables.get("NO_COLOR") and env.variables.get("TERM") != "dumb"


def show(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def warn(*messages: str) -> None:
    """Each message is a line for the user that stays out of the report on standard output."""
    progress.stop()
    for message in messages:
        print("memlint:", printable(message), file=sys.stderr)


def print_diff(changes: Iterable[tuple[Path, str | None, str | None]], cwd: Path) -> None:
    from memlint.report.diff import diff_lines

    for path, before, after in changes:
        for line in diff_lines(before, after, shown_path(path, cwd)):
            print(line)


def write_report(text: str, output_format: str, file: Path | None = None) -> None:
    # GitHub's runner still obeys its older form of command, `##[name]`, and at any place in a line.
    text = text.replace("##[", r"##\u005b" if output_format in JSON_FORMATS else r"##\[")
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode(errors="backslashreplace"))
    else:
        sys.stdout.write(text)
