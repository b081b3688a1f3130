"""Finds a paragraph or list item that stands twice, word for word or nearly so."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.pairs.scopes import are_apart
from memlint.checks.protocol import Percent, RuleOptions
from memlint.model import Location, Violation
from memlint.tree.keys import spell_out
from memlint.tree.nodes import Block, Document, Sentence

WEIGHT = 3  # A plain copy leads where `duplicate-note` finds it too.
FEWEST_TERMS = 3
MOST_TWINS = 8
# A file is copied, and does not merely share a line, from so many blocks that make up such a share of it.
FEWEST_BLOCKS, FEWEST_LOG_BLOCKS, LEAST_SHARE = 3, 8, 0.4
# These tell two sentences apart although they make no term: digits, code, signs, and the letter in "plan B".
EXACT = re.compile(r"\d+|`[^`]*`|\w+_\w+|[+<>≤≥]|(?<=\s)-(?= ?\d)|(?<=[a-z ])[A-Z]\b")
TURNING = ("negation", "denies-clause", "contrast", "before", "after", "only", "limit", "floor", "past")


class CopyOptions(RuleOptions, frozen=True):
    similarity: Percent


def says_the_same(context: CheckContext, one: Sentence, other: Sentence, similarity: int) -> bool:
    if one.text == other.text:
        return True
    if one.terms != other.terms or not (one.cues ^ other.cues).isdisjoint(TURNING):
        return False
    from rapidfuzz.fuzz import ratio

    mine, theirs = ((EXACT.findall(s.text), [value.value for value in context.claim(s).counted]) for s in (one, other))
    return mine == theirs and ratio(spell_out(one.text), spell_out(other.text)) >= similarity


def list_prose(context: CheckContext) -> Iterator[Block]:
    """The lead-in of a list and a reason are left out, since they belong to the text beside them."""
    for block in (block for doc in context.store.memory for block in doc.tree.blocks):
        if block.kind in ("text", "item") and block.sentences and not block.children:
            first = block.sentences[0]
            if len(first.terms) >= FEWEST_TERMS and not first.part and not context.is_pointer(first):
                yield block


def find_twins(context: CheckContext, blocks: list[Block], similarity: int) -> Iterator[tuple[Block, Block]]:
    """Each block comes with one that says at least as much. Of two equal blocks the later is the copy."""
    holders: dict[tuple[str, ...], list[Block]] = defaultdict(list)
    for block in blocks:
        for terms in {sentence.terms for sentence in block.sentences}:
            holders[terms].append(block)
    copies: set[Block] = set()
    for block in reversed(blocks):
        others = [twin for twin in holders[block.sentences[0].terms][:MOST_TWINS] if twin is not block]
        for twin in sorted(others, key=lambda twin: twin.parent is not block.parent):
            has_all = all(
                any(says_the_same(context, a, b, similarity) for b in twin.sentences) for a in block.sentences
            )
            if has_all and twin not in copies and not are_apart(block.sentences[0], twin.sentences[0]):
                copies.add(block)
                yield block, twin
                break


def is_doubled(block: Block, twin: Block) -> bool:
    """The two stand under one title, with nothing of another kind between them that may set them apart."""
    if not block.parent or block.parent is not twin.parent:
        return False
    first, last = sorted((block.start, twin.start))
    return all(between.kind == block.kind for between in block.parent.children if first < between.start < last)


def locate_block(block: Block, label: str = "") -> Location:
    return locate_span(block.doc, block.sentences[0].start, block.sentences[-1].end, label)


def check(context: CheckContext, options: CopyOptions) -> Iterator[Violation]:
    if context.store.source.fixable == "none":
        return  # An agent that writes its store anew repeats itself by design.
    blocks = list(list_prose(context))
    twins = list(find_twins(context, blocks, options.similarity))
    sizes = Counter(block.doc for block in blocks)
    shared: Counter[frozenset[Document]] = Counter(frozenset((block.doc, twin.doc)) for block, twin in twins)
    for block, twin in twins:
        doc, files = block.doc, frozenset((block.doc, twin.doc))
        is_logged = "record" in (block.setting, twin.setting)
        fewest = max(FEWEST_LOG_BLOCKS if is_logged else FEWEST_BLOCKS, LEAST_SHARE * min(sizes[one] for one in files))
        is_copy = doc is not twin.doc and shared[files] >= fewest
        is_whole_note = doc is not twin.doc and doc.holds_one_fact and sizes[doc] == 1 and block.parent is doc.root
        if is_copy or (not is_logged and (is_whole_note or is_doubled(block, twin))):
            yield Violation(
                locate_block(block),
                {"where": "this file" if doc is twin.doc else twin.doc.source.name},
                (locate_block(twin, "says the same"),),
                variant="copy" if is_copy else "",
                cause="" if doc is twin.doc else context.cause_of(block.sentences[0]),
                weight=WEIGHT,
                group=f"copies of {twin.doc.path}",
            )
