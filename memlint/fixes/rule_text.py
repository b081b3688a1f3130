"""The part of a note that belongs in an instruction file: its rule, its scope and a short reason."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK, Edit, edited, lines_around
from memlint.fixes.index_lines import hook_of
from memlint.fixes.links import rebase_links, unlink
from memlint.fixes.sentences import cuts_keeping_labels, sentence_spans, squeezed
from memlint.model import Document, MemlintError, Statement

SCOPE = ("only", "scoped", "exception", "narrowed")
OPENS_SCOPE = (*SCOPE, "condition", "preposition")
RULE = ("absolute", "must", "standing", "taste", *SCOPE)
OCCASION = ("passing", "harm")
DAY_OR_TICKET = re.compile(r"\d{4}-\d\d|#\d")
SAID_ALREADY = 0.5  # the share of a summary's words from which the body is taken to say the same
IMPORT = re.compile(r"(?<!\S)@[\w~./-]*\w")  # in an instruction file it would load that file


class RuleText(NamedTuple):
    item: str  # one list item
    left_out: int  # sentences


def binds(context: FixContext, statement: Statement) -> bool:
    return statement.part == "how" or not statement.cues.isdisjoint(RULE) or context.sentence(statement).directs()


def anecdotes_in(context: FixContext, prose: Sequence[Statement]) -> set[Statement]:
    """The sentences that tell of one occasion, and those that go on with such a story in its paragraph."""
    found: set[Statement] = set()
    for statement in prose:
        if context.sentence(statement).tense() == "past" and not binds(context, statement):
            is_occasion = DAY_OR_TICKET.search(statement.text) or not statement.cues.isdisjoint(OCCASION)
            if is_occasion or any(told.block == statement.block for told in found):
                found.add(statement)
    return found


def sentences_to_leave(context: FixContext, note: Document) -> set[Statement]:
    """Anecdotes, and of the reason all but one sentence."""
    leads = {note.parsed.statements[s.lead] for s in note.parsed.statements if s.lead >= 0}
    prose = [s for s in sentence_spans(note) if s.kind in ("text", "item", "quote") and s not in leads]
    why = [statement for statement in prose if statement.part == "why"]
    reasons = [statement for statement in why if not DAY_OR_TICKET.search(statement.text)]
    general = [statement for statement in reasons if context.sentence(statement).tense() != "past"]
    kept = [*(general or reasons)[:1], *(s for s in why if context.sentence(s).directs() or "exception" in s.cues)]
    claims = [statement for statement in prose if statement.part != "why"]
    anecdotes = anecdotes_in(context, claims)
    if not note.parsed.field("description"):
        anecdotes -= set(claims[:1])  # nothing else would state the rule
    return anecdotes | (set(why) - set(kept))


def adds_to(context: FixContext, note: Document, summary: str, known: Collection[str]) -> bool:
    """Whether a description or hook names a scope that the text lacks, or mostly says something else."""
    tokens = context.parse(note, summary).tokens
    terms = {term for token in tokens for term in token.terms}
    in_scope = False
    for token in tokens:
        in_scope = not token.cues.isdisjoint(OPENS_SCOPE) or (in_scope and token.text not in ",;:—")
        if (in_scope or context.scope_of(note, token.word)) and not all(term in known for term in token.terms):
            return True
        if "only" in token.cues and "only" not in known:
            return True
    return len(terms.intersection(known)) < SAID_ALREADY * len(terms)


def needed_summaries(context: FixContext, note: Document, kept: Sequence[Statement]) -> list[str]:
    known = {word for s in kept if s.part != "why" for word in (*s.terms, *s.cues.intersection(["only"]))}
    description = note.parsed.field("description")
    hooks = [hook_of(entry) for entry in context.lines_of.get(note.source.path, ()) if entry.leads_line]
    needed = []
    for summary in [description.value, *hooks] if description else hooks:
        if adds_to(context, note, summary, known):
            needed.append(squeezed(summary))
            known |= {"only", *context.terms_in(note, summary)}
    return needed


def bold_headings(note: Document, kept: Sequence[Statement]) -> list[Edit]:
    """A heading inside a list item would start a section of the instruction file."""
    text, edits = note.source.text, []
    for heading in (statement for statement in kept if statement.kind == "heading"):
        start, end = lines_around(text, heading.start, heading.end)
        if text.startswith("#", start):
            edits += [
                Edit(note.source.path, start, heading.start, "**"),
                Edit(note.source.path, heading.end, end, "**\n"),
            ]
    return edits


def inert_imports(text: str) -> str:
    outside_code = re.compile(rf"(?s)```.*?```|`[^`]*`|({IMPORT.pattern})")
    return outside_code.sub(lambda match: f"`{match[1]}`" if match[1] else match[0], text)


def rule_text(context: FixContext, note: Document, folder: Path) -> RuleText:
    """`folder` is that of the instruction file, from where links must then work."""
    leaving = sentences_to_leave(context, note)
    kept = [statement for statement in sentence_spans(note) if statement not in leaving]
    # Nobody else can follow a wikilink, or a link into a store that is not in the project.
    is_near = note.source.path.is_relative_to(context.source.project or folder)
    dead_ends = [
        e for e in context.links_in(note) if e.link.kind == "wiki" or e.note is note or (e.note and not is_near)
    ]
    edits = unlink(context, note, dead_ends, cuts_keeping_labels(note, leaving))
    edits += [
        *rebase_links(note, folder, edits),
        *bold_headings(note, kept),
        Edit(note.source.path, 0, note.parsed.body),
    ]
    body = edited(note.source.text, edits).replace("\r\n", "\n").strip("\ufeff \n")
    summaries = [re.sub(r"\[\[|\]\]", "", summary) for summary in needed_summaries(context, note, kept)]
    text = inert_imports("\n\n".join(filter(None, (*summaries, body))))
    if not text:
        raise MemlintError(f"{note.source.name} says nothing")
    item = text if LIST_MARK.match(text) else "- " + indent(text, "  ").lstrip()
    return RuleText(item + "\n", len(leaving))
