"""A comment in a note, or an entry in the settings, can silence a rule."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.locations import line_span, locate_span
from memlint.model import Finding, Location, Settings, Source
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document

COMMENT = re.compile(r"<!--\s*memlint-disable(-line|-next-line)?(?![\w-])(.*?)(?:\s--\s.*?)?-->", re.I | re.S)


class Suppression(NamedTuple):
    """A suppression silences one rule or category, in some files or on one line."""

    name: str
    paths: frozenset[Path]
    line: int | None
    origin: Location

    def covers(self, finding: Finding) -> bool:
        """A pair can be silenced from either side."""
        return self.name in (finding.rule, finding.category) and any(
            side.path in self.paths and (self.line is None or side.line <= self.line <= side.end_line)
            for side in (finding.location, *finding.related)
        )


def in_comments(doc: Document) -> Iterator[Suppression]:
    for start, end in doc.tree.html if "memlint-disable" in doc.text.lower() else ():
        for match in COMMENT.finditer(doc.text, start, min(end, start + 2000)):
            origin, reach = locate_span(doc, *match.span()), (match[1] or "").lower()
            line = origin.line if reach else None
            if reach == "-next-line":
                rest = line_span(doc.text, match.end())[1]
                line = origin.end_line + doc.text.count("\n", rest, len(doc.text) - len(doc.text[rest:].lstrip()))
            for name in re.findall(r"[\w-]+", match[2].lower()) or [""]:
                yield Suppression(name, frozenset({doc.path}), line, origin)


def matches_glob(glob: str, source: Source, folder: Path | None) -> bool:
    """A glob may start from the file's store, from `folder`, or from the root of the disk."""
    path = source.path.as_posix()
    names = (source.name, path, path.removeprefix(f"{folder.as_posix()}/") if folder else path)
    return any(fnmatch(name, os.path.expanduser(glob.removeprefix("./"))) for name in names)


def in_settings(settings: Settings, docs: Collection[Document]) -> Iterator[Suppression]:
    for entry in settings.suppress:
        paths = frozenset(doc.path for doc in docs if matches_glob(entry.path, doc.source, entry.file.parent))
        origin = Location(entry.file, entry.line, 1, entry.line, 1, 0, 0, "", entry.path, "")
        # An entry for a note that this machine lacks may be in use on a teammate's.
        if paths:
            yield from (Suppression(name, paths, None, origin) for name in entry.rules)


def suppressions_of(stores: Iterable[ParsedStore], settings: Settings) -> list[Suppression]:
    docs = {doc.path: doc for store in stores for doc in store.documents}
    commented = (suppression for doc in docs.values() for suppression in in_comments(doc))
    return [*commented, *in_settings(settings, docs.values())]
