"""Masks secrets wherever they stand, without moving any offset."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from memlint.language.folding import fold, unfold
from memlint.language.secrets import KEY_LINE, find_secrets, merge_overlapping
from memlint.model import Secret
from memlint.text import MASK

REPEATED = "a copy of a credential that stands elsewhere"
REMEMBERED = "a credential that an earlier check found"
SHORTEST_REPEATED = 6
PLAIN_WORD = re.compile(r"[A-Z]?[a-z_-]{0,15}")

Recognise = Callable[[str], Iterable[Secret]]


def mask(text: str, secrets: Sequence[Secret]) -> str:
    if not secrets:
        return text  # and no second copy of it
    pieces, done = [], 0
    for start, end, _ in secrets:
        pieces += [text[done:start], re.sub(r"[^\r\n]", MASK, text[start:end])]
        done = end
    return "".join((*pieces, text[done:]))


def list_values(text: str, secrets: Iterable[Secret]) -> Iterator[str]:
    """Each line of a key is sought elsewhere, and so is each other value that no plain word could equal."""
    for start, end, _ in secrets:
        value = text[start:end]
        if "\n" in value or "\\n" in value:
            yield from re.findall(f"{KEY_LINE}{{16,}}", value.replace("\\n", "\n"))
        elif len(value) >= SHORTEST_REPEATED and not PLAIN_WORD.fullmatch(value):
            yield from {value, fold(value)}


def find_remembered(text: str, lengths: Iterable[int], is_remembered: Callable[[str], bool]) -> Iterator[Secret]:
    """These secrets are known only by their lengths and a test. A copy may stand inside a longer word."""
    folded = fold(text)
    words = [word for word in set(folded.split()) if not PLAIN_WORD.fullmatch(word)]
    parts = (word[at : at + length] for length in lengths for word in words for at in range(len(word) - length + 1))
    for value in set(filter(is_remembered, parts)):
        for match in re.finditer(re.escape(value), folded):
            yield Secret(*unfold(text, *match.span()), REMEMBERED)


class Masker:
    """What shows itself as a secret in one of some texts is masked in all. `found` has the secrets of each text."""

    def __init__(self, found: Mapping[str, Sequence[Secret]], recognise: Recognise) -> None:
        self.found, self.recognise = found, recognise
        self.values = {value for text, secrets in found.items() for value in list_values(text, secrets)}

    def find(self, text: str) -> tuple[Secret, ...]:
        own = self.found[text] if text in self.found else tuple(self.recognise(text))
        values = (value for value in {*self.values, *list_values(text, own)} if value in text)
        copies = [Secret(*match.span(), REPEATED) for value in values for match in re.finditer(re.escape(value), text)]
        return merge_overlapping((*own, *copies))

    def mask(self, text: str) -> str:
        return mask(text, self.find(text))


def masked(text: str) -> str:
    """The text must stand alone. One that belongs to a store needs that store's `Masker`."""
    return Masker({}, find_secrets).mask(text)
