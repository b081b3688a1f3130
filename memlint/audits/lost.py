"""These notes are no longer in their stores, but memlint has a copy of each."""

import os
import stat
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from memlint.audits.history import History, read_copy, text_path
from memlint.fixes import journal
from memlint.fixes.writer import NANOSECONDS
from memlint.model import Environment, MemlintError, Source
from memlint.model.audit import note_path
from memlint.storage.files import inside
from memlint.tree.frontmatter import read_frontmatter
from memlint.tree.keys import list_words

# A note lives on in a file that has this share of its text. As in git, half will do for a file that is new.
MOVED, RENAMED = 0.9, 0.5


class MissingNote(NamedTuple):
    store: Path
    name: str
    day: str  # It was last seen on this day.
    mtime: float
    mode: int | None
    read: Callable[[], str]
    line: str = ""  # This was its line in the index, if an audit saw that.
    project: Path | None = None
    agent: str = "claude"
    kind: str = "auto"
    retired_by: str = ""  # This says how it was moved or removed on purpose, and is empty for a note that was lost.

    @property
    def path(self) -> Path:
        return note_path(self.store, self.name)


def seen_by_audits(env: Environment, history: History) -> Iterator[MissingNote]:
    for path, record in history.stores.items():
        home = (Path(record.project) if record.project else None, record.agent, record.kind)
        for name, note in (record.gone | record.notes).items():
            read = partial(read_copy, text_path(env, note.hash))
            yield MissingNote(
                Path(path), name, note.seen, note.mtime, note.mode, read, note.line, *home, note.retired_by
            )


def read_removed(record: journal.Record, position: int) -> str:
    note = journal.read_copy(record, position, "before")
    return note.text if note else ""


def removed_by_memlint(env: Environment) -> dict[Path, MissingNote]:
    """`forget`, `merge`, `promote` or a fix removed these. One that was put back since is not gone on purpose."""
    found: dict[Path, MissingNote] = {}
    for record in reversed(list(journal.records(env, None, ("done",)))):
        for position, file in enumerate(record.files):
            path, copy = Path(file["path"]), file["before"]
            homes = [Path(home) for home in record.homes if inside(path, home)]
            if file["after"] and path in found:
                found[path] = found[path]._replace(retired_by="")
            elif copy and copy["times"] and not file["after"] and homes and not stat.S_ISLNK(copy["mode"] or 0):
                store = max(homes, key=lambda home: len(home.parts))
                name, mtime = path.relative_to(store).as_posix(), copy["times"][1] / NANOSECONDS
                read = partial(read_removed, record, position)
                found[path] = MissingNote(store, name, record.day, mtime, copy["mode"], read, retired_by=record.title)
    return found


def missing_notes(env: Environment, history: History) -> list[MissingNote]:
    """Each note comes with its latest copy."""
    copies = (*seen_by_audits(env, history), *removed_by_memlint(env).values())
    latest = {note.path: note for note in sorted(copies, key=lambda note: note.day)}
    return [note for path, note in sorted(latest.items()) if not os.path.lexists(path)]


@lru_cache(maxsize=2000)
def list_phrases(text: str) -> set[str | tuple[str, str]]:
    words = list_words(text[read_frontmatter(text)[1] :])
    return {*words, *pairwise(words)}


def with_successor(note: MissingNote, files: Sequence[Source], new: Container[str] = ()) -> MissingNote:
    """A note is not lost if it was renamed, merged or promoted by hand, so that one of the files has its text."""
    with suppress(MemlintError):
        phrases = list_phrases(note.read())
        for file in files if phrases and not note.retired_by else ():
            if len(phrases & list_phrases(file.text)) >= (RENAMED if file.name in new else MOVED) * len(phrases):
                return note._replace(retired_by=f"its text is in {file.path.name}")
    return note
