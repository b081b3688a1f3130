"""A weekday does not match the date beside it."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from memlint.analysis.ages import list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span, quote_words
from memlint.checks.protocol import RuleOptions
from memlint.language.lexicon import Language
from memlint.language.times import LAG, Time
from memlint.language.tokens import fold
from memlint.model import Violation
from memlint.tree.nodes import Sentence

NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Weekdays:
    """These are the names of the weekdays in one language, and the places where one belongs to a date."""

    def __init__(self, language: Language) -> None:
        self.numbers = language.weekdays | language.table("short-weekdays")
        name = "|".join(map(re.escape, sorted(self.numbers, key=len, reverse=True))) or "(?!)"
        fillers = "|".join(re.escape(phrase.strip()) for phrase in language.phrases_of("before-day"))
        self.anywhere = re.compile(name)
        # The last of a range or a list of weekdays belongs to the others, and not to the date.
        self.before = re.compile(rf"(?<![\w/–~-])({name})[.,* ]+(?:(?:{fillers}) )?\(?$")
        self.after = re.compile(rf"[,* ]*(?:\(({name})[),. ]|({name})(?![\w/–~'-]| \w))")

    def find_beside(self, text: str, time: Time) -> set[int]:
        matches = self.before.search(fold(text[: time.start])), self.after.match(fold(text[time.end :]))
        return {self.numbers[match[match.lastindex or 0]] for match in matches if match}


def list_meant_days(context: CheckContext, sentence: Sentence, time: Time) -> list[date]:
    """A date without a year may be the last such day before its writing, or the next."""
    if time.exact:
        return [time.day]
    if time.has_year or not time.has_day or not (age := context.ages.of(sentence)):
        return []
    readings = (list_dates(sentence, age.day + timedelta(LAG - back)) for back in (365, 0))
    return [one.day for times in readings for one in times if one.start == time.start]


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    tables = {language: Weekdays(language) for language in {sentence.language for sentence in context.sentences}}
    for sentence in context.sentences:
        weekdays, text = tables[sentence.language], sentence.text
        if sentence.kind == "code" or not re.search(r"\d", text) or not weekdays.anywhere.search(fold(text)):
            continue
        for time in list_dates(sentence, context.today):
            named = weekdays.find_beside(text, time)
            days = list_meant_days(context, sentence, time) if named else []
            if days and named.isdisjoint(day.weekday() for day in days) and not sentence.has("habit", "sample"):
                true = " or ".join(f"a {NAMES[day.weekday()]} in {day.year}" for day in days)
                facts = {"date": quote_words(sentence, time.start, time.end), "named": NAMES[min(named)], "true": true}
                location = locate_span(sentence.doc, sentence.start + time.start, sentence.start + time.end)
                yield Violation(location, facts, cause=f"weekday of {days[0]} in {context.note_of(sentence).path}")
