"""Cuts a store into passages that each make a point, and pairs each with the few that are most like it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.lessons import items
from memlint.analysis.pairs.sides import Side
from memlint.analysis.retrieval import Passage, blocks_of, terms_in
from memlint.analysis.term_index import Bag, Idf, TermIndex
from memlint.analysis.topics import Topic
from memlint.cores import map_on_cores
from memlint.model import Statement

FEWEST_TERMS, MOST_TERMS = 20, 130  # in a part of a long topic
MOST_TOPICS, MOST_PER_TOPIC = 4, 2  # that one passage is paired with
LEAST_SIMILARITY = 0.1
OWN_NOTE_SIMILARITY = 0.5
HEAD_COUNT = 1.4  # of a term in the statements that carry the point
PADDING = 2
SHORTLIST, BUDGET = 16, 400
FEWEST_SIDES_A_CORE = 250


class Pair(NamedTuple):
    own: Side  # in the memory
    other: Side
    similarity: float


def is_table_header(topic: Topic, statement: Statement) -> bool:
    """The rows under a header have it as their lead-in."""
    statements = topic.doc.parsed.statements
    return statement.kind == "row" and (statement.lead < 0 or statements[statement.lead].kind != "row")


def is_foreign_name(topic: Topic, statement: Statement) -> bool:
    """Notes in every language get English names, whose words can meet none of the note's own."""
    return statement.kind == "name" and statement.text.isascii() and topic.doc.parsed.language != "en"


def split_long(statements: Sequence[Statement]) -> Iterator[list[Statement]]:
    part: list[Statement] = []
    size = 0
    for block in blocks_of(statements):
        more = sum(len(statement.terms) for statement in block)
        if size > FEWEST_TERMS and size + more > MOST_TERMS:
            yield part
            part, size = [], 0
        part += block
        size += more
    if part:
        yield part


def parts_of(topic: Topic) -> Iterator[tuple[Sequence[Statement], bool]]:
    """Each with whether it opens a point. A section makes one in each item, and may make one as a whole."""
    telling = [s for s in topic.statements if not is_table_header(topic, s) and not is_foreign_name(topic, s)]
    topic = topic._replace(statements=telling)
    whole = list(split_long(topic.statements))
    if topic.kind != "section" or topic.doc.source.is_skill:
        yield from ((part, number == 0) for number, part in enumerate(whole))
        return
    parts = [part for item in items(topic) for part in split_long(item)]
    yield from ((part, True) for part in parts)
    if len(parts) > 1:
        yield from ((part, False) for part in whole)


class Neighbours:
    def __init__(self, sides: list[Side], idf: Idf) -> None:
        self.sides = sides
        self.index = TermIndex([Bag(side.terms) for side in sides], idf, PADDING)

    def find_nearest(self, own: Side) -> list[tuple[float, int]]:
        """The similarity and the position of each side that it is to be paired with."""
        found = []
        per_topic: Counter[str] = Counter()
        for similarity, number in self.index.nearest(Bag(own.terms, own.head_terms, HEAD_COUNT), SHORTLIST, BUDGET):
            topic = self.sides[number].topic
            if topic is own.topic:
                continue
            per_topic[topic.cause] += 1
            if similarity < LEAST_SIMILARITY or len(per_topic) > MOST_TOPICS:
                break
            if per_topic[topic.cause] <= MOST_PER_TOPIC:
                found.append((similarity, number))
        return found


def find_pairs(context: CheckContext) -> Iterator[Pair]:
    topics = (*context.topics, *context.instruction_topics)
    idf = Idf(terms_in(topic.statements) for topic in topics)
    sides = [Side(context, idf, Passage(topic, part), opens) for topic in topics for part, opens in parts_of(topic)]
    sides = [side for side in sides if side.terms]
    everything = Neighbours([side for side in sides if side.topic.kind != "pointer"], idf)
    instructions = Neighbours([side for side in sides if side.is_instruction], idf)
    notes = {side.topic.cause: side for side in sides if side.topic.kind == "note" and side.opens}

    def choose_neighbours(own: Side) -> Neighbours:
        """What lies deep in a long note is found from the other side, by a note that makes it its point."""
        return instructions if own.topic.kind == "note" and not own.opens and not context.deep else everything

    def find_nearest(own: Side) -> list[tuple[float, int]]:
        return [] if own.topic.kind == "pointer" else choose_neighbours(own).find_nearest(own)

    in_memory = [side for side in sides if not side.is_instruction]
    for own, nearest in zip(in_memory, map_on_cores(find_nearest, in_memory, FEWEST_SIDES_A_CORE), strict=True):
        # An index line only sums up its note, so it is held against that note alone.
        if own.topic.kind == "pointer" and own.topic.cause in notes:
            yield Pair(own, notes[own.topic.cause], OWN_NOTE_SIMILARITY)
        for similarity, number in nearest:
            yield Pair(own, choose_neighbours(own).sides[number], similarity)
