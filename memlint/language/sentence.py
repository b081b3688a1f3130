"""A statement token by token, for the few that a check looks at closely."""

from functools import lru_cache
from typing import NamedTuple

from memlint.language.lexicon import Language
from memlint.language.parser import own_words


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


@lru_cache(maxsize=4000)
def parse(text: str, language: Language) -> Sentence:
    text = language.respell(text)
    located = list(language.tokenizer.locate(text))
    own = own_words(text)
    quoted = [own[start] == " " for _, start, _ in located]
    covering: list[frozenset[str]] = [frozenset()] * len(located)
    cues = []
    for names, first, after in language.cues([token for token, _, _ in located]):
        span = (located[first][1], located[after - 1][2])
        cues += [Cue(name, first, after, *span, quoted[first]) for name in names]
        covering[first:after] = [covered.union(names) for covered in covering[first:after]]
    tokens = (
        Token(token, language.word[token], language.token_terms[token], start, end, quote, covered)
        for (token, start, end), quote, covered in zip(located, quoted, covering, strict=True)
    )
    return Sentence(tuple(tokens), tuple(sorted(cues, key=lambda cue: (cue.first, -cue.after))))
