"""The values that a sentence gives: numbers with their units, days, sides, paths and tools."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from memlint.language.cues import COUNT
from memlint.language.lexicon import Language
from memlint.language.reading import Token
from memlint.language.times import text_at
from memlint.language.tokens import CODE, fold

AMOUNT = re.compile(r"(\d+(?:\.\d+)*)(?:-(\d+(?:\.\d+)?))?(?:-?([^\W\d]+))?")
COMMA_THOUSANDS = re.compile(r"(?:,\d{3})+(?!\d)")
DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
SPACED_THOUSANDS_AND_DECIMALS = re.compile(r"(?: \d{3}\b)*(?:,\d+\b)?")
LONGEST_SPELLED = 6  # words in a number
WORDS_BEFORE, WORDS_AFTER = 4, 3  # among which a number's meaning is looked for
ASSIGNMENT = re.compile(r"`-{0,2}([A-Za-z_][\w.-]*) ?[=: ] ?(\d+(?:\.\d+)?)`")
PATH = re.compile(r"`([~$.\w-]*/[\w./<>{}*-]*)`")
EXTENSION = re.compile(r"`\*?((?:\.[a-z\d]+)+)`")
FILE = re.compile(r"`([\w-]{3,})(\.(?:json|ya?ml|toml|ini|xml|cfg))`")
NAME = re.compile(r"`[^`\s]*[A-Za-z][^`\s]*`|[A-Z][\w.-]+")
OPEN_KINDS = ("name", "path")  # any two of these differ, so they are rivals only in the same role
SCALES = {"ms": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800, "month": 2592000}
SIZES = {"kb": 1, "mb": 1024, "gb": 1024**2}


class Value(NamedTuple):
    kind: str  # "number", "weekday", "path", "extension", a pack's alternatives, or a family of tools
    measures: frozenset[str]  # two values can differ only when they share one: the unit, or the word before
    value: str
    start: int
    end: int
    bound: str = ""  # "limit", "floor" or "approximate"


class Amount(NamedTuple):
    """A number as it is written, in digits."""

    number: str
    up_to: str  # the far end of a range
    suffix: str  # the letters that are joined to it
    end: int


def has_value(text: str, language: Language, tools: Mapping[str, object]) -> bool:
    """A quick look, which errs towards yes."""
    if re.search(r"\d|`[^` ]*[/.][^` ]*`", text):
        return True
    words = set(language.tokenizer.split(fold(text).replace(CODE, " ")))
    words |= {part for word in words if "-" in word for part in word.split("-")}
    if any(not table.keys().isdisjoint(words) for table in (language.weekdays, language.alternatives, tools)):
        return True
    return any(language.number[word] not in (None, 1) for word in words) or not language.units.keys().isdisjoint(words)


def scaled(number: str, unit: str) -> tuple[str, str]:
    """Times and sizes in one unit each, so that 120 seconds equal 2 minutes."""
    for measure, scale in (("time", SCALES), ("size", SIZES)):
        if unit in scale and number.count(".") < 2:
            return f"{float(number) * scale[unit]:g}", measure
    return number.removesuffix(".0"), unit


def spelled_amount(tokens: Sequence[Token], at: int, language: Language) -> Amount | None:
    """The longest number in words that starts at a token. "One" counts only before a unit or more of a number."""
    is_plain_word = language.number[tokens[at].word] is None and tokens[at].word != COUNT and "-" not in tokens[at].text
    if is_plain_word and tokens[at].cues.isdisjoint(("half-unit", "one-unit")):
        return None
    words = [fold(token.text) for token in tokens[at : at + LONGEST_SPELLED]]
    half = list(takewhile(lambda token: "half-unit" in token.cues, tokens[at:]))  # "half an" is one number
    if half and text_at(tokens, at + len(half)) in language.units:
        return Amount("0.5", "", "", half[-1].end)
    is_before_unit = text_at(tokens, at + 1) in language.units
    if is_before_unit and "one-unit" in tokens[at].cues:
        return Amount("1", "", "", tokens[at].end)
    first, _, suffix = words[0].rpartition("-")
    if first and language.number[words[0]] is None and language.is_count(first):  # "a fourteen-day trial"
        return Amount(str(language.number[first]), "", suffix, tokens[at].end)
    if language.number[words[0]] is None:
        return None
    for length in range(len(words), 1, -1):
        if language.number[words[length - 1]] is not None and (number := language.read_words(words[:length])):
            return Amount(str(number), "", "", tokens[at + length - 1].end)
    if language.number[words[0]] != 1 or is_before_unit:
        return Amount(str(language.number[words[0]]), "", "", tokens[at].end)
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
    """In "5 failed logins", the logins and their failing."""
    for token in later:
        if not token.terms and "counter" not in token.cues:
            break
        yield from token.terms[-1:]


def naming_words(number: str, earlier: Sequence[Token], is_count: bool) -> Iterator[str]:
    """What a number without a unit is the value of: in "port 8080", the port."""
    named = [token.terms[-1] for token in earlier if token.terms]
    if "." in number:  # a version, which may be named by any word before it
        yield from named
    elif any(token.terms for token in earlier[-2:]) and not (is_count and "limit" in earlier[-1].cues):
        yield named[-1]


def number_value(text: str, tokens: Sequence[Token], at: int, amount: Amount, language: Language) -> Value | None:
    token, end = tokens[at], amount.end
    earlier = [one for one in tokens[max(0, at - WORDS_BEFORE) : at] if one.word not in "(:="]
    later = [one for one in tokens[at + 1 : at + LONGEST_SPELLED + WORDS_AFTER] if one.start >= end][:WORDS_AFTER]
    if any("month" in one.cues for one in (*earlier[-1:], token, *later[:1])):
        return None
    if earlier and "label" in earlier[-1].cues:
        return None
    unit = language.units.get(amount.suffix or (later[0].word if later else ""), "")
    if amount.suffix and not unit and "-" not in token.text:
        return None  # a name such as 27b or 2fa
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
    """Every number of a sentence, in digits or in words, with what it measures."""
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


def role_of(tokens: Sequence[Token], at: int) -> frozenset[str]:
    """What a name fills: in "stored in Redis", the place of storing."""
    before = next((token for token in tokens[:at][::-1][:3] if token.terms and not NAME.fullmatch(token.text)), None)
    after = tokens[at + 1].terms[:1] if at + 1 < len(tokens) and not NAME.fullmatch(tokens[at + 1].text) else ()
    return frozenset((*(("<" + before.terms[-1],) if before else ()), *(">" + term for term in after)))


def choices(tokens: Sequence[Token], language: Language, tools: Mapping[str, Sequence[str]]) -> Iterator[Value]:
    for at, token in enumerate(tokens):
        name = token.text[1:-1].lower().partition(" ")[0] if token.word == CODE else token.word
        found = [(family, name) for family in tools.get(name, ())]
        if token.word in language.weekdays:
            found.append(("weekday", str(language.weekdays[token.word])))
        elif token.word in language.alternatives:
            found.append(language.alternatives[token.word])
        elif not found and token.word == token.text != CODE:
            continue
        elif extension := EXTENSION.fullmatch(token.text):
            found.append(("extension", extension[1]))
        elif file := FILE.fullmatch(token.text):
            yield Value("extension", frozenset({file[1]}), file[2], token.start, token.end)
        elif path := PATH.fullmatch(token.text):
            found.append(("path", path[1].removeprefix("./").rstrip("/")))
        yield from (Value(kind, frozenset({kind}), value, token.start, token.end) for kind, value in found)
        if not found and at and NAME.fullmatch(token.text) and (role := role_of(tokens, at)):
            yield Value("name", role, fold(token.text).strip("`"), token.start, token.end)
