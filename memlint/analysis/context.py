"""One store as the checks see it. What several checks need is worked out once, when first asked for."""

from collections.abc import Callable
from copy import copy
from datetime import date
from functools import lru_cache, partial
from itertools import compress
from typing import Any, TypeVar

from memlint.analysis.links import Listing
from memlint.analysis.text_kinds import is_history, memory_topics
from memlint.analysis.topics import leads_of, topics_of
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


class TextContext:
    """All that it takes to read a statement. It knows no store, so what is worked out with it can depend on none."""

    def __init__(self, languages: Languages, rulebook: Rulebook, today: date) -> None:
        self.languages, self.today = languages, today
        self.families, self.weights = rulebook.families, rulebook.weights
        self.tools: dict[str, list[str]] = {}  # the families of each
        for family, names in self.families.items():
            for name in names:
                self.tools.setdefault(name.lower(), []).append(family)
        self.read_claim = lru_cache(MOST_CLAIMS)(self.make_claim)

    def parse(self, statement: Statement) -> Sentence:
        return parse(statement.text, self.languages[statement.language])

    def make_claim(self, text: str, language: Language, banned: bool) -> Claim:
        return Claim(text, parse(text, language), language, self.tools, banned)

    def claim(self, doc: Document, statement: Statement) -> Claim:
        return self.read_claim(statement.text, self.languages[statement.language], is_banned(doc, statement))


class CheckContext(TextContext):
    def __init__(self, store: ParsedStore, languages: Languages, rulebook: Rulebook, today: date, memo: Memo) -> None:
        super().__init__(languages, rulebook, today)
        self.store, self.deep, self.memo = store, False, memo
        self.listing = Listing(store)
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

    def branch(self, store: ParsedStore, deep: bool, memo: Memo) -> "CheckContext":
        """With the same topics and links, for a store that differs at most in its facts."""
        other = copy(self)
        other.store, other.deep, other.memo, other.results = store, deep, memo, {}
        return other

    def shared(self, work: Callable[["CheckContext"], Shared]) -> Shared:
        if work not in self.results:
            self.results[work] = work(self)
        result: Shared = self.results[work]
        return result
