"""Moves a note's rule into an instruction file."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

from memlint.agents.claude import config_folder, project_root
from memlint.analysis.locations import line_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK, Edit, appended, edited, line_end_of
from memlint.fixes.index_lines import ends_in_open_block, heading_for_more, is_neutral
from memlint.fixes.plans import Change, rewriting
from memlint.fixes.rule_text import rule_text
from memlint.fixes.sentences import Frames, squeezed
from memlint.language.parser import parse_text
from memlint.model import Document, MemlintError, Source
from memlint.storage.files import Entry, allowed, read_source, real

Audience = Literal["project", "local", "user"]
OWN_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")


class Promotion(NamedTuple):
    change: Change  # to the instruction file
    heading: str
    left_out: int  # sentences of the note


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


def subject_of(context: FixContext, note: Document) -> set[str]:
    """The words that stand both in the note's name and in its first claim."""
    statements = note.parsed.statements
    named = context.terms_in(note, note.source.path.stem.replace("_", " ").replace("-", " "))
    named.update(term for s in statements[:2] if s.kind in ("name", "heading") for term in s.terms)
    claim = next((s for s in statements if s.kind in ("text", "item") and s.part != "why"), None)
    return named.intersection(claim.terms) if claim else set()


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


def fitting_heading(context: FixContext, note: Document, frames: Frames) -> int | None:
    """The one heading that is all about the note's subject, or else one that is for rules in general."""
    subject, fallback = subject_of(context, note), context.phrase(note, "rules")
    topical, general = [], []
    for position, unit in enumerate(frames.units):
        if unit.is_heading and (titles := frames.statements_in(position)) and takes_a_rule(context, frames, position):
            tokens = [token for token in context.sentence(titles[0]).tokens if token.terms]
            terms = {term for token in tokens if "rules-title" not in token.cues for term in token.terms}
            if titles[0].text == fallback or (tokens and not terms):
                general.append(position)
            elif terms and terms <= subject:
                topical.append(position)
    return topical[0] if len(topical) == 1 else next(iter(general), None)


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


def promote(context: FixContext, note: Document, audience: Audience, heading: str = "") -> Promotion:
    name = note.source.name
    if note.source.problem:
        raise MemlintError(f"{name} was not promoted: {note.source.detail}")
    if note.parsed.secrets:
        line = line_of(note.text, note.parsed.secrets[0].start)
        raise MemlintError(f"{name} was not promoted: line {line} holds a secret")
    if note.source.path in context.distrusted:
        raise MemlintError(f"{name} was not promoted: `memlint check --select safety` finds fault with it")
    path, opening = destination(context, audience)
    exists = os.path.lexists(path)
    source = Source(path, path.name, "instruction", opening, 0)
    if exists and (source := read_source(Entry(path.name, str(path)), "instruction")).problem:
        raise MemlintError(f"{path} was left alone: {source.detail}")
    file = Document(source, source.text, parse_text(source.text, context.languages), None)
    frames, heading = context.frames(file), squeezed(heading).strip("# ")
    position = named_heading(frames, heading) if heading else fitting_heading(context, note, frames)
    heading = frames.words_of(position) if position is not None else heading or context.phrase(note, "rules")
    rule = rule_text(context, note, path.parent)
    edit = insertion(context, file, heading if position is None else position, rule.item)
    if ends_in_open_block(source.text[: edit.start]) or ends_in_open_block(rule.item):
        raise MemlintError(f"{path} or the note ends inside a code block or comment, so nothing was changed")
    text = edited(source.text, [edit])
    change = rewriting(source, text, fresh=True) if exists else Change(path, None, text)
    return Promotion(change, heading, rule.left_out)
