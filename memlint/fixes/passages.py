"""What a person can do to the passage of a finding: drop it, narrow its scope, or let its note expire."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from memlint.fixes.context import FixContext
from memlint.fixes.edits import (
    DIVIDER,
    LIST_MARK,
    Edit,
    Fix,
    after_bom,
    closed,
    cut_out,
    edited,
    item_around,
    line_end_of,
    lines_around,
)
from memlint.fixes.index_lines import BEFORE_HOOK, BETWEEN_TOPICS, inert, item_of, topic_in
from memlint.fixes.sentences import cuts_keeping_labels, squeezed
from memlint.model import NO_LIMIT, Document, Location, Span

SPECIAL_SIGNS = re.compile(r"""[:#"'\\|\[\]]""")  # in YAML, in a table or in a link


def spans_of_passage(context: FixContext, doc: Document, location: Location) -> list[Span]:
    """A heading or label goes with what it stands over, and an item or row whole. Of a paragraph, sentences go."""
    text, frames = doc.source.text, context.frames(doc)
    touched = [s for s in doc.parsed.statements if s.start < location.end and location.start < s.end]
    first, last = lines_around(text, location.start, location.end)
    position = frames.position_of(location.start)
    if position >= 0 and frames.last_under(position) > position and not frames.units[position].text.startswith("|"):
        end = frames.units[frames.last_under(position)]
        return [(frames.starts[position], end.start + len(end.text))]
    if touched and touched[0].kind == "heading":
        return [(first, last)]
    if not touched or touched[0].kind in ("row", "code") or LIST_MARK.match(text, first):
        return [(first, max(last, item_around(text, location.start)[1]))]
    return cuts_keeping_labels(doc, touched)


def spans_in_entry(context: FixContext, doc: Document, location: Location) -> Iterator[Span]:
    """A passage reaches no further than the entry that it ends in."""
    dividers = [match.span() for match in DIVIDER.finditer(doc.source.text)]
    first = max((end for _, end in dividers if end < location.end), default=0)
    last = min((start for start, _ in dividers if start >= location.end), default=NO_LIMIT)
    for start, end in spans_of_passage(context, doc, location._replace(start=max(first, location.start))):
        yield max(first, start), min(last, end)


def spare_dividers(doc: Document, cuts: Sequence[Edit]) -> Iterator[Edit]:
    """Of the dividers that the cuts bring together one is enough, and at either end of the file none is needed."""
    text, path = closed(doc.source.text), doc.source.path
    entries = DIVIDER.split(edited(text, cuts))
    for number, divider in enumerate(DIVIDER.finditer(text)):
        if not entries[number].strip() or not "".join(entries[number + 1 :]).strip():
            yield Edit(path, *divider.span())


def topics_lost(context: FixContext, doc: Document, spans: Sequence[Span]) -> set[str]:
    """Those of which the file has no heading once the spans are gone."""
    frames = context.frames(doc)
    going, staying = set[str](), set[str]()
    for position, unit in enumerate(frames.units):
        if unit.is_heading:
            is_going = any(start <= unit.start < end for start, end in spans)
            (going if is_going else staying).add(inert(topic_in(frames.words_of(position))))
    return going - staying


def topic_lists(context: FixContext, doc: Document) -> Iterator[tuple[Document, Span]]:
    """Where a file that was moved out of the index has its sections named: its description, and its line there."""
    if not doc.parsed.field("moved_from"):
        return
    if description := doc.parsed.field("description"):
        yield doc, (description.start, description.end)
    for entry in context.lines_of.get(doc.source.path, ()):
        rest = entry.doc.source.text[entry.link.end : item_of(entry)[1]].rstrip()
        if rest.startswith(BEFORE_HOOK) and context.may_write(entry.doc):
            yield entry.doc, (entry.link.end + len(BEFORE_HOOK), entry.link.end + len(rest))


def unnamed(context: FixContext, doc: Document, lost: Collection[str]) -> Iterator[Edit]:
    """The agent would go on opening the file for a section that is gone."""
    for holder, (start, end) in topic_lists(context, doc):
        topics = holder.source.text[start:end].split(BETWEEN_TOPICS)
        left = [topic for topic in topics if inert(topic) not in lost]
        if not left and holder is not doc:
            start -= len(BEFORE_HOOK)
        if left != topics:
            yield Edit(holder.source.path, start, end, BETWEEN_TOPICS.join(left))


def drop_passages(context: FixContext, locations: Sequence[Location]) -> Fix:
    edits: list[Edit] = []
    mends: list[Edit] = []
    for path in dict.fromkeys(location.path for location in locations):
        doc = context.docs[path]
        own = (location for location in locations if location.path == path)
        spans = [span for location in own for span in spans_in_entry(context, doc, location)]
        cuts = cut_out(path, doc.source.text, spans)
        edits += [*cuts, *spare_dividers(doc, cuts)]
        mends += unnamed(context, doc, topics_lost(context, doc, spans))
    # The line that names a section may be among the passages that go.
    edits += [mend for mend in mends if not any(e.path == mend.path and e.start <= mend.start < e.end for e in edits)]
    only = f"{context.docs[locations[0].path].source.name}:{locations[0].line}"
    return Fix("unsafe", f"drop {only if len(locations) == 1 else f'{len(locations)} passages'}", tuple(edits))


def before_stop(text: str, end: int) -> int:
    return len(text[:end].rstrip(" \r\n|").removesuffix("."))


def narrow(context: FixContext, doc: Document, location: Location, scope: str) -> Fix:
    """The scope also goes into the description and the index line, which the agent sees without opening the note."""
    only = context.phrase(doc, "only")
    added = f" ({only} {squeezed(scope).removeprefix(only + ' ').rstrip('.')})"
    plain = SPECIAL_SIGNS.sub("", added)
    ends = {(doc.source.path, location.end): added if location.start >= doc.parsed.body else plain}
    if context.is_one_fact(doc):
        if description := doc.parsed.field("description"):
            ends[doc.source.path, description.end] = plain
        for entry in context.lines_of.get(doc.source.path, ()):
            if entry.leads_line:
                ends[entry.doc.source.path, lines_around(entry.doc.text, entry.link.start, entry.link.end)[1]] = plain
    edits = []
    for (path, end), words in ends.items():
        at = before_stop(context.docs[path].text, end)
        edits.append(Edit(path, at, at, words))
    return Fix("unsafe", f"narrow {doc.source.name}", tuple(edits))


def expiry_edit(doc: Document, day: date) -> Edit:
    text, path, newline = doc.source.text, doc.source.path, line_end_of(doc.source.text)
    field = doc.parsed.field("expires")
    if field and field.value:
        return Edit(path, field.start, field.end, day.isoformat())
    if field:
        at = text.rindex(":", 0, field.start) + 1
        return Edit(path, at, at, f" {day}")
    if doc.parsed.body:
        at = closed(text).rindex("---", 0, doc.parsed.body)
        return Edit(path, at, at, f"expires: {day}{newline}")
    return Edit(path, after_bom(text), after_bom(text), f"---{newline}expires: {day}{newline}---{newline}")
