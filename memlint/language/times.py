"""Finds the days that a sentence names, written out or relative to the day of writing."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from memlint.language.cues import COUNT
from memlint.language.languages import Languages
from memlint.language.lexicon import JALALI, Language
from memlint.language.reading import Reading, Token, own_words, read_words
from memlint.language.tokens import fold

# No date stands inside a file name, a path or a version.
NUMERIC = re.compile(r"`[^`]*`|(?<![a-zA-Z\d_/.@=-])(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?!\d|[-/_.]?[a-zA-SU-Z\d])")
DAY = re.compile(r"(\d\d?)[^\W\d]{0,2}")
HYPHENATED = re.compile(r"(\d\d?)-([^\W\d]+)-(\d{4})")
JALALI_YEARS, GREGORIAN_YEARS = range(1380, 1480), range(1990, 2200)
JALALI_ERA = 621  # A Jalali year begins in the Gregorian year that is so much higher.
LAG = 120  # A date without a year that lies more days back than this means the coming one.
DAYS_IN = {"day": 1, "week": 7, "month": 31}
LONGEST_SPAN = 3650  # days
# Each class of relative time has surely run out so many days after it is written.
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
    start: int  # The span is in the sentence's text.
    end: int
    day: date  # It is the last day that the words can mean.
    exact: bool  # It is one day, with no guess at the year or the order.
    has_year: bool = True
    has_day: bool = True


def calendar_day(year: int, month: int, day: int | None) -> date | None:
    """The day may be of either calendar. Without `day`, it is the last of the month."""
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
        else:  # 03/04/2026 is read both ways, and counts as passed only when both readings have.
            orders = [(last, middle, first), (last, first, middle)]
        days = {calendar_day(y, m + JALALI if y in JALALI_YEARS else m, d) for y, m, d in orders if m <= 12}
        if valid := [day for day in days if day]:
            yield Time(*match.span(), max(valid), len(valid) == 1)


def time_of(start: int, end: int, year: int | None, month: int, day: int | None, written: date) -> Iterator[Time]:
    """Without a year, the day is the first such one that is not long before the writing."""
    year_before = written.year - 1 - (JALALI_ERA if month > JALALI else 0)
    for candidate in [year] if year else range(year_before - 1, year_before + 3):
        found = calendar_day(candidate, month, day)
        if found and (year or (written - found).days <= LAG):
            yield Time(start, end, found, bool(year and day), bool(year), bool(day))
            return


def patterned_dates(text: str, language: Language, written: date) -> Iterator[Time]:
    """A pack's own patterns find these dates, outside code and quotations."""
    for pattern in language.date_patterns:
        for match in pattern.finditer(own_words(text)):
            parts = {name: int(part) for name, part in match.groupdict().items() if part and part.isdecimal()}
            if 1 <= parts.get("month", 0) <= 12 and text.count("`", 0, match.start()) % 2 == 0:
                yield from time_of(*match.span(), parts.get("year"), parts["month"], parts.get("day"), written)


def text_at(tokens: Sequence[Token], at: int) -> str:
    return fold(tokens[at].text) if 0 <= at < len(tokens) else ""


def day_beside(tokens: Sequence[Token], at: int, language: Language) -> tuple[int | None, int, int]:
    """A month is named at `at`. Its day comes with the first and the last token of the two together."""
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


def find_dates(text: str, reading: Reading, language: Language, written: date) -> list[Time]:
    found = [*numeric_dates(text, language), *written_dates(reading, language, written)]
    for time in patterned_dates(text, language, written):
        if all(time.end <= other.start or other.end <= time.start for other in found):
            found.append(time)
    return sorted(found)


def read_day(value: str, languages: Languages, written: date) -> date | None:
    """This reads a field such as `modified` or `expires`. `written` supplies the year where the value has none."""
    text = languages.normalised(value.strip().strip("\"'"))
    language = languages.of_sentence(text, "en")
    found = find_dates(text, read_words(text, language), language, written)
    return found[0].day if found else None


def count_days(tokens: Sequence[Token], language: Language) -> float:
    """The words "in two weeks" span 14 days, and "in a month" 31."""
    count = next((language.number[fold(token.text)] or float(token.text) for token in tokens if token.word == COUNT), 1)
    return count * max(DAYS_IN.get(language.units.get(token.word, ""), 0) for token in tokens)


def find_relative_times(text: str, reading: Reading, language: Language, written: date) -> Iterator[Time]:
    covered = 0
    for cue in reading.find(*HORIZONS, "lasting-for", "counted", "not-relative"):
        if cue.first < covered:
            continue
        covered = cue.after
        if text[: cue.start].rstrip().endswith("/") or text[cue.end :].lstrip().startswith("/"):
            continue  # It is one in a row of labels, as on buttons.
        if cue.name in HORIZONS:
            yield Time(cue.start, cue.end, written + timedelta(HORIZONS[cue.name]), cue.name in EXACT)
        elif cue.name == "lasting-for" or (cue.name == "counted" and reading.find("future")):
            days = count_days(reading.tokens[cue.first : cue.after], language)
            if 0 < days <= LONGEST_SPAN:
                yield Time(cue.start, cue.end, written + timedelta(days), False)
