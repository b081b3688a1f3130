"""The part of a note that belongs in an instruction file: its rule, its scope and a short reason."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK, Edit, edited, lines_around
from memlint.fixes.index_lines import hook_of
from memlint.fixes.links import label_of, rebase_links, unlink, way_to
from memlint.fixes.sentences import (
    Quotation,
    cuts_keeping_labels,
    field_words,
    quotations_of,
    sentence_spans,
    split_sentences,
)
from memlint.language.sentence import Sentence
from memlint.model import Document, Link, MemlintError, Span, Statement

SCOPE = ("only", "exception", "narrowed")
OPENS_SCOPE = ("condition", "preposition")
RULE = ("absolute", "must", "standing", "taste", "scoped", *SCOPE)
LIMITS = frozenset(("only", "negation", "absolute", "but"))
OCCASION = ("passing", "harm")
DAY_OR_TICKET = re.compile(r"\d{4}-\d\d|#\d")
MOSTLY_NEW = 0.5  # the share of its words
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


def short_reason(context: FixContext, why: Sequence[Statement]) -> list[Statement]:
    """Of the sentences that are undated and quote nobody, the first that holds in general, or else the first."""
    plain = [statement for statement in why if not DAY_OR_TICKET.search(statement.text) and '"' not in statement.text]
    general = [statement for statement in plain if context.sentence(statement).tense() != "past"]
    return (general or plain)[:1]


def limits_the_rule(context: FixContext, note: Document, statement: Statement) -> bool:
    """Whether a sentence of the reason may say where the rule holds, or add to it."""
    sentence = context.sentence(statement)
    if sentence.directs() or "exception" in statement.cues:
        return True
    is_story = sentence.tense() == "past" or DAY_OR_TICKET.search(statement.text)
    return not is_story and bool(statement.cues & LIMITS or context.scopes_in(note, [statement.text]))


def without_parts_of(quotations: Sequence[Quotation], leaving: set[Statement]) -> set[Statement]:
    """A quotation stays behind whole or not at all. One sentence may have a part in two, so this takes rounds."""
    cut = [one.sentences for one in quotations if one.sentences & leaving and one.sentences - leaving]
    return without_parts_of(quotations, leaving.difference(*cut)) if cut else leaving


def sentences_to_leave(context: FixContext, note: Document) -> set[Statement]:
    """Anecdotes, and of the reason all but one sentence and any that binds."""
    leads = {note.parsed.statements[s.lead] for s in note.parsed.statements if s.lead >= 0}
    prose = [s for s in sentence_spans(note) if s.kind in ("text", "item", "quote") and s not in leads]
    why = [statement for statement in prose if statement.part == "why"]
    binding = [statement for statement in why if limits_the_rule(context, note, statement)]
    claims = [statement for statement in prose if statement.part != "why"]
    anecdotes = anecdotes_in(context, claims)
    if not note.parsed.field("description"):
        anecdotes -= set(claims[:1])  # nothing else would state the rule
    quotations = list(quotations_of(note))
    for quotation in quotations:
        if quotation.is_item:
            anecdotes -= quotation.sentences  # it is an example of wording, whatever its tense
    return without_parts_of(quotations, anecdotes | (set(why) - {*short_reason(context, why), *binding}))


def scope_phrases(sentence: Sentence) -> list[set[str]]:
    """The terms of each phrase such as "for the billing service" or "when offline"."""
    phrases: list[set[str]] = []
    is_open = False
    for token in sentence.tokens:
        if not token.cues.isdisjoint(OPENS_SCOPE):
            phrases.append(set())
            is_open = True
        elif token.text in ",;:—()":
            is_open = False
        elif is_open:
            phrases[-1].update(token.terms)
    return list(filter(None, phrases))


def names_a_scope(context: FixContext, note: Document, words: str, kept: Sequence[str]) -> bool:
    """Whether it says "only", names an exception or names a setting, in a way that the kept text does not."""
    sentence, text = context.parse(note, words), " ".join(kept)
    is_limited = sentence.find(*SCOPE) and not context.parse(note, text).find(*SCOPE)
    adds_words = not context.terms_in(note, words) <= context.terms_in(note, text)
    adds_setting = context.scopes_in(note, [words]) - context.scopes_in(note, kept)
    return bool(is_limited or adds_setting or (adds_words and sentence.find("only", "exception")))


def says_something_else(context: FixContext, note: Document, words: str, kept: Sequence[str]) -> bool:
    """Whether it is mostly new, or has a phrase that is, and so may be a scope. A story is neither."""
    sentence, known = context.parse(note, words), context.terms_in(note, " ".join(kept))
    if kept and (sentence.tense() == "past" or DAY_OR_TICKET.search(words)) and not sentence.find(*RULE):
        return False
    parts = (context.terms_in(note, words), *scope_phrases(sentence))
    return any(terms and len(terms - known) >= MOSTLY_NEW * len(terms) for terms in parts)


def needed_summaries(context: FixContext, note: Document, statements: Sequence[Statement]) -> str:
    """The sentences of its description and index line without which the rule would mean something else."""
    kept = [statement.text for statement in statements if statement.part != "why"]
    needed = []
    for words in filter(None, split_sentences(field_words(note, "description"))):
        if names_a_scope(context, note, words, kept) or says_something_else(context, note, words, kept):
            needed.append(words)
    for entry in context.lines_of.get(note.source.path, ()):
        hook = split_sentences(hook_of(entry)) if entry.leads_line else []
        needed += [words for words in hook if names_a_scope(context, note, words, [*kept, *needed])]
    return " ".join(needed)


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


def words_for_dead_end(doc: Document, link: Link) -> str:
    """Without its brackets, the name of a note would pass for a word of the sentence."""
    source = doc.source.text[link.start : link.end]
    return source if link.kind == "wiki" and "|" not in source else label_of(doc, link)


def with_links_mended(context: FixContext, note: Document, folder: Path, cuts: Sequence[Span]) -> list[Edit]:
    """The cuts, and the edits that let a reader in `folder` follow each link that can be followed from there."""
    # Nobody else can follow a link into a store that is not in the project.
    is_near = note.source.path.is_relative_to(context.source.project or folder)
    dead_ends, wikilinks = [], []
    for entry in context.links_in(note):
        is_wiki = entry.link.kind == "wiki"
        if entry.note and entry.note is not note and is_near:
            wikilinks += [(entry.link, entry.note)] if is_wiki else []
        elif entry.note or is_wiki:
            dead_ends.append(entry)
    edits = unlink(context, note, dead_ends, cuts, words_for_dead_end)
    for link, target in wikilinks:
        if not any(edit.start <= link.start < edit.end for edit in edits):
            markdown = f"[{label_of(note, link)}]({way_to(target.source.path, folder)})"
            edits.append(Edit(note.source.path, link.start, link.end, markdown))
    return [*edits, *rebase_links(note, folder, edits)]


def rule_text(context: FixContext, note: Document, folder: Path) -> RuleText:
    """`folder` is that of the instruction file, from where links must then work."""
    leaving = sentences_to_leave(context, note)
    kept = [statement for statement in sentence_spans(note) if statement not in leaving]
    edits = [
        *with_links_mended(context, note, folder, cuts_keeping_labels(note, leaving)),
        *bold_headings(note, kept),
        Edit(note.source.path, 0, note.parsed.body),
    ]
    body = edited(note.source.text, edits).replace("\r\n", "\n").strip("\ufeff \n")
    summary, description = needed_summaries(context, note, kept), field_words(note, "description")
    # A later sentence of the description makes no sense as the opening.
    can_open = description and summary.startswith(split_sentences(description)[0])
    text = inert_imports("\n\n".join(filter(None, (summary, body) if can_open else (body, summary))))
    if not text:
        raise MemlintError(f"{note.source.name} says nothing")
    item = text if LIST_MARK.match(text) else "- " + indent(text, "  ").lstrip()
    return RuleText(item + "\n", len(leaving))
