"""Moves a note, whole, into an instruction file."""

import os
from pathlib import Path
from textwrap import indent
from typing import Literal

from memlint.agents.claude import config_folder, project_root
from memlint.agents.instructions import IMPORT
from memlint.analysis.locations import line_of
from memlint.fixes.blocks import lines_of_block, list_outermost, list_titles_over_next, title_words_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, append_paragraph, edited, with_line_ends_of
from memlint.fixes.index_lines import add_section
from memlint.fixes.whole_note import body_for, index_words, limits_of, name_of, summaries_of, why_not_joinable
from memlint.language.languages import Languages
from memlint.model import MemlintError, Source
from memlint.storage.files import Entry, allowed, read_source, real
from memlint.tree.nodes import Document, read_snippet

Audience = Literal["project", "local", "user"]


def destination(context: FixContext, audience: Audience) -> tuple[Path, str]:
    """The result is the file, and the text that it starts with if it is new."""
    store, env = context.source, context.env
    if audience == "user":
        return real(config_folder(env) / "CLAUDE.md"), ""
    if not store.project and store.kind == "auto":
        raise MemlintError("run this in the project that the note belongs to, or pass --user")
    root = store.project or project_root(real(env.cwd))
    name = next((name for name in store.promote_to if os.path.lexists(root / name)), store.promote_to[0])
    path = real(root / ("CLAUDE.local.md" if audience == "local" else name))
    if not allowed(path, root):
        raise MemlintError(f"{root / name} leads out of the project, so nothing was changed")
    # Claude Code reads AGENTS.md only while there is no file of its own.
    return path, "@AGENTS.md\n" if audience == "local" and name == "AGENTS.md" else ""


def open_destination(context: FixContext, audience: Audience) -> tuple[FixContext, Document]:
    """The file joins the store's instructions, although it may not be among them yet, or even exist."""
    path, opening = destination(context, audience)
    source = Source(path, path.name, "instruction", opening, 0, unsaved=True)
    if os.path.lexists(path) and (source := read_source(Entry(path.name, str(path)), "instruction")).problem:
        raise MemlintError(f"{path} was left alone: {source.detail}")
    if path not in context.files:
        wider = context.source._replace(instructions=(*context.source.instructions, source._replace(at_start=True)))
        context = FixContext(context.linter.library.open([wider])[0], context.linter)
    return context, context.files[path]


def add_rule(file: Document, words: str, item: str) -> tuple[Edit, ...]:
    """The item ends the section with that heading, unless a lead-in such as "Never:" reaches there."""
    blocks = [block for block in list_outermost(file) if block.kind != "rule"]
    for heading in (one for one in blocks if one.kind == "heading" and title_words_of(one).lower() == words.lower()):
        *_, last = heading, *(block for block in blocks if block.kind != "heading" and block.heading is heading)
        if all(title.kind == "heading" for title in list_titles_over_next(last)):
            at, gap = lines_of_block(last)[1], "" if last.kind == "item" else "\n"
            return (Edit(file.path, at, at, with_line_ends_of(file.text, gap + item)),)
    return add_section(file, words, item)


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
    """The note becomes one list item, so that nothing in it reaches over the rules around it."""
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
    if reason := why_unsafe(context.after([Fix("", (append_paragraph(note.source, words),))]), path):
        return f"its index line or its name {reason}"
    if line := line_that_says_it(context, note, file):
        return f"{file.source.name}:{line} says that already. Add there what it lacks, and `memlint forget` the note"
    return ""


def line_that_says_it(context: FixContext, note: Document, file: Document) -> int | None:
    """That line of the instruction file has the note's first sentence, or a check calls it a repeat of the note."""
    first = next((one for one in note.sentences if not one.block.is_title and one.terms), None)
    for sentence in file.sentences:
        if first and sentence.key == first.key:
            return line_of(file.text, sentence.start)
    repeats = context.violations(lambda rule: rule.category == "duplicate")
    pairs = (one for one in repeats if one.location.path == note.path)
    return next((side.line for one in pairs for side in one.related if side.path == file.path), None)


def promote(context: FixContext, note: Document, file: Document, heading: str) -> Fix:
    if reason := why_not_promotable(context, note, file):
        raise MemlintError(f"{note.source.name} was not promoted: {reason}")
    return Fix(f"promote {note.source.name}", add_rule(file, heading, item_for(context, note, file.path)), fresh=True)
