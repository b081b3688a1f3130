"""YAML stops reading a frontmatter value at ` #`."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation

ENOUGH = 150  # characters, as many as an index line has: a note can be chosen by these


class FrontmatterOptions(RuleOptions, frozen=True):
    keys: list[str]


def check(context: CheckContext, options: FrontmatterOptions) -> Iterator[Violation]:
    for doc in context.store.notes:
        for field in doc.fields:
            if field.cut and field.key in options.keys:
                kept = re.split(r"(?:^| )#", field.value)[0]
                location, facts = locate_span(doc, field.start, field.end), {"key": field.key, "kept": kept}
                if len(kept) > ENOUGH:
                    yield Violation(location, facts, group="cut late", severity="info")
                else:
                    yield Violation(location, facts, group="cut")
