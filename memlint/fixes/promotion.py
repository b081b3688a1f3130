"""Moves a note's rule into an instruction file."""

import os
import re
from collections import Counter
from pathlib import Path
from textwrap import indent

from memlint.agents.claude import config_folder, project_root
from memlint.agents.layouts import AGENTS
from memlint.analysis.locations import line_of
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import changes_for
from memlint.fixes.edits import LIST_MARK, Edit, closed, edited, line_end_of, lines_around
from memlint.fixes.fixers.retirement import retire
from memlint.fixes.new_entries import gap_before_new_line
from memlint.fixes.writer import Change
from memlint.language.parser import parse_text
from memlint.model import Document, Environment, MemlintError, ParsedText, Statement
from memlint.storage.files import Entry, allowed, read_source, real


def destination(context: FixContext, scope: str, env: Environment) -> tuple[Path, str]:
    """The file, and the text that it starts with if it is new. `scope` is "project", "local" or "user"."""
    if scope == "user":
        return real(config_folder(env) / "CLAUDE.md"), ""
    if not context.source.project and context.source.kind == "auto":
        raise MemlintError("run this in the project that the note belongs to, or pass --user")
    root = context.source.project or project_root(real(env.cwd))
    names = AGENTS[context.source.agent].instructions[:1] or ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")
    name = next((name for name in names if os.path.lexists(root / name)), names[0])
    path = real(root / ("CLAUDE.local.md" if scope == "local" else name))
    if not allowed(path, root):
        raise MemlintError(f"{root / name} leads out of the project, so nothing was changed")
    # Claude Code reads AGENTS.md only while there is no file of its own.
    return path, "@AGENTS.md\n" if scope == "local" and name == "AGENTS.md" else ""


def as_item(note: Document) -> str:
    """All of the note's text as one list item, its headings in bold."""
    text, parsed = note.source.text, note.parsed
    edits = []
    for heading in (statement for statement in parsed.statements if statement.kind == "heading"):
        start, end = lines_around(text, heading.start, heading.end)
        if text.startswith("#", start):
            title = text[start:end].strip("#* \r\n")
            edits.append(Edit(note.source.path, start, end, f"**{title}**\n"))
    body = edited(text, edits)[parsed.body :].replace("\r\n", "\n").strip("\ufeff \n")
    if description := parsed.field("description"):
        body = body or description.value
    if not body:
        raise MemlintError(f"{note.source.name} says nothing")
    return (body if LIST_MARK.match(body) else "- " + indent(body, "  ").lstrip()) + "\n"


def fitting_heading(note: Document, parsed: ParsedText, fallback: str) -> Statement | None:
    """The heading that shares a word with the note's point, or whose section shares several that no other has."""
    point = {term for s in note.parsed.statements[:4] if s.part != "why" for term in s.terms}
    headings = {number: s for number, s in enumerate(parsed.statements) if s.kind == "heading"}
    sections: dict[int, set[str]] = {number: set() for number in headings}
    for statement in parsed.statements:
        if statement.kind != "heading" and statement.heading >= 0:
            sections[statement.heading].update(point.intersection(statement.terms))
    spread = Counter(term for terms in sections.values() for term in terms)

    def score(number: int) -> float:
        heading = headings[number]
        # "Never run x" under "Never" would be a double negation, and the title covers nothing in particular.
        if heading.cues & {"banning-lead", "superseded"} or (number == 0 and len(headings) > 1):
            return 0
        general = 1.9 * (heading.text == fallback or "rules-title" in heading.cues)
        return max(general, 2 * len(point.intersection(heading.terms)) + sum(0.7 / spread[t] for t in sections[number]))

    best = max(headings, key=score, default=None)
    return headings[best] if best is not None and score(best) >= 1.9 else None


def with_rule(context: FixContext, note: Document, path: Path, text: str) -> tuple[str, str]:
    """The instruction file's new text, and the heading that the rule went under."""
    parsed, whole, newline = parse_text(text, context.languages), closed(text), line_end_of(text)
    title = context.phrase(note, "rules")
    heading = fitting_heading(note, parsed, title)
    following = (s for s in parsed.statements if heading and s.kind == "heading" and s.start > heading.start)
    end = next((lines_around(whole, s.start, s.end)[0] for s in following), len(whole))
    section = re.sub(r"(?:\s*\n(?:---+|\*\*\*+))?\s*\Z", "", whole[max(0, end - 2000) : end])
    at = lines_around(whole, *(max(0, end - 2000) + len(section),) * 2)[1] if section.strip("\ufeff") else end
    last = next((s for s in reversed(parsed.statements) if s.start < at), None)
    if heading and last and last.lead >= 0 and last.kind == "item":
        heading, at = None, len(whole)  # a list under a lead-in would lend the rule its sense
    if gap_before_new_line(whole[:at]) is None:
        raise MemlintError(f"{path} ends inside a code block or comment, so nothing was changed")
    gap = "\n" * bool(whole[:at].strip("\ufeff") and not (heading and last and last.kind == "item"))
    added = gap + ("" if heading else f"## {title}\n\n") + as_item(note)
    return edited(text, [Edit(path, at, at, added.replace("\n", newline))]), heading.text if heading else title


def promotion(context: FixContext, note: Document, scope: str, env: Environment) -> tuple[list[Change], Path, str]:
    """The changes, the instruction file, and the heading in it."""
    name = note.source.name
    if note.source.problem:
        raise MemlintError(f"{name} was not promoted: {note.source.detail}")
    if note.parsed.secrets:
        line = line_of(note.text, note.parsed.secrets[0].start)
        raise MemlintError(f"{name} was not promoted: line {line} holds a secret")
    path, opening = destination(context, scope, env)
    source = read_source(Entry(path.name, str(path)), "instruction") if os.path.lexists(path) else None
    if source and source.problem:
        raise MemlintError(f"{path} was left alone: {source.detail}")
    text, heading = with_rule(context, note, path, source.text if source else opening)
    written = Change(path, source.text if source else None, text, fresh=True)
    return [written, *changes_for(context, retire(context, note, ""))], path, heading
