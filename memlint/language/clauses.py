"""Splits a sentence into clauses, each with its role and polarity."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memlint.language.reading import Token

STOPS = frozenset(("→", ";", ":", "—", "–", "-", "--", "|", "?"))
MARKS = STOPS | set(",()")
REASONS = frozenset(("reason", "purpose"))
# A clause may end at these cues.
TURNS = REASONS | {"contrast", "rather", "lacking", "negation", "keeping", "banned", "condition", "but", "conjunction"}
VERBS = frozenset(("imperative", "present", "past", "negation"))
# Where the verb comes last, a clause ends at the verb, or at a word that governs the clause before it.
CLOSING = VERBS | {"condition-last", "reason-last", "contrast-last", "clause-end"}
# The two halves of a phrase may stand so many tokens apart, and the rest of a list may be so long.
PHRASE_REACH, LIST_REACH = 5, 9


class Clause(NamedTuple):
    role: str  # It is "main", "condition" or "reason".
    polarity: str  # It is "affirms", "denies", or "rejects" for the losing side of "A, not B".
    tokens: Sequence[Token] = ()
    subject: Sequence[Token] = ()  # This stands before the negation.


MAIN, REASON = Clause("main", "affirms"), Clause("reason", "affirms")


def own_cues(token: Token) -> frozenset[str]:
    return frozenset() if token.quoted else token.cues


def cues_after(tokens: Sequence[Token], at: int) -> frozenset[str]:
    return tokens[at + 1].cues if at + 1 < len(tokens) else frozenset()


def denies(token: Token) -> bool:
    return "negation" in own_cues(token) and "not-negation" not in token.cues


def has_terms(tokens: Sequence[Token]) -> bool:
    return any(token.terms for token in tokens)


def keeps_out(tokens: Sequence[Token], at: int) -> bool:
    """The order "keep A out of B" denies A."""
    beyond_object = tokens[at + 2 : at + 2 + PHRASE_REACH]
    return "keeping" in own_cues(tokens[at]) and any("out-of" in token.cues for token in beyond_object)


def is_passed_over(tokens: Sequence[Token], at: int) -> bool:
    """The token is the "over" or "to" of "prefer A over B"."""
    if "rather" not in own_cues(tokens[at]) or "command" in cues_after(tokens, at):
        return False
    return any("preferring" in token.cues for token in tokens[max(0, at - PHRASE_REACH) : max(0, at - 1)])


def continues_list(rest: Sequence[Token]) -> bool:
    """The comma before `rest` is one in "A, B or C"."""
    for token in rest[:LIST_REACH]:
        if token.word in STOPS or token.word in "()" or token.cues & {"negation", "condition", "reason", "contrast"}:
            return False
        if "either" in token.cues:
            return True
    return False


def clause_after_mark(tokens: Sequence[Token], at: int, ended: Clause, outer: list[Clause]) -> Clause | None:
    """A mark opens this clause, or None if it ends none. `outer` has those that a bracket interrupts."""
    mark, is_negative = tokens[at].word, ended.polarity != "affirms"
    if mark == "(":
        outer.append(ended)
        return REASON if is_negative else Clause(ended.role, "affirms")
    if mark == ")":
        return outer.pop() if outer else MAIN
    if mark == ",":
        if is_negative and continues_list(tokens[at + 1 :]):
            return None
        return REASON if ended.role == "reason" else MAIN
    if mark != ":" or ended.polarity != "denies" or has_terms(ended.tokens[1:]):
        return MAIN
    # "Never run: a, b" goes on denying. "Never page for: a, b" neither denies nor affirms them.
    return REASON if ended.tokens and "preposition" in ended.tokens[-1].cues else ended


def turn_at_negation(tokens: Sequence[Token], at: int, ended: Clause) -> tuple[Clause, Clause]:
    cues, nothing = tokens[at].cues, ended._replace(tokens=())
    if ended.polarity == "denies" and not has_terms(ended.tokens):
        # "Never skip A" asks for A.
        return nothing, ended._replace(polarity="affirms" if "omitting" in cues else "denies")
    opens_clause = at > 0 and not ended.tokens
    if "rejection" in cues and (opens_clause or "lacking" in cues):
        return ended, ended._replace(polarity="rejects", subject=())
    return nothing, ended._replace(polarity="denies", subject=ended.tokens)


def turn_at_cue(tokens: Sequence[Token], at: int, ended: Clause) -> tuple[Clause, Clause] | None:
    """A cue word ends the first of these clauses and opens the second. It gives None if it does neither."""
    cues = own_cues(tokens[at])
    fresh = Clause(ended.role, "affirms")
    if "contrast" in cues or is_passed_over(tokens, at):
        return ended, fresh._replace(polarity="rejects")
    if "lacking" in cues and (ended.polarity == "denies" or any(map(denies, tokens[:at]))):
        return ended, fresh._replace(role="condition")  # "Never A without B" asks for B.
    if denies(tokens[at]) or keeps_out(tokens, at):
        finished, opened = turn_at_negation(tokens, at, ended)
        return finished, REASON if "banned" in cues else opened
    if "banned" in cues:
        reversed_polarity = "denies" if ended.polarity == "affirms" else "affirms"
        return ended._replace(polarity=reversed_polarity), REASON
    if cues & REASONS:
        return ended, REASON
    if "condition" in cues:
        return ended, fresh._replace(role="reason" if ended.role == "reason" else "condition")
    joins_orders = "conjunction" in cues and "either" not in cues and cues_after(tokens, at) & {"command", "negation"}
    return (ended, fresh) if "but" in cues or joins_orders else None


def split_head_first(tokens: Sequence[Token]) -> Iterator[Clause]:
    """In most languages a negation denies what follows it."""
    current = MAIN
    outer: list[Clause] = []
    start = 0
    for at, token in enumerate(tokens):
        if token.word in MARKS:
            ended = current._replace(tokens=tokens[start:at])
            opened = clause_after_mark(tokens, at, ended, outer)
            turn = (ended, opened) if opened else None
        elif not TURNS.isdisjoint(token.cues):
            turn = turn_at_cue(tokens, at, current._replace(tokens=tokens[start:at]))
        else:
            continue
        if turn:
            ended, current = turn
            start = at + 1
            if ended.tokens:
                yield ended
    if start < len(tokens):
        yield current._replace(tokens=tokens[start:])


def split_verb_last(tokens: Sequence[Token]) -> Iterator[Clause]:
    """Where the verb ends its clause, a negated verb denies all of it."""
    role = "main"
    gathered: list[Token] = []
    rejected: list[Token] | None = None
    for at, token in enumerate(tokens):
        cues, is_mark = own_cues(token), token.word in MARKS
        if rejected is not None and (is_mark or (rejected and "preposition" in cues) or cues & VERBS):
            yield Clause(role, "rejects", rejected)
            rejected = None
        if "contrast-last" in cues:
            # What stands since the last particle is rejected.
            cut = max((n + 1 for n, word in enumerate(gathered[:-1]) if "preposition" in word.cues), default=0)
            if gathered[cut:]:
                yield Clause(role, "rejects", gathered[cut:])
            gathered = gathered[:cut]
            continue
        if cues & {"condition-last", "reason-last"}:
            role = "reason" if "reason-last" in cues else "condition"
        if "contrast" in cues and "not-negation" not in cues:
            rejected = []
        elif rejected is not None:
            rejected.append(token)
        elif "reason" in cues and "after" not in cues:
            role = "reason"
        elif "condition" in cues and role != "reason":
            role = "condition"
        elif not is_mark:
            gathered.append(token)
        ends_clause = cues & CLOSING and not cues_after(tokens, at) & CLOSING
        if gathered and (token.word in STOPS or at + 1 == len(tokens) or ends_clause):
            is_negated = any(denies(word) or "denies-clause" in word.cues for word in gathered)
            yield Clause(role, "denies" if is_negated else "affirms", gathered)
            gathered = []
            if role == "condition" or "reason-last" in cues:
                role = "main"
    if rejected:
        yield Clause(role, "rejects", rejected)
