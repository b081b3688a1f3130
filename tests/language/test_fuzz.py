"""The parsers that are our own, on text made of the pieces that they look for."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st
from memlint.fixes.units import joined, units_of
from memlint.language.parser import parse_text
from memlint.language.sentence import parse

from memlint.agents.loading import load_index
from memlint.config.rulebook import load_rulebook
from memlint.fixes.edits import closed
from memlint.language.claims import Claim
from memlint.language.languages import Languages
from memlint.language.masking import masked
from memlint.language.times import dates, relative_times
from memlint.model import Limits, Settings, with_line_feeds

LANGUAGES = Languages(load_rulebook(Settings()).packs)
MARKUP = [
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    "    ",
    "---\n",
    "- ",
    "1. ",
    "> ",
    "# ",
    "|",
    "|-|\n",
    "```",
    "\ufeff",
    "\0",
]
SIGNS = [*"`*[]()<>\"':#.,;/\\²İ🙂\u200c", "[[", "]]", "<!--", "-->", "](a.md)", "~~", "&amp;"]
WORDS = ["name: ", "the user ", "never ", "before ", "keep ", "out of ", "password: ", "Quince!4417", "a.md", "30s"]
TIMES = [
    "2026-",
    "13",
    "0",
    "May ",
    "next week ",
    "in 9999999999 days ",
    "will ",
    "۱۴۰۵/",
    "آبان ",
    "نکن ",
    "قبل از ",
    "اول ",
]
FOREIGN = [
    *(
        "不要",
        "尚未完成",
        "。",
        "，",
        "13月40日",
        "２",
        "ではなく",
        "まで",
        "ー",
        "々",
        "5/11",
        "하지 말 것",
        "대신",
        "은",
    ),
    *(
        "l'",
        "n'est pas encore ",
        "de la ",
        "vingt et un ",
        "1.000,5",
        "steht ",
        "noch aus",
        "15. Mai ",
        "ещё не ",
        "ไทย",
    ),
]
texts = st.lists(st.sampled_from([*MARKUP, *SIGNS, *WORDS, *TIMES, *FOREIGN]), max_size=40).map("".join)
many = settings(max_examples=600)


@many
@given(texts)
def test_every_span_lies_in_the_text(text):
    reading = parse_text(text, LANGUAGES)
    assert len(masked(text)) == len(text)
    for part in (*reading.fields, *reading.links, *reading.secrets, *reading.statements):
        assert 0 <= part.start <= part.end <= len(text)
    for statement in reading.statements:
        assert len(statement.text) == statement.end - statement.start
        assert statement.line == with_line_feeds(text).count("\n", 0, statement.start) + 1
        language, day = LANGUAGES[statement.language], date(2027, 1, 1)
        claim = Claim(statement.text, parse(statement.text, language), language, {}, False)
        times = *dates(statement.text, language, day), *relative_times(statement.text, language, day)
        assert all(0 <= one.start < one.end <= len(statement.text) for one in (*claim.values, *claim.denials, *times))
        assert claim.order is None or claim.order[0].isdisjoint(claim.order[1])


@many
@given(texts)
def test_an_index_loads_within_its_limits_and_its_units_keep_every_word(text):
    load = load_index(text, Limits(3, 30))
    assert load.text.count("\n") < 3
    assert len(load.text) <= 30
    text = closed(text)
    if units := units_of(text, 0, ()):
        assert (text[: units[0].start] + joined(units, range(len(units)))).split() == text.split()
