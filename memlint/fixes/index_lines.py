"""A note's line in the index: what one says, how a new one is worded, and where it goes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from urllib.parse import quote

from memlint.analysis.links import Entry
from memlint.analysis.topics import note_type
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, closed, item_around, line_end_of, words_in
from memlint.fixes.frontmatter import new_note
from memlint.fixes.sentences import field_words, split_sentences, squeezed
from memlint.language.markdown import outline
from memlint.model import NO_LIMIT, Document, Link, Span

OTHER_NOTES = "other-notes.md"
LONGEST_HOOK = 300  # characters
UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")  # control characters, and bytes that are not UTF-8
MERE_TITLE = 3  # words of a link's text beyond the file's name
CLAIMS = ("negation", "absolute", "must", "present", "past", "imperative")
# A heading with one of these says something of every entry under it.
COLOURING = (
    "superseded",
    "archive",
    "warning",
    "closed",
    "gone",
    "history",
    "banning-lead",
    "negation",
    "only",
    "scoped",
    "open-title",
)
DATED = re.compile(r"\b\d+\b")  # a date, a version or the number of a phase
TITLE_ASIDE = re.compile(r"\([^()]*\)|\s[—–-]\s.*")  # a date, a status or a subtitle
BEFORE_HOOK = " — "
AROUND_HOOK = " `*|:.,;-—–"
BETWEEN_TOPICS = "; "


def item_of(entry: Entry) -> Span:
    return item_around(entry.doc.source.text, entry.link.start)


def hook_of(entry: Entry) -> str:
    """What an entry says after its link, sub-items included."""
    rest = entry.doc.source.text[entry.link.end : item_of(entry)[1]]
    return " ".join(rest.split()).lstrip(AROUND_HOOK).rstrip(" |.")


def title_words(entry: Entry) -> set[str]:
    return words_in(entry.doc.source.text[entry.link.start : entry.link.end]) - words_in(entry.link.target)


def has_mere_title(entry: Entry) -> bool:
    """The text of a link may be a fact of its own."""
    words = title_words(entry)
    said = (s for s in entry.doc.parsed.statements if s.start < entry.link.end and entry.link.start < s.end)
    claims = any(not statement.cues.isdisjoint(CLAIMS) for statement in said)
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


def hook_from(description: str) -> str:
    """All that fits, since any sentence may be the rule. Whole sentences only: the end of one may hold its scope."""
    sentences = split_sentences(description)
    while len(" ".join(sentences)) > LONGEST_HOOK:
        sentences.pop()
    return " ".join(sentences)


def topic_in(heading: str) -> str:
    """How the line of a file with several sections names one of them."""
    return squeezed(TITLE_ASIDE.sub("", heading))


def title_of(note: Document) -> str:
    """Its `name`, or else the heading that it opens with."""
    if name := note.parsed.field("name"):
        return name.value
    first = next(iter(note.parsed.statements), None)
    return first.text if first and first.kind == "heading" else ""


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
    has_secret = note.text[: note.parsed.body] != note.source.text[: note.parsed.body]
    return index_line(target, title_of(note), "" if has_secret else hook_from(field_words(note, "description")))


@lru_cache(maxsize=16)
def gap_before_new_line(text: str) -> str | None:
    """What must come between a text and a list item after it; None when an open fence or comment would take it."""
    for gap in ("", line_end_of(text)):
        probe = closed(text).removeprefix("\ufeff") + gap
        if any(link.start >= len(probe) for link in outline(probe + "- [a](a.md)\n").links):
            return gap
    return None


def ends_in_open_block(text: str) -> bool:
    return gap_before_new_line(text) is None


def is_neutral(context: FixContext, doc: Document, frames: Iterable[int]) -> bool:
    """Whether these headings and lead-ins lend nothing to a line that is put under them."""
    titles = [title for frame in frames for title in context.frames(doc).statements_in(frame)]
    is_coloured = any(not title.cues.isdisjoint(COLOURING) or DATED.search(title.text) for title in titles)
    return not is_coloured and not context.scopes_in(doc, (title.text for title in titles))


def is_heading_for(heading: str, kind: str) -> bool:
    """ "References" and "Feedback (how to work)" are for notes of those types; "Project Falcon" is not."""
    name = re.split(r"[(:—–/&]", heading)[0].strip().casefold()
    return name.startswith(kind.casefold()) and " " not in name.removeprefix(kind.casefold())


def place_for(context: FixContext, index: Document, kind: str) -> int | None:
    """Where the line of a note of some type can go without taking on a meaning; None if it needs a new heading.

    That is under the heading for its type, or for other notes, or at the end of an index that is all one list.
    """
    frames = context.frames(index)
    filled = {unit.frames for unit in frames.units if not unit.level and unit.text.lstrip("\ufeff")[:1] in "-*+["}
    for wanted in filter(None, (kind, context.phrase(index, "more"))):
        for path in filter(None, sorted(filled)):
            is_on_top = len(path) == 1 or (len(path) == 2 and frames.title)
            if is_on_top and is_heading_for(frames.words_of(path[-1]), wanted) and is_neutral(context, index, path):
                return max(u.start + len(u.text) for u in frames.units if u.frames == path and not u.level)
    last = frames.frames_at_end()
    labels = frames.labels_over(len(frames.units) - 1) if filled else []
    if filled <= {last} and is_neutral(context, index, (*last, *labels)):
        return len(closed(index.source.text))
    return None


def heading_for_more(context: FixContext, index: Document, words: str) -> str:
    """A heading that leaves every section, but not a neutral title that stands over the whole index."""
    frames = context.frames(index)
    tops = [number for number, unit in enumerate(frames.units) if unit.level == 1]
    has_title = tops == [0] and is_neutral(context, index, tops)
    return f"{'##' if has_title or not tops else '#'} {words}"


def line_in_index(context: FixContext, index: Document, kind: str, line: str) -> Fix | None:
    path, text, at = index.source.path, index.source.text, place_for(context, index, kind)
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
    if not context.may_move(index.source.path, path):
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
    return link._replace(
        description=description, created={OTHER_NOTES: text}, needs=(Edit(index.source.path, 0, NO_LIMIT),)
    )


def add_line(context: FixContext, note: Document, line: str = "", is_bare: bool = False) -> Fix | None:
    """List a note, by the line that it once had or by a new one. A bare line has only the name of the file."""
    index, path = context.store.index, note.source.path
    if not index or not context.may_write(index):
        return None
    if not line and path not in context.distrusted and context.may_copy(path, index.source.path):
        line = line_for(context, note, is_bare)
    fix = line_in_index(context, index, note_type(note), line) if line else None
    if fix and not context.allows(fix):
        fix = line_in_list(context, index, line)
    return fix and fix._replace(needs=(*fix.needs, Edit(path, 0, 0)))
