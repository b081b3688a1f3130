"""A note's line in the index: what one says, how a new one is worded, and where it goes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from urllib.parse import quote

from memlint.analysis.links import IndexEntry
from memlint.fixes.blocks import (
    find_file_title,
    is_label,
    is_prose,
    item_around,
    lines_of_block,
    list_outermost,
    list_titles,
    title_words_of,
)
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, closed, line_end_of, words_in
from memlint.fixes.frontmatter import field_words, new_note
from memlint.model import NO_LIMIT, Link, Span
from memlint.text import squeezed
from memlint.tree.markdown import read_events
from memlint.tree.nodes import Block, Document, read_snippet

OTHER_NOTES = "other-notes.md"
LONGEST_HOOK = 300  # characters
UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")  # control characters, and bytes that are not UTF-8
MERE_TITLE = 3  # words of a link's text beyond the file's name
CLAIMS = ("negation", "absolute", "must", "present", "past", "imperative")
# A heading with one of these says something of every entry under it.
COLOURING = ("superseded", "archive", "warning", "gone", "history", "banning-lead", "negation", "only", "scoped")
DATED = re.compile(r"\b\d+\b")  # a date, a version or the number of a phase
TITLE_ASIDE = re.compile(r"\([^()]*\)|\s[—–-]\s.*")  # a date, a status or a subtitle
QUOTATION_MARK = re.compile(r"""["“„«「]|(?<!\w)['‘]""")
BEFORE_HOOK = " — "
AROUND_HOOK = " `*|:.,;-—–"
BETWEEN_TOPICS = "; "


def item_of(entry: IndexEntry) -> Span:
    return item_around(entry.doc, entry.link.start)


def hook_of(entry: IndexEntry) -> str:
    """What an entry says after its link, sub-items included."""
    rest = entry.doc.source.text[entry.link.end : item_of(entry)[1]]
    return " ".join(rest.split()).lstrip(AROUND_HOOK).rstrip(" |.")


def title_words(entry: IndexEntry) -> set[str]:
    return words_in(entry.doc.source.text[entry.link.start : entry.link.end]) - words_in(entry.link.target)


def has_mere_title(entry: IndexEntry) -> bool:
    """The text of a link may be a fact of its own."""
    words = title_words(entry)
    claims = any(sentence.has(*CLAIMS) for sentence in entry.doc.sentences_in(entry.link.start, entry.link.end))
    return not words or (len(words) <= MERE_TITLE and not claims and not re.search(r"\d", "".join(words)))


def inert(text: str) -> str:
    """One line, without links, comments or anything else that could swallow the rest of an index."""
    text = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", text)
    text = re.sub(r"[\[\]]|<!--|-->", "", text)
    return " ".join((text.replace("`", "") if text.count("`") % 2 else text).split())


def quoted_target(path: str) -> str:
    return re.sub(r"[\s()<>#?%:&\"`\[\]\\]", lambda match: quote(match[0]), path)


def index_line(target: str, title: str = "", hook: str = "") -> str:
    label = re.sub(r"[`\\<]", "", inert(title or PurePosixPath(target).stem))
    link = f"- [{label}]({quoted_target(target)})"
    return link + BEFORE_HOOK + inert(hook) if inert(hook) else link


def hook_from(note: Document) -> str:
    """The hook has all of the description that fits, since any sentence may be the rule.

    It ends with a sentence, whose last words may hold its scope, and a shortened one ends before any quotation.
    """
    description = field_words(note, "description")
    if len(description) <= LONGEST_HOOK:
        return description
    quotation = QUOTATION_MARK.search(description, 0, LONGEST_HOOK)
    room = quotation.start() if quotation else LONGEST_HOOK
    ends = (sentence.end for sentence in read_snippet(description, note.languages).sentences[:-1])
    return description[: max((end for end in ends if end <= room), default=0)]


def topic_in(heading: str) -> str:
    """How the line of a file with several sections names one of them."""
    return squeezed(TITLE_ASIDE.sub("", heading))


def title_of(note: Document) -> str:
    """Its `name`, or else the heading that it opens with."""
    if name := note.field("name"):
        return name.value
    first = next(iter(note.sentences), None)
    # A second frontmatter block reads as a heading, since its closing `---` underlines it.
    return first.text if first and first.kind == "heading" and "---" not in note.text[note.body : first.start] else ""


def line_for(context: FixContext, note: Document, is_bare: bool) -> str:
    """Empty when no link can name the note, as when its file name is not UTF-8."""
    index, name = context.store.index, note.source.name
    if not index or UNWRITABLE.search(name):
        return ""
    target = context.source.pointer_to(name)
    if context.listing.resolve(index, Link(quoted_target(target), "link", 0, 0)) is not note:
        return ""
    if is_bare:
        return index_line(target)
    # The masked text shows a secret that only another note labels, too.
    has_secret = note.text[: note.body] != note.source.text[: note.body]
    return index_line(target, title_of(note), "" if has_secret else hook_from(note))


@lru_cache(maxsize=16)
def gap_before_new_line(text: str) -> str | None:
    """What must come between a text and a list item after it; None when an open fence or comment would take it."""
    for gap in ("", line_end_of(text)):
        probe = closed(text).removeprefix("\ufeff") + gap
        if any(tag == "Link" and start >= len(probe) for _, tag, _, start, _ in read_events(probe + "- [a](a.md)\n")):
            return gap
    return None


def ends_in_open_block(text: str) -> bool:
    return gap_before_new_line(text) is None


def is_neutral(context: FixContext, titles: Iterable[Block]) -> bool:
    """Neutral headings and lead-ins lend nothing to a line that is put under them."""
    return not any(
        one.state or one.has(*COLOURING) or DATED.search(one.text) or context.scopes_in(one.doc, [one.text])
        for title in titles
        for one in title.sentences
    )


def is_heading_for(heading: str, kind: str) -> bool:
    """ "References" and "Feedback (how to work)" are for notes of those types; "Project Falcon" is not."""
    name = re.split(r"[(:—–/&]", heading)[0].strip().casefold()
    return name.startswith(kind.casefold()) and " " not in name.removeprefix(kind.casefold())


def place_for(context: FixContext, index: Document, kind: str) -> int | None:
    """Where the line of a note of some type can go without taking on a meaning; None if it needs a new heading.

    That is under the heading for its type, or for other notes, or at the end of an index that is all one list.
    """
    blocks, tops = list_outermost(index), (index.root, find_file_title(index))
    entries = [block for block in blocks if block.kind not in ("heading", "row") and not is_prose(block)]
    last_entries = {entry.parent or index.root: entry for entry in entries}
    for wanted in filter(None, (kind, context.phrase(index, "more"))):
        for title, entry in last_entries.items():
            is_for_it = title.parent in tops and is_heading_for(title_words_of(title), wanted)
            if is_for_it and is_neutral(context, [*list_titles(entry), *filter(is_label, [entry])]):
                return lines_of_block(entry)[1]
    last = blocks[-1] if blocks else index.root
    is_title = last.kind == "heading" or is_label(last)
    parent = last if is_title and last.kind != "item" and last.sentences else last.parent
    if last_entries.keys() <= {parent} and is_neutral(context, [*list_titles(last), *([last] if is_title else [])]):
        return len(closed(index.source.text))
    return None


def heading_for_more(context: FixContext, index: Document, words: str) -> str:
    """The heading leaves every section, but not a neutral title that stands over the whole index."""
    tops = [block for block in index.root.children if block.kind == "heading" and block.level == 1]
    has_title = tops == [find_file_title(index)] and is_neutral(context, tops)
    return f"{'##' if has_title or not tops else '#'} {words}"


def line_in_index(context: FixContext, index: Document, kind: str, line: str) -> Fix | None:
    path, text, at = index.path, index.source.text, place_for(context, index, kind)
    gap = gap_before_new_line(text[:at])
    if gap is None:
        return None
    description = f"list it in {index.source.name}"
    if at is not None:
        return Fix("safe", description, (Edit(path, at, at, gap + line + line_end_of(text)),))
    heading = heading_for_more(context, index, context.phrase(index, "more"))
    edit = appended(path, text, f"{heading}\n\n{line}\n")
    # Other lines wait until the heading is there.
    return Fix("safe", description, (edit,), needs=(Edit(path, edit.start - 1, edit.start + 1),))


def line_in_list(context: FixContext, index: Document, line: str) -> Fix | None:
    """For an index without room: in a file that takes only one line there."""
    path, title = context.source.path / OTHER_NOTES, context.phrase(index, "more-other")
    description, listed = f"list it in {OTHER_NOTES}, since the index is full", context.docs.get(path)
    if not context.may_move(index.path, path):
        return None
    if listed and title_of(listed) == title and path in context.lines_of:
        fix = line_in_index(context, listed, "", line)
        return fix and fix._replace(description=description)
    link = line_in_index(context, index, "", index_line(context.source.pointer_to(OTHER_NOTES), title))
    if not link or OTHER_NOTES in map(str.casefold, context.source.entries):
        return None
    newline = line_end_of(index.source.text)
    text = new_note(title, context.phrase(index, "about-more"), line + newline, newline)
    # Other lines wait until the file is there.
    return link._replace(description=description, created={OTHER_NOTES: text}, needs=(Edit(index.path, 0, NO_LIMIT),))


def add_line(context: FixContext, note: Document, line: str = "", is_bare: bool = False) -> Fix | None:
    """List a note, by the line that it once had or by a new one. A bare line has only the name of the file."""
    index, path = context.store.index, note.path
    if not index or not context.may_write(index):
        return None
    if not line and path not in context.distrusted and context.may_copy(path, index.path):
        line = line_for(context, note, is_bare)
    fix = line_in_index(context, index, note.type, line) if line else None
    if fix and not context.allows(fix):
        fix = line_in_list(context, index, line)
    return fix and fix._replace(needs=(*fix.needs, Edit(path, 0, 0)))
