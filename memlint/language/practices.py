"""Which side a sentence takes on a way of working, such as pushing straight to the main branch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from memlint.language.claims import Claim, Terms, find_token
from memlint.language.clauses import Clause
from memlint.language.lexicon import Language
from memlint.language.sentence import Token
from memlint.language.tokens import CODE, fold
from memlint.model import Statement

GUARDING_CUES = ("negation", "contrast", "denies-clause", "only")


class Phrase(NamedTuple):
    spelling: str
    terms: Terms


class Pattern(NamedTuple):
    choices: list[list[Phrase]]  # a text has one phrase of each, in any order
    unless: list[Phrase]

    def matches(self, text: str) -> bool:
        return all(has_any(text, choice) for choice in self.choices) and not has_any(text, self.unless)

    def may_match(self, terms: Terms) -> bool:
        return all(any(phrase.terms <= terms for phrase in choice) for choice in self.choices)


class Practice(NamedTuple):
    name: str
    about: list[Phrase]  # what the safeguard guards, where its name alone does not tell
    shortcut: list[Pattern]
    safeguard: list[Phrase]
    required: list[Pattern]


class Stance(NamedTuple):
    practice: str
    takes_shortcut: bool


def has_any(text: str, phrases: Iterable[Phrase]) -> bool:
    return any(phrase.spelling in text for phrase in phrases)


def spell_words(words: Iterable[str], language: Language) -> str:
    """Their roots, with a space on each side of each."""
    return f" {' '.join(language.root(fold(word)) for word in words if word[0].isalnum())} "


def spell(tokens: Iterable[Token], language: Language) -> str:
    """With the words of any code among them."""
    words: list[str] = []
    for token in tokens:
        words += language.tokenizer.split(token.text.strip(CODE)) if token.word == CODE else [token.text]
    return spell_words(words, language)


def read_practice(name: str, keys: Mapping[str, str], language: Language) -> Practice:
    def phrases(text: str, separator: str) -> list[Phrase]:
        split = (language.tokenizer.split(language.respell(phrase)) for phrase in text.split(separator))
        return [
            Phrase(spell_words(words, language), frozenset(t for word in words for t in language.token_terms[word]))
            for words in split
            if words
        ]

    def patterns(lines: str) -> Iterator[Pattern]:
        for line in lines.strip().splitlines():
            wanted, _, unwanted = line.partition(" - ")
            yield Pattern([phrases(choice, "|") for choice in wanted.split(" + ")], phrases(unwanted, "|"))

    about, safeguard = (phrases(keys.get(key, ""), ",") for key in ("about", "safeguard"))
    shortcut, required = (list(patterns(keys.get(key, ""))) for key in ("shortcut", "required"))
    return Practice(name, about, shortcut, safeguard, required)


def practices_of(language: Language) -> list[Practice]:
    return [read_practice(name, keys, language) for name, keys in language.pack.get("practices", {}).items()]


def index_practices(language: Language, with_safeguards: bool) -> dict[str, list[tuple[Pattern, Practice]]]:
    """Each pattern under the terms of its narrowest choice, so that few sentences need to be taken apart."""
    found: dict[str, list[tuple[Pattern, Practice]]] = defaultdict(list)
    for practice in language.shared(practices_of):
        patterns = [*practice.shortcut, *practice.required]
        if with_safeguards and practice.safeguard:
            patterns.append(Pattern([choice for choice in (practice.about, practice.safeguard) if choice], []))
        for pattern in patterns:
            telling = [choice for choice in pattern.choices if all(phrase.terms for phrase in choice)]
            for term in {min(phrase.terms) for phrase in min(telling, key=len, default=())}:
                found[term].append((pattern, practice))
    return found


def practices_by_term(language: Language) -> dict[bool, dict[str, list[tuple[Pattern, Practice]]]]:
    return {with_safeguards: index_practices(language, with_safeguards) for with_safeguards in (False, True)}


def practices_near(statement: Statement, language: Language) -> Iterable[Practice]:
    """Those on which it may take a side. To name a safeguard takes none, unless something is denied or limited."""
    terms = frozenset(statement.terms)
    by_term = language.shared(practices_by_term)[not statement.cues.isdisjoint(GUARDING_CUES)]
    listed = (entry for term in terms & by_term.keys() for entry in by_term[term])
    return {practice.name: practice for pattern, practice in listed if pattern.may_match(terms)}.values()


def waives(clause: Clause, practice: Practice, language: Language) -> bool:
    """Whether a denying clause denies the safeguard itself: "no PR needed" does, and "no large PRs" does not."""
    tokens = [token for token in (*clause.subject[-2:], *clause.tokens) if "needing" not in token.cues]
    start = find_token(tokens, lambda token: token.terms)
    end = find_token(tokens, lambda token: token.cues & {"preposition", "conjunction"}, start)
    denied = spell((token for token in tokens[start:end] if token.terms), language)
    return any(phrase.spelling == denied for phrase in practice.safeguard)


def sides_taken(claim: Claim, practice: Practice) -> Iterator[bool]:
    """True wherever the sentence is for the shortcut, and False wherever it is against."""
    language, sentence = claim.language, claim.sentence
    conditions = (token for part in claim.parts if part.role == "condition" for token in part.tokens)
    is_guarded = has_any(spell(conditions, language), practice.safeguard)
    has_denial = any(clause.polarity == "denies" for clause in claim.main)
    for clause in claim.main:
        text = spell((*clause.subject, *clause.tokens), language)
        is_affirmed = clause.polarity == "affirms"
        if any(pattern.matches(text) for pattern in practice.shortcut):
            yield is_affirmed and not is_guarded
        elif is_guarded and (has_any(text, practice.about) or sentence.find("lacking")):
            if not is_affirmed or sentence.find("only"):
                yield False  # "never without a review", "only when asked"
        elif not is_affirmed and waives(clause, practice, language):
            # Where the verb comes last, "without B, never A" is two clauses.
            yield not (claim.verb_final and clause.polarity == "rejects" and has_denial)
    opens_with_denial = bool(claim.main) and claim.main[0].polarity != "affirms"
    whole = spell((token for token in sentence.tokens if not token.quoted), language)
    if not opens_with_denial and any(pattern.matches(whole) for pattern in practice.required):
        yield False


def stances_in(claim: Claim, practices: Iterable[Practice]) -> set[Stance]:
    text = spell(claim.sentence.tokens, claim.language)
    relevant = (practice for practice in practices if not practice.about or has_any(text, practice.about))
    return {Stance(practice.name, side) for practice in relevant for side in sides_taken(claim, practice)}
