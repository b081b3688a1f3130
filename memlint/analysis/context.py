"""One store as the checks see it. What several checks need is worked out once, when first asked for."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from memlint.analysis.links import Listing
from memlint.analysis.text_kinds import is_history, memory_topics
from memlint.analysis.topics import Topic, leads_of, topics_of
from memlint.language.claims import Claim
from memlint.language.languages import Languages
from memlint.language.sentence import Sentence, parse
from memlint.model import Document, ParsedStore, Rulebook, Statement
from memlint.storage.memo import Memo

Shared = TypeVar("Shared")


def is_banned(doc: Document, statement: Statement) -> bool:
    """Whether it is an item under a lead-in such as "Never:"."""
    lead = next(leads_of(doc, statement), None) if statement.kind == "item" else None
    return bool(lead and "banning-lead" in lead.cues and len(lead.terms) < 4)


class CheckContext:
    def __init__(
        self, store: ParsedStore, languages: Languages, rulebook: Rulebook, today: date, deep: bool, memo: Memo
    ) -> None:
        self.store, self.languages, self.today = store, languages, today
        self.deep, self.memo = deep, memo
        self.families, self.weights = rulebook.families, rulebook.weights
        self.listing = Listing(store)
        self.claims: dict[tuple[int, int], Claim] = {}
        self.results: dict[Callable[..., Any], Any] = {}

    @cached_property
    def memory_topics(self) -> list[Topic]:
        return list(memory_topics(self.store.memory, self.listing, self.languages))

    @cached_property
    def topics(self) -> list[Topic]:
        """What the memory claims about today."""
        return [topic for topic in self.memory_topics if not topic.is_history]

    @cached_property
    def history(self) -> list[Topic]:
        """Logs, retrospectives and archives: no claims, but evidence of what happened."""
        return [topic for topic in self.memory_topics if topic.is_history]

    @cached_property
    def instruction_topics(self) -> list[Topic]:
        """Without any changelog that an instruction file imports."""
        docs = (doc for doc in self.store.instructions if not is_history(doc, self.languages))
        return [topic for doc in docs for topic in topics_of(doc, self.listing)]

    def with_cue(self, *names: str) -> Iterator[tuple[Topic, Statement]]:
        """The memory's statements that have a cue of one of these classes."""
        lacks = frozenset(names).isdisjoint
        return ((topic, s) for topic in self.topics for s in topic.statements if not lacks(s.cues))

    def parse(self, statement: Statement) -> Sentence:
        return parse(statement.text, self.languages[statement.language])

    @cached_property
    def tools(self) -> dict[str, list[str]]:
        """The families of each tool."""
        found: dict[str, list[str]] = {}
        for family, names in self.families.items():
            for name in names:
                found.setdefault(name.lower(), []).append(family)
        return found

    def claim(self, doc: Document, statement: Statement) -> Claim:
        key = (id(doc), statement.start)
        if key not in self.claims:
            language, banned = self.languages[statement.language], is_banned(doc, statement)
            self.claims[key] = Claim(statement.text, self.parse(statement), language, self.tools, banned)
        return self.claims[key]

    def shared(self, work: Callable[["CheckContext"], Shared]) -> Shared:
        if work not in self.results:
            self.results[work] = work(self)
        result: Shared = self.results[work]
        return result
