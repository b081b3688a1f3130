"""An index whose leading `---` makes the agent drop real entries as frontmatter."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import line_span, listed, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation

# A key, a value that belongs to one, or a comment.
FRONTMATTER_LINE = re.compile(r"\s*$|[\w-]+\s*:(?:\s|$)|\s+\S|#|- [^\s\[]+\s*$")


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    index, load = context.store.index, context.store.source.load
    if not index or not load or not load.swallowed:
        return
    start, end = load.swallowed
    lines = index.text[line_span(index.text, start)[1] : end].rstrip().removesuffix("---").split("\n")
    lost = [line for line in lines if not FRONTMATTER_LINE.match(line) or "](" in line]
    if lost:
        names = [next(iter(re.findall(r"\]\(([^)]+)\)", line)), f'"{line.strip("-* ")[:40].strip()}"') for line in lost]
        yield Violation(
            locate_span(index, start, start + len(index.text[start:end].rstrip())), {"names": listed(names)}
        )
