"""One language: its words, their stems, and the cue phrases of its pack."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, product
from typing import Any

import Stemmer

HALF_SPACE = "\u200c"
LETTER = r"[\w\u0300-\u036f\u064b-\u065f\u0670\u0900-\u0dff\u200c]"
TOKEN = re.compile(rf"{LETTER}+(?:[-./'@]{LETTER}+)*|`[^`]*`|[,;:()|—–→?%=+✓✗✅❌⏳🚧]|(?<=\s)--?(?=\s)")
NUMBER = re.compile(r"\d+(?:\.\d+)?")
PARTS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
MARKS = re.compile("[\u064b-\u065f\u0670\u0640\u200c\u0654]")
CHOICE = re.compile(r"\(([^()]*)\)")
CODE, COUNT, START = "`", "#", "^"
FOUND = " "  # the key under which a node of the phrase tree lists its classes

Node = dict[str, Any]


def fold(token: str) -> str:
    """One spelling for a word, whatever its case, composition, vowel marks and half-spaces."""
    return token.lower() if token.isascii() else MARKS.sub("", unicodedata.normalize("NFC", token).lower())


def expand(phrase: str) -> Iterator[str]:
    """Every reading of a phrase with `(one|another|)` choices."""
    pieces = CHOICE.split(phrase)
    return map("".join, product(*(piece.split("|") if odd % 2 else (piece,) for odd, piece in enumerate(pieces))))


class LazyTable(dict[str, Any]):
    def __init__(self, compute: Callable[[str], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: str) -> Any:
        value = self[key] = self.compute(key)
        return value


class Language:
    """A pack made ready for reading. Each distinct token is analysed once."""

    def __init__(self, code: str, pack: Mapping[str, Any], borrowed: "Language | None" = None) -> None:
        self.code, self.pack, self.borrowed = code, pack, borrowed
        self.word: dict[str, str] = LazyTable(self.analyse_word)
        self.token_terms: dict[str, tuple[str, ...]] = LazyTable(self.analyse_terms)
        self.stop_words = frozenset(map(fold, pack.get("stop-words", "").split()))
        self.shapes = [(name, re.compile(shape)) for name, shape in pack.get("shapes", {}).items()]
        self.roots = [re.compile(root) for root in pack.get("roots", ())]
        try:
            self.stemmer: Callable[[str], str] = Stemmer.Stemmer(code, 0).stemWord
        except KeyError:
            self.stemmer = str

    def table(self, name: str) -> dict[str, Any]:
        """A table of the pack, turned from `meaning: words` into word to meaning."""
        meanings = (
            (int(key) if str(key).isdecimal() else key, words) for key, words in self.pack.get(name, {}).items()
        )
        return {fold(word): meaning for meaning, words in meanings for word in words.split()}

    @cached_property
    def numbers(self) -> dict[str, int]:
        return self.table("numbers")

    @cached_property
    def ordinals(self) -> dict[str, int]:
        return self.table("ordinals")

    @cached_property
    def units(self) -> dict[str, str]:
        return self.table("units")

    @cached_property
    def months(self) -> dict[str, int]:
        """Gregorian months are 1 to 12, and Jalali ones 101 to 112."""
        return self.table("months") | {word: 100 + month for word, month in self.table("jalali-months").items()}

    @cached_property
    def weekdays(self) -> dict[str, int]:
        return self.table("weekdays")

    @cached_property
    def alternatives(self) -> dict[str, tuple[str, str]]:
        """For each word, the question that it answers and the answer."""
        groups = [
            (kind, group.split()) for kind, of in self.pack.get("alternatives", {}).items() for group in of.split(",")
        ]
        return {fold(word): (kind, group[0]) for kind, group in groups for word in group}

    @cached_property
    def labels(self) -> dict[str, str]:
        labels = self.pack.get("labels", {}).items()
        own = {fold(name).replace(" ", ""): part for part, names in labels for name in names.split(",")}
        return (self.borrowed.labels if self.borrowed else {}) | own

    @cached_property
    def synonyms(self) -> dict[str, str]:
        groups = [group.split() for group in self.pack.get("synonyms", "").replace("\n", ",").split(",")]
        return {self.root(fold(word)): self.root(fold(group[0])) for group in groups for word in group[1:]}

    @cached_property
    def phrases(self) -> Node:
        tree: Node = {}
        for name, lines in {**self.pack.get("cues", {}), "month": ",".join(self.months)}.items():
            for macro, words in self.pack.get("macros", {}).items():
                lines = lines.replace(f"<{macro}>", f"({words})")
            for phrase in chain.from_iterable(map(expand, lines.replace("\n", ",").split(","))):
                spellings = (phrase, phrase.replace(HALF_SPACE, " ")) if HALF_SPACE in phrase else (phrase,)
                for spelling in spellings:
                    node = tree
                    for word in fold(self.joined(spelling)).split():
                        node = node.setdefault(word, {})
                    if node is not tree:
                        node[FOUND] = (*node.get(FOUND, ()), name)
        return tree

    @cached_property
    def joins(self) -> re.Pattern[str] | None:
        return re.compile(self.pack["joins"]) if "joins" in self.pack else None

    def joined(self, text: str) -> str:
        """The text with a half-space wherever the pack says that a space splits one word."""
        return self.joins.sub(lambda match: match[0][:-1] + HALF_SPACE, text) if self.joins else text

    def root(self, word: str) -> str:
        if self.borrowed and word.isascii():
            return self.borrowed.stem(word)
        match = next(filter(None, (root.fullmatch(word) for root in self.roots)), None)
        return match[1] if match else self.stemmer(word)

    def stem(self, word: str) -> str:
        root = self.root(word)
        return self.synonyms.get(root, root)

    def is_stop_word(self, word: str) -> bool:
        return word in self.stop_words or bool(self.borrowed and word in self.borrowed.stop_words)

    def analyse_word(self, token: str) -> str:
        """The form of a token that cue phrases are matched against."""
        if token[0] == CODE:
            return CODE
        word = fold(token)
        if NUMBER.fullmatch(word) or word in self.numbers:
            return COUNT
        for name, shape in self.shapes:
            if shape.fullmatch(word) and name not in (node := self.phrases.setdefault(word, {})).get(FOUND, ()):
                node[FOUND] = (*node.get(FOUND, ()), name)
        return word

    def analyse_terms(self, token: str) -> tuple[str, ...]:
        """The stems of a word; of a name or a code span, the stems of its parts."""
        word = fold(token)
        if self.is_stop_word(word) or word in self.numbers:
            return ()
        if word.isalpha() and (token[1:].islower() or token.isupper() or not token.isascii()):
            stem = self.stem(word)
            return (stem,) if (len(word) > 1 or word > "\u3000") and stem not in self.stop_words else ()
        parts = (fold(part) for part in PARTS.findall(unicodedata.normalize("NFC", token)))
        return tuple(self.stem(part) for part in parts if len(part) > 1 and not self.is_stop_word(part))

    def terms(self, text: str, tokens: Sequence[str]) -> tuple[str, ...]:
        return tuple(chain.from_iterable(map(self.token_terms.__getitem__, tokens)))

    def cues(self, tokens: Sequence[str]) -> Iterator[tuple[tuple[str, ...], int, int]]:
        """The classes of each cue phrase, with its first token and the one after its last."""
        words = [START, *map(self.word.__getitem__, tokens), ""]
        for position, node in enumerate(map(self.phrases.get, words)):
            last = position
            while node:
                if FOUND in node:
                    yield node[FOUND], (position or 1) - 1, last
                last += 1
                node = node.get(words[last])
