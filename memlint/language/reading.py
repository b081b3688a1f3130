"""Reads a sentence token by token, for the few that a check looks at closely."""

import re
from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import NamedTuple

from memlint.language.lexicon import Language
from memlint.model import make_records
from memlint.text import blank

NO_CUES: frozenset[str] = frozenset()
QUOTATION = re.compile(r'`[^`]*`|("[^"]{0,600}")')


class Token(NamedTuple):
    text: str
    word: str  # Cues are matched against this form, in which a number or a piece of code is a placeholder.
    terms: tuple[str, ...]
    start: int  # The span is in the sentence's text.
    end: int
    quoted: bool
    cues: frozenset[str]  # These are the classes of the phrases that cover it.


class Cue(NamedTuple):
    name: str
    first: int
    after: int  # This is the position after its last token.
    start: int
    end: int
    quoted: bool


class Reading(NamedTuple):
    tokens: tuple[Token, ...]
    cues: tuple[Cue, ...]

    def find(self, *names: str, quoted: bool = False) -> list[Cue]:
        """The cues of these classes come left to right and longest first. Those in quotations need `quoted`."""
        return [cue for cue in self.cues if cue.name in names and (quoted or not cue.quoted)]

    def before(self, offset: int) -> tuple[Token, ...]:
        return self.tokens[: bisect_right(self.tokens, offset, key=attrgetter("end"))]

    def after(self, offset: int) -> tuple[Token, ...]:
        return self.tokens[bisect_left(self.tokens, offset, key=attrgetter("start")) :]

    def directs(self) -> bool:
        """A sentence directs if it has a modal of obligation, or a clause that opens with a command."""
        opens = True
        for token in self.tokens:
            if not token.quoted and ("must" in token.cues or "imperative" in token.cues):
                return True
            if opens and "command" in token.cues and not token.quoted:
                return True
            opens = token.word in ",;:—–(" or (opens and not token.cues.isdisjoint(("absolute", "negation", "then")))
        return False

    def tells_story(self) -> bool:
        """A story has its first verb in the past: "we added `x`", not "the sum, rounded by `x`" or "a fixed port"."""
        verbs = self.find("past", "present", "must", "future")
        return verbs[0].name == "past" if verbs else any(map(self.is_past_verb, self.find("participle")))

    def is_past_verb(self, participle: Cue) -> bool:
        before, after = self.tokens[: participle.first], self.tokens[participle.after :]
        if not before:
            return True
        in_brackets = sum(token.word == "(" for token in before) > sum(token.word == ")" for token in before)
        is_passive = bool(after) and "preposition" in after[0].cues
        return not (in_brackets or is_passive or "before-adjective" in before[-1].cues)


def own_words(text: str) -> str:
    """Quotations are blanked, since what somebody is quoted as saying is not the note's claim."""
    return QUOTATION.sub(lambda match: blank(match[0]) if match[1] else match[0], text) if '"' in text else text


def read_words(text: str, language: Language) -> Reading:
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
            covering[at] = language.cue_sets[covering[at].union(names)]
    words, terms = map(language.word.__getitem__, texts), map(language.token_terms.__getitem__, texts)
    tokens = zip(texts, words, terms, starts, ends, quoted, covering, strict=True)
    return Reading(make_records(Token, tokens), make_records(Cue, cues))
