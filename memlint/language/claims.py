"""What a sentence claims: its subject, what it affirms and denies, its values, conditions and order of steps."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from memlint.language.clauses import VERBS, Clause, clauses
from memlint.language.lexicon import Language
from memlint.language.reading import Reading, Token
from memlint.language.tokens import CODE
from memlint.language.values import Value, choices, numbers

Terms = frozenset[str]
Steps = tuple[Sequence[Token], Sequence[Token]]
SCOPE = "scope"
LONGEST_STEP = 4  # tokens between an ordering word and the next preposition, where the verb comes last
CODE_WORD = re.compile(r"[\w.#@/$*-]*\w")


class Denial(NamedTuple):
    thing: Terms  # what is ruled out
    code: Terms  # the words of the code in it
    scope: Terms  # where, or for whom
    lead: Terms  # of the first word of the thing, mostly its verb; empty where the verb comes last
    preposition: str  # before the thing, as in "never write to A"
    place: Sequence[Token]  # the part of the scope that a preposition opens
    polarity: str
    start: int
    end: int

    @property
    def terms(self) -> Terms:
        return self.thing | self.scope


def terms_of(tokens: Iterable[Token]) -> Terms:
    return frozenset(term for token in tokens if "light-verb" not in token.cues for term in token.terms)


def code_of(tokens: Iterable[Token]) -> Terms:
    return frozenset(word.lower() for token in tokens for word in CODE_WORD.findall(token.text))


def quoted_code_of(tokens: Iterable[Token]) -> Terms:
    return code_of(token for token in tokens if token.word == CODE)


def find_token(tokens: Sequence[Token], is_wanted: Callable[[Token], object], start: int = 0) -> int:
    """The position of the first wanted token from `start` on, or else the end."""
    return next((at for at in range(start, len(tokens)) if is_wanted(tokens[at])), len(tokens))


def is_preposition(token: Token) -> bool:
    return "preposition" in token.cues


def denials_in(clause: Clause, verb_final: bool) -> Iterator[Denial]:
    """ "Never send, delete or move mail from the inbox" denies three things, in one scope."""
    tokens = clause.tokens
    content = find_token(tokens, lambda token: terms_of([token]) or token.word == CODE)
    cut = len(tokens) if verb_final else find_token(tokens, is_preposition, content)
    preposition = next((token.word for token in tokens[:content] if is_preposition(token) and not verb_final), "")
    things, place = tokens[:cut], tokens[cut:]
    for is_link, group in groupby(things, lambda token: token.word == "," or "either" in token.cues):
        thing = list(group)
        if not is_link and (terms := terms_of(thing)):
            lead = frozenset() if verb_final else next(filter(None, (terms_of([token]) for token in thing)))
            scope = terms_of((*clause.subject, *place)) - terms
            span = (thing[0].start, (place or thing)[-1].end)
            yield Denial(terms, quoted_code_of(thing), scope, lead, preposition, place, clause.polarity, *span)


def split_steps(before: Sequence[Token], after: Sequence[Token], cue: str, verb_final: bool) -> Steps:
    """The step that an ordering word introduces, and the other one."""
    stop = find_token(after, lambda token: token.word in ",;:—(")
    if cue == "then":
        return after[:stop], before
    if not verb_final:
        # "Before A, do B" has both steps after the word.
        return after[:stop], before if terms_of(before) else after[stop:]
    reach = find_token(after[:LONGEST_STEP], is_preposition, 1)
    if reach == len(after[:LONGEST_STEP]):
        reach = min(stop, 1)
    rest = [*before, *after[reach:]]
    # What follows the verb is a reason, with a polarity of its own.
    return after[:reach], rest[: find_token(rest, lambda token: token.cues & VERBS) + 1]


def order_in(reading: Reading, verb_final: bool) -> tuple[Terms, Terms] | None:
    firsts = reading.find("first")
    cues = reading.find("before", "after", "then", "next") if firsts else reading.find("before", "after", "then")
    if len({cue.first for cue in cues}) != 1 or reading.find("past"):
        return None
    cue, tokens = cues[0], reading.tokens
    after_first = (first.after for first in firsts if first.after < cue.first)
    after_stop = (at + 1 for at in range(cue.first - 1) if tokens[at].word in ";:—")
    start = max((*after_first, *after_stop), default=0)
    name = "then" if cue.name == "next" else cue.name
    named, rest = split_steps(tokens[start : cue.first], tokens[cue.after :], name, verb_final)
    earlier, later = (named, rest) if name == "after" else (rest, named)
    if any("negation" in token.cues for token in rest):  # "never A before B" puts B first
        earlier, later = later, earlier
    return terms_of(earlier) - terms_of(later), terms_of(later) - terms_of(earlier)


def scopes_in(reading: Reading, language: Language) -> Terms:
    """The environments and platforms that it names."""
    named = filter(None, (language.alternatives.get(token.word) for token in reading.tokens))
    return frozenset(value for kind, value in named if kind == SCOPE)


def is_order(clause: Clause) -> bool:
    opening = next((token for token in clause.tokens if token.cues.isdisjoint(("absolute", "then", "only"))), None)
    if opening and "command" in opening.cues:
        return True
    return any(token.cues & {"must", "imperative"} for token in clause.tokens)


class Claim:
    """Each part is worked out when it is first asked for, since most comparisons end after one or two."""

    def __init__(
        self, text: str, reading: Reading, language: Language, tools: Mapping[str, Sequence[str]], banned: bool
    ) -> None:
        """With `banned`, the sentence stands under a lead-in such as "Never:", and denies what it says."""
        self.text, self.reading, self.language, self.tools = text, reading, language, tools
        self.verb_final = language.verb_final
        parts = clauses(reading, self.verb_final)
        if banned and parts and all(clause.polarity == "affirms" for clause in parts):
            parts = [parts[0]._replace(polarity="denies"), *(clause._replace(role="reason") for clause in parts[1:])]
        self.parts, self.main = parts, [clause for clause in parts if clause.role == "main"]
        self.standing = [token for clause in self.main if clause.polarity == "affirms" for token in clause.tokens]

    @cached_property
    def affirmed(self) -> Terms:
        return terms_of(self.standing)

    @cached_property
    def ordered(self) -> Terms:
        """What it tells the reader to do, and does not merely speak of."""
        orders = (clause for clause in self.main if clause.polarity == "affirms" and is_order(clause))
        return terms_of(token for clause in orders for token in clause.tokens)

    @cached_property
    def code(self) -> Terms:
        """The words that it affirms, as they are spelled."""
        return code_of(self.standing)

    @cached_property
    def denials(self) -> list[Denial]:
        return [one for part in self.main if part.polarity != "affirms" for one in denials_in(part, self.verb_final)]

    @cached_property
    def conditions(self) -> Terms:
        return terms_of(token for clause in self.parts if clause.role == "condition" for token in clause.tokens)

    @cached_property
    def counted(self) -> list[Value]:
        return list(numbers(self.text, self.reading.tokens, self.language))

    @cached_property
    def mentioned(self) -> list[Value]:
        named = choices(self.reading.tokens, self.language, self.tools)
        return [*self.counted, *(value for value in named if value.kind != SCOPE)]

    @cached_property
    def values(self) -> list[Value]:
        """Those that it stands by. A number holds in a limit ("never more than 5") and in a condition too."""
        standing = {token.start for token in self.standing}
        measured = {t.start for c in self.parts if c.role != "reason" and c.polarity != "rejects" for t in c.tokens}
        return [value for value in self.mentioned if value.start in (measured if value.kind == "number" else standing)]

    @cached_property
    def order(self) -> tuple[Terms, Terms] | None:
        """What comes first, and what after it."""
        return order_in(self.reading, self.verb_final)

    @cached_property
    def scopes(self) -> Terms:
        return scopes_in(self.reading, self.language)

    def is_aside(self, value: Value) -> bool:
        return any(token.start == value.start for clause in self.parts if clause.aside for token in clause.tokens)
