"""Bring back a note that is gone, from the copy that an audit or the undo journal has of it."""

import argparse
from pathlib import Path

from memlint.audits.lost import Lost, lost_notes
from memlint.config.rulebook import load_rulebook
from memlint.fixes.new_entries import note_added
from memlint.fixes.writer import Change, apply
from memlint.language.languages import Languages
from memlint.language.secrets import masked
from memlint.model import Environment, Limits, MemlintError, Settings
from memlint.report.terminal import printable, shown_path
from memlint.storage.files import real
from memlint.stores.discover import find_stores, private_store
from memlint.stores.search import Search


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("note", nargs="?", metavar="NOTE", help="its file name or path; without one, list the notes")
    parser.add_argument("--print", action="store_true", help="show its text, with secrets masked, and write nothing")


def listing(notes: list[Lost], env: Environment) -> str:
    return "\n".join(printable(f"{lost.day}  {shown_path(lost.path, env.cwd)}") for lost in notes)


def chosen(given: str, env: Environment) -> Lost:
    """Of several notes with one name, this project's."""
    notes = lost_notes(env)
    named = [lost for lost in notes if lost.path == real(env.cwd / given)]
    named = named or [lost for lost in notes if {given, f"{given}.md"} & {lost.name, Path(lost.name).name}]
    if len(named) > 1:
        here = {store.path for store in find_stores([], env, Limits())}
        named = [lost for lost in named if lost.store in here] or named
    if len(named) > 1:
        raise MemlintError(f"several notes were called {given}; give the path of one:\n{listing(named, env)}")
    if not named:
        raise MemlintError(f"no note called {given} is missing from its store; `memlint restore` lists those that are")
    return named[0]


def run(args: argparse.Namespace, env: Environment) -> int:
    if not args.note:
        print(listing(lost_notes(env), env) or "No note that memlint has a copy of is missing.")
        return 0
    lost = chosen(args.note, env)
    if args.print:
        text = masked(lost.text(), Languages(load_rulebook(Settings()).packs).secret_labels)
        print(*(f"| {printable(line)}" for line in text.splitlines()), sep="\n")
        return 0
    store = private_store(Search(env, Limits()), lost.store, lost.project, lost.agent, lost.kind)
    if lost.path == lost.store:
        changes = [Change(lost.path, None, lost.text(), lost.mtime)]
    else:
        changes = note_added(store, lost.name, lost.text(), lost.line, lost.mtime)
    apply(env, f"restore {lost.name}", [store], changes)
    listed = " and its index line" * (len(changes) > 1)
    print(printable(f"Restored {shown_path(lost.path, env.cwd)}{listed}, as it was on {lost.day}."))
    return 0
