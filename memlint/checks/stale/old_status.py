"""Unfinished work, or a snapshot of changing figures, that nobody has touched for a long time."""

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from memlint.analysis.ages import age_facts, last_touched
from memlint.analysis.closings import YEAR, is_closed_below
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.precedence import OLD_STATUS, precedence
from memlint.analysis.scoring import Candidate, grade_confidence, probability
from memlint.analysis.status import StatusSign, is_closing, is_title, is_vouched_for, may_report_status, status_signs
from memlint.analysis.topics import OPENING, TITLES, Topic, is_lasting
from memlint.checks.protocol import Count, RuleOptions
from memlint.language.times import dates
from memlint.model import Age, Violation

MODEL = "old-status"
LIKELY = 0.5  # the probability from which a finding is shown by default
DOUBTFUL = 0.25  # and from which it is shown at all
FITTED_DAYS = 45  # the age from which the labels count a status as a fault
SHORT = 10  # statements; all of such a note is about the state that it reports
FEWEST_HINTS = 3  # of words such as "still" and "for now", where there is no clearer sign
MOST_READ = 40  # statements of one topic
UNFINISHED = ("open", "open-title", "box")
# A finding quotes the clearest sign. These are the kinds, each with whether it stands in a heading or a lead-in.
CLEAREST_FIRST = (
    ("open", True),
    ("snapshot", True),
    ("open-title", True),
    ("open", False),
    ("open-title", False),
    ("tally", True),
    ("tally", False),
    ("box", False),
)


class Options(RuleOptions, frozen=True):
    days: Count


class Status(NamedTuple):
    topic: Topic
    signs: Sequence[StatusSign]
    shown: StatusSign
    age: Age


def age_of(context: CheckContext, topic: Topic, sign: StatusSign) -> Age | None:
    """A snapshot that gives its own day is that old, even if it was committed later."""
    age = last_touched(topic, sign.statement, context.languages)
    if age and topic.note and topic.note.changed:
        return max(age, topic.note.changed)  # an index line holds as long as its note, whose own sentences are checked
    if not age or age.evidence == "last_verified" or not sign.in_title:
        return age
    stated = dates(sign.statement.text, context.languages[sign.statement.language], age.day)
    if sign.kind == "snapshot" and len(stated) == 1 and stated[0].exact and stated[0].day < age.day:
        return Age(stated[0].day, "note")
    return age


def live_signs(context: CheckContext, topic: Topic) -> list[StatusSign]:
    statements = [statement for statement in topic.statements if may_report_status(statement)][:MOST_READ]
    signs = (sign for statement in statements for sign in status_signs(context, topic, statement))
    return [sign for sign in signs if not is_closed_below(topic, sign.statement)]


def is_short_note(topic: Topic) -> bool:
    return topic.kind == "note" and len(topic.statements) <= SHORT


def is_enough(topic: Topic, signs: Sequence[StatusSign]) -> bool:
    """Words such as "still" are everywhere, and one status word deep in a long text is mostly about its subject."""
    clear = [sign for sign in signs if sign.kind != "temporary"]
    if is_short_note(topic):
        return bool(clear) or len(signs) >= FEWEST_HINTS
    # The description of a long note lists its contents: "design, decisions and current state".
    clear = [sign for sign in clear if sign.kind == "open" or sign.statement.kind != "description"]
    return len({sign.statement for sign in clear}) > 1 or any(stands_out(topic, sign) for sign in clear)


def stands_out(topic: Topic, sign: StatusSign) -> bool:
    return sign.in_title or (sign.kind in ("open", "tally") and is_early(topic, sign))


def old_statuses(context: CheckContext, days: int) -> Iterator[Status]:
    for topic in context.topics:
        ages = {sign: age_of(context, topic, sign) for sign in live_signs(context, topic)}
        old = {sign: age for sign, age in ages.items() if age and (context.today - age.day).days >= days}
        if is_enough(topic, list(old)) and not is_vouched_for(context, topic.doc):
            shown = min(old, key=rank_sign)
            yield Status(topic, list(old), shown, old[shown])


def is_early(topic: Topic, sign: StatusSign) -> bool:
    return sign.statement in topic.statements[:OPENING]


def rank_sign(sign: StatusSign) -> tuple[int, bool]:
    place = (sign.kind, is_title(sign.statement))
    is_undated_snapshot = sign.kind == "snapshot" and not YEAR.search(sign.statement.text)
    return CLEAREST_FIRST.index(place) if place in CLEAREST_FIRST else len(CLEAREST_FIRST), is_undated_snapshot


def features_of(status: Status) -> dict[str, float]:
    topic, signs = status.topic, status.signs
    titled = {sign.kind for sign in signs if sign.in_title}
    in_text = [sign for sign in signs if not sign.in_title]
    unfinished = {sign.statement.start for sign in signs if sign.kind in UNFINISHED}
    titles = [statement for statement in topic.statements[:OPENING] if statement.kind in TITLES]
    return {
        "open-in-title": "open" in titled,
        "to-do-title": "open-title" in titled,
        "snapshot-title": "snapshot" in titled,
        "open-early": any(sign.kind == "open" and is_early(topic, sign) for sign in in_text),
        "open-statements": log(1 + len(unfinished)),
        "tally": any(sign.kind == "tally" for sign in signs),
        "snapshot-in-text": any(sign.kind == "snapshot" for sign in in_text),
        "in-index": topic.doc.source.role == "index" and topic.kind == "section",
        "short-note": is_short_note(topic),
        "length": log(max(1, len(topic.statements) / SHORT)),
        "lasting-type": is_lasting(topic.note or topic.doc),
        "title-says-done": any(map(is_closing, titles)),
    }


def candidates(context: CheckContext) -> Iterator[Candidate]:
    for status in old_statuses(context, FITTED_DAYS):
        yield Candidate(MODEL, features_of(status), locate_statement(status.topic.doc, status.shown.statement))


def is_harmless(context: CheckContext, status: Status) -> bool:
    """A wish list stays true for years. Figures "as of" some day mislead only if each session starts with them."""
    unfinished = [sign for sign in status.signs if sign.kind in UNFINISHED]
    if unfinished:
        return all(is_worded_as(context, sign, "someday") for sign in unfinished)
    is_loaded = status.topic.doc.source.role == "index" and YEAR.search(status.shown.statement.text)
    return not is_loaded and is_worded_as(context, status.shown, "since")


def is_worded_as(context: CheckContext, sign: StatusSign, name: str) -> bool:
    return any(cue.start == sign.start for cue in context.parse(sign.statement).find(name))


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for status in old_statuses(context, options.days):
        topic, shown = status.topic, status.shown
        score = probability(features_of(status), context.weights[MODEL])
        if score < DOUBTFUL:
            continue
        words = quote_words(topic.doc, shown.statement, shown.start, shown.end)
        yield Violation(
            locate_statement(topic.doc, shown.statement),
            {"words": words, "score": round(score, 2), **age_facts(status.age, context.today)},
            confidence=grade_confidence(score, LIKELY),
            variant="snapshot" if shown.kind in ("snapshot", "tally") else "",
            cause=topic.cause_of(shown.statement),
            weight=precedence(OLD_STATUS, topic, shown.statement),
            # One sitting brings a whole note up to date, but the sections of an index are about different things.
            group=f"{MODEL} {topic.doc.source.path}" if topic.doc.source.role == "note" else "",
            severity="info" if is_harmless(context, status) else "",
        )
