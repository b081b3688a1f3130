"""Gives a text one spelling for all the ways in which it can be typed and saved, and finds the way back."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from memlint.model import Span

ASCII = bytes(range(128))
# From Hebrew on, the scripts have no capitals, and several no spaces. Their letters are no part of a Latin word.
CASELESS_RUN = r"([^\0-\u058f\u1d00-\u20ff]+)"
# These are Unicode's categories: accents and invisible marks; spaces, dashes, arrows and pictures; quotation marks.
DROPPED, SPACES, QUOTES = ("Mn", "Cf"), ("Zs", "Zl", "Zp", "Pd", "Sm", "So"), ("Pi", "Pf", "Ps", "Pe")
# Unicode takes these for other signs than their ASCII twins. A wide stop or bracket has its space built in.
TWINS = {"。": ". ", "、": ", ", "，": ", ", "；": "; ", "（": " (", "）": ") "}
TWINS |= {"،": ",", "؛": ";", "؟": "?", "\u2010": "-"}


def fold_part(part: str) -> str:
    """A sign that Unicode takes no further apart has this plain form."""
    category = unicodedata.category(part)
    if part.isascii() or part in TWINS:
        return TWINS.get(part, part)
    if category == "Nd":
        return str(unicodedata.digit(part))
    if category in DROPPED:
        return ""
    if category in SPACES:
        return " "
    return '"' if category in QUOTES else part


@lru_cache(maxsize=20_000)
def fold_sign(sign: str) -> str:
    """A syllable of Korean or Japanese stays whole: its parts are no accents."""
    if unicodedata.category(sign) == "Lo":
        return unicodedata.normalize("NFKC", sign)
    return TWINS.get(sign) or "".join(map(fold_part, unicodedata.normalize("NFKD", sign)))


def fold_into_runs(text: str) -> list[str]:
    """Each sign is folded, and the text is cut wherever a script without capitals starts or ends."""
    text = text.replace("\t", " ").replace("\r", " ")
    signs = set(text.encode(errors="surrogatepass").translate(None, ASCII).decode(errors="surrogatepass"))
    for sign in signs:
        if fold_sign(sign) != sign:
            text = text.replace(sign, fold_sign(sign))
    return re.split(CASELESS_RUN, text) if signs and re.search(CASELESS_RUN, "".join(map(fold_sign, signs))) else [text]


def fold(text: str) -> str:
    """The text loses its accents, wide forms and invisible marks, and gets plain spaces and quotation marks."""
    return " ".join(fold_into_runs(text))


@lru_cache(maxsize=1)
def find_ends(text: str) -> tuple[list[int], list[int]]:
    """The lists say where each run ends in the folded text, and where each sign ends before runs are set apart."""
    runs = (len(run) + 1 for run in fold_into_runs(text))
    return list(accumulate(runs)), list(accumulate(map(len, map(fold_sign, text))))


def unfold(text: str, start: int, end: int) -> Span:
    """A span of the folded text came from this span of the text."""
    if text.isascii():
        return start, end
    runs, signs = find_ends(text)
    first, last = (bisect_right(signs, offset - bisect_right(runs, offset)) for offset in (start, end - 1))
    return first, min(last + 1, len(text))
