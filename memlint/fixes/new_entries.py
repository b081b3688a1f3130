"""A note's line in the index, and a new note together with that line."""

import re
from pathlib import PurePosixPath
from urllib.parse import quote

from memlint.agents.loading import reload_index
from memlint.agents.names import INDEX
from memlint.fixes.edits import Edit, closed, edited, line_end_of
from memlint.fixes.writer import Change, writable
from memlint.language.markdown import outline
from memlint.model import Load, MemlintError, Store
from memlint.text import clipped

LONGEST_LINE = 150
LONGEST_TITLE = 70


def inert(text: str) -> str:
    """One line, without links, comments or anything else that could swallow the rest of an index."""
    text = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", text).replace("\\", "/") if "](" in text else text
    return " ".join(re.sub(r"[\[\]]|<!--|-->", "", text).split())


def link_to(name: str, title: str) -> str:
    target = re.sub(r"[\s()<>#?%:&\"`\[\]]", lambda match: quote(match[0]), name)
    label = clipped(re.sub(r"[`\\<]", "", inert(title)), LONGEST_TITLE)
    return f"[{label}]({target})"


def index_line(name: str, title: str = "", hook: str = "") -> str:
    line = "- " + link_to(name, title or PurePosixPath(name).stem)
    hook = clipped(inert(hook), max(40, LONGEST_LINE - len(line) - 3))
    return f"{line} — {hook}" if hook.strip("…") else line


def gap_before_new_line(text: str) -> str | None:
    """What must come between a text and a list item after it; None when an open fence or comment would take it."""
    for gap in ("", line_end_of(text)):
        probe = closed(text).removeprefix("\ufeff") + gap
        if any(link.start >= len(probe) for link in outline(probe + "- [a](a.md)\n").links):
            return gap
    return None


def lost_lines(text: str, load: Load) -> int:
    lost = text.split("\n")[load.first_lost_line - 1 :] if load.first_lost_line else []
    return sum(bool(line.strip()) for line in lost)


def loads_as_well(store: Store, text: str) -> bool:
    """Whether a new text of the index leaves no more past the cut than the present one does."""
    if not store.index or not store.load:
        return True
    load = reload_index(store, text, store.load.limits)
    if load.swallowed and not store.load.swallowed:
        return False
    return lost_lines(text, load) <= lost_lines(store.index.text, store.load)


def note_added(store: Store, name: str, text: str, line: str, mtime: float | None = None) -> list[Change]:
    """The changes that create a note and list it last, by `line` or else by its name. Pass them to `apply`.

    A note that the index already links gets no second line, and one for which the index has no room gets none.
    """
    changes = [Change(store.path / name, None, text, mtime)]
    if store.path.joinpath(name).exists():
        raise MemlintError(f"{store.path / name} exists, so nothing was changed")
    index = store.index
    if not store.indexed or name == INDEX or (index and not writable(store, index)):
        return changes
    line = line.rstrip("\r\n") or index_line(name)
    if not index:
        return [*changes, Change(store.path / INDEX, None, line + "\n")]
    targets = (re.escape(name), re.escape(link_to(name, "")[3:-1]))
    gap = gap_before_new_line(index.text)
    if gap is None or re.search(rf"(?<![\w-])(?:{'|'.join(targets)})", index.text):
        return changes
    end = len(closed(index.text))
    after = edited(index.text, [Edit(index.path, end, end, gap + line + line_end_of(index.text))])
    return [*changes, Change(index.path, index.text, after)] if loads_as_well(store, after) else changes
