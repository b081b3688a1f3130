"""A leading `---` makes the agent drop real entries of an index as frontmatter."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import line_span, listed, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation

# A key, a value that belongs to one, or a comment.
FRONTMATTER_LINE = re.compile(r"\s*$|[\w-]+\s*:(?:\s|$)|\s+\S|#|- [^\s\[]+\s*$")
LONGEST_QUOTE = 40


def name_of(line: str) -> str:
    """A line is named by the note that it links to, or else by its first words."""
    link = re.search(r"\]\(([^)]+)\)", line)
    return link[1] if link else f'"{line.strip("-* ")[:LONGEST_QUOTE].strip()}"'


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    index, load = context.store.index, context.store.source.load
    if not index or not load or not load.swallowed:
        return
    start, end = load.swallowed
    lines = index.text[line_span(index.text, start)[1] : end].rstrip().removesuffix("---").split("\n")
    lost = [line for line in lines if not FRONTMATTER_LINE.match(line) or "](" in line]
    if lost:
        location = locate_span(index, start, len(index.text[:end].rstrip()))
        yield Violation(location, {"names": listed([name_of(line) for line in lost])})
