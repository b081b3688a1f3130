"""One language: its pack made ready for reading, with the tokens, stems and cues of a text."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import Any

import Stemmer

from memlint.language.cues import COUNT, UNLESS, LetterPhrases, Match, Node, Phrases, expand_phrases, without_cancelled
from memlint.language.libraries import FIRST_CJK_LETTER, locale_tables, read_number, spacy_stop_words
from memlint.language.tokens import (
    CODE,
    HALF_SPACE,
    Cutter,
    LazyTable,
    LongestMatch,
    Tokenizer,
    cut_at_script,
    cut_by_jieba,
    cut_by_patterns,
    fold,
)

NUMBER = re.compile(r"\d+(?:\.\d+)?")
NAME_PARTS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
JALALI = 100  # added to the number of a Jalali month

# Gives the cue tree of a language from the cache, or else from the function that builds it.
Recall = Callable[[str, Callable[[], Node]], Node]


def build_anew(code: str, build: Callable[[], Node]) -> Node:
    return build()


def split_list(text: str) -> list[str]:
    """The items of a pack's list, which stand between commas or on lines of their own."""
    return [item.strip() for item in text.replace("\n", ",").split(",") if item.strip()]


class Language:
    """Each part is built when it is first needed, and each distinct token is analysed once."""

    def __init__(
        self, code: str, pack: Mapping[str, Any], english: "Language | None" = None, recall: Recall = build_anew
    ) -> None:
        """Notes in every language hold English terms and labels, which `english` reads."""
        self.code, self.pack, self.english, self.recall = code, pack, english, recall
        self.word: dict[str, str] = LazyTable(self.analyse_word)
        self.token_terms: dict[str, tuple[str, ...]] = LazyTable(self.analyse_terms)
        self.number: dict[str, int | None] = LazyTable(self.analyse_number)
        # Many sentences have the same cues, and a set is large, so they share one.
        self.cue_sets: dict[frozenset[str], frozenset[str]] = LazyTable(frozenset)
        self.script = re.compile(pack["script"]) if "script" in pack else None
        self.verb_final = bool(pack.get("verb-final"))
        self.runs_together = pack.get("tokenizer", "spaces") != "spaces"
        self.locale = locale_tables(pack["locale"]) if "locale" in pack else {}

    def patterns(self, key: str) -> list[re.Pattern[str]]:
        given = self.pack.get(key, ())
        return [re.compile(pattern) for pattern in ([given] if isinstance(given, str) else given)]

    def letter_pairs(self, key: str) -> dict[int, str]:
        return {ord(pair[0]): pair[1:] for pair in split_list(self.pack.get(key, ""))}

    # Spelling

    @cached_property
    def letters(self) -> dict[int, str]:
        return {letter: other for letter, other in self.letter_pairs("letters").items() if len(other) == 1}

    @cached_property
    def plain_letters(self) -> dict[int, str]:
        return self.letter_pairs("plain-letters")

    @cached_property
    def joins(self) -> list[re.Pattern[str]]:
        return self.patterns("joins")

    def respell(self, text: str) -> str:
        """The text, as long as it was, with one form of each letter, and a half-space where a space splits a word."""
        if self.letters:
            text = text.translate(self.letters)
        for pattern in self.joins:
            text = pattern.sub(lambda match: match[0][:-1] + HALF_SPACE, text)
        return text

    def spellings(self, words: str) -> set[str]:
        """The ways in which people type some words of the pack, folded."""
        if words.isascii():
            return {words.lower()}
        found = {fold(self.respell(words))}
        if HALF_SPACE in words:
            found.add(fold(self.respell(words.replace(HALF_SPACE, " "))))
        if self.plain_letters:
            # An accent on the last letter mostly tells one word from another, so that one has to be typed.
            found.add(" ".join(word[:-1].translate(self.plain_letters) + word[-1] for word in fold(words).split()))
        return found

    def word_set(self, key: str) -> frozenset[str]:
        return frozenset(chain.from_iterable(map(self.spellings, self.pack.get(key, "").split())))

    # Tables

    def table(self, name: str) -> dict[str, Any]:
        """A table of the locale and the pack, turned from `meaning: words` into word to meaning."""
        return {
            spelling: int(meaning) if str(meaning).isdecimal() else meaning
            for meaning, words in (*self.locale.get(name, {}).items(), *self.pack.get(name, {}).items())
            for word in words.split()
            for spelling in self.spellings(word)
        }

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return self.word_set("stop-words")

    @cached_property
    def abbreviations(self) -> frozenset[str]:
        own = frozenset(split_list(self.pack.get("abbreviations", "")))
        return own | self.english.abbreviations if self.english else own

    @cached_property
    def inner_stops(self) -> list[re.Pattern[str]]:
        return self.patterns("inner-stops")

    @cached_property
    def date_patterns(self) -> list[re.Pattern[str]]:
        return self.patterns("dates")

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Those that the pack lists. `number` also has those that text2num knows."""
        return self.table("numbers")

    @cached_property
    def not_numbers(self) -> frozenset[str]:
        return self.word_set("not-numbers")

    @cached_property
    def number_joiners(self) -> frozenset[str]:
        return self.word_set("number-joiners")

    @cached_property
    def ordinals(self) -> dict[str, int]:
        return self.table("ordinals")

    @cached_property
    def units(self) -> dict[str, str]:
        return (self.english.units if self.english else {}) | self.table("units")

    @cached_property
    def months(self) -> dict[str, int]:
        return self.table("months") | {word: JALALI + month for word, month in self.table("jalali-months").items()}

    @cached_property
    def weekdays(self) -> dict[str, int]:
        return self.table("weekdays")

    @cached_property
    def alternatives(self) -> dict[str, tuple[str, str]]:
        """For each word, the question that it answers and the answer."""
        return {
            spelling: (question, answer.split()[0])
            for question, answers in self.pack.get("alternatives", {}).items()
            for answer in split_list(answers)
            for word in answer.split()
            for spelling in self.spellings(word)
        }

    @cached_property
    def labels(self) -> dict[str, str]:
        own = {
            spelling.replace(" ", ""): part
            for part, names in self.pack.get("labels", {}).items()
            for name in split_list(names)
            for spelling in self.spellings(name)
        }
        return (self.english.labels if self.english else {}) | own

    @cached_property
    def synonyms(self) -> dict[str, str]:
        groups = [fold(group).split() for group in split_list(self.pack.get("synonyms", ""))]
        return {self.root(word): self.root(group[0]) for group in groups for word in group[1:]}

    # Tokens

    @cached_property
    def tokenizer(self) -> Tokenizer:
        name, cuts = self.pack.get("tokenizer"), self.patterns("cuts")
        cut: Cutter = partial(cut_by_patterns, patterns=cuts)
        if not self.runs_together or not self.script:
            return Tokenizer(cut if cuts else None)
        if name == "jieba":
            cut = cut_by_jieba
        elif name == "longest-match":
            cut = LongestMatch(self.listed_words())
        return Tokenizer(partial(cut_at_script, script=self.script, cut_run=cut))

    def listed_words(self) -> set[str]:
        in_phrases = (word for _, phrase in self.own_phrases for word in phrase.split())
        in_synonyms = self.pack.get("synonyms", "").replace(",", " ").split()
        return {*in_phrases, *in_synonyms, *self.stop_words, *self.units, *self.weekdays, *self.alternatives}

    def analyse_number(self, word: str) -> int | None:
        """The number that a folded word spells out."""
        if word in self.numbers or word in self.not_numbers:
            return self.numbers.get(word)
        return read_number(word, self.code) if word.replace("-", "").isalpha() else None

    def read_words(self, words: Sequence[str]) -> int | None:
        """The number that several folded words spell out together."""
        if not self.numbers:
            return read_number(" ".join(words), self.code)
        # By a pack's own table, each part is rounder than the next: "twenty five", "hundred and twenty".
        parts = [self.number[word] for word in words if word not in self.number_joiners]
        total = 0
        for part in parts:
            if not part or (total and total % 10 ** len(str(part))):
                return None
            total += part
        return total

    def is_count(self, word: str) -> bool:
        """The words for 0 and 1 stay words, since they are as often a negation, an article or a pronoun."""
        return self.number[word] not in (None, 0, 1)

    # Terms

    @cached_property
    def roots(self) -> list[re.Pattern[str]]:
        return self.patterns("roots")

    @cached_property
    def stemmer(self) -> Callable[[str], str]:
        try:
            stem_word: Callable[[str], str] = Stemmer.Stemmer(self.pack.get("stemmer", self.code), 0).stemWord
        except KeyError:  # Snowball has none for the language
            return str
        return stem_word

    def root(self, word: str) -> str:
        if self.english and self.script and word.isascii():
            return self.english.stem(word)
        for pattern in self.roots:
            if match := pattern.fullmatch(word):
                return match[1]
        root = self.stemmer(word)
        return root.translate(self.plain_letters) if self.plain_letters else root

    def stem(self, word: str) -> str:
        root = self.root(word)
        return self.synonyms.get(root, root)

    def is_stop_word(self, word: str) -> bool:
        return word in self.stop_words or bool(self.english and word in self.english.stop_words)

    def analyse_terms(self, token: str) -> tuple[str, ...]:
        """The stems of a word; of a name or a code span, the stems of its parts."""
        word = fold(token)
        if self.is_stop_word(word) or self.is_count(word):
            return ()
        if word.isalpha() and (token[1:].islower() or token.isupper() or not token.isascii()):
            stem = self.stem(word)
            is_long_enough = len(word) > 1 or word > FIRST_CJK_LETTER
            return (stem,) if stem and is_long_enough and stem not in self.stop_words else ()
        if self.english and token[0] == CODE and token.isascii():
            return self.english.token_terms[token]  # so that notes in two languages share it
        parts = (fold(part) for part in NAME_PARTS.findall(unicodedata.normalize("NFC", token)))
        return tuple(filter(None, (self.stem(part) for part in parts if len(part) > 1 and not self.is_stop_word(part))))

    def terms(self, tokens: Sequence[str]) -> tuple[str, ...]:
        return tuple(chain.from_iterable(map(self.token_terms.__getitem__, tokens)))

    # Cues

    def phrases_of(self, name: str, key: str = "cues") -> Iterator[str]:
        return expand_phrases(self.pack.get(key, {}).get(name, ""), self.pack.get("macros", {}))

    @cached_property
    def own_phrases(self) -> list[tuple[str, str]]:
        """Each class with each of its phrases."""
        found = [(name, phrase) for name in self.pack.get("cues", ()) for phrase in self.phrases_of(name)]
        for name in self.pack.get("unless", ()):
            found += [(UNLESS + name, phrase) for phrase in self.phrases_of(name, "unless")]
        return found + [("month", word) for word in self.months]

    def start_phrases(self) -> Phrases:
        return LetterPhrases(self.script) if self.runs_together and self.script else Phrases()

    @cached_property
    def phrases(self) -> Phrases:
        phrases = self.start_phrases()
        phrases.tree = self.recall(self.code, self.build_cue_tree)
        return phrases

    def build_cue_tree(self) -> Node:
        phrases = self.start_phrases()
        pieces = None if self.runs_together else self.tokenizer.pieces
        for name, phrase in self.own_phrases:
            for spelling in self.spellings(phrase):
                words = spelling.split()
                if pieces is not None:
                    words = [piece for word in words for piece in pieces[word]]
                phrases.add(words, name)
        for name in split_list(self.pack.get("english-cues", "")):
            for phrase in self.english.phrases_of(name) if self.english else ():
                phrases.add(fold(phrase).split(), name)
        return phrases.tree

    @cached_property
    def shapes(self) -> list[tuple[str, re.Pattern[str]]]:
        return [(name, re.compile(shape)) for name, shape in self.pack.get("shapes", {}).items()]

    def analyse_word(self, token: str) -> str:
        """The form of a token that cue phrases are matched against."""
        if token[0] == CODE:
            return CODE
        word = fold(token)
        if NUMBER.fullmatch(word) or self.is_count(word):
            return COUNT
        for name, shape in self.shapes:
            if shape.fullmatch(word):
                self.phrases.add_word(word, name)
        return word

    def cues(self, tokens: Sequence[str]) -> list[Match]:
        """The classes of each cue phrase, with its first token and the one after its last."""
        matches = self.phrases.find([*map(self.word.__getitem__, tokens)])
        return without_cancelled(matches) if "unless" in self.pack else matches


class PacklessLanguage(Language):
    """A language without a pack gets spaCy's stop words and Snowball's stems, and no cues."""

    UNSPACED = re.compile("[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]{2,}")  # Thai, Lao, Burmese and Khmer

    def __init__(self, code: str, english: Language) -> None:
        super().__init__(code, {}, english)

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return spacy_stop_words(self.code)

    def analyse_terms(self, token: str) -> tuple[str, ...]:
        # Where words run together, pairs of letters are what two sentences share.
        pairs = [run[at : at + 2] for run in self.UNSPACED.findall(token) for at in range(len(run) - 1)]
        return (*pairs, *super().analyse_terms(self.UNSPACED.sub(" ", token)))
