"""Makes the pack of one language ready for reading, and gives the tokens, stems and cues of a text."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain
from sys import intern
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
UNSPACED = "[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]{2,}"  # These are Thai, Lao, Burmese and Khmer.
JALALI = 100  # It is added to the number of a Jalali month.

# This gives the cue tree of a language from the cache, or else from the function that builds it.
Recall = Callable[[str, Callable[[], Node]], Node]


def split_list(text: str) -> list[str]:
    """The items of a pack's list stand between commas or on lines of their own."""
    return [item.strip() for item in text.replace("\n", ",").split(",") if item.strip()]


def find_stemmer(name: str) -> Callable[[str], str]:
    try:
        stem_word: Callable[[str], str] = Stemmer.Stemmer(name, 0).stemWord
    except KeyError:  # Snowball has none for the language.
        return str
    return stem_word


class Language:
    """Each distinct token is analysed once. The parts that are slow to build wait until they are needed."""

    def __init__(self, code: str, pack: Mapping[str, Any], english: "Language | None", recall: Recall) -> None:
        """Notes in every language hold English terms and labels, which `english` reads."""
        self.code, self.pack, self.english, self.recall = code, pack, english, recall
        self.word: dict[str, str] = LazyTable(self.analyse_word)
        self.token_terms: dict[str, tuple[str, ...]] = LazyTable(self.analyse_terms)
        self.stems: dict[str, str] = LazyTable(self.analyse_stem)
        self.number: dict[str, int | None] = LazyTable(self.analyse_number)
        # Many sentences have the same cues, and a set is large, so they share one.
        self.cue_sets: dict[frozenset[str], frozenset[str]] = LazyTable(frozenset)

        self.script = re.compile(pack["script"]) if "script" in pack else None
        self.verb_final = bool(pack.get("verb-final"))
        self.runs_together = pack.get("tokenizer", "spaces") != "spaces"
        self.letters = {letter: other for letter, other in self.letter_pairs("letters").items() if len(other) == 1}
        self.plain_letters = self.letter_pairs("plain-letters")
        self.joins = self.patterns("joins")
        self.inner_stops = self.patterns("inner-stops")
        self.date_patterns = self.patterns("dates")
        self.roots = self.patterns("roots")
        self.shapes = {name: re.compile(shape) for name, shape in pack.get("shapes", {}).items()}
        self.stemmer = find_stemmer(pack.get("stemmer", code))

        # A language without a pack gets spaCy's stop words and dateparser's names, and no other cues.
        self.locale = locale_tables(pack.get("locale", "") if pack else code)
        self.stop_words = self.word_set("stop-words") if pack else spacy_stop_words(code)
        self.numbers = self.table("numbers")  # `number` also has those that text2num knows.
        self.not_numbers = self.word_set("not-numbers")
        self.number_joiners = self.word_set("number-joiners")
        self.ordinals = self.table("ordinals")
        self.weekdays = self.table("weekdays")
        self.months = self.table("months") | {word: JALALI + at for word, at in self.table("jalali-months").items()}
        self.units: dict[str, str] = self.table("units")
        self.abbreviations = set(split_list(pack.get("abbreviations", "")))
        self.labels: dict[str, str] = {
            spelling.replace(" ", ""): part
            for part, names in pack.get("labels", {}).items()
            for name in split_list(names)
            for spelling in self.spellings(name)
        }
        if english:
            self.units = english.units | self.units
            self.labels = english.labels | self.labels
            self.abbreviations.update(english.abbreviations)

    def patterns(self, key: str) -> list[re.Pattern[str]]:
        given = self.pack.get(key, ())
        return [re.compile(pattern) for pattern in ([given] if isinstance(given, str) else given)]

    def letter_pairs(self, key: str) -> dict[int, str]:
        return {ord(pair[0]): pair[1:] for pair in split_list(self.pack.get(key, ""))}

    def respell(self, text: str) -> str:
        """The text keeps its length, with one form of each letter and a half-space where a space splits a word."""
        if self.letters:
            text = text.translate(self.letters)
        for pattern in self.joins:
            text = pattern.sub(lambda match: match[0][:-1] + HALF_SPACE, text)
        return text

    def spellings(self, words: str) -> set[str]:
        """People type the words of a pack in these ways, which are given folded."""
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

    def table(self, name: str) -> dict[str, Any]:
        """The locale and the pack give each meaning its words, and this table gives each word its meaning."""
        return {
            spelling: int(meaning) if str(meaning).isdecimal() else meaning
            for meaning, words in (*self.locale.get(name, {}).items(), *self.pack.get(name, {}).items())
            for word in words.split()
            for spelling in self.spellings(word)
        }

    @cached_property
    def alternatives(self) -> dict[str, tuple[str, str]]:
        """Each word has the question that it answers, and the answer."""
        return {
            spelling: (question, answer.split()[0])
            for question, answers in self.pack.get("alternatives", {}).items()
            for answer in split_list(answers)
            for word in answer.split()
            for spelling in self.spellings(word)
        }

    @cached_property
    def synonyms(self) -> dict[str, str]:
        groups = [fold(group).split() for group in split_list(self.pack.get("synonyms", ""))]
        return {self.root(word): self.root(group[0]) for group in groups for word in group[1:]}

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
        if word in self.numbers or word in self.not_numbers:
            return self.numbers.get(word)
        return read_number(word, self.code) if word.replace("-", "").isalpha() else None

    def read_words(self, words: Sequence[str]) -> int | None:
        """Several folded words may spell out one number together."""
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

    def root(self, word: str) -> str:
        if self.english and self.script and word.isascii():
            return self.english.stems[word]
        for pattern in self.roots:
            if match := pattern.fullmatch(word):
                return match[1]
        root = self.stemmer(word)
        return root.translate(self.plain_letters) if self.plain_letters else root

    def analyse_stem(self, word: str) -> str:
        root = self.root(word)
        return intern(self.synonyms.get(root, root))  # The cache then gives all files one copy of it.

    def is_stop_word(self, word: str) -> bool:
        return word in self.stop_words or bool(self.english and word in self.english.stop_words)

    def analyse_terms(self, token: str) -> tuple[str, ...]:
        """A word has one stem, and a name or a code span has the stems of its parts."""
        if not self.pack and (runs := re.findall(UNSPACED, token)):
            # Where words run together, pairs of letters are what two sentences share.
            pairs = (run[at : at + 2] for run in runs for at in range(len(run) - 1))
            return (*pairs, *self.analyse_terms(re.sub(UNSPACED, " ", token)))
        word = fold(token)
        if self.is_stop_word(word) or self.is_count(word):
            return ()
        if word.isalpha() and (token[1:].islower() or token.isupper() or not token.isascii()):
            stem = self.stems[word]
            is_long_enough = len(word) > 1 or word > FIRST_CJK_LETTER
            return (stem,) if stem and is_long_enough and stem not in self.stop_words else ()
        if self.english and token[0] == CODE and token.isascii():
            return self.english.token_terms[token]  # So notes in two languages share its terms.
        parts = map(fold, NAME_PARTS.findall(unicodedata.normalize("NFC", token)))
        stems = [self.stems[part] for part in parts if len(part) > 1 and not self.is_stop_word(part)]
        return tuple(filter(None, stems))

    def terms(self, tokens: Sequence[str]) -> tuple[str, ...]:
        return tuple(chain.from_iterable(map(self.token_terms.__getitem__, tokens)))

    def phrases_of(self, name: str, key: str = "cues") -> Iterator[str]:
        return expand_phrases(self.pack.get(key, {}).get(name, ""), self.pack.get("macros", {}))

    @cached_property
    def own_phrases(self) -> list[tuple[str, str]]:
        """Each class is listed with each of its phrases."""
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

    def analyse_word(self, token: str) -> str:
        """Cue phrases are matched against this form of a token."""
        if token[0] == CODE:
            return CODE
        word = fold(token)
        if NUMBER.fullmatch(word) or self.is_count(word):
            return COUNT
        for name, shape in self.shapes.items():
            if shape.fullmatch(word):
                self.phrases.add_word(word, name)
        return word

    def cues(self, tokens: Sequence[str]) -> list[Match]:
        """Each cue phrase comes with its classes, its first token and the one after its last."""
        matches = self.phrases.find([*map(self.word.__getitem__, tokens)])
        return without_cancelled(matches) if "unless" in self.pack else matches
