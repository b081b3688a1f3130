"""Finds a claim that a later commit, manifest or sentence has overtaken."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects import absences, versions, work
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import OVERTAKEN, as_stale
from memlint.model import Violation
from memlint.text import clipped

LONGEST_QUOTE = 100  # characters
FINDERS = {
    "named-work": work.find_named_work,
    "summaries": work.find_lagging_summaries,
    "absences": absences.find_added_files,
    "versions": versions.find_old_versions,
    "settings": versions.find_changed_settings,
    "replacements": versions.find_dropped_packages,
}
# Settings may still name "described-work", which finds nothing.
Subjects = Literal["named-work", "summaries", "absences", "versions", "settings", "replacements", "described-work"]


class OvertakenOptions(RuleOptions, frozen=True):
    subjects: list[Subjects]


def check(context: CheckContext, options: OvertakenOptions) -> Iterator[Violation]:
    mask = context.store.mask  # A commit or the code may hold a value that only a note shows to be a secret.
    finders = (FINDERS[subjects] for subjects in options.subjects if subjects in FINDERS)
    for found in (found for find in finders for found in find(context)):
        quote = clipped(mask(found.quote).replace("**", ""), LONGEST_QUOTE)
        facts = {"what": found.what, "now": mask(found.now), "source": mask(found.source), "quote": quote}
        related = (found.later,) if found.later else ()
        group = f"overtaken by {found.source}"  # One outdated fact that several notes state is one finding.
        violation = as_stale(context, found.sentence, OVERTAKEN, facts, related=related, variant=found.variant)
        yield violation._replace(group=group, severity="info" if found.is_hint else violation.severity)
