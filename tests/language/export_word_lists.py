"""Writes `memlint/language/data` anew from the installed spaCy and dateparser. Run it by hand, and read the diff."""

import json
import pkgutil
from importlib import metadata

import spacy.lang
from dateparser.data.languages_info import language_order
from dateparser.languages.loader import default_loader

from memlint.language.libraries import DATA, FIRST_CJK_LETTER

# dateparser's keys, in the order of the numbers that a pack gives them.
MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
UNITS = "second minute hour day week month year"
# Shorter forms are abbreviations, which are as often other words.
SHORTEST_NAME = 5
SHORTEST_UNIT = 3


def full_names(names):
    words = [name for name in names if name.replace("-", "").isalpha()]
    shortest = min(SHORTEST_NAME, max(map(len, words), default=0))
    return " ".join(word for word in words if len(word) >= shortest)


def unit_names(names):
    words = [name for name in names if name.isalpha()]
    return " ".join(word for word in words if len(word) >= SHORTEST_UNIT or word > FIRST_CJK_LETTER)


def locale_tables(code):
    info = default_loader.get_locale(code).info
    return {
        "months": {number: full_names(info[key]) for number, key in enumerate(MONTHS.split(), 1)},
        "weekdays": {number: full_names(info[key]) for number, key in enumerate(WEEKDAYS.split())},
        "units": {key: unit_names(info[key]) for key in UNITS.split()},
        "date-order": info.get("date_order"),
    }


def stop_words(code):
    """An entry with a space in it is left out, since it can never equal one word."""
    words = spacy.util.get_lang_class(code).Defaults.stop_words
    return " ".join(sorted(word for word in words if word.split() == [word]))


def write(name, table):
    lines = (f'"{code}": {json.dumps(table[code], ensure_ascii=False)}' for code in sorted(table) if table[code])
    (DATA / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def notice(name, package):
    installed = metadata.distribution(package)
    [licence] = [file for file in installed.files if file.name == "LICENSE" and ".dist-info" in str(file)]
    return f"{name} is taken from {package} {installed.version}, under this licence:\n\n{licence.read_text()}"


if __name__ == "__main__":
    languages = [module.name for module in pkgutil.iter_modules(spacy.lang.__path__) if module.ispkg]
    write("stop_words.json", {code: stop_words(code) for code in languages})
    write("locales.json", {code: locale_tables(code) for code in language_order})
    notices = notice("stop_words.json", "spacy"), notice("locales.json", "dateparser")
    (DATA / "NOTICE").write_text("\n\n".join(notices), encoding="utf-8")
