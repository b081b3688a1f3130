"""Moves a note, whole, into an instruction file."""

import os
from pathlib import Path
from textwrap import indent
from typing import Literal, NamedTuple

from memlint.agents.claude import config_folder, project_root
from memlint.agents.instructions import IMPORT
from memlint.analysis.topics import is_title
from memlint.engine.linter import parse_stores
from memlint.fixes import drafts
from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK, Edit, Fix, appended, edited, line_end_of
from memlint.fixes.index_lines import ends_in_open_block, heading_for_more, is_neutral
from memlint.fixes.plans import Change, rewriting
from memlint.fixes.sentences import Frames, letters_of, squeezed
from memlint.fixes.units import units_of
from memlint.fixes.whole_note import body_for, index_words, limits_of, name_of, summaries_of, why_not_joinable
from memlint.language.markdown import outline, patched
from memlint.language.parser import parse_text
from memlint.model import Document, MemlintError, Source
from memlint.storage.files import Entry, allowed, read_source, real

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


def section_of(frames: Frames, heading: int) -> list[int]:
    """A heading and the units under it, up to the next heading of any level or a closing rule."""
    following = range(heading + 1, len(frames.units))
    end = next((position for position in following if frames.units[position].is_heading), len(frames.units))
    return [position for position in range(heading, end) if frames.units[position].text.strip("-*_ \r\n")]


def takes_a_rule(context: FixContext, frames: Frames, heading: int) -> bool:
    """Under "Never", "Staging" or a lead-in, a rule would mean something else."""
    last = frames.units[section_of(frames, heading)[-1]]
    over = [frame for frame in frames.units[heading].frames if frame or not frames.title]
    is_led_into = last.level or last.frames[-1:] != (heading,)
    is_in_list = LIST_MARK.match(last.text) or (last.level and not last.is_heading)
    return not over and not (is_in_list and is_led_into) and is_neutral(context, frames.doc, [heading])


def heading_for_rules(context: FixContext, frames: Frames, fallback: str) -> int | None:
    """The first heading that is for rules in general. Any other would lend the rule a subject."""
    for position, unit in enumerate(frames.units):
        if unit.is_heading and (titles := frames.statements_in(position)) and takes_a_rule(context, frames, position):
            words = [token for token in context.sentence(titles[0]).tokens if token.terms]
            if titles[0].text == fallback or (words and all("rules-title" in word.cues for word in words)):
                return position
    return None


def named_heading(frames: Frames, name: str) -> int | None:
    headings = (position for position, unit in enumerate(frames.units) if unit.is_heading)
    return next((position for position in headings if frames.words_of(position).casefold() == name.casefold()), None)


def insertion(context: FixContext, file: Document, heading: int | str, item: str) -> Edit:
    """`heading` is the position of one that the file has, or the words of a new one."""
    path, text, frames = file.source.path, file.source.text, context.frames(file)
    if isinstance(heading, str):
        return appended(path, text, f"{heading_for_more(context, file, heading)}\n\n{item}")
    last = frames.units[section_of(frames, heading)[-1]]
    at = last.start + len(last.text)
    gap = "" if LIST_MARK.match(last.text) else "\n"
    return Edit(path, at, at, (gap + item).replace("\n", line_end_of(text)))


def with_bold_headings(text: str) -> str:
    """A heading inside a list item would start a section of the instruction file. Each names those over it."""
    units = units_of(text + "\n", 0, ())
    words = {
        position: unit.text.partition("\n")[0].strip("#* ") for position, unit in enumerate(units) if unit.is_heading
    }
    patches = []
    for position in words:
        unit = units[position]
        names = " / ".join(words[frame] for frame in (*unit.frames, position) if frame in words)
        patches.append((unit.start, unit.start + len(unit.text) + len(unit.gap), f"**{names}**\n\n"))
    return patched(text, patches).rstrip()


def with_inert_imports(text: str) -> str:
    """In an instruction file `@path` loads that file, unless it is code."""
    code, patches = outline(text).code, []
    marks = "``" if text.count("`") % 2 else "`"  # a stray backtick would pair with a single one
    for match in IMPORT.finditer(text):
        if not any(start <= match.start() < end for start, end in code):
            path = match[0].rstrip(".,;:!?)")
            patches.append((match.start(), match.start() + len(path), marks + path + marks))
    return patched(text, patches)


def item_for(context: FixContext, note: Document, target: Path) -> str:
    """One list item, so that nothing in the note reaches over the rules around it."""
    own = {note.source.path}
    summaries, body = summaries_of(context, note, target, own), body_for(context, note, target, own)
    if not summaries and not body:
        raise MemlintError(f"{note.source.name} says nothing")
    lead = ": ".join((f"**{name_of(note)}**", *summaries[:1]))
    text = "\n\n".join(filter(None, (lead, *summaries[1:], with_bold_headings(body))))
    return with_inert_imports("- " + indent(text, "  ").lstrip() + "\n")


def why_unsafe(context: FixContext, path: Path) -> str:
    if context.docs[path].parsed.secrets:
        return "holds a secret"
    return "fails `memlint check --select safety`" if path in context.distrusted else ""


def why_not_promotable(context: FixContext, note: Document, file: Document) -> str:
    path = note.source.path
    if reason := why_not_joinable(note, file.source.text):
        return reason
    if limits := limits_of(note):
        return f"it has {min(limits)}, which cannot be set for one rule of {file.source.name}"
    if reason := why_unsafe(context, path):
        return f"the note {reason}"
    # Its name and the words of its index lines go along, so they are tested as if they stood in the note.
    words = "\n\n".join((name_of(note), *index_words(context, note, path, ())))
    draft = drafts.after(context.source, [Fix("unsafe", "", (appended(path, note.source.text, words),))])
    linter = context.linter._replace(rules=())
    if reason := why_unsafe(FixContext(parse_stores(linter, [draft])[0], linter), path):
        return f"its index line or its name {reason}"
    if line := line_that_says_it(context, note, file):
        return f"{file.source.name}:{line} says that already. Add there what it lacks, and `memlint forget` the note"
    return ""


def line_that_says_it(context: FixContext, note: Document, file: Document) -> int | None:
    """The line of the instruction file that has the note's first sentence, or that a check calls a repeat of it."""
    first = next((letters_of(s.text).casefold() for s in note.parsed.statements if not is_title(s)), "")
    for statement in file.parsed.statements:
        if first and letters_of(statement.text).casefold() == first:
            return statement.line
    repeats = context.violations(lambda rule: rule.category == "duplicate")
    pairs = (one for one in repeats if one.location.path == note.source.path and one.variant != "overlap")
    return next((side.line for one in pairs for side in one.related if side.path == file.source.path), None)


def promote(context: FixContext, note: Document, audience: Audience, heading: str = "") -> Promotion:
    path, opening = destination(context, audience)
    exists = os.path.lexists(path)
    source = Source(path, path.name, "instruction", opening, 0)
    if exists and (source := read_source(Entry(path.name, str(path)), "instruction")).problem:
        raise MemlintError(f"{path} was left alone: {source.detail}")
    file = Document(source, source.text, parse_text(source.text, context.languages), None)
    if reason := why_not_promotable(context, note, file):
        raise MemlintError(f"{note.source.name} was not promoted: {reason}")
    frames, heading, fallback = context.frames(file), squeezed(heading).strip("# "), context.phrase(note, "rules")
    position = named_heading(frames, heading) if heading else heading_for_rules(context, frames, fallback)
    heading = frames.words_of(position) if position is not None else heading or fallback
    edit = insertion(context, file, heading if position is None else position, item_for(context, note, path))
    if ends_in_open_block(source.text[: edit.start]):
        raise MemlintError(f"{path} ends inside a code block or comment, so nothing was changed")
    text = edited(source.text, [edit])
    change = rewriting(source, text, fresh=True) if exists else Change(path, None, text)
    return Promotion(change, heading)
