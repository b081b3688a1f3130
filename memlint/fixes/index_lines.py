"""The lines of an index are read and worded here. A new one goes where it takes no meaning from its neighbours."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import PurePosixPath
from typing import Literal
from urllib.parse import quote

from memlint.analysis.links import IndexEntry
from memlint.fixes.blocks import find_file_title, item_around, list_outermost, list_titles_over_next, title_words_of
from memlint.fixes.context import FixContext, has_room
from memlint.fixes.edits import Edit, Fix, append_paragraph, append_text, with_line_ends_of, words_in, yaml_quoted
from memlint.model import Link, Source, Span
from memlint.text import squeezed
from memlint.tree.nodes import Block, Document

# A heading with one of these says something of every entry under it.
COLOURING = ("superseded", "archive", "warning", "gone", "history", "banning-lead", "negation", "only", "scoped")
DATED = re.compile(r"\b\d+\b")  # This is a date, a version or the number of a phase.
# Lines that leave the index, or do not fit there, go into one of these files. Each has its phrases in the packs.
Annex = Literal["finished-work", "other-notes"]
PHRASES = {"finished-work": ("more-finished", "about-finished"), "other-notes": ("more-other", "about-more")}
LONGEST_HOOK = 300  # characters
UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")  # control characters, and bytes that are not UTF-8
MERE_TITLE = 3  # words of a link's text beyond the file's name
CLAIMS = ("negation", "absolute", "must", "present", "past", "imperative")
AROUND_HOOK = " `*|:.,;-—–"


def is_neutral(title: Block) -> bool:
    """A neutral title lends nothing to a line that is put under it. A scope is a word such as staging or Windows."""
    for one in title.sentences:
        questions = {one.language.alternatives.get(token.word, ("", ""))[0] for token in one.reading.tokens}
        if "scope" in questions or one.state or one.has(*COLOURING) or DATED.search(one.text):
            return False
    return True


def add_section(doc: Document, words: str, item: str) -> tuple[Edit, Edit]:
    """The new heading leaves every section but a neutral title of the file. Several new items share its edit."""
    tops = [block for block in doc.root.children if block.kind == "heading" and block.level == 1]
    has_title = tops == [find_file_title(doc)] and is_neutral(tops[0])
    heading = append_paragraph(doc.source, f"{'##' if has_title or not tops else '#'} {words}\n\n")
    return heading, append_text(doc.source, item)


def add_last_line(context: FixContext, index: Document, blocks: Sequence[Block], line: str) -> tuple[Edit, Edit]:
    """The index will have these of its blocks. Unless they end in one plain list, the line gets a heading."""
    more = context.phrase(index, "more")
    for title in list_titles_over_next(blocks[-1]) if blocks else ():
        is_general = title is find_file_title(index) or title_words_of(title) == more
        if not is_general or not is_neutral(title):
            return add_section(index, more, line)
    gap = append_text(index.source, "") if blocks and blocks[-1].kind == "item" else append_paragraph(index.source, "")
    return gap, append_text(index.source, line)


def item_of(entry: IndexEntry) -> Span:
    return item_around(entry.doc, entry.link.start)


def title_words(entry: IndexEntry) -> set[str]:
    return words_in(entry.doc.source.text[entry.link.start : entry.link.end]) - words_in(entry.link.target)


def has_mere_title(entry: IndexEntry) -> bool:
    """The text of a link may be a fact of its own."""
    words = title_words(entry)
    claims = any(sentence.has(*CLAIMS) for sentence in entry.doc.sentences_in(entry.link.start, entry.link.end))
    return not words or (len(words) <= MERE_TITLE and not claims and not re.search(r"\d", "".join(words)))


def inert(text: str) -> str:
    """The text becomes one line, without links, comments or anything else that could swallow the rest of an index."""
    text = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", text)
    text = re.sub(r"[\[\]]|<!--|-->", "", text)
    return squeezed(text.replace("`", "") if text.count("`") % 2 else text)


def quoted_target(path: str) -> str:
    return re.sub(r"[\s()<>#?%:&\"`\[\]\\]", lambda match: quote(match[0]), path)


def index_line(target: str, title: str = "", hook: str = "") -> str:
    label = re.sub(r"[`\\<]", "", inert(title or PurePosixPath(target).stem))
    link = f"- [{label}]({quoted_target(target)})"
    return f"{link} — {inert(hook)}" if inert(hook) else link


def field_words(doc: Document, key: str) -> str:
    """The value comes without the escapes of its quotes. A missing field is empty."""
    if not (field := doc.field(key)):
        return ""
    words, quote = squeezed(doc.source.text[field.start : field.end]), doc.text[field.start - 1]
    if quote == '"':
        return re.sub(r"""\\(["\\])""", r"\1", words)
    return words.replace("''", "'") if quote == "'" else words


def title_of(note: Document) -> str:
    """The title is its `name`, or else the heading that it opens with."""
    if name := note.field("name"):
        return name.value
    first = next(iter(note.sentences), None)
    # A second frontmatter block reads as a heading, since its closing `---` underlines it.
    return first.text if first and first.kind == "heading" and "---" not in note.text[note.body : first.start] else ""


def word_line(context: FixContext, index: Document, note: Document, is_bare: bool) -> str:
    """The line is empty when no link can name the note, as when its file name is not UTF-8."""
    target = context.source.pointer_to(note.source.name)
    if UNWRITABLE.search(target) or context.listing.resolve(index, Link(quoted_target(target), "link", 0, 0)) != note:
        return ""
    if is_bare:
        return index_line(target)
    # The masked text shows a secret that only another note labels, too.
    has_secret = note.text[: note.body] != note.source.text[: note.body]
    # The description goes whole or not at all, since its last words may hold its scope.
    hook = field_words(note, "description")
    return index_line(target, title_of(note), "" if has_secret or len(hook) > LONGEST_HOOK else hook)


def add_to_annex(
    context: FixContext, index: Document, annex: Annex, text: str, staying: Sequence[Block], hook: str = ""
) -> Fix | None:
    """A new annex gets a line with that hook, after the blocks that are `staying` in the index."""
    store, (title, description) = context.source, (context.phrase(index, key) for key in PHRASES[annex])
    for note in filter(None, (entry.note for entry in context.links_in(index))):
        if title_of(note) == title and context.may_write(note) and context.may_move(index.path, note.path):
            # Only a heading of the first level ends every section that the file has.
            heading = append_paragraph(note.source, "" if text.startswith("# ") else f"# {title}\n\n")
            return Fix("", (heading, append_text(note.source, text)))
    names = (f"{annex}-{number}.md" if number > 1 else f"{annex}.md" for number in count(1))
    name = next(name for name in names if name not in map(str.casefold, store.entries))
    link = add_last_line(context, index, staying, index_line(store.pointer_to(name), title, hook) + "\n")
    if not context.may_move(index.path, store.path / name):
        return None
    # By `moved_from`, the checks know to read it section by section. It is as old as the index that its text is from.
    fields = {"name": title, "description": description, "type": "project", "moved_from": index.source.name}
    head = "---\n" + "".join(f"{key}: {yaml_quoted(value)}\n" for key, value in fields.items()) + "---\n\n"
    new = Source(store.path / name, name, "note", with_line_ends_of(index.text, head), index.source.mtime)
    return Fix("", (*link, append_text(new, text)), created=(new,))


def add_line(context: FixContext, note: Document, line: str = "", is_bare: bool = False) -> Fix | None:
    """A note is listed by the line that it once had, or by a new one. A bare line has only the name of the file."""
    index, path = context.store.index, note.path
    if index and not line and path not in context.distrusted and context.may_copy(path, index.path):
        line = word_line(context, index, note, is_bare)
    if not index or not line:
        return None
    line, blocks = line + "\n", list_outermost(index)
    fix = Fix(f"list it in {index.source.name}", add_last_line(context, index, blocks, line))
    if not has_room(context.source, [fix]) and (other := add_to_annex(context, index, "other-notes", line, blocks)):
        fix = other._replace(description="list it in a linked file, since the index is full")
    return None if context.why_not_allowed(fix) else fix._replace(needs=(Edit(path, 0, 0),), safety="safe")
