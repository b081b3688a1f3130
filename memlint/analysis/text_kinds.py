"""What kind of text something is: a claim about today, a record of what happened, or an order."""

import re
from collections.abc import Iterator, Sequence, Set
from pathlib import Path, PurePosixPath

from memlint.analysis.links import Listing
from memlint.analysis.topics import (
    LASTING_TYPES,
    OPENING,
    TITLES,
    Topic,
    group_topics,
    is_lasting,
    live_statements,
    name_prefix,
)
from memlint.language.languages import Languages
from memlint.language.sentence import Sentence, parse
from memlint.model import Document, Statement

# What parts the words of a file name: `run3_2026-04-01` is read as "run 3 2026 04 01".
JOINT = re.compile(r"[-_./]+|(?<=[a-z]{2})(?=\d)")
# A day, a month or a week of either calendar, once its joints are spaces.
DATE = re.compile(r"\b(?:20|14)\d\d ?w?\d\d(?: ?\d\d)?\b|\b\d\d \d\d 20\d\d\b", re.ASCII)
FEWEST_ENTRIES = 3  # dated ones, which tell a changelog from a rule about keeping one
PREAMBLE = 4  # statements, among which a generated file says that it is one


def parse_title(title: str, doc: Document, languages: Languages) -> list[Sentence]:
    """Files often have English names whatever language they are in, so a title is read in both."""
    words = JOINT.sub(" ", languages.normalised(title).lower())
    codes = {"en", doc.parsed.language} & languages.packs.keys()
    return [parse(words, languages[code]) for code in codes]


def spell_out(title: Sentence) -> str:
    return " ".join(token.text for token in title.tokens)


def is_dated(title: Sentence) -> bool:
    has_number = any(token.text.isdigit() for token in title.tokens)
    return bool(DATE.search(spell_out(title)) or (has_number and title.find("month")))


def is_record_name(title: Sentence) -> bool:
    """ "Retro on billing" and "Billing retro" name a record; "Add retro items to the board" is about one."""
    return any(cue.first == 0 or cue.after == len(title.tokens) for cue in title.find("record"))


def names_a_pull_request(title: Sentence) -> bool:
    following = (token for cue in title.find("pull-request") for token in title.tokens[cue.after : cue.after + 2])
    return any(token.text.lstrip("#").isdigit() for token in following)


def is_dated_record_name(title: Sentence) -> bool:
    """A date alone marks nothing: decisions and findings carry one too, and they are still believed."""
    names_one_occasion = is_dated(title) or names_a_pull_request(title)
    return bool(title.find("record", "dated-record")) and names_one_occasion and not title.find("open-title")


def is_archived(doc: Document, languages: Languages) -> bool:
    """Whether it is a log that its agent keeps, or lies in a folder of retired notes."""
    folders = (
        title for name in PurePosixPath(doc.source.name).parent.parts for title in parse_title(name, doc, languages)
    )
    return doc.source.role == "log" or any(
        len(folder.tokens) == 1 and folder.find("archive-folder") for folder in folders
    )


def names_only_records(name: Sentence) -> bool:
    is_whole_name = len(name.tokens) == 1 and bool(name.find("dated-record"))
    return is_whole_name or is_record_name(name) or bool(DATE.match(spell_out(name)))


def own_titles(doc: Document) -> Iterator[str]:
    """The note's `name`, and the heading that it opens with."""
    for statement in doc.parsed.statements:
        if statement.kind == "description":
            continue
        if statement.kind in TITLES:
            yield statement.text
        if statement.kind != "name":
            return


def is_history(doc: Document, languages: Languages) -> bool:
    """Whether the file records what happened: an archive, a log, a retrospective, or the output of a program.

    Such a file was true on its day and nobody edits it afterwards, so it claims nothing about today.
    """
    if is_archived(doc, languages):
        return True
    path = PurePosixPath(doc.source.name)
    if doc.source.role == "instruction":  # a changelog that the instructions import
        is_named_so = any(map(names_only_records, parse_title(path.stem, doc, languages)))
        return is_named_so and len(DATE.findall(JOINT.sub(" ", doc.text))) >= FEWEST_ENTRIES
    if doc.source.role != "note" or name_prefix(doc) in LASTING_TYPES:
        return False
    folders = (title for folder in path.parent.parts for title in parse_title(folder, doc, languages))
    if any(map(names_only_records, folders)):
        return True
    names = parse_title(path.stem.removeprefix("project").lstrip("-_"), doc, languages)
    if is_lasting(doc):  # a rule about keeping the log is no log
        return any(is_record_name(name) and is_dated(name) for name in names)
    if any(DATE.match(spell_out(name)) for name in names):
        return True
    if any("machine-written" in statement.cues for statement in doc.parsed.statements[:PREAMBLE]):
        return True
    if any("review-outcome" in statement.cues for statement in doc.parsed.statements[:OPENING]):
        return True
    descriptions = (s for s in doc.parsed.statements[:PREAMBLE] if s.kind == "description" and "record" in s.cues)
    if any(cue.first == 0 for s in descriptions for cue in parse(s.text, languages[s.language]).find("record")):
        return True
    names += (title for text in own_titles(doc) for title in parse_title(text, doc, languages))
    return any(is_record_name(name) or is_dated_record_name(name) for name in names)


def heading_level(doc: Document, heading: Statement) -> int:
    line_start = doc.text.rfind("\n", 0, heading.start) + 1
    return doc.text.count("#", line_start, heading.start)


def logged_statements(doc: Document, languages: Languages) -> Iterator[Statement]:
    """What stands under a heading such as "Work log", in a file that is otherwise live."""
    if doc.source.role == "instruction" or is_lasting(doc):
        return
    log_level = None
    for statement in doc.parsed.statements:
        if statement.kind == "heading" and (log_level is None or heading_level(doc, statement) <= log_level):
            is_cued = not statement.cues.isdisjoint(("record", "dated-record"))
            is_log = is_cued and any(map(is_record_name, parse_title(statement.text, doc, languages)))
            log_level = heading_level(doc, statement) if is_log else None
        if log_level is not None:
            yield statement


def memory_topics(
    docs: Sequence[Document], records: Set[Path], listing: Listing, languages: Languages
) -> Iterator[Topic]:
    """Every topic of the memory. The files among `records` are history, and so is the index line of each."""
    for doc in docs:
        if doc.source.path in records:
            live, logged = [], list(doc.parsed.statements)
        else:
            logged = list(logged_statements(doc, languages))
            starts = {statement.start for statement in logged}
            live = [statement for statement in live_statements(doc) if statement.start not in starts]
        for topic in group_topics(doc, live, listing):
            yield topic._replace(is_history=topic.note is not None and topic.note.source.path in records)
        for topic in group_topics(doc, logged, listing):
            yield topic._replace(is_history=topic.note is None or topic.note.source.path in records)


def describes_behaviour(sentence: Sentence) -> bool:
    """Whether its "always" or "never" follows a subject and tells what that does: "the export always drops a row"."""
    if sentence.find("must", "imperative", "order-opening", "taste", "liking"):
        return False
    cue = next(iter(sentence.find("absolute")), None)
    if cue is None or cue.first == 0:
        return False
    subject = sentence.tokens[: cue.first]
    is_adverb = cue.after - cue.first == 1 and "widening" not in sentence.tokens[cue.first].cues
    opens_with_order = len(subject) > 1 and "command" in subject[0].cues  # "Run tests always", not "Export always"
    return is_adverb and bool(subject[-1].terms) and not opens_with_order


def gives_order(sentence: Sentence) -> bool:
    """Whether it tells the reader what to do. A description, a bug report or a story does not, "never" or not."""
    if sentence.directs():
        return True
    # The packs cannot list every verb, but whatever follows an opening "Never" or "Do not" is one.
    return any(cue.first == 0 for cue in sentence.find("order-opening"))
