"""A mistake in a language pack is named when the pack is loaded, and not met halfway through a run."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from memlint.config.rule_files import BUILT_IN, yaml_files
from memlint.config.yaml_files import known_keys, names, one_of, parse_mapping, read_text, typed
from memlint.language.cues import MACRO
from memlint.language.libraries import locale_tables
from memlint.model import MemlintError

TEXTS = (
    *("markers", "secret-labels", "abbreviations", "as-of", "stop-words", "synonyms", "not-numbers"),
    *("letters", "plain-letters", "locale", "tokenizer", "stemmer", "english-cues", "script", "number-joiners"),
)
FLAGS = ("verb-final", "decimal-comma")
# Each holds regular expressions, which must have so many groups.
PATTERNS = {"script": 0, "joins": 0, "inner-stops": 0, "roots": 1, "cuts": 2, "dates": 2}
CUE_TABLES = ("cues", "unless", "shapes")
# The meanings that a numbered table may give words for.
NUMBERED = {
    "numbers": range(10**12),
    "ordinals": range(1, 32),
    "months": range(1, 13),
    "jalali-months": range(1, 13),
    "weekdays": range(7),
    "short-weekdays": range(7),
}
OTHER_TABLES = ("labels", "writes", "units", "alternatives", "macros")
RETIRED_KEYS = ("practices",)  # A pack that still has one of these loads as before.
LABELS = ("why", "how", "claim")
TOKENIZERS = ("spaces", "endings", "longest-match", "jieba")
RETIRED = BUILT_IN / "cues" / "retired.yaml"


@cache
def read_classes(path: Path) -> dict[str, str]:
    return parse_mapping(read_text(path), path, trusted=True)


@cache
def declared_classes() -> dict[str, str]:
    """Every cue class is declared with its meaning."""
    files = [path for path in yaml_files(BUILT_IN / "cues") if path != RETIRED]
    return {name: meaning for path in files for name, meaning in read_classes(path).items()}


def retired_classes() -> dict[str, str]:
    return read_classes(RETIRED)


def check_class(name: Any, where: str) -> None:
    if name not in retired_classes():
        one_of(name, declared_classes(), "cue class", where)


def check_pattern(pattern: Any, key: str, where: str) -> None:
    try:
        compiled = re.compile(typed(pattern, str, where))
    except re.error as error:
        raise MemlintError(f"{where} is not a valid regular expression: {error}") from None
    if compiled.groups < PATTERNS.get(key, 0):
        raise MemlintError(f"{where} must capture {PATTERNS[key]} of its parts in brackets")
    if key == "dates" and not {"month", "day"} <= compiled.groupindex.keys():
        raise MemlintError(f"{where} must have the groups `month` and `day`")


def check_table(key: str, table: Any, where: str) -> None:
    for name, entry in typed(table, dict, where).items():
        if key in CUE_TABLES:
            check_class(name, where)
        elif key == "labels":
            one_of(name, LABELS, "label", where)
        elif key in NUMBERED and not (str(name).isdecimal() and int(name) in NUMBERED[key]):
            raise MemlintError(f"{where}: `{name}` must be a number from {NUMBERED[key][0]} to {NUMBERED[key][-1]}")
        if key == "shapes":
            check_pattern(entry, key, f"{where}: `{name}`")
        elif entry is not None:
            typed(entry, str, f"{where}: `{name}`")


def check_choice(key: str, value: str, where: str) -> None:
    if key == "english-cues":
        for name in names(value, where):
            check_class(name, where)
    elif key == "locale" and not locale_tables(value):
        raise MemlintError(f"{where}: dateparser has no locale `{value}`")
    elif key == "tokenizer":
        one_of(value, TOKENIZERS, "tokenizer", where)
    elif key == "stemmer":
        import Stemmer

        one_of(value, ("none", *Stemmer.algorithms()), "stemmer", where)


def check_pack_file(data: Mapping[str, Any], path: Path) -> None:
    tables = (*CUE_TABLES, *NUMBERED, *OTHER_TABLES)
    known_keys(data, sorted({*TEXTS, *FLAGS, *PATTERNS, *tables, *RETIRED_KEYS}), str(path))
    for key, value in data.items():
        where = f"{path}: `{key}`"
        if value is None:
            continue
        if key in TEXTS:
            check_choice(key, typed(value, str, where), where)
        if key in PATTERNS:
            for pattern in [value] if isinstance(value, str) else typed(value, list, where):
                check_pattern(pattern, key, where)
        elif key in FLAGS:
            typed(value, bool, where)
        elif key in tables:
            check_table(key, value, where)


def check_whole_pack(pack: Mapping[str, Any], path: Path) -> None:
    """One file of a pack may leave its script and its macros to another."""
    if pack.get("tokenizer", "spaces") != "spaces" and "script" not in pack:
        raise MemlintError(f"{path}: the tokenizer `{pack['tokenizer']}` needs a `script`")
    for key in ("cues", "unless"):
        for name, phrases in pack.get(key, {}).items():
            for macro in MACRO.findall(phrases):
                one_of(macro, pack.get("macros", {}), "macro", f"{path}: `{key}`: `{name}`")
