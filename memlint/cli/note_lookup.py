"""Finds the note that a command names."""

import os
from pathlib import Path

from memlint.analysis.links import slug
from memlint.analysis.locations import line_of
from memlint.api.fixing import recover_interrupted
from memlint.cli.output import warn
from memlint.config.settings import load_settings
from memlint.engine.linter import parse_stores, prepare
from memlint.fixes.context import FixContext
from memlint.fixes.fixers.retirement import links_left
from memlint.model import Document, Environment, MemlintError, Store
from memlint.report.terminal import printable, shown_path
from memlint.storage.files import real
from memlint.stores.discover import find_stores
from memlint.stores.selection import with_memory

NOTE_HELP = "a note's path, its file name, or the `name` in its frontmatter"


def is_store(store: Store) -> bool:
    """`check` takes any file for a store of one note, but that does not make it ours to remove."""
    return store.path.is_dir()


def find_note(given: str, env: Environment) -> tuple[FixContext, Document]:
    linter = prepare(load_settings(env), env)._replace(rules=())
    path = env.cwd / given
    is_path = os.path.lexists(path) and not path.is_dir()

    def stores() -> list[Store]:
        return list(filter(is_store, with_memory(find_stores([path] if is_path else [], env, linter.settings.limits))))

    found = stores()
    parsed_stores = parse_stores(linter, stores() if recover_interrupted(found, env, warn) else found)
    notes = [(store, note) for store in parsed_stores for note in store.notes]
    if is_path:
        named = [pair for pair in notes if pair[0].source.path / pair[1].source.name == real(path.parent) / path.name]
    else:
        named = [pair for pair in notes if pair[1].source.name in (given, f"{given}.md")]
        named = named or [pair for pair in notes if slug(given) in names_of(pair[1])]
    if len(named) > 1:
        paths = "".join(f"\n  {shown_path(note.source.path, env.cwd)}" for _, note in named)
        raise MemlintError(f"several notes are called {given}; give the path of one:{paths}")
    if not named:
        raise MemlintError(f"{given} is not a note in {'a store' if is_path else 'the memory of this project'}")
    return FixContext(named[0][0], linter.languages), named[0][1]


def names_of(note: Document) -> set[str]:
    field = note.parsed.field("name")
    return {slug(Path(note.source.name).name), *([slug(field.value)] if field else ())}


def print_links(context: FixContext, note: Document, env: Environment) -> None:
    for entry in links_left(context, note):
        line = line_of(entry.doc.text, entry.link.start)
        print(printable(f"Still linked from {shown_path(entry.doc.source.path, env.cwd)}:{line}"))
