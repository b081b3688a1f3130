"""An audit as one page that loads nothing. `page.html` lays it out, and this works out what it shows."""

import re
import shlex
import unicodedata
from base64 import b64encode
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

import jinja2
from markupsafe import Markup

from memlint.model import CATEGORIES, SEVERITIES
from memlint.model.audit import Audit, StoreAudit, Task
from memlint.report.audit import figures
from memlint.report.terminal import printable
from memlint.report.text import doubt_of
from memlint.text import clipped, count

HERE = Path(__file__).parent
AGE_BANDS = {30: "under a month", 90: "1-3 months", 180: "3-6 months", 365: "6-12 months", 10**6: "over a year"}
# Code, a link's target, and a word with a slash or a file's ending: these read left to right in any language.
CODE_OR_PATH = re.compile(r"(`[^`]+`|(?<![\w/.~-])(?a:[\w~.-]*(?:/[\w.-]*)+|[\w-]+\.[a-z]{1,4}\b))")
QUOTED = re.compile(r'((?<=")[^"\x00-\x7f][^"]*(?=")|`[^`]+`)')
# Persian notes are full of English terms, so it takes this many of them to outweigh one Persian word.
LATIN_WORDS_PER_RTL_WORD = 3


def direction(text: str) -> str:
    """By the language of the words. A browser would go by the first letter, which is often that of an English term."""
    first_letters = [word[0] for word in re.findall(r"[^\W\d_]+", CODE_OR_PATH.sub(" ", text))]
    right_to_left = sum(unicodedata.bidirectional(letter) in ("R", "AL") for letter in first_letters)
    latin = len(first_letters) - right_to_left
    return "rtl" if right_to_left and right_to_left * LATIN_WORDS_PER_RTL_WORD >= latin else "ltr"


def split_by(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, bool]]:
    """Each piece of the text, and whether the pattern matched it."""
    return ((piece, number % 2 == 1) for number, piece in enumerate(pattern.split(text)) if piece)


def file_name(path: Path, audit: Audit, stores: dict[Path, StoreAudit]) -> str:
    """Enough to tell it from every other file of that name."""
    if store := next((stores[folder] for folder in path.parents if folder in stores), None):
        return f"{store.label} › {path.relative_to(store.path).as_posix()}"
    return f"~/{path.relative_to(audit.home).as_posix()}" if path.is_relative_to(audit.home) else str(path)


def by_store_and_rule(tasks: Sequence[Task]) -> dict[Path, dict[str, list[Task]]]:
    groups: dict[Path, dict[str, list[Task]]] = {}
    for task in tasks:
        groups.setdefault(task.finding.store, {}).setdefault(task.finding.rule, []).append(task)
    return groups


def age_bands(store: StoreAudit) -> dict[str, int]:
    limits, labels = list(AGE_BANDS), list(AGE_BANDS.values())
    bands = [labels[bisect_right(limits, days)] for _, days in store.ages if days is not None]
    return {label: bands.count(label) for label in labels if label in bands}


def render(audit: Audit) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    stores = {store.path: store for store in audit.stores}
    templates.filters |= {
        "age_bands": age_bands,
        "clipped": clipped,
        "counted": count,
        "direction": direction,
        "doubt": doubt_of,
        "file_name": partial(file_name, audit=audit, stores=stores),
        "quoted_pieces": partial(split_by, QUOTED),
        "code_pieces": partial(split_by, CODE_OR_PATH),
        "shell_word": shlex.quote,
    }
    style, script = (Markup((HERE / name).read_text(encoding="utf-8")) for name in ("page.css", "page.js"))
    present = {finding.category for finding in audit.findings}
    return (
        templates.get_template("page.html")
        .render(
            audit=audit,
            figures=figures,
            stores=stores,
            groups=by_store_and_rule(audit.tasks),
            remarks=figures.closing_remarks(audit, audit.home),
            categories=[category for category in CATEGORIES if category in present],
            severities=SEVERITIES,
            style=style,
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )
        .lstrip()
    )
