"""Unfinished work, or a snapshot of changing figures, that nobody has touched for a long time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log
from operator import itemgetter
from typing import NamedTuple

from memlint.analysis.ages import age_facts, last_touched
from memlint.analysis.cached import find_cached
from memlint.analysis.closings import YEAR, is_closed_below, is_under_closing_banner
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.precedence import OLD_STATUS, precedence
from memlint.analysis.scoring import Candidate, grade_confidence, probability
from memlint.analysis.status import (
    StatusFeature,
    heads_finished_items,
    is_closing,
    is_vouched_for,
    may_report_status,
    status_features,
    tells_of_finished_work,
)
from memlint.analysis.topics import OPENING, TITLES, Topic, is_lasting, is_prominent, is_title, leads_of
from memlint.checks.protocol import Count, RuleOptions
from memlint.language.times import dates
from memlint.model import Age, Statement, Violation

MODEL = "old-status"
LIKELY = 0.5  # the probability from which a finding is shown by default
DOUBTFUL = 0.25  # and from which it is shown at all
FITTED_DAYS = 45  # the age from which the labels count a status as a fault
SHORT = 10  # statements; all of such a note is about the state that it reports
FEWEST_HINTS = 3  # of words such as "still" and "for now", where there is no clearer feature
MOST_READ = 40  # statements of one topic
MOST_APART = 5  # findings in one store
FIGURES = ("snapshot", "tally")
UNFINISHED = ("open", "open-title", "box")
# A finding quotes the clearest feature. These are the kinds, each with whether it stands in a heading or a lead-in.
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
    features: Sequence[StatusFeature]
    shown: StatusFeature
    age: Age


def age_of(context: TextContext, topic: Topic, feature: StatusFeature) -> Age | None:
    """A snapshot that gives its own day is that old, even if it was committed later."""
    age = last_touched(topic, feature.statement, context.languages)
    if age and topic.note and topic.note.changed:
        return max(age, topic.note.changed)  # an index line holds as long as its note, whose own sentences are checked
    if not age or age.evidence == "last_verified" or not feature.in_title:
        return age
    stated = dates(feature.statement.text, context.languages[feature.statement.language], age.day)
    if feature.kind == "snapshot" and len(stated) == 1 and stated[0].exact and stated[0].day < age.day:
        return Age(stated[0].day, "note")
    return age


def is_settled(context: TextContext, topic: Topic, statement: Statement) -> bool:
    return (
        heads_finished_items(topic.doc, statement)
        or is_under_closing_banner(context, topic, statement)
        or is_closed_below(topic, statement)
    )


def live_features(context: TextContext, topic: Topic) -> list[StatusFeature]:
    statements = [statement for statement in topic.statements if may_report_status(statement)][:MOST_READ]
    features = (feature for statement in statements for feature in status_features(context, topic, statement))
    return [feature for feature in features if not is_settled(context, topic, feature.statement)]


def is_short_note(topic: Topic) -> bool:
    return topic.kind == "note" and len(topic.statements) <= SHORT


def is_enough(topic: Topic, features: Sequence[StatusFeature]) -> bool:
    """Words such as "still" are everywhere, and one status word deep in a long text is mostly about its subject."""
    clear = [feature for feature in features if feature.kind != "temporary"]
    if is_short_note(topic):
        return bool(clear) or len(features) >= FEWEST_HINTS
    # The description of a long note lists its contents: "design, decisions and current state".
    clear = [feature for feature in clear if feature.kind == "open" or feature.statement.kind != "description"]
    return len({feature.statement for feature in clear}) > 1 or any(stands_out(topic, feature) for feature in clear)


def stands_out(topic: Topic, feature: StatusFeature) -> bool:
    return feature.in_title or (feature.kind in ("open", "tally") and is_early(topic, feature))


def find_old_status(context: TextContext, topic: Topic, days: int) -> Iterator[Status]:
    ages = {feature: age_of(context, topic, feature) for feature in live_features(context, topic)}
    old = {feature: age for feature, age in ages.items() if age and (context.today - age.day).days >= days}
    if is_enough(topic, list(old)) and not is_vouched_for(context, topic.doc):
        shown = min(old, key=rank_feature)
        yield Status(topic, list(old), shown, old[shown])


def old_statuses(context: CheckContext, days: int) -> Iterator[Status]:
    return find_cached(context, context.topics, find_old_status, days)


def is_early(topic: Topic, feature: StatusFeature) -> bool:
    return feature.statement in topic.statements[:OPENING]


def rank_feature(feature: StatusFeature) -> tuple[int, bool]:
    place = (feature.kind, is_title(feature.statement))
    is_undated_snapshot = feature.kind == "snapshot" and not YEAR.search(feature.statement.text)
    return CLEAREST_FIRST.index(place) if place in CLEAREST_FIRST else len(CLEAREST_FIRST), is_undated_snapshot


def features_of(status: Status) -> dict[str, float]:
    topic, features = status.topic, status.features
    titled = {feature.kind for feature in features if feature.in_title}
    in_text = [feature for feature in features if not feature.in_title]
    unfinished = {feature.statement.start for feature in features if feature.kind in UNFINISHED}
    titles = [statement for statement in topic.statements[:OPENING] if statement.kind in TITLES]
    return {
        "open-in-title": "open" in titled,
        "to-do-title": "open-title" in titled,
        "snapshot-title": "snapshot" in titled,
        "open-early": any(feature.kind == "open" and is_early(topic, feature) for feature in in_text),
        "open-statements": log(1 + len(unfinished)),
        "tally": any(feature.kind == "tally" for feature in features),
        "snapshot-in-text": any(feature.kind == "snapshot" for feature in in_text),
        "in-index": topic.doc.source.role == "index" and topic.kind == "section",
        "short-note": is_short_note(topic),
        "length": log(max(1, len(topic.statements) / SHORT)),
        "lasting-type": is_lasting(topic.note or topic.doc),
        "title-says-done": any(map(is_closing, titles)),
    }


def candidates(context: CheckContext) -> Iterator[Candidate]:
    for status in old_statuses(context, FITTED_DAYS):
        yield Candidate(MODEL, features_of(status), locate_statement(status.topic.doc, status.shown.statement))


def is_worded_as(context: CheckContext, feature: StatusFeature, name: str) -> bool:
    return any(cue.start == feature.start for cue in context.parse(feature.statement).find(name))


def is_parked(context: CheckContext, topic: Topic, feature: StatusFeature) -> bool:
    """A wish, or work that was put off on purpose, stays true for years."""
    around = (feature.statement, *leads_of(topic.doc, feature.statement))
    return is_worded_as(context, feature, "someday") or any("parked" in statement.cues for statement in around)


def is_misleading_snapshot(context: CheckContext, topic: Topic, feature: StatusFeature) -> bool:
    """Whether the figures pass for today's. Those in the course of an account only tell how that work went."""
    doc, statement = topic.doc, feature.statement
    if feature.kind == "temporary":
        return is_short_note(topic)
    is_dated = bool(dates(statement.text, context.languages[statement.language], context.today))
    if doc.source.role == "index":  # each session starts with it
        return topic.kind == "section" and (is_dated or not is_worded_as(context, feature, "since"))
    if is_worded_as(context, feature, "since") or is_closing(statement):
        return False
    if feature.kind == "tally":
        return statement.kind in TITLES or is_short_note(topic)
    return feature.in_title and is_prominent(doc, statement) and (is_dated or is_early(topic, feature))


def is_worth_an_edit(context: CheckContext, status: Status) -> bool:
    topic = status.topic
    if tells_of_finished_work(topic.note or topic.doc) and topic.kind != "pointer":
        return False
    unfinished = [feature for feature in status.features if feature.kind in UNFINISHED]
    if not unfinished:
        return any(is_misleading_snapshot(context, topic, feature) for feature in status.features)
    if status.shown.in_title and status.shown in unfinished and "parked" in status.shown.statement.cues:
        return False
    return not all(is_parked(context, topic, feature) for feature in unfinished)


def find_group(status: Status) -> str:
    """One sitting brings a note up to date, or the figures in an index. Its other sections are separate matters."""
    source = status.topic.doc.source
    return f"{MODEL} {source.path}" if source.role == "note" or status.shown.kind in FIGURES else ""


def build_violation(context: CheckContext, status: Status, score: float) -> Violation:
    topic, shown = status.topic, status.shown
    words = quote_words(topic.doc, shown.statement, shown.start, shown.end)
    return Violation(
        locate_statement(topic.doc, shown.statement),
        {"words": words, "score": round(score, 2), **age_facts(status.age, context.today)},
        confidence=grade_confidence(score, LIKELY),
        variant="snapshot" if shown.kind in FIGURES else "",
        cause=topic.cause_of(shown.statement),
        weight=precedence(OLD_STATUS, topic, shown.statement),
        group=find_group(status),
        severity="" if is_worth_an_edit(context, status) else "info",
    )


def fold_the_rest(violations: Sequence[Violation]) -> Iterator[Violation]:
    """Nobody reads dozens one by one: the first few of each severity stand alone, and the others make one finding."""
    apart: dict[str, set[str]] = defaultdict(set)
    for violation in violations:
        matters, matter = apart[violation.severity], violation.group or violation.cause
        if len(matters) < MOST_APART:
            matters.add(matter)
        yield violation if matter in matters else violation._replace(group=f"{MODEL} the rest")


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    weights = context.weights[MODEL]
    scored = [(probability(features_of(status), weights), status) for status in old_statuses(context, options.days)]
    scored.sort(key=itemgetter(0), reverse=True)
    yield from fold_the_rest([build_violation(context, status, score) for score, status in scored if score >= DOUBTFUL])
