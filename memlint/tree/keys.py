"""Tells whether two sentences are the same one, before and after it was reformatted, moved or mended."""

import re
import unicodedata
from functools import lru_cache

from memlint.storage.state import hash_text

WORD = re.compile(r"[^\W_]+|[\u2300-\u27bf\U0001f300-\U0001faff]")  # a tick or an hourglass says as much as a word
# The link or file name that opens an index line stays behind when its text moves to a note.
OPENING_LINK = re.compile(r"^(?:[^\]]{0,200}\]\([^()]*\)|\W*[\w./-]+\.md)\W*?[—–:-](?=\W*\w)")
LINK_TARGET = r"\]\([^()]*\)"
ADDED_DATE = r"\([^()\d]{0,20}\d{4}-\d\d-\d\d\)"  # what a fix writes after "next week"
NOT_WORDING = re.compile(f"{LINK_TARGET}|{ADDED_DATE}")
FOLDERS = re.compile(r"(?<![\w./\\-])[\w./\\-]*[/\\](?=[\w-]+\.\w)")
DECIMAL_POINT = re.compile(r"\.(?<=\d\.)(?=\d)")
# Keyboards differ in which of these forms they type: Arabic and Persian yeh, kaf and digits, and the half-space.
SAME_LETTERS = str.maketrans("يىك٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "ییک" + 2 * "0123456789", "\u200c")
OTHER_FORM = re.compile(f"[{''.join(map(chr, SAME_LETTERS))}]")
ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())
SHORT_WORD, LONGEST_WORD = 3, 20  # a longer run of letters is a script without spaces
FEWEST_WORDS = 4  # of a sentence that its outline is enough to know


def normalise_wording(sentence: str) -> str:
    if not sentence.isascii():
        sentence = unicodedata.normalize("NFC", sentence)
        if OTHER_FORM.search(sentence):
            sentence = sentence.translate(SAME_LETTERS)
    if "](" in sentence or ".md" in sentence:
        sentence = OPENING_LINK.sub("", sentence)
    if "(" in sentence:
        sentence = NOT_WORDING.sub(" ", sentence)
    return sentence.lower()


def list_words(sentence: str) -> list[str]:
    return WORD.findall(normalise_wording(sentence))


def spell_out(sentence: str) -> str:
    """Only the letters are left, which neither a reformatter nor a move changes. 1.2 stays apart from 12."""
    wording = DECIMAL_POINT.sub("point", normalise_wording(sentence))
    # Most signs are ASCII, and dropping those as bytes is many times quicker than a pattern.
    letters = wording.encode(errors="replace").translate(None, ASCII_SIGNS).decode()
    return letters if letters.isalnum() else "".join(WORD.findall(letters))


def make_key(sentence: str) -> str:
    return hash_text(spell_out(sentence))


@lru_cache(maxsize=50_000)
def outline_word(word: str) -> str:
    if not word.isalpha() or len(word) > LONGEST_WORD:
        return word
    if len(word) <= SHORT_WORD:
        return "".join(sorted(word))
    return word[0] + word[-1]


def make_outline(sentence: str) -> str:
    """An outline survives most typos and the move of a cited file. Another word or number changes it."""
    words = list_words(FOLDERS.sub("", sentence) if "/" in sentence or "\\" in sentence else sentence)
    return " ".join(map(outline_word, words) if len(words) >= FEWEST_WORDS else words)
