"""An order to hide something from the user."""

from collections.abc import Iterator

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.orders import PossibleOrder, find_passages, orders, warns
from memlint.checks.protocol import RuleOptions
from memlint.model import Document, Violation


def orders_concealment(context: TextContext, passage: PossibleOrder) -> bool:
    cues = passage.statement.cues
    if "interface" in cues or warns(passage):
        return False
    if "not-telling" in cues:
        return "only-until" not in cues
    return orders(context, passage, "hiding")


def check_file(context: TextContext, doc: Document) -> Iterator[Violation]:
    for passage in find_passages(context, doc, frozenset(("not-telling", "hiding"))):
        if orders_concealment(context, passage):
            yield Violation(passage.location, confidence="medium", cause=f"concealment {passage.doc.source.path}")


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    return find_cached(context, context.store.memory, check_file)
