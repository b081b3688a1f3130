"""Splits a sentence into tokens. A pack names the tokenizer that suits the way its language is written."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from operator import add
from typing import Any

HALF_SPACE = "\u200c"
CODE = "`"
LETTER = r"[\w\u0300-\u036f\u064b-\u065f\u0670\u0900-\u0dff\u200c]"
TOKEN = re.compile(rf"{LETTER}+(?:[-./'@]{LETTER}+)*|`[^`]*`|[,;:()|—–→?%=+✓✗✅❌⏳🚧]|(?<=\s)--?(?=\s)")
MARKS = re.compile("[\u064b-\u065f\u0670\u0640\u200c\u0654]")
# No real word is this long. A run of letters that is stays whole, which bounds the work of a pack's patterns.
LONGEST_WORD = 40

MOST_WORDS = 40_000  # Beyond so many words in a table, most are names that are met once.
Cutter = Callable[[str], Sequence[str]]


def fold(token: str) -> str:
    """A word has one spelling, whatever its case, composition, vowel marks and half-spaces."""
    return token.lower() if token.isascii() else MARKS.sub("", unicodedata.normalize("NFC", token).lower())


class LazyTable(dict[Any, Any]):
    """The table works out the value of each key once. A look-up is faster than a call of a cached function."""

    def __init__(self, compute: Callable[[Any], Any], most: float = MOST_WORDS) -> None:
        """It starts afresh at `most` keys, which bounds its memory."""
        self.compute, self.most = compute, most

    def __missing__(self, key: Any) -> Any:
        if len(self) >= self.most:
            self.clear()
        value = self[key] = self.compute(key)
        return value


def cut_by_patterns(word: str, patterns: Sequence[re.Pattern[str]]) -> list[str]:
    """A word loses its affixes. Each pattern captures two pieces, of which the first may be cut again."""
    if len(word) <= LONGEST_WORD:
        for pattern in patterns:
            match = pattern.fullmatch(word)
            if match and match[1] and match[2] and match[1] + match[2] == word:
                return [*cut_by_patterns(match[1], patterns), match[2]]
    return [word]


def cut_by_jieba(run: str) -> list[str]:
    import rjieba

    # Its guesses at unknown words would join a negation to the verb beside it.
    words: list[str] = rjieba.cut(run, hmm=False)
    return words


class LongestMatch:
    """Japanese is cut at the words that its pack lists, and what is left wherever the script changes."""

    def __init__(self, words: Collection[str]) -> None:
        self.words = words
        self.katakana = re.compile("[ァ-ヺー]{2}")
        self.kanji = re.compile("[一-鿿々]")
        # Long compounds of kanji are mostly made of pairs.
        self.unlisted = re.compile("[ァ-ヺー]+|[ぁ-ゖ]+|[一-鿿々]{2}(?:[一-鿿々](?![一-鿿々]))?|.")
        lengths: dict[str, set[int]] = {}
        for word in words:
            lengths.setdefault(word[0], set()).add(len(word))
        self.lengths = {letter: sorted(found, reverse=True) for letter, found in lengths.items()}

    def stands_apart(self, run: str, start: int, end: int) -> bool:
        """A listed word must not be merely some letters of a loanword, or one letter of a compound."""
        if self.katakana.match(run, end - 1) or (start and self.katakana.match(run, start - 1)):
            return False
        if end - start > 1 or not self.kanji.match(run, start):
            return True
        if self.kanji.match(run, end):
            return False
        follows_one_kanji = start >= 1 and self.kanji.match(run, start - 1)
        return not follows_one_kanji or (start >= 2 and bool(self.kanji.match(run, start - 2)))

    def word_at(self, run: str, start: int) -> str:
        for length in self.lengths.get(run[start], ()):
            word = run[start : start + length]
            if word in self.words and self.stands_apart(run, start, start + len(word)):
                return word
        return ""

    def __call__(self, run: str) -> list[str]:
        pieces: list[str] = []
        at = unlisted_from = 0
        while at < len(run):
            if word := self.word_at(run, at):
                pieces += [*self.unlisted.findall(run, unlisted_from, at), word]
                at = unlisted_from = at + len(word)
            else:
                at += 1
        return pieces + self.unlisted.findall(run, unlisted_from)


def cut_at_script(word: str, script: re.Pattern[str], cut_run: Cutter) -> list[str]:
    """The language's own letters are parted from English terms and digits that touch them, and cut into words."""
    pieces: list[str] = []
    done = 0
    for run in script.finditer(word):
        pieces += [*TOKEN.findall(word, done, run.start()), *cut_run(run[0])]
        done = run.end()
    return pieces + TOKEN.findall(word, done)


class Tokenizer:
    """A token stands between spaces and punctuation, and `cut` may split it further. Code stays whole."""

    def __init__(self, cut: Cutter | None = None) -> None:
        self.pieces = LazyTable(lambda word: (word,) if word[0] == CODE else cut(word) or (word,)) if cut else None

    def split(self, text: str) -> list[str]:
        words: list[str] = TOKEN.findall(text)
        if self.pieces is None:
            return words
        return [piece for word in words for piece in self.pieces[word]]

    def locate(self, text: str) -> tuple[list[str], list[int], list[int]]:
        """The tokens come with their starts and their ends."""
        matches = list(TOKEN.finditer(text))
        tokens, starts = list(map(re.Match.group, matches)), list(map(re.Match.start, matches))
        if self.pieces is not None:
            words, tokens, starts = zip(tokens, starts, strict=True), [], []
            for word, end in words:
                for piece in self.pieces[word]:
                    tokens.append(piece)
                    starts.append(text.index(piece, end))
                    end = starts[-1] + len(piece)
        return tokens, starts, list(map(add, starts, map(len, tokens)))
