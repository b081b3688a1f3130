"""This format is an audit as one page that loads nothing. `page.html` lays it out."""

import re
import shlex
import unicodedata
from base64 import b64encode
from bisect import bisect_right
from functools import partial
from hashlib import sha256
from pathlib import Path

import jinja2
from markupsafe import Markup

from memlint.model.audit import FATES, Audit, StoreAudit
from memlint.report.audit import figures
from memlint.report.terminal import printable
from memlint.report.text import doubt_of
from memlint.report.view import NOUNS
from memlint.text import clipped, count

HERE = Path(__file__).parent
AGE_BANDS = {30: "under a month", 90: "1-3 months", 180: "3-6 months", 365: "6-12 months", 10**6: "over a year"}
# Code, a date, and a word with a slash or a file's ending read left to right in any language.
LEFT_TO_RIGHT = re.compile(r"(`[^`]+`|\d+(?:-\d+)+|(?<![\w/.~-])(?a:[\w~.-]*(?:/[\w.-]*)+|[\w-]+\.[a-z]{1,4}\b))")
QUOTED = re.compile(r'("[^"]+"|`[^`]+`)')
# Persian notes are full of English terms, so it takes this many of them to outweigh one Persian word.
LATIN_WORDS_PER_RTL_WORD = 3


def direction(text: str) -> str:
    """The words decide. A browser would go by the first letter, which is often that of an English term."""
    first_letters = [word[0] for word in re.findall(r"[^\W\d_]+", LEFT_TO_RIGHT.sub(" ", text))]
    right_to_left = sum(unicodedata.bidirectional(letter) in ("R", "AL") for letter in first_letters)
    latin = len(first_letters) - right_to_left
    return "rtl" if right_to_left and right_to_left * LATIN_WORDS_PER_RTL_WORD >= latin else "ltr"


def file_name(path: Path, home: Path, stores: dict[Path, StoreAudit]) -> str:
    """The name is just enough to tell the file from every other."""
    if store := next((stores[folder] for folder in path.parents if folder in stores), None):
        return f"{store.label} › {path.relative_to(store.path).as_posix()}"
    return f"~/{path.relative_to(home).as_posix()}" if path.is_relative_to(home) else str(path)


def age_bands(store: StoreAudit) -> dict[str, int]:
    bands = [bisect_right(list(AGE_BANDS), days) for _, days in store.ages if days is not None]
    return {label: bands.count(band) for band, label in enumerate(AGE_BANDS.values()) if band in bands}


FILTERS = (age_bands, clipped, count, direction, doubt_of, printable, shlex.quote)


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
    templates.filters |= {work.__name__: work for work in FILTERS}
    templates.filters["file_name"] = partial(file_name, home=audit.home, stores=stores)
    templates.globals |= {"FATES": FATES, "NOUNS": NOUNS, "LEFT_TO_RIGHT": LEFT_TO_RIGHT, "QUOTED": QUOTED}
    style, script = (Markup((HERE / name).read_text(encoding="utf-8")) for name in ("page.css", "page.js"))
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    page = templates.get_template("page.html")
    return page.render(
        audit=audit, figures=figures, stores=stores, style=style, script=script, hash=script_hash
    ).lstrip()
