"""These functions make note text and paths safe to print, and paint them."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from memlint.model import Location
from memlint.text import with_names_masked

Paint = Callable[[str, str], str]

# Control characters, line separators, and the marks that hide or reorder text on screen. The Persian half-space stays.
UNPRINTABLE = "[\x00-\x08\x0a-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ud800-\udfff\U000e0000-\U000e01ef]"
PAINT = "\x1b\\[[\\d;]*m"  # it takes no room on screen
COLOURS = {"bold": "1", "dim": "2", "error": "1;31", "warning": "1;33", "info": "1;36", "gutter": "1;34", "good": "32"}


def printable(text: str) -> str:
    """The result is one line, which can neither move the cursor nor start a new line."""
    text = with_names_masked(text)
    if text.isascii() and text.isprintable():
        return text
    return re.sub(UNPRINTABLE, lambda match: ascii(match[0])[1:-1], text.replace("\t", " "))


def painter(colour: bool) -> Paint:
    return lambda style, text: f"\x1b[{COLOURS[style]}m{text}\x1b[0m" if colour and text else text


def filled(pieces: Sequence[str], gap: str, width: int, margin: str = "") -> str:
    """The pieces are joined by `gap`, and lines break only between two. Each line but the first opens with `margin`."""
    lines = [pieces[0]]
    for piece in pieces[1:]:
        longer = lines[-1] + gap + piece
        if len(re.sub(PAINT, "", longer)) <= width:
            lines[-1] = longer
        else:
            lines.append(margin + piece)
    return "\n".join(lines)


def shown_path(path: Path, cwd: Path) -> str:
    """A path under the working folder is shown as relative, and any other as absolute."""
    text, prefix = str(path), os.path.join(cwd, "")
    return "." if path == cwd else with_names_masked(text.removeprefix(prefix).replace(os.sep, "/"))


def where(location: Location, cwd: Path) -> str:
    return f"{shown_path(location.path, cwd)}:{location.line}"
