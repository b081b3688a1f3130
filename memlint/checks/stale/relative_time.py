"""A relative time such as "next week": one that has run out, or one that can still be given its date."""

import re
from collections.abc import Iterator

from memlint.analysis.ages import age_facts, written_on
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.topics import LASTING_TYPES, Topic, note_type
from memlint.checks.protocol import RuleOptions
from memlint.language.times import HORIZONS, Time, relative_times
from memlint.model import Age, Statement, Violation

DATED = re.compile(r"[*_]*\s*[(,]\D{0,20}\d{4}-\d\d-\d\d")
HABITUAL = ("absolute", "example", "schedule", "habit")


class Options(RuleOptions, frozen=True):
    run_out: bool  # report times that have run out, or else those that can still get their date


def confidence(context: CheckContext, topic: Topic, statement: Statement, time: Time, written: Age) -> str:
    """How surely the words mean one particular time, and one that still lay ahead."""
    tense, cues = context.parse(statement).tense(), statement.cues
    if "lasting-for" in cues and "if" not in cues and statement.part != "why" and "present" in cues:
        return "medium"
    if tense == "past" or time.day < written.day or not cues.isdisjoint(HABITUAL) or statement.kind in ("row", "quote"):
        return "low"
    if time.day == written.day:  # "today" mostly means "these days"
        return "medium" if "later-today" in cues and statement.part != "why" else "low"
    if note_type(topic.doc) in LASTING_TYPES and tense != "future":
        return "low" if statement.part or "if" in cues else "medium"
    return "medium" if "if" in cues else "high"


def anchor(context: CheckContext, topic: Topic, statement: Statement, time: Time, written: Age) -> dict[str, str | int]:
    """What a fix may append, and where. Neither a file's time nor a later edit of the line is the day of writing."""
    own = topic.doc.written.get(statement.line + statement.text.count("\n", 0, time.start))
    is_certain = written.evidence == "note" or (written == own and written.evidence == "git" and not written.edited)
    # In a rule, "tomorrow" may be the day after whichever day it applies on.
    if not is_certain or note_type(topic.doc) in LASTING_TYPES or "if" in statement.cues:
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
    for topic, statement in context.with_cue(*HORIZONS, "counted", "lasting-for"):
        written = written_on(topic, statement, context.languages)
        if not written or statement.kind == "name":
            continue
        for time in relative_times(statement.text, context.languages[statement.language], written.day):
            sure = confidence(context, topic, statement, time, written)
            fix = anchor(context, topic, statement, time, written) if sure != "low" else {}
            facts = {
                "words": quote_words(topic.doc, statement, time.start, time.end),
                **age_facts(written, context.today),
            }
            run_out = time.day < context.today
            if run_out == options.run_out and (run_out or fix):
                weight = 6 + (statement.kind != "description") - 5 * (topic.kind == "pointer") + 1.5 * bool(fix)
                cause = topic.cause_of(statement)
                yield Violation(locate_statement(topic.doc, statement), facts | fix, (), sure, "", cause, weight)
