"""Take back this project's last change, byte for byte."""

import argparse
from pathlib import Path

from memlint.fixes import journal
from memlint.fixes.writer import homes_of, undo
from memlint.model import Environment, Limits, MemlintError
from memlint.report.terminal import printable, shown_path
from memlint.stores.discover import find_stores

OPEN = ("started", "done", "undoing")
MARKS = {"started": " (interrupted)", "undoing": " (half undone)", "undone": " (undone)"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("number", nargs="?", type=int, metavar="NUMBER", help="a change from --list (default: the last)")
    add("--list", action="store_true", help="show this project's changes, latest first")
    add("--removed-only", action="store_true", help="bring back the notes that it removed, and touch no other file")


def described(record: journal.Record, env: Environment) -> str:
    lines = [f"{record.number}  {record.day}  {record.title}{MARKS.get(record.status, '')}"]
    for file in record.files:
        verb = "removed" if not file["after"] else "changed" if file["before"] else "created"
        lines.append(f"      {verb} {shown_path(Path(file['path']), env.cwd)}")
    return "\n".join(map(printable, lines))


def run(args: argparse.Namespace, env: Environment) -> int:
    # The settings are not read: a mistake in them must not stand in the way of getting a note back.
    homes = homes_of(env, [store for store in find_stores([], env, Limits()) if store.project])
    if args.list:
        listed = [described(record, env) for record in journal.records(env, homes, (*OPEN, "undone"))]
        print("\n".join(listed) or "memlint has changed nothing in this project.")
        return 0
    record = next((one for one in journal.records(env, homes, OPEN) if args.number in (None, one.number)), None)
    if not record:
        which = "nothing" if args.number is None else f"no change {args.number}"
        raise MemlintError(f"this project has {which} to undo; `memlint undo --list` shows its changes")
    undo(env, record, args.removed_only)
    print("Brought back what this removed:" if args.removed_only else "Took back:", described(record, env), sep="\n")
    return 0
