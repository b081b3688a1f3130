"""Reads a file's text once: into statements that keep their heading, lead-in and label."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from operator import itemgetter

from memlint.language.frontmatter import read_frontmatter
from memlint.language.languages import Languages
from memlint.language.lexicon import Language
from memlint.language.markdown import Block, blank, outline
from memlint.language.masking import mask
from memlint.language.secrets import find_secrets
from memlint.language.tokens import fold
from memlint.model import Link, ParsedText, Span, Statement, with_line_feeds

# A sentence ends at its stop, or where the next line opens with a label such as `**Why:**`.
BREAK = re.compile(
    r"[`.!?。！？\n](?:(?<=`)[^`]*`|(?<=[.!?])[\"')*_\]]*(?=\s)|(?<=[。！？])[\")*_\]]*"
    r"|(?<=\n)(?= *(?:\*\*[^\n*]{1,40}(?::\*\*|\*\*:)|[✓✗✅❌§])))"
)
LABEL = re.compile(r"[*_]*([^\n:`*.]{2,24})[*_]*(?::|$)")
QUOTATION = re.compile(r'`[^`]*`|("[^"]{0,600}")')
# Chinese, Japanese and Korean go on right after an address or a file's name, with no space.
UNSPACED = "\u3000-\u9fff\uac00-\ud7af\uff00-\uffef"
URL = rf"https?://[^\s`)>\]{UNSPACED}]*[^\s`)>\].,;{UNSPACED}]"  # slow to compile, and few notes need it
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
MOST_STATEMENTS = 20_000  # in a file; the largest real note has an eighth of that


def ends_sentence(plain: str, start: int, stop: int, language: Language) -> bool:
    """A backtick only opens code to pass over, and the dot of an abbreviation or an ordinal ends nothing."""
    if plain[stop] != ".":
        return plain[stop] != "`"
    word = plain[max(start, stop - LONGEST_ABBREVIATION) : stop].rpartition(" ")[2].lstrip("(").lower()
    return word not in language.abbreviations and not any(inner.match(plain, stop) for inner in language.inner_stops)


def split_block(plain: str, block: Block, language: Language) -> Iterator[Span]:
    start, end = block.start, block.end
    if block.kind in ("text", "item", "quote"):
        for match in BREAK.finditer(plain, start, end):
            if ends_sentence(plain, start, match.start(), language):
                yield start, match.end()
                start = match.end()
        if start == block.start and plain[end - 1] not in ".!?:" and plain.find("\n", start, end) > 0:
            # Lines with no stop anywhere are a list of facts, unless they read as one wrapped sentence.
            lines = plain[start:end].split("\n")
            if block.kind == "text" and not any(line.lstrip()[:1].islower() for line in lines):
                for line in lines[:-1]:
                    yield start, start + len(line)
                    start += len(line) + 1
    yield start, end


def find_sentences(plain: str, block: Block, language: Language) -> Iterator[Span]:
    for first, last in split_block(plain, block, language):
        for start in range(first, last, LONGEST):
            piece = plain[start : min(last, start + LONGEST)]
            if trimmed := piece.strip():
                start += piece.index(trimmed[0])
                yield start, start + len(trimmed)


def own_words(text: str) -> str:
    """The text with its quotations blanked: what somebody is quoted as saying is not the note's claim."""
    return QUOTATION.sub(lambda match: blank(match[0]) if match[1] else match[0], text) if '"' in text else text


def find_terms_and_cues(text: str, kind: str, language: Language) -> tuple[tuple[str, ...], frozenset[str]]:
    tokens = language.tokenizer.split(text)
    terms = language.terms(tokens)
    if kind == "code":
        return terms, frozenset()
    claimed = language.tokenizer.split(own_words(text)) if '"' in text else tokens
    return terms, frozenset(chain.from_iterable(map(itemgetter(0), language.cues(claimed))))


def label_of(text: str, language: Language) -> str | None:
    """The part of a note that a label opens: "why", "how", or "" for any other label."""
    label = LABEL.match(text)
    part = language.labels.get("".join(fold(label[1]).split())) if label else None
    return "" if part == "claim" else part


def find_lead(block: Block, leads: dict[int, int]) -> int:
    """A table or a block of code is led into as a list inside its own would be."""
    if block.kind == "item":
        return leads.get(block.depth, -1)
    return leads.get(block.depth + 1, -1) if block.kind in ("row", "code") else -1


def read_statements(plain: str, blocks: list[Block], file_language: str, languages: Languages) -> list[Statement]:
    found: list[Statement] = []
    leads: dict[int, int] = {}  # by the depth of the lists that they lead into
    heading = -1
    line, counted = 1, 0
    part = section_part = ""
    for number, block in enumerate(blocks):
        kind = block.kind
        lead = find_lead(block, leads)
        part = found[lead].part if lead >= 0 else section_part
        for start, end in islice(find_sentences(plain, block, languages[file_language]), MOST_STATEMENTS - len(found)):
            text = re.sub("[-_]", " ", plain[start:end]) if kind == "name" else plain[start:end]
            language = languages.of_sentence(text, file_language)
            text = language.respell(text)
            if (kind == "heading" or ":" in text[:LONGEST_LABEL]) and (label := label_of(text, language)) is not None:
                part = label
            elif kind == "heading":
                part = ""
            line += plain.count("\n", counted, start)
            counted = start
            place = (start, end, line, line + text.count("\n"), kind, number, heading, lead, part, block.depth)
            found.append(Statement(*place, language.code, text, *find_terms_and_cues(text, kind, language)))
        last = len(found) - 1
        if last < 0 or found[last].block != number:
            continue
        if kind == "heading":
            heading, section_part, leads = last, part, {}
        elif kind == "item":
            leads[block.depth + 1] = last
        elif kind == "row":
            if blocks[number - 1].kind != "row":
                leads[block.depth + 1] = last
        elif kind != "code":
            leads = {1: last} if found[last].text.rstrip("*_ ").endswith(":") or part else {}
    return found


def find_cited_notes(plain: str, blocks: list[Block]) -> Iterator[Link]:
    if "[[" in plain:
        for block in blocks:
            if block.kind != "code":
                found = WIKILINK.finditer(plain, block.start, block.end)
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


def parse_masked(text: str, languages: Languages) -> ParsedText:
    """For a text whose secrets are masked already."""
    text = with_line_feeds(text)
    fields, body = read_frontmatter(text)
    # Link targets keep their letters, so the parser gets only the spaces and line ends made uniform.
    spaced = text[body:].replace("\r\n", " \n").replace("\xa0", " ").replace("\ufeff", " ")
    shape = outline(blank(text[:body]) + spaced)
    plain = text[:body] + shape.plain[body:]
    if "://" in plain:
        plain = re.sub(URL, lambda match: blank(match[0]), plain)
    titles = [Block(f.start, f.end, f.key, 0) for f in fields if f.key in ("name", "description")]
    blocks = titles + shape.blocks
    links = tuple(islice(chain(shape.links, find_cited_notes(plain, blocks)), 2 * MOST_STATEMENTS))
    plain = languages.normalised(plain)
    opening = (plain[block.start : block.end] for block in blocks[:BLOCKS_TO_DETECT] if block.kind != "code")
    language = languages.of_file(" ".join(opening))
    statements = tuple(read_statements(plain, blocks, language, languages))
    code, html = tuple(shape.code), tuple(shape.html)
    return ParsedText(fields, body, statements, links, code, html, (), language, language in languages.packs)


def parse_text(text: str, languages: Languages) -> ParsedText:
    secrets = find_secrets(with_line_feeds(text), languages.secret_labels)
    return parse_masked(mask(text, secrets), languages)._replace(secrets=secrets)
