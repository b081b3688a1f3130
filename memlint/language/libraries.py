"""Gives what spaCy, dateparser and text2num know of a language.

The first two take up to a second to import, so memlint ships a copy of their word lists in `data`.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from text_to_num import text2num

DATA = Path(__file__).parent / "data"
MULTILINGUAL = "xx"
FIRST_CJK_LETTER = "\u3000"


@cache
def word_lists(name: str) -> Any:
    return json.loads((DATA / name).read_bytes())


@cache
def spacy_stop_words(code: str) -> frozenset[str]:
    """A language that spaCy does not know has no stop words."""
    return frozenset(word_lists("stop_words.json").get(code, "").split())


def locale_tables(locale: str) -> dict[str, Any]:
    """A locale's names for months, weekdays and units come in the form of a pack's keys. An unknown locale has none."""
    return dict(word_lists("locales.json").get(locale, {}))


def blank_pipeline(code: str) -> Any:
    """spaCy's multilingual tokenizer stands in where that of the language needs another package."""
    import spacy

    try:
        return spacy.blank(code)
    except ImportError:
        spacy.util.get_lang_class(code)
        return spacy.blank(MULTILINGUAL)


def read_number(words: str, code: str) -> int | None:
    """Words give a number only where text2num knows the language."""
    try:
        return int(text2num(words, code))
    except ValueError:
        return None
