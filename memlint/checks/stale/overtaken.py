"""Finds a claim that a later commit, manifest or sentence has overtaken."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.analysis.subjects import Overtaken, absences, named_work, packages, settings, summaries
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import OVERTAKEN, weigh
from memlint.model import Violation
from memlint.text import clipped

LONGEST_QUOTE = 100  # characters
FINDERS = {
    "named-work": named_work.find,
    "summaries": summaries.find,
    "absences": absences.find,
    "versions": packages.find_old_versions,
    "settings": settings.find,
    "replacements": packages.find_replaced,
}


class OvertakenOptions(RuleOptions, frozen=True):
    subjects: list[Literal["named-work", "summaries", "absences", "versions", "settings", "replacements"]]


def build_violation(context: CheckContext, found: Overtaken) -> Violation:
    mask = context.store.mask  # A commit or the code may hold a value that only a note shows to be a secret.
    quote = clipped(mask(found.quote).replace("**", ""), LONGEST_QUOTE)
    return Violation(
        locate(found.sentence),
        {"what": found.what, "now": mask(found.now), "source": mask(found.source), "quote": quote},
        (found.later,) if found.later else (),
        variant=found.variant,
        cause=context.cause_of(found.sentence),
        weight=weigh(context, found.sentence, OVERTAKEN),
        group=f"overtaken by {found.source}",  # One outdated fact that several notes state is one finding.
    )


def check(context: CheckContext, options: OvertakenOptions) -> Iterator[Violation]:
    for subjects in options.subjects:
        yield from (build_violation(context, found) for found in FINDERS[subjects](context))
