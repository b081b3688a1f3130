"""A statement token by token, for the few that a check looks at closely."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from memlint.language.lexicon import Language
from memlint.language.parser import own_words
from memlint.model import make_records

NO_CUES: frozenset[str] = frozenset()
MOST_KEPT = 4000  # sentences of one language


class Token(NamedTuple):
    text: str
    word: str
    terms: tuple[str, ...]
    start: int  # in the statement's text
    end: int
    quoted: bool
    cues: frozenset[str]  # of the phrases that cover it


class Cue(NamedTuple):
    name: str
    first: int
    after: int  # the token after its last
    start: int
    end: int
    quoted: bool


class Sentence(NamedTuple):
    tokens: tuple[Token, ...]
    cues: tuple[Cue, ...]

    def find(self, *names: str, quoted: bool = False) -> list[Cue]:
        """The cues of these classes, left to right and longest first; with `quoted`, those in quotations too."""
        return [cue for cue in self.cues if cue.name in names and (quoted or not cue.quoted)]

    def directs(self) -> bool:
        """Whether it tells the reader what to do."""
        opens = True
        for token in self.tokens:
            if not token.quoted and ("must" in token.cues or "imperative" in token.cues):
                return True
            if opens and "command" in token.cues and not token.quoted:
                return True
            opens = token.word in ",;:—–(" or (opens and not token.cues.isdisjoint(("absolute", "negation", "then")))
        return False

    def tense(self) -> str:
        """ "past", "future", "present", or "" for a fragment."""
        if self.find("future"):
            return "future"
        if self.find("past"):
            return "past"
        if self.find("present", "must"):
            return "present"
        return "past" if any(map(self.tells_past, self.find("participle"))) else ""

    def tells_past(self, participle: Cue) -> bool:
        """ "Fixed" and "we fixed" tell of the past; "a fixed port" and "(fixed by the build)" do not."""
        before = self.tokens[: participle.first]
        in_brackets = sum(token.word == "(" for token in before) > sum(token.word == ")" for token in before)
        return not in_brackets and not (before and "before-adjective" in before[-1].cues)


def parse_anew(language: Language, text: str) -> Sentence:
    text = language.respell(text)
    texts, starts, ends = language.tokenizer.locate(text)
    own = own_words(text)
    quoted = [own[start] == " " for start in starts]
    covering = [NO_CUES] * len(texts)
    cues = []
    for names, first, after in sorted(language.cues(texts), key=lambda match: (match[1], -match[2])):
        for name in names:
            cues.append((name, first, after, starts[first], ends[after - 1], quoted[first]))
        for at in range(first, after):
            covering[at] = covering[at].union(names)
    words, terms = map(language.word.__getitem__, texts), map(language.token_terms.__getitem__, texts)
    tokens = zip(texts, words, terms, starts, ends, quoted, covering, strict=True)
    return Sentence(make_records(Token, tokens), make_records(Cue, cues))


def make_parser(language: Language) -> Callable[[str], Sentence]:
    return lru_cache(MOST_KEPT)(partial(parse_anew, language))


def parse(text: str, language: Language) -> Sentence:
    return language.shared(make_parser)(text)
