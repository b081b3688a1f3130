"""Removes a copy, once it has made sure for itself that the copy says nothing of its own, whatever the finding says."""

import re
from pathlib import PurePosixPath

from memlint.analysis.topics import TITLES
from memlint.fixes.context import FixContext
from memlint.fixes.edits import DIVIDER, LIST_MARK, Edit, Fix, item_around, lines_around, removal, words_in
from memlint.fixes.index_lines import has_mere_title, hook_of, item_of, title_words
from memlint.fixes.retirement import archive, may_go, retire
from memlint.fixes.sentences import LEADING_LABEL, squeezed
from memlint.model import Document, Finding, Location, Statement

BOOKKEEPING = ("name", "modified", "originsessionid")  # fields in which two copies of a note may differ
MEANING = frozenset(("negation", "only", "before", "after"))  # cues that have no term, and turn a sentence around


def drop_duplicate(context: FixContext, finding: Finding) -> Fix | None:
    """Between two files only a whole note goes: a file's name may be all that sets a line's scope."""
    if not finding.related or context.linter.rulebook.rules[finding.rule].options.get("sort", "repeat") != "repeat":
        return None
    doc, other = context.docs[finding.path], finding.related[0]
    if twin := context.docs.get(other.path):
        return drop_line(context, doc, finding.location, other) if twin is doc else drop_copy(context, doc, twin)
    for instruction in context.store.instructions:
        if instruction.source.path == other.path and stands_in_for(context, instruction, other, doc):
            return archive(context, doc)
    return None


def statement_at(doc: Document, location: Location) -> Statement | None:
    return next((statement for statement in doc.parsed.statements if statement.end > location.start), None)


# A line


def may_set_the_scene(context: FixContext, doc: Document, text: str) -> bool:
    """Any prose may say what the lines after it are about, and so may "- Host: a", "- On staging" or "- Then ..."."""
    bullet = LIST_MARK.match(text)
    if not bullet or LEADING_LABEL.match(text, bullet.end()) or context.scopes_in(doc, [text]):
        return True
    return any(cue.first == 0 for cue in context.parse(doc, text[bullet.end() :]).find("then", "condition"))


def setting_of(context: FixContext, doc: Document, statement: Statement, copy: str) -> tuple[str, ...]:
    """Its frame, and whatever above it in its section may set the scene."""
    frames = context.frames(doc)
    above = (text for text in map(squeezed, frames.section_above(statement.start)) if not text.startswith(copy))
    return (*frames.frame_of(statement), *(text for text in above if may_set_the_scene(context, doc, text)))


def drop_line(context: FixContext, doc: Document, location: Location, other: Location) -> Fix | None:
    text = doc.source.text
    span, kept = (lines_around(text, side.start, side.end) for side in (location, other))
    copy, original = (squeezed(text[start:end]) for start, end in (span, kept))
    own, theirs = statement_at(doc, location), statement_at(doc, other)
    # "Keep it" must not pass for a copy of "Keep it short".
    is_copy = copy == original or (copy.endswith((".", "!")) and original.startswith(f"{copy} "))
    if not own or not theirs or not is_copy or span == kept or own.kind not in ("text", "item"):
        return None
    if DIVIDER.search(text, *span):
        return None
    if setting_of(context, doc, own, copy) != setting_of(context, doc, theirs, copy):
        return None
    # A numbered step may be meant twice, and a reason, an example or a sub-item belongs to the text above it.
    following = next((statement for statement in doc.parsed.statements if statement.start >= span[1]), None)
    is_explained = following and (following.part or following.kind in ("code", "quote") or following.block == own.block)
    if is_explained or context.frames(doc).is_step(own) or item_around(text, span[0])[1] > span[1]:
        return None
    if context.is_loaded(doc, location.start) and not context.is_loaded(doc, other.end):
        return None
    return Fix("safe", "remove this copy", (removal(location.path, text, span),), needs=(Edit(location.path, *kept),))


# A note that another note holds


def naming_words(context: FixContext, note: Document) -> set[str]:
    """The words of its file name, its `name` and its links in the index. A name of one letter says nothing."""
    stem, name = PurePosixPath(note.source.name).stem, note.parsed.field("name")
    words = words_in(stem) if len(stem) > 1 or stem.isdigit() else set()
    words |= words_in(name.value) if name else set()
    words = words.union(*map(title_words, context.lines_of.get(note.source.path, ())))
    return {word for word in words if not context.parse(note, word).find("copy")}


def are_one_fact(context: FixContext, note: Document, twin: Document) -> bool:
    """The same body under another title, or under another heading of the index, is another fact."""
    body, whole = context.body_of(note), context.body_of(twin)
    fields = [{f.key: f.value for f in doc.parsed.fields if f.key not in BOOKKEEPING} for doc in (note, twin)]
    is_held = body == whole or (body.endswith((".", "!")) and whole.startswith((f"{body} ", f"{body}\n")))
    if not body or not is_held or fields[0] != fields[1] or note.source.path.parent != twin.source.path.parent:
        return False
    shared = words_in(body).union(*map(words_in, fields[0].values()))
    entries = [entry for doc in (note, twin) for entry in context.lines_of.get(doc.source.path, ())]
    frames = {(entry.doc.source.path, context.frames(entry.doc).frame_at(entry.link.start)) for entry in entries}
    return naming_words(context, note) ^ naming_words(context, twin) <= shared and len(frames) <= 1


def drop_copy(context: FixContext, note: Document, twin: Document) -> Fix | None:
    """The agent must find the twin as easily, in every checkout that has the note."""
    if not are_one_fact(context, note, twin) or not may_go(context, note):
        return None
    own, others = (context.lines_of.get(doc.source.path, []) for doc in (note, twin))
    loaded = [e for e in others if e.doc is context.store.index and context.is_loaded(e.doc, e.link.start)]
    if (context.source.indexed and not loaded) or not context.may_copy(twin.source.path, note.source.path):
        return None
    kept = words_in(twin.source.text).union(*(words_in(hook_of(entry)) for entry in loaded))
    if any(not words_in(hook_of(entry)) <= kept for entry in own):
        return None
    fix = retire(context, [note], f"remove this copy of {twin.source.name}, with its index line", twin)
    is_safe = all(map(has_mere_title, own)) and all(edit.path in context.indexes for edit in fix.edits)
    needs = (Edit(twin.source.path, 0, len(twin.text)), *(Edit(e.doc.source.path, *item_of(e)) for e in loaded[:1]))
    return fix._replace(safety="safe" if is_safe else "unsafe", needs=needs)


# A note that an instruction file holds


def figures_in(statements: list[Statement]) -> set[str]:
    return {figure for statement in statements for figure in re.findall(r"\d+(?:\.\d+)?|`[^`]*`", statement.text)}


def stands_in_for(context: FixContext, instruction: Document, location: Location, note: Document) -> bool:
    """Whether a paragraph of an instruction file has every word and figure of a note's claim, for the same setting."""
    source, quoted = instruction.source, statement_at(instruction, location)
    # A rule that binds only some paths, or a person's own file, is no stand-in for a note that others load.
    is_personal = source.path.name == "CLAUDE.local.md" or not source.path.is_relative_to(context.source.project or "/")
    if not quoted or source.scope or (note.tracked and is_personal) or not context.is_one_fact(note):
        return False
    passage = [statement for statement in instruction.parsed.statements if statement.block == quoted.block]
    claim = [statement for statement in note.parsed.statements if statement.kind not in TITLES and not statement.part]
    claim += [statement for statement in note.parsed.statements if statement.part == "how"]
    titles = [statement for statement in note.parsed.statements if statement.kind in TITLES]
    terms = [{term for statement in side for term in statement.terms} for side in (claim, passage)]
    meanings = [{cue for statement in side for cue in statement.cues & MEANING} for side in (claim, passage)]
    if not claim or not terms[0] <= terms[1] or meanings[0] != meanings[1]:
        return False
    own_words = [" ".join(words_in(note.source.name)), *(statement.text for statement in (*titles, *claim))]
    their_words = [*context.frames(instruction).frame_of(quoted), *(statement.text for statement in passage)]
    same_setting = context.scopes_in(note, own_words) == context.scopes_in(instruction, their_words)
    return same_setting and figures_in([*titles, *claim]) <= figures_in(passage)
