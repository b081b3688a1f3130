"""Take a note and its index line out of the memory. `memlint undo` or `memlint restore` brings it back."""

import argparse

from memlint.cli.note_lookup import NOTE_HELP, find_note, print_links
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import changes_for, forgetting
from memlint.fixes.writer import apply
from memlint.model import Document, Environment
from memlint.report.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("note", metavar="NOTE", help=NOTE_HELP)


def forget(context: FixContext, note: Document, env: Environment) -> None:
    fix = forgetting(context, note)
    apply(env, fix.description, [context.source], changes_for(context, fix))
    print(
        printable(f"Forgot {note.source.name}{' and its index line' * bool(fix.edits)}; `memlint undo` brings it back.")
    )
    print_links(context, note, env)


def run(args: argparse.Namespace, env: Environment) -> int:
    forget(*find_note(args.note, env), env)
    return 0
