"""Finds the cue phrases of a pack among the words of a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, compress, count, product
from typing import Any

from memlint.language.tokens import LazyTable

# Besides words, a phrase may hold a number, the start of a sentence, the end of a clause, and a few words more.
COUNT, START, END, GAP = "#", "^", "$", "…"
LONGEST_GAP = 10
CLAUSE_ENDS = frozenset(("", ",", ";", ":", "(", ")", "|", "—", "–", "-", "--", "→", "?", "+", "✓", "✅"))
INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")
PLACE = "\0"  # Between two of these, a number stands for a choice that has been spelled out.
MACRO = re.compile(r"<([\w-]+)>")
FOUND = " "  # Under this key, a node of the tree lists the classes of the phrase that ends there.
UNLESS = "!"  # With this before its class, a phrase takes that class from the phrases inside it.

Node = dict[str, Any]
Match = tuple[tuple[str, ...], int, int]  # A phrase has its classes, its first word, and the one after its last.


def expand_choices(phrase: str) -> list[str]:
    """A phrase with `(one|another|)` choices, which may nest, has these readings. A lone bracket is a word."""
    choices: list[list[str]] = []

    def list_readings(text: str) -> Iterator[str]:
        parts = (choices[int(part)] if at % 2 else [part] for at, part in enumerate(text.split(PLACE)))
        return map("".join, product(*parts))

    while choice := INNERMOST_CHOICE.search(phrase):
        phrase = f"{phrase[: choice.start()]}{PLACE}{len(choices)}{PLACE}{phrase[choice.end() :]}"
        choices.append([reading for option in choice[1].split("|") for reading in list_readings(option)])
    return list(dict.fromkeys(list_readings(phrase))) if choices else [phrase]


def expand_phrases(lines: str, macros: Mapping[str, str]) -> Iterator[str]:
    """The phrases of a class come with every macro and choice spelled out."""
    lines = MACRO.sub(lambda match: f"({macros[match[1]]})", lines)
    for phrase in lines.replace("\n", ",").split(","):
        yield from expand_choices(phrase)


def without_cancelled(matches: list[Match]) -> list[Match]:
    """Each match loses the classes that an `unless` phrase around it rules out."""
    cancelled = [(name[1:], first, after) for names, first, after in matches for name in names if name[0] == UNLESS]
    if not cancelled:
        return matches
    kept = []
    for names, first, after in matches:
        ruled_out = {name for name, start, end in cancelled if start <= first and after <= end}
        kept.append((tuple(name for name in names if name[0] != UNLESS and name not in ruled_out), first, after))
    return kept


class Phrases:
    """The phrases form a tree with a word at each step."""

    def __init__(self) -> None:
        self.tree: Node = {}

    def add(self, steps: Sequence[str], name: str) -> None:
        node = self.tree
        for step in steps:
            node = node.setdefault(step, {})
        if steps and name not in node.get(FOUND, ()):
            node[FOUND] = (*node.get(FOUND, ()), name)

    def add_word(self, word: str, name: str) -> None:
        """One whole word joins a class."""
        self.add((word,), name)

    def find(self, words: Sequence[str]) -> list[Match]:
        steps = [START, *words, ""]
        nodes = list(map(self.tree.get, steps))
        matches: list[Match] = []
        # The phrases that begin at the word `first` have come as far as `node` at the step `at`.
        pending = [(nodes[at], at - 1 if at else 0, at) for at in compress(count(), nodes)]
        for node, first, at in pending:
            while node:
                if FOUND in node:
                    matches.append((node[FOUND], first, at))
                if END in node and steps[at + 1] in CLAUSE_ENDS:
                    matches.append((node[END].get(FOUND, ()), first, at))
                if GAP in node:
                    for later in range(at + 1, at + 2 + LONGEST_GAP):
                        if steps[later] in CLAUSE_ENDS:
                            break
                        pending.append((node[GAP].get(steps[later]), first, later))
                at += 1
                node = node.get(steps[at])
        return matches


class LetterPhrases(Phrases):
    """Where words run together, a phrase matches however it is cut, if it starts and ends with a token."""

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
        word_at = dict(zip(accumulate(map(len, spelled), initial=0), count()))  # A word is found by its first letter.
        whole = [(self.whole_words[word], at, at + 1) for at, word in enumerate(words) if word in self.whole_words]
        return whole + [
            (names, word_at[first], word_at[after])
            for names, first, after in super().find(letters)
            if first in word_at and after in word_at
        ]
