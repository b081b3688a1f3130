"""Finds the cue phrases of a pack among the words of a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, compress, count
from typing import Any

from memlint.language.tokens import LazyTable

# What a phrase may hold besides words: a number, the start of a sentence, the end of a clause, and a few words more.
COUNT, START, END, GAP = "#", "^", "$", "…"
LONGEST_GAP = 10
CLAUSE_ENDS = frozenset(("", ",", ";", ":", "(", ")", "|", "—", "–", "-", "--", "→", "?", "+", "✓", "✅"))
CHOICE_SIGNS = re.compile(r"([(|)])")
MACRO = re.compile(r"<([\w-]+)>")
FOUND = " "  # the key under which a node of the tree lists the classes of the phrase that ends there
UNLESS = "!"  # before the name of a class: the phrase takes that class from the phrases inside it

Node = dict[str, Any]
Match = tuple[tuple[str, ...], int, int]  # the classes of a phrase, its first word, and the one after its last


def expand_choices(phrase: str) -> list[str]:
    """Every reading of a phrase with `(one|another|)` choices, which may nest. A lone bracket is a word."""
    if "(" not in phrase or ")" not in phrase:
        return [phrase]
    readings = [""]
    open_choices: list[tuple[list[str], list[str]]] = []  # what stands before each, and its options so far
    for piece in CHOICE_SIGNS.split(phrase):
        if piece == "(":
            open_choices.append((readings, []))
            readings = [""]
        elif piece == "|" and open_choices:
            open_choices[-1][1].extend(readings)
            readings = [""]
        elif piece == ")" and open_choices:
            starts, options = open_choices.pop()
            readings = [start + option for start in starts for option in (*options, *readings)]
        else:
            readings = [reading + piece for reading in readings]
    for starts, _ in reversed(open_choices):
        readings = [f"{start}({reading}" for start in starts for reading in readings]
    return readings


def expand_phrases(lines: str, macros: Mapping[str, str]) -> Iterator[str]:
    """The phrases of a class as its pack writes them, with every macro and choice spelled out."""
    lines = MACRO.sub(lambda match: f"({macros[match[1]]})", lines)
    for phrase in lines.replace("\n", ",").split(","):
        yield from expand_choices(phrase)


def without_cancelled(matches: list[Match]) -> list[Match]:
    """Take from each match the classes that an `unless` phrase around it rules out."""
    cancelled = [(name[1:], first, after) for names, first, after in matches for name in names if name[0] == UNLESS]
    if not cancelled:
        return matches
    kept = []
    for names, first, after in matches:
        ruled_out = {name for name, start, end in cancelled if start <= first and after <= end}
        kept.append((tuple(name for name in names if name[0] != UNLESS and name not in ruled_out), first, after))
    return kept


class Phrases:
    """A tree with a word at each step."""

    def __init__(self) -> None:
        self.tree: Node = {}

    def add(self, steps: Sequence[str], name: str) -> None:
        node = self.tree
        for step in steps:
            node = node.setdefault(step, {})
        if steps and name not in node.get(FOUND, ()):
            node[FOUND] = (*node.get(FOUND, ()), name)

    def add_word(self, word: str, name: str) -> None:
        """Put one whole word in a class."""
        self.add((word,), name)

    def find(self, words: Sequence[str]) -> list[Match]:
        steps = [START, *words, ""]
        nodes = list(map(self.tree.get, steps))
        matches: list[Match] = []
        for at in compress(count(), nodes):
            self.follow(nodes[at], steps, at - 1 if at else 0, at, matches)
        return matches

    def follow(self, node: Node | None, steps: list[str], first: int, at: int, matches: list[Match]) -> None:
        """Collect the phrases that begin at the word `first` and have come as far as `node` at the step `at`."""
        while node:
            if FOUND in node:
                matches.append((node[FOUND], first, at))
            if END in node and steps[at + 1] in CLAUSE_ENDS:
                matches.append((node[END].get(FOUND, ()), first, at))
            if GAP in node:
                for later in range(at + 1, at + 2 + LONGEST_GAP):
                    if steps[later] in CLAUSE_ENDS:
                        break
                    self.follow(node[GAP].get(steps[later]), steps, first, later, matches)
            at += 1
            node = node.get(steps[at])


class LetterPhrases(Phrases):
    """For scripts whose words run together: a phrase matches however it is cut, if it starts and ends with a token."""

    def __init__(self, script: re.Pattern[str]) -> None:
        super().__init__()
        self.letters: dict[str, Sequence[str]] = LazyTable(lambda word: word if script.fullmatch(word) else (word,))
        self.whole_words: dict[str, tuple[str, ...]] = {}

    def add(self, steps: Sequence[str], name: str) -> None:
        super().add([letter for word in steps for letter in self.letters[word]], name)

    def add_word(self, word: str, name: str) -> None:
        if name not in self.whole_words.get(word, ()):
            self.whole_words[word] = (*self.whole_words.get(word, ()), name)

    def find(self, words: Sequence[str]) -> list[Match]:
        spelled = list(map(self.letters.__getitem__, words))
        letters = list(chain.from_iterable(spelled))
        word_at = dict(zip(accumulate(map(len, spelled), initial=0), count()))  # by the position of its first letter
        whole = [(self.whole_words[word], at, at + 1) for at, word in enumerate(words) if word in self.whole_words]
        return whole + [
            (names, word_at[first], word_at[after])
            for names, first, after in super().find(letters)
            if first in word_at and after in word_at
        ]
