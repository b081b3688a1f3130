"""The days that a statement names, written out or relative to the day of writing."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from memlint.language.lexicon import Language, fold
from memlint.language.parser import own_words
from memlint.language.sentence import Sentence, parse

# Not inside a file name, a path or a version.
NUMERIC = re.compile(
    r"`[^`]*`|(?<![a-zA-Z\d_/.@=-])(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?!\d|[-/_.]?[a-zA-SU-Z\d])"
    r"|(\d{4}) ?[년年] ?(\d\d?) ?[월月] ?(\d\d?) ?[일日]"
)
FOREIGN_WRITTEN = re.compile(
    r"\b\d\d?\.? (?:\w{1,3} )?[^\W\d]{3,}\.? (?:\w{1,3} )?20\d\d\b|\b20\d\d\.? [^\W\d]{3,} \d\d?\b"
)
DAY = re.compile(r"(\d\d?)[^\W\d]{0,2}")
HYPHENATED = re.compile(r"(\d\d?)-([^\W\d]+)-(\d{4})")
JALALI_YEARS, GREGORIAN_YEARS = range(1380, 1480), range(1990, 2200)
JALALI = 100  # added to the number of a Jalali month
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
    start: int  # in the statement's text
    end: int
    day: date  # the last day that the words can mean
    exact: bool  # one day, with no guess at the year or the order
    has_year: bool = True
    has_day: bool = True


def calendar_day(year: int, month: int, day: int | None) -> date | None:
    """A day of either calendar; without `day`, the last of the month."""
    if day is None:
        following = calendar_day(year + (month % JALALI == 12), month - 11 if month % JALALI == 12 else month + 1, 1)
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


def numeric_dates(text: str) -> Iterator[Time]:
    for match in NUMERIC.finditer(own_words(text)):
        if not match.lastindex:
            continue
        first, middle, last = map(int, match.group(1, 3, 4) if match[1] else match.group(5, 6, 7))
        last += 2000 * (match[2] == "/" and len(match[4]) == 2 and len(match[1]) <= 2 and last >= 20)
        # 03/04/2026 is read both ways, and counts as passed only when both readings have.
        orders = [(first, middle, last)] if first > 31 else [(last, middle, first), (last, first, middle)]
        days = {calendar_day(y, m + JALALI * (y in JALALI_YEARS), d) for y, m, d in orders if m <= 12}
        if valid := [day for day in days if day]:
            yield Time(*match.span(), max(valid), len(valid) == 1)


def nearest(month: int, day: int | None, written: date, lag: int) -> date | None:
    """The first such day that is at most `lag` days before the writing."""
    year = year_of(written, month)
    days = (calendar_day(year + step, month, day) for step in (-1, 0, 1))
    return next((found for found in days if found and (written - found).days <= lag), None)


def written_dates(sentence: Sentence, language: Language, written: date) -> Iterator[Time]:
    tokens = [token for token in sentence.tokens if token.text != "," and "date-filler" not in token.cues]
    texts = ["", *(token.text for token in tokens), "", ""]
    for at, token in enumerate(tokens):
        if token.quoted:
            continue
        if (joined := HYPHENATED.fullmatch(token.word)) and joined[2] in language.months:
            found = calendar_day(int(joined[3]), language.months[joined[2]], int(joined[1]))
            yield from [Time(token.start, token.end, found, True)] if found else []
        month = language.months.get(token.word)
        if month is None:
            continue
        first = last = at
        day = year = None
        if "season" not in token.cues:
            if fold(texts[at]) in language.ordinals:
                # "Twenty and fifth" ends like "fifth", so the day is left open.
                compound = at > 2 and texts[at - 2] in language.numbers
                day, first = None if compound else language.ordinals[fold(texts[at])], at - 1
            elif before := DAY.fullmatch(texts[at]):
                day, first = int(before[1]), at - 1
            elif month < JALALI and (after := DAY.fullmatch(texts[at + 2].rpartition("-")[2])):
                day, last = int(after[1]), at + 1
        if re.fullmatch(r"\d{4}", texts[last + 2]):
            year, last = int(texts[last + 2]), last + 1
        # Alone, "may" and "mehr" are as often other words, so a bare month needs a word such as "by" or "end of".
        if first == last and not (at and tokens[at - 1].cues & {"deadline", "part-of-month"}):
            continue
        found = calendar_day(year, month, day) if year else nearest(month, day, written, lag=120)
        if found:
            yield Time(tokens[first].start, tokens[last].end, found, bool(year and day), bool(year), bool(day))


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


def dates(text: str, language: Language, written: date) -> list[Time]:
    found = [*numeric_dates(text), *written_dates(parse(text, language), language, written)]
    if not language.months:
        days = ((match, resolved(match[0], language.code, written)) for match in FOREIGN_WRITTEN.finditer(text))
        found += [Time(*match.span(), day, True) for match, day in days if day]
    return sorted(found)


def relative_times(text: str, language: Language, written: date) -> Iterator[Time]:
    sentence = parse(text, language)
    covered = 0
    for cue in sentence.find(*HORIZONS, "lasting-for", "counted", "not-relative"):
        if cue.first < covered:
            continue
        covered = cue.after
        if cue.name in HORIZONS:
            yield Time(cue.start, cue.end, written + timedelta(HORIZONS[cue.name]), cue.name in EXACT)
        elif cue.name == "lasting-for" or (cue.name == "counted" and sentence.tense() == "future"):
            tokens = sentence.tokens[cue.first : cue.after]
            words = {"count": "1", "unit": ""}
            for token in tokens:
                if token.word == "#":
                    words["count"] = str(language.numbers.get(token.text.lower(), token.text))
                words["unit"] = language.units.get(token.word, words["unit"])
            # The pack's tables make the phrase English, since dateparser misses several Persian forms.
            if day := resolved("in {count} {unit}".format_map(words), "en", written):
                yield Time(cue.start, cue.end, day, False)
