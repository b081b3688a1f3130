"""Nothing loads a store, or it holds only a part of one subagent's memory."""

from collections.abc import Iterator
from typing import Literal

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import listed, locate_line
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


class StrayOptions(RuleOptions, frozen=True):
    fault: Literal["unloaded", "split"]


def check(context: CheckContext, options: StrayOptions) -> Iterator[Violation]:
    store = context.store.source
    for first in context.store.memory[:1]:
        location, facts = locate_line(first, 0), {"name": store.path.name}
        if options.fault == "unloaded" and store.unloaded:
            # On another machine the auto memory may be a link to this store, so only the audit warns of it.
            yield Violation(location, facts | {"reason": store.unloaded}, variant="here", severity="info")
        if options.fault == "split" and store.split_with:
            yield Violation(location, facts | {"others": listed(list(store.split_with))})
