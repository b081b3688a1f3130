"""Holds the languages of a run. Each is made ready when a note first needs it."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from memlint.language.detection import DEFAULT, Detector
from memlint.language.lexicon import Language, Recall, split_list
from memlint.language.reading import read_words

__all__ = ["DEFAULT", "Languages"]

# Editors and keyboards save the same sign in these forms. Every replacement keeps its offset.
FORMS = {
    " ": "\ufeff\xa0\u202f\u2009\u3000\r\u200e\u200f",
    "'": "‘’",
    '"': "“”„«»「」『』",
    "-": "‑",
    ",": "،٬、",
    ";": "؛",
    "?": "؟",
    "%": "٪",
    ".": "٫",
    "[": "【",
    "]": "】",
}
ZEROS = (0x660, 0x6F0)  # The Arabic and the Persian digits start there.
FULL_WIDTH = 0xFEE0  # It is added to an ASCII sign.
SAME_SIGNS = {form: sign for sign, forms in FORMS.items() for form in forms}
SAME_SIGNS |= {chr(zero + digit): str(digit) for zero in ZEROS for digit in range(10)}
# The full-width stops stay, since they end a sentence with no space after them.
SAME_SIGNS |= {chr(FULL_WIDTH + code): chr(code) for code in range(ord("!"), ord("~") + 1) if chr(code) not in "!?`"}
OTHER_FORM = re.compile(f"[{re.escape(''.join(SAME_SIGNS))}]")
MOST_READINGS = 3000  # Only so many are kept, since a reading is a hundred times as large as its sentence.


class Languages:
    def __init__(self, packs: Mapping[str, Mapping[str, Any]], recall: Recall = lambda _, build: build()) -> None:
        self.packs, self.recall = packs, recall
        self.detector = Detector(packs)
        self.ready: dict[str, Language] = {}
        self.read_words = lru_cache(MOST_READINGS)(read_words)

    def __getitem__(self, code: str) -> Language:
        if code not in self.ready:
            english = None if code == DEFAULT else self[DEFAULT]
            self.ready[code] = Language(code, self.packs.get(code, {}), english, self.recall)
        return self.ready[code]

    @cached_property
    def secret_labels(self) -> list[str]:
        """The labels of every language count, since a secret is masked before the language of its file is known."""
        return [label for pack in self.packs.values() for label in split_list(pack.get("secret-labels", ""))]

    def normalised(self, text: str) -> str:
        """The text keeps its length, with one form of each space, quotation mark, digit and full-width sign."""
        if text.isascii():
            return text.replace("\r", " ")
        return OTHER_FORM.sub(lambda match: SAME_SIGNS[match[0]], text)

    def of_sentence(self, text: str, file_language: str) -> Language:
        return self[self.detector.of_sentence(text, file_language)]
