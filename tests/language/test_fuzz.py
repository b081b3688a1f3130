"""The parsers that are our own, on text made of the pieces that they look for."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from memlint.agents.loading import load_index
from memlint.config.rulebook import load_rulebook
from memlint.language.claims import Claim, order_in
from memlint.language.languages import Languages
from memlint.language.masking import masked
from memlint.language.times import find_dates, find_relative_times
from memlint.model import Limits, Settings
from memlint.tree.nodes import read_snippet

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
    doc = read_snippet(text, LANGUAGES)
    assert len(masked(text)) == len(text)
    for part in (*doc.fields, *doc.tree.links, *doc.tree.blocks, *doc.sentences):
        assert 0 <= part.start <= part.end <= len(text)
    for sentence in doc.sentences:
        assert len(sentence.text) == sentence.end - sentence.start
        assert sentence.stance in ("claim", "order", "record", "example")
        words, day = (sentence.text, sentence.reading, sentence.language), date(2027, 1, 1)
        claim = Claim(*words, {}, False)
        times = *find_dates(*words, day), *find_relative_times(*words, day)
        assert all(0 <= one.start < one.end <= len(sentence.text) for one in (*claim.values, *claim.denials, *times))
        steps = order_in(sentence.reading, sentence.language.verb_final)
        assert steps is None or steps[0].isdisjoint(steps[1])


@many
@given(texts)
def test_an_index_loads_within_its_limits(text):
    load = load_index(text, Limits(3, 30))
    assert load.text.count("\n") < 3
    assert len(load.text) <= 30
