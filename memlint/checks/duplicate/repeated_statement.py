"""Finds a paragraph or list item that stands twice, word for word or nearly so."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, islice

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.pairs.scopes import are_apart, are_siblings, differ_in_detail
from memlint.checks.protocol import Percent, RuleOptions
from memlint.model import Location, Violation
from memlint.tree.keys import spell_out
from memlint.tree.nodes import Block, Sentence

WEIGHT = 3  # A plain copy leads where `duplicate-note` finds it too.
FEWEST_TERMS = 3
MOST_TWINS = 8
# A file is copied, and does not merely share a line, from so many blocks that make up such a share of it.
FEWEST_BLOCKS, FEWEST_LOG_BLOCKS, LEAST_SHARE = 3, 8, 0.4


class CopyOptions(RuleOptions, frozen=True):
    similarity: Percent


def says_the_same(context: CheckContext, one: Sentence, other: Sentence | None, similarity: int) -> bool:
    """The two sentences have the same terms, but may still differ in their small words."""
    if not other or differ_in_detail(one, other):
        return False
    if one.text == other.text:
        return True
    mine, theirs = ([value.value for value in context.claim(sentence).counted] for sentence in (one, other))
    if mine != theirs or spell_out(one.text) == spell_out(other.text):
        return mine == theirs
    from rapidfuzz.fuzz import ratio

    return ratio(spell_out(one.text), spell_out(other.text)) >= similarity


def list_prose(context: CheckContext) -> Iterator[Block]:
    """The lead-in of a list and a reason are left out, since they belong to the text beside them."""
    for block in (block for doc in context.store.memory for block in doc.tree.blocks):
        if block.kind in ("text", "item") and block.sentences and not block.children:
            first = block.sentences[0]
            if len(first.terms) >= FEWEST_TERMS and not first.part and not context.is_pointer(first):
                yield block


def find_twins(context: CheckContext, blocks: list[Block], similarity: int) -> dict[Block, Block]:
    """Each copy has a block that says at least as much. Of two equal blocks the later is the copy."""
    holders: dict[tuple[str, ...], dict[Block, Sentence]] = defaultdict(dict)
    for sentence in (sentence for block in blocks for sentence in block.sentences):
        holders[sentence.terms][sentence.block] = sentence
    twins: dict[Block, Block] = {}
    for block in reversed(blocks):
        others = (twin for twin in islice(holders[block.sentences[0].terms], MOST_TWINS) if twin is not block)
        for twin in sorted(others, key=lambda twin: twin.parent is not block.parent):
            same = (says_the_same(context, one, holders[one.terms].get(twin), similarity) for one in block.sentences)
            if twin not in twins and all(same) and not are_apart(block.sentences[0], twin.sentences[0]):
                twins[block] = twin
                break
    return twins


def number_runs(context: CheckContext) -> dict[Block, int]:
    """A run of blocks stands under one title, with nothing of another kind between them that may set them apart."""
    parents = (block for doc in context.store.memory for block in doc.tree.blocks)
    runs = (run for parent in parents for _, run in groupby(parent.children, key=lambda block: block.kind))
    return {block: number for number, run in enumerate(runs) for block in run}


def stands_twice(context: CheckContext, block: Block, twin: Block, blocks_in_file: int) -> bool:
    """A single copied block counts within one run, and as the whole of a note."""
    if block.doc is twin.doc:
        return context.shared(number_runs)[block] == context.shared(number_runs)[twin]
    is_whole_note = block.doc.holds_one_fact and blocks_in_file == 1 and block.parent is block.doc.root
    return is_whole_note and not are_siblings(block.sentences[0], twin.sentences[0])


def locate_block(block: Block, label: str = "") -> Location:
    return locate_span(block.doc, block.sentences[0].start, block.sentences[-1].end, label)


def check(context: CheckContext, options: CopyOptions) -> Iterator[Violation]:
    if context.store.source.fixable == "none":
        return  # An agent that writes its store anew repeats itself by design.
    blocks = list(list_prose(context))
    twins = find_twins(context, blocks, options.similarity)
    sizes = Counter(block.doc for block in blocks)
    shared = Counter(frozenset((block.doc, twin.doc)) for block, twin in twins.items())
    for block, twin in twins.items():
        doc, files = block.doc, frozenset((block.doc, twin.doc))
        is_logged = "record" in (block.setting, twin.setting)
        fewest = max(FEWEST_LOG_BLOCKS if is_logged else FEWEST_BLOCKS, LEAST_SHARE * min(sizes[one] for one in files))
        is_copy = doc is not twin.doc and shared[files] >= fewest
        if is_copy or (not is_logged and stands_twice(context, block, twin, sizes[doc])):
            yield Violation(
                locate_block(block),
                {"where": "this file" if doc is twin.doc else twin.doc.source.name},
                (locate_block(twin, "says the same"),),
                variant="copy" if is_copy else "",
                cause="" if doc is twin.doc else context.cause_of(block.sentences[0]),
                weight=WEIGHT,
                group=f"copies of {twin.doc.path}",
            )
