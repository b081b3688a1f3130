"""What spaCy, dateparser and text2num know of a language.

The first two take up to a second to import, so their word lists are read straight from their files.
"""

import re
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from text_to_num import text2num

MULTILINGUAL = "xx"
LANGUAGE_CODE = re.compile("[a-z]{2,3}(?:-[A-Za-z]+)?")
# dateparser's keys, in the order of the numbers that a pack gives them.
MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
UNITS = "second minute hour day week month year"
# Shorter forms are abbreviations, which are as often other words.
SHORTEST_NAME = 5
SHORTEST_UNIT = 3
FIRST_CJK_LETTER = "\u3000"


def read_data_file(package: str, path: str, code: str) -> dict[str, Any]:
    """The names that a package's file for a language defines; none if it has no such file."""
    from runpy import run_path

    # The code can come from a repository's own pack, and must not lead to any other Python file.
    spec = find_spec(package) if LANGUAGE_CODE.fullmatch(code) else None
    file = Path(spec.origin).parent / path.format(code) if spec and spec.origin else None
    return run_path(str(file)) if file and file.is_file() else {}


@cache
def spacy_stop_words(code: str) -> frozenset[str]:
    return frozenset(read_data_file("spacy", "lang/{}/stop_words.py", code).get("STOP_WORDS", ()))


def blank_pipeline(code: str) -> Any:
    """spaCy's tokenizer for a language; its multilingual one where the language's own needs another package."""
    import spacy

    try:
        return spacy.blank(code)
    except ImportError:
        spacy.util.get_lang_class(code)
        return spacy.blank(MULTILINGUAL)


def full_names(names: Iterable[str]) -> str:
    words = [name for name in names if name.replace("-", "").isalpha()]
    shortest = min(SHORTEST_NAME, max(map(len, words), default=0))
    return " ".join(word for word in words if len(word) >= shortest)


def unit_names(names: Iterable[str]) -> str:
    return " ".join(
        name for name in names if name.isalpha() and (len(name) >= SHORTEST_UNIT or name > FIRST_CJK_LETTER)
    )


@cache
def locale_tables(locale: str) -> dict[str, Any]:
    """dateparser's data on a locale, in the form of a pack's keys; nothing for a locale that it does not know."""
    info = read_data_file("dateparser", "data/date_translation_data/{}.py", locale).get("info")
    if not info:
        return {}
    return {
        "months": {number: full_names(info[key]) for number, key in enumerate(MONTHS.split(), 1)},
        "weekdays": {number: full_names(info[key]) for number, key in enumerate(WEEKDAYS.split())},
        "units": {key: unit_names(info[key]) for key in UNITS.split()},
        "date-order": info["date_order"],
    }


def read_number(words: str, code: str) -> int | None:
    """The number that some words spell out, where text2num knows the language."""
    try:
        return int(text2num(words, code))
    except ValueError:
        return None
