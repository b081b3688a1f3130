"""Finds a note of which a rewrite has left only a stub."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, locate_line
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Violation
from memlint.tree.nodes import Document, Sentence

# What is left says that the cut was meant: the matter is over, or its text lives on somewhere else.
EXPLAINS = ("superseded", "closed", "gone")
SHARE_LOST = 0.85


class GuttingOptions(RuleOptions, frozen=True):
    lost_words: Count  # At least so many words are gone.
    left_words: Count  # At most so many are left in the body.


def is_explained(doc: Document, body: list[Sentence]) -> bool:
    has_pointer = bool(doc.tree.links) or "://" in doc.text or any("`" in sentence.text for sentence in body)
    return has_pointer or doc.has(*EXPLAINS)


def check(context: CheckContext, options: GuttingOptions) -> Iterator[Violation]:
    for doc in context.store.notes:
        body = [sentence for sentence in doc.sentences if sentence.kind not in ("name", "description", "heading")]
        if doc.role != "note" or doc.source.problem or sum(len(one.terms) for one in body) > options.left_words:
            continue
        left = sum(len(sentence.reading.tokens) for sentence in body)
        is_blank = not body or any(sentence.has("elision") for sentence in body)
        if left > options.left_words or (is_explained(doc, body) and not is_blank):
            continue
        lost = context.ages.count_lost_words(doc)
        if lost >= max(options.lost_words, SHARE_LOST * (lost + left)):
            yield Violation(locate(body[0]) if body else locate_line(doc, 0), {"words": lost})
