"""The days that a sentence names, written out or relative to the day of writing."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from memlint.language.languages import Languages
from memlint.language.lexicon import JALALI, Language
from memlint.language.reading import Reading, Token, own_words, read_words
from memlint.language.tokens import fold

# Not inside a file name, a path or a version.
NUMERIC = re.compile(r"`[^`]*`|(?<![a-zA-Z\d_/.@=-])(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?!\d|[-/_.]?[a-zA-SU-Z\d])")
FOREIGN_WRITTEN = re.compile(
    r"\b\d\d?\.? (?:\w{1,3} )?[^\W\d]{3,}\.? (?:\w{1,3} )?20\d\d\b|\b20\d\d\.? [^\W\d]{3,} \d\d?\b"
)
DAY = re.compile(r"(\d\d?)[^\W\d]{0,2}")
HYPHENATED = re.compile(r"(\d\d?)-([^\W\d]+)-(\d{4})")
JALALI_YEARS, GREGORIAN_YEARS = range(1380, 1480), range(1990, 2200)
LAG = 120  # days; a date without a year that is further back than this means the coming one
# How many days after it is written each class of relative time has surely run out.
HORIZONS = {
    "yesterday": -1,
    "today": 0,
    "tomorrow": 1,
    "in-two-days": 2,
    "this-week": 7,
    "next-week": 14,
    "this-month": 31,
    "next-month": 62,
    "this-quarter": 92,
    "next-quarter": 184,
}
EXACT = ("yesterday", "today", "tomorrow", "in-two-days")


class Time(NamedTuple):
    start: int  # in the sentence's text
    end: int
    day: date  # the last day that the words can mean
    exact: bool  # one day, with no guess at the year or the order
    has_year: bool = True
    has_day: bool = True


def calendar_day(year: int, month: int, day: int | None) -> date | None:
    """A day of either calendar; without `day`, the last of the month."""
    if day is None:
        is_last = month % JALALI == 12
        following = calendar_day(year + 1, month - 11, 1) if is_last else calendar_day(year, month + 1, 1)
        return following - timedelta(1) if following else None
    try:
        if month > JALALI and year in JALALI_YEARS:
            import jdatetime

            converted: date = jdatetime.date(year, month - JALALI, day).togregorian()
            return converted
        return date(year, month, day) if year in GREGORIAN_YEARS else None
    except ValueError:
        return None


def year_of(day: date, month: int) -> int:
    if month < JALALI:
        return day.year
    import jdatetime

    return int(jdatetime.date.fromgregorian(date=day).year)


def numeric_dates(text: str, language: Language) -> Iterator[Time]:
    for match in NUMERIC.finditer(own_words(text)):
        if not match[1]:
            continue
        first, middle, last = map(int, match.group(1, 3, 4))
        is_day_first = language.locale.get("date-order") == "DMY"
        if match[2] == "/" and len(match[4]) == 2 and len(match[1]) <= 2 and last >= 20:
            last += 2000
        if first > 31:
            orders = [(first, middle, last)]
        elif is_day_first and middle <= 12:
            orders = [(last, middle, first)]
        else:  # 03/04/2026 is read both ways, and counts as passed only when both readings have
            orders = [(last, middle, first), (last, first, middle)]
        days = {calendar_day(y, m + JALALI if y in JALALI_YEARS else m, d) for y, m, d in orders if m <= 12}
        if valid := [day for day in days if day]:
            yield Time(*match.span(), max(valid), len(valid) == 1)


def nearest(month: int, day: int | None, written: date) -> date | None:
    """The first such day that is not long before the writing."""
    year = year_of(written, month)
    days = (calendar_day(year + step, month, day) for step in (-1, 0, 1))
    return next((found for found in days if found and (written - found).days <= LAG), None)


def time_of(start: int, end: int, year: int | None, month: int, day: int | None, written: date) -> Iterator[Time]:
    found = calendar_day(year, month, day) if year else nearest(month, day, written)
    if found:
        yield Time(start, end, found, bool(year and day), bool(year), bool(day))


def patterned_dates(text: str, language: Language, written: date) -> Iterator[Time]:
    """The dates that a pack's own patterns find, outside code and quotations."""
    for pattern in language.date_patterns:
        for match in pattern.finditer(own_words(text)):
            parts = {name: int(part) for name, part in match.groupdict().items() if part and part.isdecimal()}
            if 1 <= parts.get("month", 0) <= 12 and text.count("`", 0, match.start()) % 2 == 0:
                yield from time_of(*match.span(), parts.get("year"), parts["month"], parts.get("day"), written)


def text_at(tokens: Sequence[Token], at: int) -> str:
    return fold(tokens[at].text) if 0 <= at < len(tokens) else ""


def day_beside(tokens: Sequence[Token], at: int, language: Language) -> tuple[int | None, int, int]:
    """The day of the month that is named at `at`, with the first and the last token of the two together."""
    before, after = text_at(tokens, at - 1), text_at(tokens, at + 1)
    if "season" in tokens[at].cues:
        return None, at, at
    if before in language.ordinals:
        # "Twenty and fifth" ends like "fifth", so the day is left open.
        is_compound = text_at(tokens, at - 3) in language.numbers
        return None if is_compound else language.ordinals[before], at - 1, at
    is_labelled = at > 1 and "label" in tokens[at - 2].cues  # "phase 2 may slip"
    if not is_labelled and (day := DAY.fullmatch(before)):
        return int(day[1]), at - 1, at
    if language.months[tokens[at].word] < JALALI and (day := DAY.fullmatch(after.rpartition("-")[2])):
        return int(day[1]), at, at + 1
    return None, at, at


def without_fillers(tokens: Sequence[Token]) -> Iterator[Token]:
    """A comma may stand inside a date, but not before its month: "June 29, 30, July 1" has no 30 July."""
    for at, token in enumerate(tokens):
        is_before_month = any("month" in following.cues for following in tokens[at + 1 : at + 2])
        is_inner_comma = token.text == "," and not is_before_month
        if not is_inner_comma and "date-filler" not in token.cues:
            yield token


def written_dates(reading: Reading, language: Language, written: date) -> Iterator[Time]:
    tokens = list(without_fillers(reading.tokens))
    for at, token in enumerate(tokens):
        if token.quoted:
            continue
        if (joined := HYPHENATED.fullmatch(token.word)) and joined[2] in language.months:
            month = language.months[joined[2]]
            yield from time_of(token.start, token.end, int(joined[3]), month, int(joined[1]), written)
        if token.word not in language.months or "month" not in token.cues:
            continue
        day, first, last = day_beside(tokens, at, language)
        year = None
        if re.fullmatch(r"\d{4}", text_at(tokens, last + 1)):
            year, last = int(tokens[last + 1].text), last + 1
        # Alone, "may" and "mehr" are as often other words, so a bare month needs a word such as "by" or "end of".
        if first == last and not (at and tokens[at - 1].cues & {"deadline", "part-of-month"}):
            continue
        yield from time_of(tokens[first].start, tokens[last].end, year, language.months[token.word], day, written)


@cache
def resolved(phrase: str, code: str, written: date) -> date | None:
    """dateparser's reading of a phrase. It takes a third of a second to load, so only what needs it comes here."""
    import dateparser

    base = datetime(written.year, written.month, written.day)
    try:
        # With the language pinned, a miss takes milliseconds and not seconds.
        found = dateparser.parse(phrase, languages=[code], settings={"RELATIVE_BASE": base})
    except ValueError:  # a language that it does not know
        return None
    return found.date() if found else None


def find_dates(text: str, reading: Reading, language: Language, written: date) -> list[Time]:
    found = [*numeric_dates(text, language), *written_dates(reading, language, written)]
    for time in patterned_dates(text, language, written):
        if all(time.end <= other.start or other.end <= time.start for other in found):
            found.append(time)
    if not language.months and not language.date_patterns:
        days = ((match, resolved(match[0], language.code, written)) for match in FOREIGN_WRITTEN.finditer(text))
        found += [Time(*match.span(), day, True) for match, day in days if day]
    return sorted(found)


def read_day(value: str, languages: Languages, written: date) -> date | None:
    """This reads a field such as `modified` or `expires`. `written` supplies the year where the value has none."""
    text = languages.normalised(value.strip().strip("\"'"))
    language = languages.of_sentence(text, "en")
    found = find_dates(text, read_words(text, language), language, written)
    return found[0].day if found else None


def find_relative_times(text: str, reading: Reading, language: Language, written: date) -> Iterator[Time]:
    covered = 0
    for cue in reading.find(*HORIZONS, "lasting-for", "counted", "not-relative"):
        if cue.first < covered:
            continue
        covered = cue.after
        if "/" in (text[: cue.start][-1:], text[cue.end :][:1]):
            continue  # one of a row of labels, as on buttons
        if cue.name in HORIZONS:
            yield Time(cue.start, cue.end, written + timedelta(HORIZONS[cue.name]), cue.name in EXACT)
        elif cue.name == "lasting-for" or (cue.name == "counted" and reading.find("future")):
            tokens = reading.tokens[cue.first : cue.after]
            words = {"count": "1", "unit": ""}
            for token in tokens:
                if token.word == "#":
                    words["count"] = str(language.number[fold(token.text)] or token.text)
                words["unit"] = language.units.get(token.word, words["unit"])
            # The pack's tables make the phrase English, since dateparser misses several Persian forms.
            if day := resolved("in {count} {unit}".format_map(words), "en", written):
                yield Time(cue.start, cue.end, day, False)
