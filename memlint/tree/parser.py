"""Cuts a text into blocks and sentences, and finds the terms and cues of each sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter
from typing import Any, NamedTuple

from memlint.language.languages import Languages
from memlint.language.lexicon import Language
from memlint.language.reading import NO_CUES, own_words
from memlint.language.tokens import fold
from memlint.model import Field, Link, Span
from memlint.text import blank
from memlint.tree.markdown import Outline, RawBlock

# A sentence ends at its stop, or where the next line opens with a label such as `**Why:**`.
BREAK = re.compile(
    r"[`.!?。！？\n](?:(?<=`)[^`]*`|(?<=[.!?])[\"')*_\]]*(?=\s)|(?<=[。！？])[\")*_\]]*"
    r"|(?<=\n)(?= *(?:\*\*[^\n*]{1,40}(?::\*\*|\*\*:)|[✓✗✅❌§])))"
)
LABEL = re.compile(r"[*_]*([^\n:`*.]{2,24})[*_]*(?::|$)")
# Chinese, Japanese and Korean go on right after an address or a file's name, with no space.
UNSPACED = r"\u3000-\u9fff\uac00-\ud7af\uff00-\uffef"
URL = rf"https?://[^\s`)>\]{UNSPACED}]+(?<![.,;])"  # It is slow to compile, and seldom needed.
WIKILINK = re.compile(r"`[^`]*`|\[\[([^\[\]\n|#]{1,200})(?:[|#][^\[\]\n]{0,200})?\]\]")
LONGEST_NAME = 200
MARKDOWN_SUFFIX = re.compile(r"\.md\b", re.IGNORECASE | re.ASCII)
MENTION = re.compile(rf"(?<![\w./~*-])[\w./~*-]{{1,{LONGEST_NAME}}}\.md$", re.IGNORECASE)
ASCII_MENTION = re.compile(MENTION.pattern, re.IGNORECASE | re.ASCII)
# No real sentence is this long; the pieces of one that is are read apart, which bounds the work on each.
LONGEST = 2000
LONGEST_ABBREVIATION = 6
LONGEST_LABEL = 30
BLOCKS_TO_DETECT = 40
MOST_SENTENCES = 20_000  # The largest real note has an eighth of that.


class ParsedText(NamedTuple):
    """This is all that follows from a text alone. It is made of built-in types, so that the cache can keep it."""

    blocks: list[tuple[str, int, int, int, int]]  # Each has a kind, a start, an end, a level and a parent.
    sentences: list[tuple[Any, ...]]  # Each has its block and its language, and then the fields of `Sentence`.
    links: list[tuple[Any, ...]]
    code: list[Span]
    html: list[Span]
    language: str


def ends_sentence(plain: str, start: int, stop: int, language: Language) -> bool:
    """A backtick only opens code to pass over, and the dot of an abbreviation or an ordinal ends nothing."""
    if plain[stop] != ".":
        return plain[stop] != "`"
    word = plain[max(start, stop - LONGEST_ABBREVIATION) : stop].rpartition(" ")[2].lstrip("(").lower()
    return word not in language.abbreviations and not any(inner.match(plain, stop) for inner in language.inner_stops)


def split_words(plain: str, block: RawBlock, words: Span, language: Language) -> Iterator[Span]:
    start, end = words
    if block.kind in ("text", "item", "quote"):
        for match in BREAK.finditer(plain, start, end):
            if ends_sentence(plain, start, match.start(), language):
                yield start, match.end()
                start = match.end()
        if start == words[0] and plain[end - 1] not in ".!?:" and plain.find("\n", start, end) > 0:
            # Lines with no stop anywhere are a list of facts, unless they read as one wrapped sentence.
            lines = plain[start:end].split("\n")
            if block.kind == "text" and not block.level and not any(line.lstrip()[:1].islower() for line in lines):
                for line in lines[:-1]:
                    yield start, start + len(line)
                    start += len(line) + 1
    yield start, end


def find_sentences(plain: str, block: RawBlock, language: Language) -> Iterator[Span]:
    for first, last in split_words(plain, block, block.words, language) if block.words else ():
        for start in range(first, last, LONGEST):
            piece = plain[start : min(last, start + LONGEST)]
            if trimmed := piece.strip():
                start += piece.index(trimmed[0])
                yield start, start + len(trimmed)


def find_terms_and_cues(text: str, kind: str, language: Language) -> tuple[tuple[str, ...], frozenset[str]]:
    tokens = language.tokenizer.split(text)
    terms = language.terms(tokens)
    if kind == "code":
        return terms, NO_CUES
    claimed = language.tokenizer.split(own_words(text)) if '"' in text else tokens
    cues = frozenset(chain.from_iterable(map(itemgetter(0), language.cues(claimed))))
    return terms, language.cue_sets[cues]


def find_part(text: str, language: Language) -> str | None:
    """A label opens the part "why" or "how" of a note, or the claim, which is "". Other words give None."""
    label = LABEL.match(text)
    part = language.labels.get("".join(fold(label[1]).split())) if label else None
    return "" if part == "claim" else part


def read_sentences(plain: str, blocks: list[RawBlock], code: str, languages: Languages) -> Iterator[tuple[Any, ...]]:
    parts: list[str] = []  # Each block hands the part in which it ends on to its children.
    for number, block in enumerate(blocks):
        part = parts[block.parent] if number and block.kind != "heading" else ""
        for start, end in find_sentences(plain, block, languages[code]):
            text = re.sub("[-_]", " ", plain[start:end]) if block.kind == "name" else plain[start:end]
            language = languages.of_sentence(text, code)
            text = language.respell(text)
            may_have_label = block.kind == "heading" or ":" in text[:LONGEST_LABEL]
            if may_have_label and (labelled := find_part(text, language)) is not None:
                part = labelled
            yield number, language.code, start, end, text, part, *find_terms_and_cues(text, block.kind, language)
        parts.append(part)


def find_cited_notes(plain: str, blocks: list[RawBlock]) -> Iterator[Link]:
    if "[[" in plain:
        for block in blocks:
            if block.words and block.kind != "code":
                found = WIKILINK.finditer(plain, *block.words)
                yield from (Link(match[1].strip(), "wiki", *match.span()) for match in found if match[1])
    # Finding the suffix first is many times faster than trying the pattern at every word.
    for suffix in MARKDOWN_SUFFIX.finditer(plain):
        earliest = max(0, suffix.start() - LONGEST_NAME)
        start = max(earliest, plain.rfind(" ", earliest, suffix.start()))
        if mention := MENTION.search(plain, start, suffix.end()):
            yield Link(mention[0].lstrip("*"), "mention", *mention.span())
            # The letters of another script may be part of the name, or the words before it.
            if not mention[0].isascii() and (tail := ASCII_MENTION.search(plain, *mention.span())):
                yield Link(tail[0].lstrip("*"), "mention", *tail.span())


def parse_text(text: str, fields: Sequence[Field], body: int, languages: Languages) -> ParsedText:
    """The secrets of the text must be masked already. Its Markdown starts at `body`, after the fields."""
    blocks = [RawBlock("file", (0, len(text)))]
    for field in fields:
        if field.key in ("name", "description"):
            blocks.append(RawBlock(field.key, (field.start, field.end)))
            blocks[-1].words = field.start, field.end
    # Link targets keep their letters, so the parser gets only the spaces and line ends made uniform.
    spaced = text[body:].replace("\r\n", " \n").replace("\xa0", " ")
    # As a space, a byte order mark would indent the first line.
    spaced = re.sub(r"\A\ufeff", "\n", spaced).replace("\ufeff", " ")
    outline = Outline(blank(text[:body]) + spaced, blocks)
    plain = text[:body] + outline.make_plain_text()[body:]
    if "://" in plain:
        plain = re.sub(URL, lambda match: blank(match[0]), plain)
    links = list(map(tuple, islice(chain(outline.links, find_cited_notes(plain, blocks)), 2 * MOST_SENTENCES)))
    plain = languages.normalised(plain)
    prose = (plain[slice(*block.words)] for block in blocks if block.words and block.kind != "code")
    language = languages.detector.of_file(" ".join(islice(prose, BLOCKS_TO_DETECT)))
    sentences = list(islice(read_sentences(plain, blocks, language, languages), MOST_SENTENCES))
    rows = [(block.kind, *block.span, block.level, block.parent) for block in blocks]
    return ParsedText(rows, sentences, links, outline.code, outline.html, language)
