"""An index, or another file that loads at start, is cut off or soon will be."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import line_of, line_span, line_starts, listed, locate_line, locate_span
from memlint.checks.protocol import RuleOptions, Share
from memlint.model import NO_LIMIT, Load, Location, Violation
from memlint.tree.nodes import Document

LONGEST_QUOTE = 40
MOST_NAMES = 5


class LimitOptions(RuleOptions, frozen=True):
    share: Share | None = None  # warn from this share of a limit; without it, report only an index that is cut


def locate_lines(doc: Document, lines: range) -> Location:
    starts = line_starts(doc.text)
    end = line_span(doc.text, starts[lines[-1] - 1])[1]
    return locate_span(doc, starts[lines[0] - 1], len(doc.text[:end].rstrip()))


def lost_entries(context: CheckContext, index: Document, lost: range) -> list[str]:
    """Each lost line is named by the note that it lists, or else by its first words."""
    entries = (entry for entry in context.listing.entries if entry.doc is index and entry.leads_line)
    targets = {line_of(index.text, entry.link.start): entry.link.target for entry in entries}
    lines = index.text.split("\n")
    found = []
    for number in lost:
        words = " ".join(lines[number - 1].strip("-*+|> \r").split())
        if words and not words.startswith(("#", "<!--")):
            quote = words[:LONGEST_QUOTE] + "…" if len(words) > LONGEST_QUOTE else words
            found.append(targets.get(number) or f'"{quote}"')
    return found


def size_facts(load: Load) -> dict[str, int | str]:
    facts = {"lines": load.lines, "size": load.size, "max_lines": load.limits.lines, "max_size": load.limits.size}
    return {**facts, "unit": load.loading.unit}


def near_limit(context: CheckContext, load: Load, share: float) -> Iterator[Violation]:
    if load.truncated or max(load.lines / load.limits.lines, load.size / load.limits.size) < share:
        return
    if not context.store.index:
        loaded = [note for note in context.store.notes if note.source.at_start]
        variant = "writing-notes" if load.loading.caps_writing else "notes"
        yield Violation(locate_line(loaded[-1], 0), size_facts(load), variant=variant)
    elif load.loading.caps_writing:
        yield Violation(locate_line(context.store.index, 0), size_facts(load), variant="writing")
    else:
        variant = "size" if load.limits.lines == NO_LIMIT else ""
        yield Violation(locate_line(context.store.index, 0), size_facts(load), variant=variant)


def cut_index(context: CheckContext, index: Document, load: Load) -> Violation:
    lost = lost_entries(context, index, load.lost_lines)
    names = listed([name.replace("**", "") for name in lost], MOST_NAMES) or "its last lines"
    facts = {**size_facts(load), "lost": lost, "names": names}
    variant = "middle" if load.loading.head_share < 1 else ""
    if variant:
        facts |= {"first": load.lost_lines[0], "last": load.lost_lines[-1]}
    # The user can only ask the agent to shorten a store that it writes anew.
    severity = "warning" if context.store.source.fixable == "none" else ""
    return Violation(locate_lines(index, load.lost_lines), facts, variant=variant, severity=severity)


def cut_files(context: CheckContext) -> Iterator[Violation]:
    for doc in (*context.store.notes, *context.store.instructions):
        if lost := doc.source.lost_lines:
            facts = {"name": doc.source.name, "first": lost[0], "last": lost[-1]}
            yield Violation(locate_lines(doc, lost), facts, variant="file", group="over the limit")


def check(context: CheckContext, options: LimitOptions) -> Iterator[Violation]:
    index, load = context.store.index, context.store.source.load
    if options.share is None:
        yield from cut_files(context)
        if index and load and load.truncated:
            yield cut_index(context, index, load)
    elif load:
        yield from near_limit(context, load, options.share)
