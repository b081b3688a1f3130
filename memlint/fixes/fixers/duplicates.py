"""Removes a copy, once it has made sure for itself that the copy says nothing of its own, whatever the finding says."""

import re
from pathlib import PurePosixPath

from memlint.fixes.blocks import DIVIDER, is_label, is_step, lines_of_block, list_title_sentences, name_place, text_of
from memlint.fixes.context import FixContext
from memlint.fixes.cuts import removal
from memlint.fixes.edits import Edit, Fix, lines_around, words_in
from memlint.fixes.index_lines import has_mere_title, hook_of, item_of, title_words
from memlint.fixes.retirement import archive, may_go, retire
from memlint.model import Finding, Location
from memlint.text import squeezed
from memlint.tree.nodes import SUMMARIES, Block, Document, Sentence
from memlint.tree.parser import LABEL

TITLES = (*SUMMARIES, "heading")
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
        if instruction.path == other.path and stands_in_for(context, instruction, other, doc):
            return archive(context, doc)
    return None


# A line


def may_set_the_scene(context: FixContext, block: Block) -> bool:
    """Any prose may say what the lines after it are about, and so may "- Host: a", "- On staging" or "- Then ..."."""
    if block.kind != "item" or not block.sentences or is_label(block):
        return True
    first = block.sentences[0]
    label = LABEL.match(first.text)
    if (label and label[0].endswith(":")) or context.scopes_in(block.doc, (one.text for one in block.all_sentences)):
        return True
    return any(cue.first == 0 for cue in first.reading.find("then", "condition"))


def have_one_scene(context: FixContext, one: Block, other: Block) -> bool:
    """The two blocks stand under the same one, and nothing between them may set another scene."""
    if not one.parent or one.parent is not other.parent:
        return False
    (first, last), copy = sorted((one.start, other.start)), text_of(one)
    between = (block for block in one.parent.children if first < block.start < last and text_of(block) != copy)
    return not any(may_set_the_scene(context, block) for block in between)


def drop_line(context: FixContext, doc: Document, location: Location, other: Location) -> Fix | None:
    text = doc.source.text
    span, kept = (lines_around(text, side.start, side.end) for side in (location, other))
    copy, original = (squeezed(text[start:end]) for start, end in (span, kept))
    own, theirs = doc.block_at(location.start), doc.block_at(other.start)
    # "Keep it" must not pass for a copy of "Keep it short".
    is_copy = copy == original or (copy.endswith((".", "!")) and original.startswith(f"{copy} "))
    if not is_copy or span != lines_of_block(own) or own is theirs or own.kind not in ("text", "item"):
        return None
    if DIVIDER.search(text, *span) or kept[0] > theirs.start or not have_one_scene(context, own, theirs):
        return None
    # A numbered step may be meant twice, and a reason or an example belongs to the text above it.
    is_explained = any(one.part or one.kind in ("code", "quote") for one in doc.sentences_in(span[1], len(text))[:1])
    if is_explained or own.children or any(map(is_step, (own, *own.list_above()))):
        return None
    if context.is_loaded(doc, location.start) and not context.is_loaded(doc, other.end):
        return None
    return Fix("safe", "remove this copy", (removal(doc, span),), needs=(Edit(doc.path, *kept),))


# A note that another note holds


def naming_words(context: FixContext, note: Document) -> set[str]:
    """The words of its file name, its `name` and its links in the index. A name of one letter says nothing."""
    stem, name = PurePosixPath(note.source.name).stem, note.field("name")
    words = words_in(stem) if len(stem) > 1 or stem.isdigit() else set()
    words |= words_in(name.value) if name else set()
    words = words.union(*map(title_words, context.lines_of.get(note.path, ())))
    return {word for word in words if not context.read(note, word).find("copy")}


def are_one_fact(context: FixContext, note: Document, twin: Document) -> bool:
    """The same body under another title, or under another heading of the index, is another fact."""
    body, whole = context.body_of(note), context.body_of(twin)
    fields = [{f.key: f.value for f in doc.fields if f.key not in BOOKKEEPING} for doc in (note, twin)]
    is_held = body == whole or (body.endswith((".", "!")) and whole.startswith((f"{body} ", f"{body}\n")))
    if not body or not is_held or fields[0] != fields[1] or note.path.parent != twin.path.parent:
        return False
    shared = words_in(body).union(*map(words_in, fields[0].values()))
    entries = [entry for doc in (note, twin) for entry in context.lines_of.get(doc.path, ())]
    places = {(entry.doc.path, name_place(entry.doc, entry.link.start)) for entry in entries}
    return naming_words(context, note) ^ naming_words(context, twin) <= shared and len(places) <= 1


def drop_copy(context: FixContext, note: Document, twin: Document) -> Fix | None:
    """The agent must find the twin as easily, in every checkout that has the note."""
    if not are_one_fact(context, note, twin) or not may_go(context, note):
        return None
    own, others = (context.lines_of.get(doc.path, []) for doc in (note, twin))
    loaded = [e for e in others if e.doc is context.store.index and context.is_loaded(e.doc, e.link.start)]
    if (context.source.indexed and not loaded) or not context.may_copy(twin.path, note.path):
        return None
    kept = words_in(twin.source.text).union(*(words_in(hook_of(entry)) for entry in loaded))
    if any(not words_in(hook_of(entry)) <= kept for entry in own):
        return None
    fix = retire(context, [note], f"remove this copy of {twin.source.name}, with its index line", twin)
    is_safe = all(map(has_mere_title, own)) and all(edit.path in context.indexes for edit in fix.edits)
    needs = (Edit(twin.path, 0, len(twin.text)), *(Edit(e.doc.path, *item_of(e)) for e in loaded[:1]))
    return fix._replace(safety="safe" if is_safe else "unsafe", needs=needs)


# A note that an instruction file holds


def figures_in(sentences: list[Sentence]) -> set[str]:
    return {figure for sentence in sentences for figure in re.findall(r"\d+(?:\.\d+)?|`[^`]*`", sentence.text)}


def stands_in_for(context: FixContext, instruction: Document, location: Location, note: Document) -> bool:
    """Whether a paragraph of an instruction file has every word and figure of a note's claim, for the same setting."""
    source, quoted = instruction.source, instruction.sentences_in(location.start, location.end)
    # A rule that binds only some paths, or a person's own file, is no stand-in for a note that others load.
    is_personal = source.path.name == "CLAUDE.local.md" or not source.path.is_relative_to(context.source.project or "/")
    binds_less = source.scope or (is_personal and context.store.ages.is_tracked(note))
    if not quoted or binds_less or not context.is_one_fact(note):
        return False
    passage = quoted[0].block.sentences
    claim = [sentence for sentence in note.sentences if sentence.kind not in TITLES and not sentence.part]
    claim += [sentence for sentence in note.sentences if sentence.part == "how"]
    titles = [sentence for sentence in note.sentences if sentence.kind in TITLES]
    terms = [{term for sentence in side for term in sentence.terms} for side in (claim, passage)]
    meanings = [{cue for sentence in side for cue in sentence.cues & MEANING} for side in (claim, passage)]
    if not claim or not terms[0] <= terms[1] or meanings[0] != meanings[1]:
        return False
    own_words = [" ".join(words_in(note.source.name)), *(sentence.text for sentence in (*titles, *claim))]
    their_words = [sentence.text for sentence in (*list_title_sentences(quoted[0].block), *passage)]
    same_setting = context.scopes_in(note, own_words) == context.scopes_in(instruction, their_words)
    return same_setting and figures_in([*titles, *claim]) <= figures_in(passage)
