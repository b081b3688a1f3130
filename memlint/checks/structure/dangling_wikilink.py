"""A `[[name]]`, or a link in the agent's own form, names no note."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Link, Violation
from memlint.tree.nodes import Document


def is_wikilink(doc: Document, link: Link) -> bool:
    # `[[:digit:]]`, `[[ -f x ]]` and `[[1, 2]]` are code that lacks its backticks.
    return link.kind == "wiki" and doc.text[link.start + 2].isalpha()


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    listing = context.listing
    for doc in context.store.memory:
        # `global/` names a note of the user's own store, which is checked apart.
        prefixed = [link for link in listing.prefixed_links(doc) if not link.target.startswith("global/")]
        for link in (*(link for link in doc.tree.links if is_wikilink(doc, link)), *prefixed):
            if not listing.resolve(doc, link):
                yield Violation(
                    locate_span(doc, link.start, link.end),
                    {"target": link.target},
                    variant="" if link.kind == "wiki" else "prefixed",
                    cause=f"wikilink {doc.path} {link.target}",
                    group="dangling links",
                )
