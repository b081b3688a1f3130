"""A deadline or a planned day that has passed."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from memlint.analysis.ages import age_facts, sentence_age, written_on
from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.precedence import PASSED_DATE, precedence
from memlint.analysis.status import is_closing, is_vouched_for, tells_of_finished_work
from memlint.analysis.topics import Topic, is_prominent, is_title, leads_of, position_of
from memlint.checks.protocol import RuleOptions
from memlint.language.sentence import Sentence
from memlint.language.times import Time, dates
from memlint.model import Document, Statement, Violation

NUMERIC = re.compile(r"\d[-/.]\d\d?[-/.]\d|20\d\d|1[34]\d\d")
ISO = re.compile(r"20\d\d-\d\d-\d\d")
MARGIN = timedelta(1)  # a day's lead can come from time zones alone
MONTH = timedelta(31)
PLANNING_RANGE = timedelta(120)  # a day without a year that lies further ahead is more likely last year's
# How many tokens may stand between a cue and the date that it is about.
REACH = {"example": 6, "since": 0, "deadline": 3, "due": 2, "future": 3, "deadline-after": 1}


class Mention(NamedTuple):
    """A date in its sentence."""

    topic: Topic
    statement: Statement
    sentence: Sentence
    time: Time

    def follows(self, name: str) -> bool:
        first = sum(token.end <= self.time.start for token in self.sentence.tokens)
        return any(0 <= first - cue.after <= REACH[name] for cue in self.sentence.find(name))

    def precedes(self, name: str) -> bool:
        after = sum(token.start < self.time.end for token in self.sentence.tokens)
        return any(0 <= cue.first - after <= REACH[name] for cue in self.sentence.find(name))

    def binds(self) -> bool:
        """Whether the words alone show that something is still to happen by that day."""
        return self.follows("due") or self.precedes("deadline-after") or "expires" in self.statement.cues

    def looks_ahead(self) -> bool:
        return self.binds() or self.follows("deadline") or self.sentence.tense() == "future"

    def is_planned_for(self) -> bool:
        """Whether the date comes right after a verb in the future: "will open on"."""
        is_stamp = self.statement.text[: self.time.start].rstrip().endswith("(")  # the day of writing
        return self.time.has_year and self.follows("future") and not is_stamp and "if" not in self.statement.cues

    def is_over(self) -> bool:
        """Whether the note itself treats the day as past."""
        statements = (self.statement, *leads_of(self.topic.doc, self.statement))
        return self.sentence.tense() == "past" or any("closed" in statement.cues for statement in statements)

    def is_former(self) -> bool:
        """Whether the sentence goes on to tell what holds now instead. A language without tenses shows it only so."""
        return any(cue.start >= self.time.end for cue in self.sentence.find("now-changed"))

    def is_stamp(self) -> bool:
        """Whether it tells when the line was written or its work done. Git's day is then the one that errs."""
        before = self.statement.text[: self.time.start]
        is_in_brackets_of_title = is_title(self.statement) and before.count("(") > before.count(")")
        return (is_in_brackets_of_title or is_closing(self.statement)) and not self.looks_ahead()

    def is_reported_below(self) -> bool:
        """Whether a later line names the same day and says that something was done."""
        doc, words = self.topic.doc, self.statement.text[self.time.start : self.time.end]
        below = doc.parsed.statements[position_of(doc, self.statement.start) + 1 :]
        return doc.source.role == "note" and any(words in later.text and is_closing(later) for later in below)

    def is_worth_an_edit(self) -> bool:
        """A bare date in the course of a note, such as an estimate, misleads nobody."""
        doc = self.topic.doc
        return not tells_of_finished_work(doc) and (self.looks_ahead() or is_prominent(doc, self.statement))


def grade_by_words(mention: Mention) -> str | None:
    """For a sentence that may have been written after its date, so that only its words can tell."""
    if mention.is_over() or mention.statement.part == "why" or "past" in mention.statement.cues:
        return None
    return "medium" if mention.binds() or mention.is_planned_for() else None


def grade_without_year(mention: Mention, written: date) -> str | None:
    statement, day = mention.statement, mention.time.day
    if "yearly" in statement.cues or statement.kind == "row" or "past" in statement.cues:
        return None
    if day <= written:
        return grade_by_words(mention) if mention.time.has_day else None
    is_near = mention.sentence.tense() != "past" and day - written < PLANNING_RANGE
    return "medium" if mention.looks_ahead() or is_near else None


def grade(mention: Mention, written: date, latest: date) -> str | None:
    """How surely the words look ahead to the date, and do not record it: a confidence, or None for not at all.

    `written` is the likeliest day of writing, and `latest` the last day on which the date can have been put there.
    """
    time = mention.time
    if mention.follows("example") or mention.follows("since") or "sample" in mention.statement.cues:
        return None
    if mention.is_former() or mention.is_reported_below():
        return None
    if not time.has_day and not mention.looks_ahead() and time.day - written < MONTH:
        return None  # the month of writing
    if not time.has_year:
        return grade_without_year(mention, written)
    note = mention.topic.note
    if note and note.changed and not mention.looks_ahead():
        latest = max(latest, note.changed.day)  # a bare date in an index line is that of its note
    if time.day > latest + MARGIN:  # it surely lay ahead
        if mention.is_stamp():
            return None
        return "high" if mention.looks_ahead() or mention.sentence.tense() != "past" else "low"
    if time.day > written and mention.looks_ahead() and not mention.is_over():
        return "high"
    return grade_by_words(mention)


def last_possible_day(doc: Document, statement: Statement) -> date | None:
    """A sentence keeps its age through small edits, so the date in an edited one may be as new as its note."""
    age = sentence_age(doc, statement)
    if age and age.edited and doc.changed:
        return max(age.day, doc.changed.day)
    return age.day if age else None


def passed_dates(context: TextContext, topic: Topic, statement: Statement) -> Iterator[Violation]:
    """The first date in the statement that was looked ahead to, if all its dates are over."""
    doc, language = topic.doc, context.languages[statement.language]
    written = written_on(topic, statement, context.languages)
    latest = last_possible_day(doc, statement)
    if not written or not latest:
        return
    times = dates(statement.text, language, written.day)
    # `time.day` is the last day that the words can mean: for "in March", the 31st.
    # A period that is still running, or a date that was moved, also names a day that lies ahead.
    if not times or max(time.day for time in times) >= context.today:
        return
    for time in times:
        mention = Mention(topic, statement, context.parse(statement), time)
        if confidence := grade(mention, written.day, latest):
            facts = age_facts(written, context.today) | {"ago": (context.today - time.day).days}
            facts |= {"date": time.day.isoformat(), "words": quote_words(doc, statement, time.start, time.end)}
            yield Violation(
                locate_statement(doc, statement),
                facts,
                confidence=confidence,
                variant="" if time.day > written.day else "saved-after",
                cause=topic.cause_of(statement),
                weight=precedence(PASSED_DATE, topic, statement),
                severity="" if mention.is_worth_an_edit() else "info",
            )
            return


def is_worth_parsing(topic: Topic, statement: Statement) -> bool:
    """Nearly all dates are ISO dates that record history, and those can be passed over unparsed."""
    if statement.kind in ("code", "name"):
        return False
    if "month" in statement.cues:
        return True
    if not NUMERIC.search(statement.text):
        return False
    if not statement.cues.isdisjoint(("deadline", "deadline-after", "due", "future", "expires")):
        return True
    iso, latest = ISO.findall(statement.text), sentence_age(topic.doc, statement)
    return not iso or not latest or max(iso) > latest.day.isoformat()


def check_topic(context: TextContext, topic: Topic) -> Iterator[Violation]:
    if not is_vouched_for(context, topic.doc):
        for statement in topic.statements:
            if is_worth_parsing(topic, statement):
                yield from passed_dates(context, topic, statement)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    return find_cached(context, context.topics, check_topic)
