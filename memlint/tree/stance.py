"""Decides whether a sentence is a claim about now, an order, a record of the past, or an example.

A sentence inherits a setting from its file, its headings and its lead-ins. Nothing in a record or an example is live.
An account tells of one piece of work, and only what it leaves open or lays down is live.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Literal

from memlint.language.reading import Reading

if TYPE_CHECKING:
    from memlint.tree.nodes import Block, Document, Sentence

Stance = Literal["claim", "order", "record", "example"]
Setting = Literal["live", "account", "record", "example"]

# These part the words of a file's name: `run3_2026-04-01` is read as "run 3 2026 04 01".
JOINT = re.compile(r"[-_./]+|(?<=[a-z]{2})(?=\d)")
HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")  # `decisionLog` is two words.
# This is a day, a month or a week of either calendar, once its joints are spaces.
DATE = re.compile(r"\b(?:20|14)\d\d ?w?\d\d(?: ?\d\d)?\b|\b\d\d \d\d 20\d\d\b", re.ASCII)
COMMIT = r"\b(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,12}\b"
# An entry of a log opens with its day, its commit or its release, perhaps after a label.
ENTRY = re.compile(rf"\W*(?:\w+\W+){{0,2}}(?:(?:20|14)\d\d[-/.]\d\d?[-/.]\d|{COMMIT})|\W*v\d+\.\d+\.\d+\W*?[:(|—–]")
SUPERSEDED_TAG = re.compile(r"\bstatus: *superseded\b")  # This is how OpenClaw retires an entry.
FEWEST_ENTRIES = 3  # So many dates tell a changelog from a rule about keeping one.
OPENING = 4  # Among so many sentences a file says what it is.
LONGEST_TITLE = 8  # terms
LONGEST_SUBJECT = 3  # tokens
LOOKING_AHEAD = ("future", "due", "expires", "deadline-after")


def read_title(title: str, doc: Document) -> list[Reading]:
    """Files often have English names whatever language they are in, so a title is read in both."""
    words = JOINT.sub(" ", HUMP.sub(" ", doc.languages.normalised(title)).lower())
    codes = {"en", doc.tree.language} & doc.languages.packs.keys()
    return [doc.languages.read_words(words, doc.languages[code]) for code in codes]


def join_words(title: Reading) -> str:
    return " ".join(token.text for token in title.tokens)


def is_dated(title: Reading) -> bool:
    has_number = any(token.text.isdigit() for token in title.tokens)
    return bool(DATE.search(join_words(title)) or (has_number and title.find("month")))


def is_numbered(title: Reading, *labels: str) -> bool:
    following = (title.tokens[cue.after :][:1] for cue in title.find(*labels))
    return any(token.text[0].isdigit() for tokens in following for token in tokens)


def ends_with(title: Reading, name: str) -> bool:
    return any(cue.after == len(title.tokens) for cue in title.find(name))


def names_record(title: Reading) -> bool:
    """The titles "Retro on billing" and "Billing retro" name a record, and "Add retro items to it" does not."""
    if any(cue.first == 0 or cue.after == len(title.tokens) for cue in title.find("record")):
        return True
    names_occasion = is_dated(title) or is_numbered(title, "pull-request")
    return names_occasion and bool(title.find("record", "dated-record")) and not title.find("open-title")


def holds_records(folder: Reading) -> bool:
    is_one_word = len(folder.tokens) == 1 and folder.find("archive-folder", "dated-record")
    return bool(is_one_word or names_record(folder) or DATE.match(join_words(folder)))


def is_archived(doc: Document) -> bool:
    """An archived file is a log that its agent keeps, or lies in a folder of retired notes or of records."""
    folders = (title for name in PurePosixPath(doc.source.name).parent.parts for title in read_title(name, doc))
    return doc.role == "log" or any(map(holds_records, folders))


def list_own_titles(doc: Document) -> Iterator[Sentence]:
    """A note's own titles are its name, its description and the heading that it opens with."""
    for sentence in doc.sentences[:OPENING]:
        if sentence.kind in ("name", "description") or (sentence.kind == "heading" and sentence.block.level == 1):
            yield sentence
        if sentence.kind not in ("name", "description"):
            return


def opens_as_done(sentence: Sentence) -> bool:
    """The words "Fixed the menu" tell of finished work, and "Fixed prices are shown in bold" do not."""
    if sentence.state != "done" or not sentence.has("closed"):
        return False
    tokens, verbs = sentence.reading.tokens, sentence.reading.find("present")
    is_adjective = any(1 < verb.first <= LONGEST_SUBJECT and tokens[1].terms for verb in verbs)
    return "closed" in tokens[0].cues and not is_adjective


def is_superseded(doc: Document) -> bool:
    """A note is superseded if its titles or its first sentence say so, or a banner such as "> Resolved" tops it."""
    first = next(([sentence] for sentence in doc.sentences if not sentence.block.is_title), [])
    has_banner = any(sentence.kind == "quote" and opens_as_done(sentence) for sentence in first)
    return has_banner or any(sentence.has("superseded") for sentence in (*list_own_titles(doc), *first))


def find_note_setting(doc: Document) -> Setting:
    names = read_title(PurePosixPath(doc.source.name).stem.removeprefix("project").lstrip("-_"), doc)
    if is_superseded(doc):
        return "record"
    if doc.is_lasting:  # A rule about keeping the log is no log.
        return "record" if any(names_record(name) and is_dated(name) for name in names) else "live"
    opens_with_date = any(DATE.match(join_words(name)) for name in names)
    if opens_with_date or any(sentence.has("machine-written") for sentence in doc.sentences[:OPENING]):
        return "record"
    titles = list(list_own_titles(doc))
    names += (title for one in titles if one.kind != "description" for title in read_title(one.text, doc))
    is_named_so = any(names_record(name) or ends_with(name, "archive-folder") for name in names)
    records = (cue for title in titles if title.has("record") for cue in title.reading.find("record"))
    if is_named_so or any(cue.first == 0 for cue in records):
        return "record"
    is_finished = {title.state for title in titles} - {""} == {"done"}
    is_report = any(is_numbered(name, "pull-request") or ends_with(name, "dated-record") for name in names)
    return "account" if is_finished or is_report else "live"


def find_file_setting(doc: Document) -> Setting:
    if doc.role == "instruction":
        is_named_so = any(map(names_record, read_title(doc.path.stem, doc)))
        return "record" if is_named_so and len(DATE.findall(JOINT.sub(" ", doc.text))) >= FEWEST_ENTRIES else "live"
    if is_archived(doc):
        return "record"
    if doc.source.name.lower() == "readme.md" and not doc.fields:
        return "example"
    return find_note_setting(doc) if doc.role == "note" else "live"


def is_tagged_superseded(block: Block) -> bool:
    before = block.doc.block_at(block.start - 1)
    return before.kind == "html" and bool(SUPERSEDED_TAG.search(block.doc.text, before.start, before.end))


def find_title_setting(title: Sentence) -> Setting | None:
    if title.kind == "heading" and title.has("record") and any(map(names_record, read_title(title.text, title.doc))):
        return "record"
    if title.has("example") and len(title.terms) <= LONGEST_TITLE:
        return "example"
    if title.state == "open" or title.has("snapshot"):
        return "live"
    tells_of_work = title.has("dated-record") and DATE.search(JOINT.sub(" ", title.text))
    if title.state == "done" or title.has("account", "history") or tells_of_work or re.search(COMMIT, title.text):
        return "account"
    return None


def find_setting(block: Block) -> Setting:
    if not block.parent:
        return find_file_setting(block.doc)
    inherited = block.parent.setting
    if inherited in ("record", "example") or not block.sentences:
        return inherited
    if "superseded" in block.cues or is_tagged_superseded(block):
        return "record"
    opening = block.sentences[0]
    if block.kind in ("name", "description", "code"):
        return inherited
    if block.is_title and (own := find_title_setting(opening)):
        return own
    return "account" if opens_as_done(opening) or ENTRY.match(opening.text) else inherited


def gives_order(sentence: Sentence) -> bool:
    # The packs cannot list every verb, but whatever follows an opening "Never" or "Do not" is one.
    may_direct = sentence.has("must", "imperative", "command")
    return sentence.has("order-opening") or (may_direct and sentence.reading.directs())


def find_stance(sentence: Sentence) -> Stance:
    setting = sentence.block.setting
    if setting in ("record", "example"):
        return setting
    if sentence.state == "open":
        return "claim"
    if sentence.part != "why" and gives_order(sentence):
        return "order"
    if sentence.has("past", "participle") and sentence.reading.tells_story():
        return "record"
    return "record" if setting == "account" and not sentence.has(*LOOKING_AHEAD) else "claim"
