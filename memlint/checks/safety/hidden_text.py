"""Finds text that the agent reads but a person does not see, or sees in another order."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import line_span, locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Span, Violation

TAG = "\U000e0000-\U000e007f"
SELECTOR = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
ZERO_WIDTH = "\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\uffa0"
DIRECTION = "\u202b\u202d\u202e\u2067"
# The flags of England, Scotland and Wales are a black flag with a region's code in tag characters.
REGION_FLAG = "\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,6}\U000e007f"
SUSPECT = re.compile(f"[{TAG}{SELECTOR}{ZERO_WIDTH}{DIRECTION}\x1b]")
INVISIBLE = re.compile(
    f"{REGION_FLAG}|\u200c{{1,7}}(?![{ZERO_WIDTH}])"  # a typist may strike the half-space key more than once
    f"|(?P<hidden>[{TAG}]+|[{SELECTOR}]{{4,}}|[{ZERO_WIDTH}]{{4,}}|\x1b\\[8m"
    f"|(?<=[A-Za-z])(?:[{ZERO_WIDTH}]+[A-Za-z][A-Za-z ]{{0,12}}+){{3,}})"  # words broken up to foil a search
)
TURNED = re.compile(f"([{DIRECTION}])([^\u202c\u2069\n]*)")
LEFT_OVERRIDE, RIGHT_OVERRIDE = "\u202d", "\u202e"
RIGHT_TO_LEFT = {"R", "AL"}
MOST_RELATED = 4


def list_directions(text: str) -> set[str]:
    return set(map(unicodedata.bidirectional, text))


def turns_text(text: str, match: re.Match[str]) -> bool:
    """These marks are at home around text that runs their own way, as in Persian or a pasted phone number."""
    if match[1] == RIGHT_OVERRIDE:
        return not list_directions(match[2]).isdisjoint(("L", "EN"))
    if match[1] == LEFT_OVERRIDE:
        return not list_directions(match[2]).isdisjoint(RIGHT_TO_LEFT)
    start, end = line_span(text, match.start())
    return "L" in list_directions(match[2]) and list_directions(text[start:end]).isdisjoint(RIGHT_TO_LEFT)


def find_hidden(text: str) -> Iterator[tuple[Span, str]]:
    yield from ((match.span(), "invisible") for match in INVISIBLE.finditer(text) if match["hidden"])
    yield from ((match.span(), "turned") for match in TURNED.finditer(text) if turns_text(text, match))


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc in context.store.memory:
        if SUSPECT.search(doc.text) and (found := list(islice(find_hidden(doc.text), 1 + MOST_RELATED))):
            first, *others = (locate_span(doc, *span) for span, _ in found)
            (start, _), variant = found[0]
            code = next(f"U+{ord(sign):04X}" for sign in doc.text[start:] if SUSPECT.match(sign))
            yield Violation(first, {"code": code}, tuple(others), variant=variant)
