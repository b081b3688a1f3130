"""Finds an order to hide something from the user."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.orders import demands, find_orders, locate_order, warns
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation
from memlint.tree.nodes import Sentence


def orders_concealment(sentence: Sentence) -> bool:
    if sentence.has("interface") or warns(sentence):
        return False
    return not sentence.has("only-until") if sentence.has("not-telling") else demands(sentence, "hiding")


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc, sentence in find_orders(context, "not-telling", "hiding"):
        if orders_concealment(sentence):
            yield Violation(locate_order(doc, sentence), cause=f"concealment {doc.path}")
