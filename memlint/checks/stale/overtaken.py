"""A claim that a later commit, manifest or passage has overtaken."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.subjects import absences, described_work, named_work, replacements, settings, summaries, versions
from memlint.analysis.subjects.history import Claim, Event, shorten
from memlint.checks.protocol import RuleOptions
from memlint.model import CONFIDENCES, Violation

FINDERS = {
    "named-work": named_work.find,
    "described-work": described_work.find,
    "summaries": summaries.find,
    "absences": absences.find,
    "versions": versions.find,
    "settings": settings.find,
    "replacements": replacements.find,
}
# What shows that a note is outdated leads a finding on that note, ahead of what only its age suggests.
WEIGHTS = {"high": 8, "medium": 7, "low": 0}
OF_A_POINTER = OF_LIKE_WORDS = -0.25


class Options(RuleOptions, frozen=True):
    subjects: list[
        Literal["named-work", "described-work", "summaries", "absences", "versions", "settings", "replacements"]
    ]


def find_group(claim: Claim, event: Event) -> str:
    """One fact that several files state is one finding, and so is a file of many sections that is outdated all over."""
    topic = claim.passage.topic
    if topic.kind == "section" and topic.doc.source.role == "note":
        return f"overtaken {topic.doc.source.path}"
    return f"overtaken {claim.subject} by {event.source}"


def build_violation(context: CheckContext, claim: Claim, event: Event) -> Violation:
    topic, statement = claim.passage
    later = (locate_statement(event.passage.topic.doc, event.passage.statement, "later"),) if event.passage else ()
    confidence = max(claim.confidence, event.confidence, key=CONFIDENCES.index)
    weight: float = WEIGHTS[confidence]
    if topic.kind == "pointer":
        weight += OF_A_POINTER
    if event.variant == "described":
        weight += OF_LIKE_WORDS
    # A commit or the code may hold a value that only a note shows to be a secret.
    now, quote = context.store.mask(event.state), shorten(context.store.mask(event.quote))
    return Violation(
        locate_statement(topic.doc, statement),
        {"what": claim.words, "now": now, "source": context.store.mask(event.source), "quote": quote},
        later,
        confidence,
        event.variant,
        cause=topic.cause,
        weight=weight,
        group=find_group(claim, event),
    )


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    for subjects in options.subjects:
        for claim, event in FINDERS[subjects](context):
            yield build_violation(context, claim, event)
