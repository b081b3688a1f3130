"""Move a note's rule into CLAUDE.md, under a fitting heading, and retire the note."""

import argparse

from memlint.api.fixing import masked_changes
from memlint.cli.note_lookup import NOTE_HELP, find_note, print_links
from memlint.cli.output import print_diff
from memlint.fixes.context import FixContext
from memlint.fixes.promotion import promotion
from memlint.fixes.writer import apply
from memlint.model import Document, Environment
from memlint.repo.git import git
from memlint.report.terminal import printable, shown_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("note", metavar="NOTE", help=NOTE_HELP)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--local", dest="scope", action="store_const", const="local", help="into CLAUDE.local.md")
    where.add_argument("--user", dest="scope", action="store_const", const="user", help="into your own CLAUDE.md")
    parser.add_argument("--diff", action="store_true", help="show the change and write nothing")


def promote(context: FixContext, note: Document, scope: str, env: Environment) -> None:
    changes, path, heading = promotion(context, note, scope, env)
    apply(env, f"promote {note.source.name}", [context.source], changes, path)
    moved = f'Moved {note.source.name} into {shown_path(path, env.cwd)}, under "{heading}"'
    print(printable(f"{moved}; `memlint undo` takes that back."))
    print_links(context, note, env)
    if scope == "local" and git(path.parent, env, "check-ignore", "--", path.name) == "":
        print(f"git does not ignore {path.name}; add it to .gitignore to keep it to yourself.")


def run(args: argparse.Namespace, env: Environment) -> int:
    context, note = find_note(args.note, env)
    scope = args.scope or "project"
    if args.diff:
        print_diff(masked_changes(promotion(context, note, scope, env)[0], context.languages.secret_labels), env.cwd)
    else:
        promote(context, note, scope, env)
    return 0
