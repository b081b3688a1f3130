"""One passage of a pair, with what its statements claim."""

from collections.abc import Iterator
from functools import cached_property
from math import log
from typing import NamedTuple

from memlint.analysis.context import CheckContext, is_banned
from memlint.analysis.retrieval import Passage, terms_in
from memlint.analysis.term_index import Idf, Terms
from memlint.analysis.topics import TITLES, leads_of
from memlint.language.claims import Claim
from memlint.language.values import OPEN_KINDS, Value, has_value
from memlint.model import Statement

DENYING_CUES = frozenset(("negation", "denies-clause", "contrast", "contrast-last", "banned", "out-of", "preferring"))
MOST_STATEMENTS = 24
HEAD_SENTENCES = 3
SHORT_NOTE = 14  # statements in a note that makes one point


class WeighedStatement(NamedTuple):
    statement: Statement
    weight: float
    is_point: bool


class Side:
    """Most passages are never compared closely, so all but their terms is worked out when first asked for."""

    def __init__(self, context: CheckContext, idf: Idf, passage: Passage, opens: bool) -> None:
        """With `opens`, the passage is where its topic makes its point."""
        self.context, self.idf, self.passage, self.opens = context, idf, passage, opens
        self.topic, self.doc = passage.topic, passage.doc
        self.is_instruction = self.doc.source.role == "instruction"
        # A copy of a set takes less room than the set did, which grew in large steps.
        self.terms = frozenset({*terms_in((*passage.statements, *self.leads(passage.statements[0])))})
        self.valued: dict[int, bool] = {}
        self.surroundings: dict[int, Terms] = {}

    def leads(self, statement: Statement) -> Iterator[Statement]:
        """Without a table's header, which unrelated tables share."""
        return (lead for lead in leads_of(self.doc, statement) if lead.kind != "row")

    @cached_property
    def statements(self) -> list[Statement]:
        return [s for s in self.passage.statements if s.kind not in ("code", "name")][:MOST_STATEMENTS]

    @cached_property
    def head(self) -> list[Statement]:
        """The statements that carry its point: the description, and the start of the first paragraph."""
        statements = self.passage.statements
        prose = [s for s in statements if s.part != "why" and s.kind not in (*TITLES, "code")][:HEAD_SENTENCES]
        return [*(s for s in statements if s.kind == "description"), *(s for s in prose if s.block == prose[0].block)]

    @property
    def head_terms(self) -> Terms:
        return terms_in(self.head)

    @cached_property
    def sentences(self) -> list[WeighedStatement]:
        """What it lays down, without its reasons."""
        laid_down = (s for s in self.statements if s.part != "why")
        return [WeighedStatement(s, self.idf.weight(set(s.terms)), self.is_point(s)) for s in laid_down]

    @cached_property
    def makes_exception(self) -> bool:
        return any("exception" in sentence.statement.cues for sentence in self.sentences)

    @cached_property
    def bulk(self) -> float:
        """How far a note is from making one point. Long notes share much without repeating or denying each other."""
        is_note = self.doc.source.role == "note"
        return log(max(1, len(self.doc.parsed.statements) / SHORT_NOTE)) if is_note else 0

    @cached_property
    def has_point(self) -> bool:
        return self.topic.kind == "note" and self.opens and not self.bulk

    def is_head(self, statement: Statement) -> bool:
        return self.opens and self.topic.kind != "pointer" and statement in self.head

    def is_point(self, statement: Statement) -> bool:
        """Whether a note was written to say this."""
        return self.has_point and statement in self.head

    def claim(self, statement: Statement) -> Claim:
        return self.context.claim(self.doc, statement)

    def claims_about(self, terms: Terms) -> Iterator[tuple[Statement, Claim]]:
        return ((s, self.claim(s)) for s in self.statements if not terms.isdisjoint(s.terms))

    def terms_around(self, statement: Statement) -> Terms:
        """The terms of a statement, its paragraph, its lead-ins and its titles."""
        if statement.block not in self.surroundings:
            titles = ("name", "description")
            block = (s for s in self.passage.statements if s.block == statement.block or s.kind in titles)
            self.surroundings[statement.block] = terms_in((*block, *self.leads(statement)))
        return self.surroundings[statement.block]

    def may_deny(self, statement: Statement) -> bool:
        return not statement.cues.isdisjoint(DENYING_CUES) or is_banned(self.doc, statement)

    def may_give_value(self, statement: Statement) -> bool:
        """Names aside."""
        if statement.start not in self.valued:
            language = self.context.languages[statement.language]
            self.valued[statement.start] = has_value(statement.text, language, self.context.tools)
        return self.valued[statement.start]

    def count_mentions(self, value: Value) -> int:
        if value.kind in OPEN_KINDS or value.kind in self.context.families:
            spelling = value.value.partition("_")[0]
            holders = [statement for statement in self.statements if spelling in statement.text.lower()]
        else:
            holders = [statement for statement in self.statements if self.may_give_value(statement)]
        return sum(other.value == value.value for statement in holders for other in self.claim(statement).mentioned)
