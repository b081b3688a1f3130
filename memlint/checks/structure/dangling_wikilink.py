"""A `[[name]]` that names no note."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in context.store.memory:
        for link in doc.parsed.links:
            # `[[:digit:]]`, `[[ -f x ]]` and `[[1, 2]]` are code that lacks its backticks.
            is_name = link.kind == "wiki" and doc.text[link.start + 2].isalpha()
            if is_name and not context.listing.resolve(doc, link):
                cause = f"wikilink {doc.source.path} {link.target}"
                yield Violation(locate_span(doc, link.start, link.end), {"target": link.target}, cause=cause)
