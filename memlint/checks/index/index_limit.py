"""An index that is cut off, or soon will be."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import listed, locate_line, locate_span
from memlint.checks.protocol import RuleOptions, Share
from memlint.model import Document, Load, Violation


class Options(RuleOptions, frozen=True):
    share: Share | None = None  # warn from this share of a limit; without it, report only an index that is cut


def lost_entries(context: CheckContext, index: Document, start: int, end: int) -> list[str]:
    """The note that each line between two offsets lists, or else the line's first words."""
    notes = {e.link.start: e.link.target for e in context.listing.entries if e.doc is index and e.leads_line}
    by_line = {index.text.rfind("\n", 0, offset) + 1: name for offset, name in notes.items()}
    found = []
    for line in index.text[start:end].split("\n"):
        words = " ".join(line.strip("-*+|> \r").split())
        if words and not words.startswith(("#", "<!--")):
            found.append(by_line.get(start) or f'"{words[:40]}{"…" * (len(words) > 40)}"')
        start += len(line) + 1
    return found


def size_facts(load: Load) -> dict[str, int]:
    return {"lines": load.lines, "size": load.size, "max_lines": load.limits.lines, "max_size": load.limits.size}


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    index, load = context.store.index, context.store.source.load
    if not index or not load:
        return
    if options.share is not None:
        full = max(load.lines / load.limits.lines, load.size / load.limits.size)
        if not load.truncated and full >= options.share:
            yield Violation(locate_line(index, 0), size_facts(load))
    elif load.truncated and load.first_lost_line:
        start = sum(len(line) + 1 for line in index.text.split("\n")[: load.first_lost_line - 1])
        end = len(index.text.rstrip())
        lost = lost_entries(context, index, start, end)
        facts = size_facts(load) | {"lost": lost, "names": listed(lost) or "its last lines"}
        yield Violation(locate_span(index, start, end), facts)
