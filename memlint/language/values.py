"""Finds the values that a sentence gives: numbers with their units, days, sides, paths and tools."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from memlint.language.lexicon import Language
from memlint.language.reading import Token
from memlint.language.times import text_at
from memlint.language.tokens import CODE, fold

AMOUNT = re.compile(r"(\d+(?:\.\d+)*)(?:-(\d+(?:\.\d+)?))?(?:-?([^\W\d]+))?")
COMMA_THOUSANDS = re.compile(r"(?:,\d{3})+(?!\d)")
DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
SPACED_THOUSANDS_AND_DECIMALS = re.compile(r"(?: \d{3}\b)*(?:,\d+\b)?")
LONGEST_SPELLED = 6  # words in a number
WORDS_BEFORE, WORDS_AFTER = 4, 3  # The meaning of a number is looked for among so many.
ASSIGNMENT = re.compile(r"`-{0,2}([A-Za-z_][\w.-]*) ?[=: ] ?(\d+(?:\.\d+)?)`")
PATH = re.compile(r"`([~$.\w-]*/[\w./<>{}*-]*)`")
EXTENSION = re.compile(r"`\*?((?:\.[a-z\d]+)+)`")
SCALES = {"ms": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800, "month": 2592000}
SIZES = {"kb": 1, "mb": 1024, "gb": 1024**2}


class Value(NamedTuple):
    kind: str  # It is "number", "weekday", "path", "extension", a pack's question, or a family of tools.
    measures: frozenset[str]  # Two values can differ only if they share one: the unit, or the word before.
    value: str
    start: int
    end: int
    bound: str = ""  # It may be "limit", "floor" or "approximate".


class Amount(NamedTuple):
    """An amount is a number as it is written, in digits."""

    number: str
    up_to: str  # This is the far end of a range.
    suffix: str  # These letters are joined to it.
    end: int


def scaled(number: str, unit: str) -> tuple[str, str]:
    """Times and sizes get one unit each, so that 120 seconds equal 2 minutes."""
    for measure, scale in (("time", SCALES), ("size", SIZES)):
        if unit in scale and number.count(".") < 2:
            return f"{float(number) * scale[unit]:g}", measure
    return number.removesuffix(".0"), unit


def spelled_amount(tokens: Sequence[Token], at: int, language: Language) -> Amount | None:
    """The longest number in words that starts at the token counts. "One" needs a unit, or more of a number."""
    word, end = fold(tokens[at].text), tokens[at].end
    if language.number[word] is None:
        count, _, suffix = word.rpartition("-")  # It may be "a fourteen-day trial".
        return Amount(str(language.number[count]), "", suffix, end) if count and language.is_count(count) else None
    words = [fold(token.text) for token in tokens[at : at + LONGEST_SPELLED]]
    for length in range(len(words), 1, -1):
        if language.number[words[length - 1]] is not None and (number := language.read_words(words[:length])):
            return Amount(str(number), "", "", tokens[at + length - 1].end)
    if language.number[word] != 1 or text_at(tokens, at + 1) in language.units:
        return Amount(str(language.number[word]), "", "", end)
    return None


def digit_amount(text: str, token: Token, language: Language) -> Amount | None:
    match = AMOUNT.fullmatch(fold(token.text).strip("`").replace("_", ""))
    before = text[max(0, token.start - 2) : token.start]
    if not match or before.endswith(("#", "§")) or re.fullmatch(r"\d,", before):
        return None
    number, end = match[1], token.end
    if language.pack.get("decimal-comma") and token.word != CODE:
        number = number.replace(".", "") if DOTTED_THOUSANDS.fullmatch(number) else number
        if rest := SPACED_THOUSANDS_AND_DECIMALS.match(text, end):
            number, end = number + rest[0].replace(" ", "").replace(",", "."), rest.end()
    elif rest := COMMA_THOUSANDS.match(text, end):
        number, end = number + rest[0].replace(",", ""), rest.end()
    return Amount(number, match[2] or "", match[3] or "", end)


def counted_things(later: Sequence[Token]) -> Iterator[str]:
    """The number in "5 failed logins" counts both the logins and their failing."""
    for token in later:
        if not token.terms and "counter" not in token.cues:
            break
        yield from token.terms[-1:]


def naming_words(number: str, earlier: Sequence[Token], is_count: bool) -> Iterator[str]:
    """A number without a unit is the value of a word before it, as in "port 8080"."""
    named = [token.terms[-1] for token in earlier if token.terms]
    if "." in number:  # It is a version, which any word before it may name.
        yield from named
    elif any(token.terms for token in earlier[-2:]) and not (is_count and "limit" in earlier[-1].cues):
        yield named[-1]


def number_value(text: str, tokens: Sequence[Token], at: int, amount: Amount, language: Language) -> Value | None:
    token, end = tokens[at], amount.end
    earlier = [one for one in tokens[max(0, at - WORDS_BEFORE) : at] if one.word not in "(:="]
    later = [one for one in tokens[at + 1 : at + LONGEST_SPELLED + WORDS_AFTER] if one.start >= end][:WORDS_AFTER]
    is_date = any("month" in one.cues for one in (*earlier[-1:], token, *later[:1]))
    if is_date or (earlier and "label" in earlier[-1].cues):
        return None
    unit = language.units.get(amount.suffix or (later[0].word if later else ""), "")
    if amount.suffix and not unit and "-" not in token.text:
        return None  # It is a name such as 27b or 2fa.
    if unit and not amount.suffix:
        end = later[0].end
    number, measure = scaled(amount.number, unit)
    measures = {measure}
    if not unit:
        measures = set(language.token_terms[amount.suffix] if amount.suffix else ()) or set(counted_things(later))
        measures |= {"=" + word for word in naming_words(number, earlier, bool(measures))}
    # Where the verb comes last, so does "at most".
    bounds = {name for one in (*earlier, *(later if language.runs_together else ())) for name in one.cues}
    if "~" in text[max(0, token.start - 2) : token.start]:
        bounds.add("approximate")
    bound = next((name for name in ("approximate", "floor", "limit") if name in bounds), "")
    value = f"{number}-{scaled(amount.up_to, unit)[0]}" if amount.up_to else number
    return Value("number", frozenset(measures), value, token.start, end, bound)


def numbers(text: str, tokens: Sequence[Token], language: Language) -> Iterator[Value]:
    """Every number of a sentence, in digits or in words, comes with what it measures."""
    read_to = 0
    for at, token in enumerate(tokens):
        if token.start < read_to:
            continue
        if setting := ASSIGNMENT.fullmatch(token.text):
            yield Value("number", frozenset({"=" + setting[1].lower()}), setting[2], token.start, token.end)
            continue
        is_word = token.text[0].isalpha()
        if amount := spelled_amount(tokens, at, language) if is_word else digit_amount(text, token, language):
            read_to = amount.end
            if value := number_value(text, tokens, at, amount, language):
                yield value


def choices(tokens: Sequence[Token], language: Language, tools: Mapping[str, Sequence[str]]) -> Iterator[Value]:
    """A choice is one of several that exclude each other: a tool, a day, a side, an extension or a path."""
    for token in tokens:
        name = token.text[1:-1].lower().partition(" ")[0] if token.word == CODE else token.word
        found = [(family, name) for family in tools.get(name, ())]
        if token.word in language.weekdays:
            found.append(("weekday", str(language.weekdays[token.word])))
        elif token.word in language.alternatives:
            found.append(language.alternatives[token.word])
        elif extension := EXTENSION.fullmatch(token.text):
            found.append(("extension", extension[1]))
        elif path := PATH.fullmatch(token.text):
            found.append(("path", path[1].removeprefix("./").rstrip("/")))
        yield from (Value(kind, frozenset({kind}), value, token.start, token.end) for kind, value in found)
