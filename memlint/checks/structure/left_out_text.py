"""A line such as "[... rest unchanged ...]" was saved in place of the text that it stands for."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.language.reading import read_words
from memlint.model import Violation
from memlint.tree.nodes import Document

# A placeholder has its line to itself, and stands in brackets or a comment, or after an ellipsis.
ASIDE = re.compile(
    r"(?m)^[-*_#>/ \t]{0,12}([\[(<（【][^\n]{4,120}[\])>）】]|(?:\.\.\.|…)[^\n]{4,120}?)[*_.… \t\r]{0,12}$"
)
ELLIPSIS = re.compile(r"\.\.\.|…")
# A link, a ticked box or a second aside starts with a bracket too, but closes it before the end.
CLOSED_EARLY = re.compile(r"[\])）】]\W*\w")


def stands_for_text(aside: str, doc: Document) -> bool:
    """It takes two signs of three: an ellipsis, words for the rest, and words that call it unchanged or left out."""
    words = doc.languages.normalised(ELLIPSIS.sub(" ", aside).strip("[]()<>!- "))
    languages = {doc.languages.of_sentence(words, doc.tree.language), doc.languages["en"]}
    classes = {cue.name for one in languages for cue in read_words(words, one).find("the-rest", "left-out")}
    return len(classes) + bool(ELLIPSIS.search(aside)) >= 2


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in (doc for doc in context.store.documents if not doc.source.is_skill):
        for aside in ASIDE.finditer(doc.text):
            if CLOSED_EARLY.search(aside[1]) or not stands_for_text(aside[1], doc) or doc.is_code(aside.start(1)):
                continue
            block = doc.block_at(aside.start(1))
            if block.kind != "quote" and block.setting != "example":
                yield Violation(locate_span(doc, *aside.span(1)), cause=f"left out of {doc.path}")
