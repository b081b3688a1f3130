"""A relative time such as "next week": one that has run out, or one that can still be given its date."""

import re
from collections.abc import Iterator

from memlint.analysis.ages import age_facts, written_on
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.precedence import CAN_BE_FIXED, RUN_OUT_TIME, precedence
from memlint.analysis.status import tells_of_finished_work
from memlint.analysis.subjects.passages import passages_with
from memlint.analysis.topics import OPENING, TITLES, Topic, is_lasting, is_prominent, leads_of, paragraph_around
from memlint.checks.protocol import RuleOptions
from memlint.language.sentence import Sentence
from memlint.language.times import HORIZONS, Time, dates, relative_times
from memlint.model import Age, Statement, Violation

DATED = re.compile(r"[*_]*\s*[(,]\D{0,20}\d{4}-\d\d-\d\d")
GLOSS = re.compile(r"`\s*\($")  # a bracket that opens right after code
HABITUAL = ("absolute", "example", "schedule", "habit", "sample")
AWAITED = ("open", "pending", "due", "expires")
SEPARATORS = ("/", "|")  # between the labels of buttons or filters


class Options(RuleOptions, frozen=True):
    run_out: bool  # report times that have run out, or else those that can still get their date


def is_mere_mention(topic: Topic, statement: Statement, time: Time) -> bool:
    """Whether the words name or define something, or are somebody else's, and so mean no one day."""
    before, words = statement.text[: time.start], statement.text[time.start : time.end]
    is_name = " " in words and words.istitle() and statement.kind not in TITLES and before.rstrip()[-1:].isalpha()
    glosses_code = GLOSS.search(before) is not None and statement.text[time.end :].startswith(")")
    paragraph = (other.text for other in paragraph_around(topic.doc, statement) if other.start < statement.start)
    is_quoted = "".join((*paragraph, before)).count('"') % 2 == 1
    is_one_of_labels = before.rstrip().endswith(SEPARATORS) or statement.text[time.end :].lstrip().startswith(
        SEPARATORS
    )
    return is_name or glosses_code or is_quoted or is_one_of_labels or statement.kind in ("row", "quote")


def is_narrated(sentence: Sentence, time: Time) -> bool:
    """Whether the time is part of a story: "she was about to move in two weeks"."""
    verbs = [verb for verb in sentence.find("past", "present", "must", "future") if verb.start < time.start]
    looked_ahead_then = any(past.name == "past" and past.after == verbs[-1].first for past in verbs)
    return sentence.tense() == "past" or looked_ahead_then


def is_rolling(sentence: Sentence, time: Time) -> bool:
    """Whether a span is counted from whenever a program runs: "the job lists what is due this week"."""
    return not time.exact and bool(sentence.find("automatic")) and sentence.tense() != "future"


def grade(context: CheckContext, topic: Topic, statement: Statement, time: Time, written: Age) -> str:
    """How surely the words mean one particular time, and one that still lay ahead."""
    sentence, cues = context.parse(statement), statement.cues
    if is_mere_mention(topic, statement, time) or is_rolling(sentence, time):
        return "low"
    # Deep in a note, with no word of a plan, the words mostly tell what a screen shows or what could happen some day.
    if not is_prominent(topic.doc, statement) and sentence.tense() != "future" and cues.isdisjoint(AWAITED):
        return "low"
    if "lasting-for" in cues and "if" not in cues and statement.part != "why" and "present" in cues:
        return "medium"
    if is_narrated(sentence, time) or time.day < written.day or not cues.isdisjoint(HABITUAL):
        return "low"
    if time.day == written.day:  # "today" mostly means "these days"
        return "medium" if "later-today" in cues and statement.part != "why" else "low"
    if is_lasting(topic.doc) and sentence.tense() != "future":
        is_step_of_rule = statement.kind == "item" or bool(statement.part) or "if" in cues
        return "low" if is_step_of_rule else "medium"
    # A plan in so many words is surest. Deep in a long note, the words tend to sit in the record of a decision.
    is_plan = sentence.tense() == "future" or statement in topic.statements[:OPENING]
    return "high" if is_plan and "if" not in cues else "medium"


def stands_under_earlier_day(context: CheckContext, topic: Topic, statement: Statement, written: Age) -> bool:
    """Then the note may have been committed long after it was written."""
    leads = leads_of(topic.doc, statement)
    times = (time for lead in leads for time in dates(lead.text, context.languages[lead.language], written.day))
    return any(time.day < written.day for time in times)


def plan_anchor(
    context: CheckContext, topic: Topic, statement: Statement, time: Time, written: Age
) -> dict[str, str | int]:
    """What a fix may append, and where. Neither a file's time nor a later edit of the line is the day of writing."""
    is_certain = written.evidence == "note" or (written.evidence == "git" and not written.edited)
    # In a rule, "tomorrow" may be the day after whichever day it applies on.
    if not is_certain or is_lasting(topic.doc) or "if" in statement.cues:
        return {}
    if stands_under_earlier_day(context, topic, statement, written):
        return {}
    end = time.end
    for token in (token for token in context.parse(statement).tokens if token.end >= time.end):
        if token.end == time.end and "after" in token.cues:
            return {}  # "the Monday after the fair"
        if token.end > time.end and "daypart" not in token.cues:
            break
        end = token.end
    if DATED.match(statement.text, end):
        return {}
    as_of = context.languages[statement.language].pack.get("as-of", "")
    text = time.day.isoformat() if time.exact else f"{as_of} {written.day.isoformat()}".strip()
    return {"anchor": f"({text})", "anchor_at": statement.start + end}


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for topic, statement in passages_with(context.topics, *HORIZONS, "counted", "lasting-for"):
        written = written_on(topic, statement, context.languages)
        if not written or statement.kind == "name":
            continue
        for time in relative_times(statement.text, context.languages[statement.language], written.day):
            confidence = grade(context, topic, statement, time, written)
            fix = plan_anchor(context, topic, statement, time, written) if confidence != "low" else {}
            has_run_out = time.day < context.today
            if has_run_out != options.run_out or not (has_run_out or fix):
                continue
            words = quote_words(topic.doc, statement, time.start, time.end)
            yield Violation(
                locate_statement(topic.doc, statement),
                {"words": words, **age_facts(written, context.today), **fix},
                confidence=confidence,
                cause=topic.cause_of(statement),
                group=f"run-out {topic.doc.source.path}" if has_run_out and topic.doc.source.role == "note" else "",
                severity="info" if tells_of_finished_work(topic.doc) else "",
                weight=precedence(RUN_OUT_TIME + CAN_BE_FIXED if fix else RUN_OUT_TIME, topic, statement),
            )
