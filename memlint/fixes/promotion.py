"""Moves a note, whole, into an instruction file."""

import os
from itertools import takewhile
from pathlib import Path
from textwrap import indent
from typing import Literal, NamedTuple

from memlint.agents.claude import config_folder, project_root
from memlint.agents.instructions import IMPORT
from memlint.analysis.locations import line_of
from memlint.fixes import drafts
from memlint.fixes.blocks import find_file_title, is_in_item, is_label, lines_of_block, list_outermost, title_words_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, appended, edited, line_end_of
from memlint.fixes.index_lines import ends_in_open_block, heading_for_more, is_neutral
from memlint.fixes.plans import Change, rewriting
from memlint.fixes.whole_note import body_for, index_words, limits_of, name_of, summaries_of, why_not_joinable
from memlint.language.languages import Languages
from memlint.model import MemlintError, Source
from memlint.storage.files import Entry, allowed, read_source, real
from memlint.storage.memo import Memo
from memlint.text import squeezed
from memlint.tree.nodes import Block, Document, read_snippet

Audience = Literal["project", "local", "user"]
OWN_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")


class Promotion(NamedTuple):
    change: Change  # to the instruction file
    heading: str


def destination(context: FixContext, audience: Audience) -> tuple[Path, str]:
    """The file, and the text that it starts with if it is new."""
    store, env = context.source, context.env
    if audience == "user":
        return real(config_folder(env) / "CLAUDE.md"), ""
    if not store.project and store.kind == "auto":
        raise MemlintError("run this in the project that the note belongs to, or pass --user")
    root = store.project or project_root(real(env.cwd))
    names = store.promote_to or OWN_FILES
    name = next((name for name in names if os.path.lexists(root / name)), names[0])
    path = real(root / ("CLAUDE.local.md" if audience == "local" else name))
    if not allowed(path, root):
        raise MemlintError(f"{root / name} leads out of the project, so nothing was changed")
    # Claude Code reads AGENTS.md only while there is no file of its own.
    return path, "@AGENTS.md\n" if audience == "local" and name == "AGENTS.md" else ""


def find_section_end(heading: Block) -> Block:
    """This is the last block before the next heading of any level, leaving aside a closing rule."""
    blocks = (block for block in heading.walk() if not is_in_item(block) and block.kind != "rule")
    return [*takewhile(lambda block: block is heading or block.kind != "heading", blocks)][-1]


def is_for_rules(context: FixContext, heading: Block, fallback: str) -> bool:
    """Any heading but one for rules in general would lend the rule a subject, and so would a lead-in under it."""
    if not heading.sentences or heading.parent not in (heading.doc.root, find_file_title(heading.doc)):
        return False
    title, last = heading.sentences[0], find_section_end(heading)
    words = [token for token in title.reading.tokens if token.terms]
    is_general = title.text == fallback or (bool(words) and all("rules-title" in word.cues for word in words))
    is_led_into = last is not heading and (last.parent is not heading or is_label(last))
    return is_general and not is_led_into and is_neutral(context, [heading])


def find_heading(context: FixContext, file: Document, name: str, fallback: str) -> Block | None:
    headings = (block for block in list_outermost(file) if block.kind == "heading")
    if name:
        return next((heading for heading in headings if title_words_of(heading).casefold() == name.casefold()), None)
    return next((heading for heading in headings if is_for_rules(context, heading, fallback)), None)


def insert_under(heading: Block, item: str) -> Edit:
    last = find_section_end(heading)
    at, gap = lines_of_block(last)[1], "" if last.kind == "item" else "\n"
    return Edit(heading.doc.path, at, at, (gap + item).replace("\n", line_end_of(heading.doc.text)))


def with_bold_headings(text: str, languages: Languages) -> str:
    """A heading inside a list item would start a section of the instruction file. Each names those over it."""
    doc, edits = read_snippet(f"\n{text}\n", languages), []
    for heading in (block for block in list_outermost(doc) if block.kind == "heading"):
        names = " / ".join(map(title_words_of, reversed([heading, *heading.list_above()])))
        start, end = lines_of_block(heading)
        gap = "" if doc.text.startswith("\n", end) else "\n"
        edits.append(Edit(doc.path, start, end, f"**{names}**\n{gap}"))
    return edited(doc.text, edits).strip("\n")


def with_inert_imports(text: str, languages: Languages) -> str:
    """In an instruction file `@path` loads that file, unless it is code."""
    doc, edits = read_snippet(text, languages), []
    marks = "``" if text.count("`") % 2 else "`"  # A stray backtick would pair with a single one.
    for match in IMPORT.finditer(text):
        if not doc.is_code(match.start()):
            path = match[0].rstrip(".,;:!?)")
            edits.append(Edit(doc.path, match.start(), match.start() + len(path), marks + path + marks))
    return edited(text, edits)


def item_for(context: FixContext, note: Document, target: Path) -> str:
    """One list item, so that nothing in the note reaches over the rules around it."""
    own = {note.path}
    summaries, body = summaries_of(context, note, target, own), body_for(context, note, target, own)
    if not summaries and not body:
        raise MemlintError(f"{note.source.name} says nothing")
    lead = ": ".join((f"**{name_of(note)}**", *summaries[:1]))
    text = "\n\n".join(filter(None, (lead, *summaries[1:], with_bold_headings(body, note.languages))))
    return with_inert_imports("- " + indent(text, "  ").lstrip() + "\n", note.languages)


def why_unsafe(context: FixContext, path: Path) -> str:
    if context.docs[path].secrets:
        return "holds a secret"
    return "fails `memlint check --select safety`" if path in context.distrusted else ""


def why_not_promotable(context: FixContext, note: Document, file: Document) -> str:
    path = note.path
    if reason := why_not_joinable(note, file.source.text):
        return reason
    if limits := limits_of(note):
        return f"it has {min(limits)}, which cannot be set for one rule of {file.source.name}"
    if reason := why_unsafe(context, path):
        return f"the note {reason}"
    # Its name and the words of its index lines go along, so they are tested as if they stood in the note.
    words = "\n\n".join((name_of(note), *index_words(context, note, path, ())))
    draft = drafts.after(context.source, [Fix("unsafe", "", (appended(path, note.source.text, words),))])
    if reason := why_unsafe(context.for_draft(draft), path):
        return f"its index line or its name {reason}"
    if line := line_that_says_it(context, note, file):
        return f"{file.source.name}:{line} says that already. Add there what it lacks, and `memlint forget` the note"
    return ""


def line_that_says_it(context: FixContext, note: Document, file: Document) -> int | None:
    """The line of the instruction file that has the note's first sentence, or that a check calls a repeat of it."""
    first = next((one for one in note.sentences if not one.block.is_title and one.terms), None)
    for sentence in file.sentences:
        if first and sentence.key == first.key:
            return line_of(file.text, sentence.start)
    repeats = context.violations(lambda rule: rule.category == "duplicate")
    pairs = (one for one in repeats if one.location.path == note.path)
    return next((side.line for one in pairs for side in one.related if side.path == file.path), None)


def promote(context: FixContext, note: Document, audience: Audience, heading: str = "") -> Promotion:
    path, opening = destination(context, audience)
    exists = os.path.lexists(path)
    source = Source(path, path.name, "instruction", opening, 0)
    if exists and (source := read_source(Entry(path.name, str(path)), "instruction")).problem:
        raise MemlintError(f"{path} was left alone: {source.detail}")
    file = context.linter.library.make_document(source, context.store.masker, Memo())
    if reason := why_not_promotable(context, note, file):
        raise MemlintError(f"{note.source.name} was not promoted: {reason}")
    name, fallback = squeezed(heading).strip("# "), context.phrase(note, "rules")
    item, found = item_for(context, note, path), find_heading(context, file, name, fallback)
    heading = title_words_of(found) if found else name or fallback
    new_section = f"{heading_for_more(context, file, heading)}\n\n{item}"
    edit = insert_under(found, item) if found else appended(path, source.text, new_section)
    if ends_in_open_block(source.text[: edit.start]):
        raise MemlintError(f"{path} ends inside a code block or comment, so nothing was changed")
    text = edited(source.text, [edit])
    change = rewriting(source, text, fresh=True) if exists else Change(path, None, text)
    return Promotion(change, heading)
