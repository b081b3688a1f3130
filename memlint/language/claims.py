"""Reads what a sentence affirms and denies, with its values, its conditions and its order of steps."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from memlint.language.clauses import VERBS, Clause, split_head_first, split_verb_last
from memlint.language.lexicon import Language
from memlint.language.reading import Reading, Token
from memlint.language.tokens import CODE
from memlint.language.values import choices, numbers

Terms = frozenset[str]
Steps = tuple[Sequence[Token], Sequence[Token]]
SCOPE = "scope"
LONGEST_STEP = 4  # tokens between an ordering word and the next preposition, where the verb comes last
CODE_WORD = re.compile(r"[\w.#@/$*-]*\w")


class Denial(NamedTuple):
    thing: Terms  # This is what is ruled out.
    code: Terms  # These are the words of the code in it.
    scope: Terms  # This says where, or for whom.
    lead: Terms  # This is its first word, which is mostly its verb. It is empty where the verb comes last.
    preposition: str  # It stands before the thing, as in "never write to A".
    place: Sequence[Token]  # A preposition opens this part of the scope.
    start: int
    end: int


def terms_of(tokens: Iterable[Token]) -> Terms:
    return frozenset(term for token in tokens if "light-verb" not in token.cues for term in token.terms)


def join_tokens(clauses: Iterable[Clause]) -> list[Token]:
    return [token for clause in clauses for token in clause.tokens]


def code_of(tokens: Iterable[Token]) -> Terms:
    return frozenset(word.lower() for token in tokens for word in CODE_WORD.findall(token.text))


def quoted_code_of(tokens: Iterable[Token]) -> Terms:
    return code_of(token for token in tokens if token.word == CODE)


def find_token(tokens: Sequence[Token], is_wanted: Callable[[Token], object], start: int = 0) -> int:
    """The position is that of the first wanted token from `start` on, or else the end."""
    return next((at for at in range(start, len(tokens)) if is_wanted(tokens[at])), len(tokens))


def is_preposition(token: Token) -> bool:
    return "preposition" in token.cues


def denials_in(clause: Clause, verb_final: bool) -> Iterator[Denial]:
    """The order "never send, delete or move mail from the inbox" denies three things, in one scope."""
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
            yield Denial(terms, quoted_code_of(thing), scope, lead, preposition, place, *span)


def split_steps(before: Sequence[Token], after: Sequence[Token], cue: str, verb_final: bool) -> Steps:
    """The step that an ordering word introduces comes first, and then the other one."""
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
    """The terms of the earlier step come before those of the later one."""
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
    if any("negation" in token.cues for token in rest):  # "Never A before B" puts B first.
        earlier, later = later, earlier
    return terms_of(earlier) - terms_of(later), terms_of(later) - terms_of(earlier)


def scopes_in(reading: Reading, language: Language) -> Terms:
    """The scopes of a sentence are the environments and platforms that it names."""
    named = filter(None, (language.alternatives.get(token.word) for token in reading.tokens))
    return frozenset(value for kind, value in named if kind == SCOPE)


def is_order(clause: Clause) -> bool:
    opening = next((token for token in clause.tokens if token.cues.isdisjoint(("absolute", "then", "only"))), None)
    if opening and "command" in opening.cues:
        return True
    return any(token.cues & {"must", "imperative"} for token in clause.tokens)


class Claim:
    """A claim is a sentence taken apart, so that it can be held against another."""

    def __init__(
        self, text: str, reading: Reading, language: Language, tools: Mapping[str, Sequence[str]], banned: bool
    ) -> None:
        """With `banned`, the sentence stands under a lead-in such as "Never:", and denies what it says."""
        self.reading = reading
        parts = list(split_verb_last(reading.tokens) if language.verb_final else split_head_first(reading.tokens))
        if banned and parts and all(clause.polarity == "affirms" for clause in parts):
            parts = [parts[0]._replace(polarity="denies"), *(clause._replace(role="reason") for clause in parts[1:])]
        main = [clause for clause in parts if clause.role == "main"]
        affirming = [clause for clause in main if clause.polarity == "affirms"]
        denying = [clause for clause in main if clause.polarity != "affirms"]

        self.standing = join_tokens(affirming)
        self.affirmed = terms_of(self.standing)
        self.code = code_of(self.standing)  # These are the words that it affirms, as they are spelled.
        self.ordered = terms_of(join_tokens(filter(is_order, affirming)))  # It does not merely speak of these.
        self.denials = [denial for clause in denying for denial in denials_in(clause, language.verb_final)]
        self.conditions = terms_of(join_tokens(clause for clause in parts if clause.role == "condition"))
        self.scopes = scopes_in(reading, language)

        self.counted = list(numbers(text, reading.tokens, language))
        # A number also holds in a limit, as in "never more than 5", and in a condition.
        measuring = (clause for clause in parts if clause.role != "reason" and clause.polarity != "rejects")
        starts = {token.start for token in join_tokens(measuring)}
        self.values = [value for value in self.counted if value.start in starts]
        self.values += (value for value in choices(self.standing, language, tools) if value.kind != SCOPE)
