"""Reads the day in a frontmatter field such as `modified` or `expires`."""

from datetime import date

from memlint.language.languages import Languages
from memlint.language.times import dates


def read_day(value: str, languages: Languages, written: date) -> date | None:
    """`written` supplies the year where the value has none."""
    text = languages.normalised(value.strip().strip("\"'"))
    found = dates(text, languages.of_sentence(text, "en"), written)
    return found[0].day if found else None
