"""Tells the language of a file or a sentence. Terse notes have few words to go by, so in doubt it is English."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from memlint.language.libraries import MULTILINGUAL, spacy_stop_words
from memlint.language.tokens import fold

DEFAULT = "en"
SAMPLE = 2000  # characters of a file
LETTER, MARK = r"[^\W\d_]", r"[\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e\u200c]"
# A word of prose stands outside code, a path or a name with hyphens.
WORD = re.compile(rf"`[^`]*`|((?<![\w./-])(?:{LETTER}++|(?!{LETTER}){MARK})+(?![\w/-]))")
CODE_SPAN = re.compile(r"`[^`]*`")
LATIN_LETTER = re.compile("[A-Za-z]")
NOT_LATIN = re.compile(r"(?:[^\W\d_\x00-\u036f\u1e00-\u1eff]|[\u0900-\u0dff\u0e31-\u0e4e\u200c])+")
CLD2_CODES = {"zh-Hant": "zh", "iw": "he", "no": "nb", "un": MULTILINGUAL}

# Technical notes are full of English terms, so a small share of other letters is enough.
OTHER_SCRIPT_SHARE = 1 / 8
OWN_SCRIPT_SHARE = 0.95
MARKER_SHARE = 0.08
CLEAR_MARKERS, CLEAR_MARKER_SHARE = 5, 0.2  # Either is enough to overrule cld2.
ACCENTED_SHARE = 0.1
# Languages that share a script are told apart by their markers, once there are enough words to expect some.
WORDS_TO_EXPECT_MARKERS = 25
SCRIPT_MARKER_SHARE = 0.05
# In a file of another language, a word or two of a script is a quoted term.
QUOTED_TERM_SHARE = 0.25
LETTERS_PER_WORD = 4
# Japanese has headings of kanji alone, but a longer run without kana is Chinese.
SHORT_SENTENCE = 14


def prose_words(text: str) -> list[str]:
    """Among other words, those in capitals are codes such as DE or LA, which say nothing of the language."""
    words = list(filter(None, WORD.findall(text)))
    ordinary = [word for word in words if not word.isupper()]
    return fold(" ".join(ordinary or words)).split(" ") if words else []


def guess_language(words: Sequence[str]) -> str:
    import pycld2

    try:
        code: str = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=True)[2][0][1]
    except pycld2.error:  # A letter is newer than its tables.
        return MULTILINGUAL
    return CLD2_CODES.get(code, code)


def count_in(words: Sequence[str], known: Collection[str]) -> int:
    return sum(map(known.__contains__, words))


def pick_best(hits: Mapping[str, int], words: Sequence[str]) -> str:
    """Kindred languages share many markers, so their longer lists of stop words break a tie."""
    most = max(hits.values())
    tied = [code for code, count in hits.items() if count == most]
    if DEFAULT in tied:
        return DEFAULT
    return max(tied, key=lambda code: count_in(words, spacy_stop_words(code))) if len(tied) > 1 else tied[0]


class Detector:
    """It needs only the `markers` and `script` of each pack, so it causes none to be loaded."""

    def __init__(self, packs: Mapping[str, Mapping[str, Any]]) -> None:
        self.packs = packs
        self.markers = {code: frozenset(pack.get("markers", "").split()) for code, pack in packs.items()}

    @cached_property
    def scripts(self) -> dict[str, re.Pattern[str]]:
        return {code: re.compile(pack["script"]) for code, pack in self.packs.items() if "script" in pack}

    def of_file(self, prose: str) -> str:
        sample = prose[:SAMPLE]
        if not sample.isascii():
            outside_code = CODE_SPAN.sub(" ", sample)
            others = [fold(word) for word in NOT_LATIN.findall(outside_code)]
            letters = len("".join(others))
            if letters and letters > OTHER_SCRIPT_SHARE * (letters + len(LATIN_LETTER.findall(outside_code))):
                return self.of_other_script(others)
        return self.of_latin_script(prose_words(sample))

    def of_other_script(self, words: Sequence[str]) -> str:
        guess = guess_language(words)
        if guess in self.scripts:
            return guess
        # On a few words cld2 takes Persian for Arabic or Urdu, and Russian for Bulgarian.
        for code, script in self.scripts.items():
            own = [word for word in words if script.fullmatch(word)]
            has_markers = count_in(own, self.markers[code]) >= SCRIPT_MARKER_SHARE * len(own)
            if len(own) >= OWN_SCRIPT_SHARE * len(words) and (has_markers or len(own) < WORDS_TO_EXPECT_MARKERS):
                return code
        return guess

    def of_latin_script(self, words: Sequence[str]) -> str:
        accented = [word for word in words if not word.isascii()]
        # A marker with an accent counts twice, since no English word or product name is spelled like it.
        counts = Counter((*words, *accented))
        hits = {code: sum(map(counts.__getitem__, counts.keys() & markers)) for code, markers in self.markers.items()}
        best = pick_best(hits, words)
        is_marked = hits[best] >= max(1, MARKER_SHARE * len(words))
        if not words or (is_marked and (best == DEFAULT or self.packs[best].get("is-users"))):
            return best
        # cld2 names some language for any list of product names, so the small words of that language must agree.
        guess = guess_language(words)
        if guess not in hits:
            if count_in([word for word in words if len(word) > 1], spacy_stop_words(guess)) > max(1, hits[best]):
                return guess
        elif guess != DEFAULT and max(hits[guess], len(accented)) > hits[DEFAULT]:
            return guess
        # It also takes text that is full of technical terms for English, whatever its small words say.
        is_clear = hits[best] >= min(CLEAR_MARKERS, CLEAR_MARKER_SHARE * len(words)) and hits[best] > 2 * hits[DEFAULT]
        if hits[best] > 1 and (is_clear if guess == DEFAULT else is_marked):
            return best
        return guess if len(accented) > max(1, ACCENTED_SHARE * len(words)) else DEFAULT

    def of_sentence(self, text: str, file_language: str) -> str:
        """Notes mix languages, so a sentence may differ from its file."""
        if not text.isascii() and (code := self.by_script(text, file_language)):
            return code
        if file_language == DEFAULT or ("script" in self.packs.get(file_language, ())):
            return DEFAULT
        words = prose_words(text)
        own = self.markers.get(file_language) or spacy_stop_words(file_language)
        english = count_in(words, self.markers[DEFAULT])
        is_english = english > count_in(words, own) and len(words) > 2 and "".join(words).isascii()
        return DEFAULT if is_english else file_language

    def by_script(self, text: str, file_language: str) -> str:
        """The pack whose script has the most of a sentence's letters wins, unless they are a term in English prose."""
        if not NOT_LATIN.search(text):
            return ""
        if file_language not in self.packs and not LATIN_LETTER.search(text):
            return file_language  # Ukrainian has the letters of Russian.
        prose = CODE_SPAN.sub(" ", text)
        counts = {code: len("".join(script.findall(prose))) for code, script in self.scripts.items()}
        code = max(counts, key=lambda one: (counts[one], one == file_language and counts[one] < SHORT_SENTENCE, one))
        letters, latin = counts[code], len(LATIN_LETTER.findall(prose))
        if not letters or file_language not in self.packs:
            return ""
        if code != file_language and letters < QUOTED_TERM_SHARE * (letters + latin):
            return ""
        if latin > letters and LETTERS_PER_WORD * count_in(prose_words(prose), self.markers[DEFAULT]) > letters:
            return ""
        return code
