"""A user's own rule is a list of regular expressions, which see every line of the memory, code included."""

from collections.abc import Iterator

import re2

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import line_starts, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import MemlintError, Violation
from memlint.text import clipped

LONGEST_MATCH = 120  # characters in a message
MOST_BYTES = 256 * 1024  # of the compiled patterns, whose size bounds the work on each character


class RegexOptions(RuleOptions, frozen=True):
    patterns: list[str]


def check(context: CheckContext, options: RegexOptions) -> Iterator[Violation]:
    """A pattern may come with a repository. RE2 never backtracks, so one search of each line takes linear time."""
    limits = re2.Options()
    limits.max_mem, limits.log_errors, limits.never_capture = MOST_BYTES, False, True
    try:
        pattern = re2.compile("|".join(f"(?:{one})" for one in options.patterns), limits)
    except re2.error as error:
        raise MemlintError(f"`patterns`: {error.args[0].decode(errors='replace')}") from None
    if pattern.search(""):
        raise MemlintError("`patterns` must be a list of patterns that each match at least one character")
    for doc in context.store.memory:
        for start, line in zip(line_starts(doc.text), doc.text.split("\n"), strict=True):
            own = line.removeprefix("\ufeff")
            if match := pattern.search(own.removesuffix("\r")):
                start += len(line) - len(own)
                location = locate_span(doc, start + match.start(), start + match.end())
                yield Violation(location, {"match": clipped(match[0], LONGEST_MATCH)})
