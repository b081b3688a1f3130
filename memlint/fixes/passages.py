"""What a person can do to the passage of a finding: drop it, narrow its scope, or let its note expire."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import takewhile

from memlint.fixes.blocks import (
    DIVIDER,
    find_labels,
    is_label,
    is_prose,
    item_around,
    lines_of_block,
    span_with_markup,
    title_words_of,
)
from memlint.fixes.context import FixContext
from memlint.fixes.cuts import cut_out
from memlint.fixes.edits import Edit, Fix, after_bom, closed, edited, line_end_of, lines_around
from memlint.fixes.index_lines import BEFORE_HOOK, BETWEEN_TOPICS, inert, item_of, topic_in
from memlint.model import NO_LIMIT, Location, Span
from memlint.text import squeezed
from memlint.tree.nodes import Block, Document, Sentence
from memlint.tree.parser import LABEL

SPECIAL_SIGNS = re.compile(r"""[:#"'\\|\[\]]""")  # in YAML, in a table or in a link


def span_of_sentence(sentence: Sentence, going: Collection[Sentence]) -> Span:
    """A label such as "**Why:**" stays for as long as any sentence of its paragraph does."""
    (start, end), text = span_with_markup(sentence), sentence.doc.text
    is_labelled = sentence.part and sentence.kind == "text" and start == lines_around(text, start, start)[0]
    label = LABEL.match(text, start, end) if is_labelled else None
    if label and label[0].endswith(":") and any(other not in going for other in sentence.block.sentences):
        start = end - len(text[label.end() : end].lstrip("*_").lstrip())
    return start, end


def find_last_under(title: Block) -> Block:
    """A label stands over its children, and over the entries that follow them."""
    last, labels = list(title.walk())[-1], find_labels(title.doc)
    following = (block for block in labels if block.start > last.start)
    return [last, *takewhile(lambda block: labels[block] is title and not is_prose(block), following)][-1]


def spans_of_passage(doc: Document, location: Location) -> list[Span]:
    """A heading or label goes with what it stands over, and an item or row whole. Of a paragraph, sentences go."""
    touched = doc.sentences_in(location.start, location.end)
    first, last = lines_around(doc.text, location.start, location.end)
    block = touched[0].block if touched else doc.block_at(location.start)
    if block.kind == "heading" or (is_label(block) and find_last_under(block) is not block):
        return [(lines_of_block(block)[0], lines_of_block(find_last_under(block))[1])]
    if not touched or block.kind in ("row", "code") or (block.kind == "item" and block.start >= first):
        return [(first, max(last, item_around(doc, location.start)[1]))]
    return [span_of_sentence(sentence, touched) for sentence in touched]


def spans_in_entry(doc: Document, location: Location) -> Iterator[Span]:
    """A passage reaches no further than the entry that it ends in."""
    dividers = [match.span() for match in DIVIDER.finditer(doc.source.text)]
    first = max((end for _, end in dividers if end < location.end), default=0)
    last = min((start for start, _ in dividers if start >= location.end), default=NO_LIMIT)
    for start, end in spans_of_passage(doc, location._replace(start=max(first, location.start))):
        yield max(first, start), min(last, end)


def spare_dividers(doc: Document, cuts: Sequence[Edit]) -> Iterator[Edit]:
    """Of the dividers that the cuts bring together one is enough, and at either end of the file none is needed."""
    text, path = closed(doc.source.text), doc.path
    entries = DIVIDER.split(edited(text, cuts))
    for number, divider in enumerate(DIVIDER.finditer(text)):
        if not entries[number].strip() or not "".join(entries[number + 1 :]).strip():
            yield Edit(path, *divider.span())


def topics_lost(doc: Document, spans: Sequence[Span]) -> set[str]:
    """The file has no heading on these topics once the spans are gone."""
    going, staying = set[str](), set[str]()
    for heading in (block for block in doc.tree.blocks if block.kind == "heading"):
        is_going = any(start <= heading.start < end for start, end in spans)
        (going if is_going else staying).add(inert(topic_in(title_words_of(heading))))
    return going - staying


def topic_lists(context: FixContext, doc: Document) -> Iterator[tuple[Document, Span]]:
    """Where a file that was moved out of the index has its sections named: its description, and its line there."""
    if not doc.field("moved_from"):
        return
    if description := doc.field("description"):
        yield doc, (description.start, description.end)
    for entry in context.lines_of.get(doc.path, ()):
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
            yield Edit(holder.path, start, end, BETWEEN_TOPICS.join(left))


def drop_passages(context: FixContext, locations: Sequence[Location]) -> Fix:
    edits: list[Edit] = []
    mends: list[Edit] = []
    for path in dict.fromkeys(location.path for location in locations):
        doc = context.docs[path]
        own = (location for location in locations if location.path == path)
        spans = [span for location in own for span in spans_in_entry(doc, location)]
        cuts = cut_out(doc, spans)
        edits += [*cuts, *spare_dividers(doc, cuts)]
        mends += unnamed(context, doc, topics_lost(doc, spans))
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
    ends = {(doc.path, location.end): added if location.start >= doc.body else plain}
    if context.is_one_fact(doc):
        if description := doc.field("description"):
            ends[doc.path, description.end] = plain
        for entry in context.lines_of.get(doc.path, ()):
            if entry.leads_line:
                ends[entry.doc.path, lines_around(entry.doc.text, entry.link.start, entry.link.end)[1]] = plain
    edits = []
    for (path, end), words in ends.items():
        at = before_stop(context.docs[path].text, end)
        edits.append(Edit(path, at, at, words))
    return Fix("unsafe", f"narrow {doc.source.name}", tuple(edits))


def expiry_edit(doc: Document, day: date) -> Edit:
    text, path, newline = doc.source.text, doc.path, line_end_of(doc.source.text)
    field = doc.field("expires")
    if field and field.value:
        return Edit(path, field.start, field.end, day.isoformat())
    if field:
        at = text.rindex(":", 0, field.start) + 1
        return Edit(path, at, at, f" {day}")
    if doc.body:
        at = closed(text).rindex("---", 0, doc.body)
        return Edit(path, at, at, f"expires: {day}{newline}")
    return Edit(path, after_bom(text), after_bom(text), f"---{newline}expires: {day}{newline}---{newline}")
