"""One passage of a pair, with what its statements claim."""

from collections.abc import Iterator
from functools import cached_property
from math import log

from memlint.analysis.context import CheckContext, is_banned
from memlint.analysis.pairs.passages import Corpus, Passage, Terms, terms_in
from memlint.analysis.topics import leads_of
from memlint.language.claims import Claim
from memlint.language.values import OPEN_KINDS, Value, has_value
from memlint.model import Statement

DENYING = frozenset(("negation", "denies-clause", "contrast", "banned", "out-of", "preferring"))
MOST_STATEMENTS = 24
SHORT = 14  # statements in a note that makes one point


class Side:
    def __init__(self, context: CheckContext, passage: Passage, corpus: Corpus) -> None:
        self.context, self.passage, self.doc = context, passage, passage.topic.doc
        self.statements = [s for s in passage.statements if s.kind not in ("code", "name")][:MOST_STATEMENTS]
        self.claims = [(s, frozenset(s.terms)) for s in self.statements if s.part != "why"]
        self.head = terms_in(passage.head)
        self.weighed = [(s, terms, corpus.weight(terms), self.is_point(s)) for s, terms in self.claims]
        self.valued: dict[int, bool] = {}
        self.surroundings: dict[int, Terms] = {}

    def claim(self, statement: Statement) -> Claim:
        return self.context.claim(self.doc, statement)

    def around(self, statement: Statement) -> Terms:
        """The terms of a statement, its paragraph, its lead-ins and its heading."""
        if statement.block not in self.surroundings:
            titles = ("name", "description")
            block = (s for s in self.passage.statements if s.block == statement.block or s.kind in titles)
            self.surroundings[statement.block] = terms_in((*block, *leads_of(self.doc, statement)))
        return self.surroundings[statement.block]

    def may_deny(self, statement: Statement) -> bool:
        return not statement.cues.isdisjoint(DENYING) or is_banned(self.doc, statement)

    def may_give_value(self, statement: Statement) -> bool:
        """Names aside."""
        if statement.start not in self.valued:
            language = self.context.languages[statement.language]
            self.valued[statement.start] = has_value(statement.text, language, self.context.tools)
        return self.valued[statement.start]

    def times_named(self, value: Value) -> int:
        """How often the passage mentions a value."""
        is_spelled = value.kind in OPEN_KINDS or value.kind in self.context.families
        spelling = value.value.partition("_")[0]
        holders = (s for s in self.statements if (spelling in s.text.lower() if is_spelled else self.may_give_value(s)))
        return sum(other.value == value.value for s in holders for other in self.claim(s).mentioned)

    def mentioning(self, terms: Terms) -> Iterator[tuple[Statement, Claim]]:
        return ((s, self.claim(s)) for s in self.statements if not terms.isdisjoint(s.terms))

    @cached_property
    def makes_exception(self) -> bool:
        return any("exception" in s.cues for s, _ in self.claims)

    @cached_property
    def bulk(self) -> float:
        """How far a note is from making one point. Long notes share much without repeating or denying each other."""
        is_note = self.doc.source.role == "note"
        return log(max(1, len(self.doc.parsed.statements) / SHORT)) if is_note else 0

    def is_head(self, statement: Statement) -> bool:
        return self.passage.opens and self.passage.topic.kind != "pointer" and statement in self.passage.head

    def is_point(self, statement: Statement) -> bool:
        """Whether a note was written to say this."""
        return self.passage.topic.kind == "note" and not self.bulk and self.is_head(statement)
