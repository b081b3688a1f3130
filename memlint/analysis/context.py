"""One store as the checks see it. What several checks need is worked out once, when first asked for."""

from collections.abc import Callable, Iterator
from copy import copy
from datetime import date
from functools import cached_property, lru_cache, partial
from itertools import compress
from typing import Any, TypeVar

from memlint.analysis.links import Listing
from memlint.analysis.text_kinds import is_history, memory_topics
from memlint.analysis.topics import Topic, leads_of, topics_of
from memlint.language.claims import Claim
from memlint.language.languages import Languages
from memlint.language.lexicon import Language
from memlint.language.sentence import Sentence, parse
from memlint.model import Document, ParsedStore, Rulebook, Statement
from memlint.storage.memo import Memo

Shared = TypeVar("Shared")
MOST_CLAIMS = 2000  # that are kept at a time; each takes about 10 KB


def is_banned(doc: Document, statement: Statement) -> bool:
    """Whether it is an item under a lead-in such as "Never:"."""
    lead = next(leads_of(doc, statement), None) if statement.kind == "item" else None
    return bool(lead and "banning-lead" in lead.cues and len(lead.terms) < 4)


class CheckContext:
    def __init__(
        self, store: ParsedStore, languages: Languages, rulebook: Rulebook, today: date, deep: bool, memo: Memo
    ) -> None:
        self.store, self.languages, self.rulebook, self.today = store, languages, rulebook, today
        self.deep, self.memo = deep, memo
        self.families, self.weights = rulebook.families, rulebook.weights
        self.listing = Listing(store)
        self.read_claim = lru_cache(MOST_CLAIMS)(self.make_claim)
        self.results: dict[Callable[..., Any], Any] = {}

        files = (*store.memory, *store.instructions)
        kinds = memo.get_each("history", [doc.key for doc in files], files, partial(is_history, languages=languages))
        self.records = {doc.source.path for doc in compress(files, kinds)}  # logs, retrospectives and archives
        self.memory_topics = list(memory_topics(store.memory, self.records, self.listing, languages))
        # What the memory claims about today, and what it only gives as evidence of what happened.
        self.topics = [topic for topic in self.memory_topics if not topic.is_history]
        self.history = [topic for topic in self.memory_topics if topic.is_history]
        instructions = (doc for doc in store.instructions if doc.source.path not in self.records)
        self.instruction_topics = [topic for doc in instructions for topic in topics_of(doc, self.listing)]

    def branch(self, store: ParsedStore) -> "CheckContext":
        """With the same topics and links, for a store that differs at most in its facts."""
        other = copy(self)
        other.store, other.memo, other.results = store, Memo(), {}
        return other

    @cached_property
    def storeless(self) -> "CheckContext":
        """It has no files and no facts, so what is worked out with it can depend on none."""
        source = self.store.source._replace(index=None, load=None, notes=(), instructions=(), entries=frozenset())
        store = ParsedStore(source, None, (), ())
        return CheckContext(store, self.languages, self.rulebook, self.today, self.deep, Memo())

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

    def make_claim(self, text: str, language: Language, banned: bool) -> Claim:
        return Claim(text, parse(text, language), language, self.tools, banned)

    def claim(self, doc: Document, statement: Statement) -> Claim:
        return self.read_claim(statement.text, self.languages[statement.language], is_banned(doc, statement))

    def shared(self, work: Callable[["CheckContext"], Shared]) -> Shared:
        if work not in self.results:
            self.results[work] = work(self)
        result: Shared = self.results[work]
        return result
