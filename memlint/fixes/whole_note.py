"""`merge` and `promote` carry a note whole into another file. Any sentence may limit the others, so none goes."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from textwrap import indent
from typing import Literal
from urllib.parse import unquote

from memlint.agents.claude import config_folder, project_root
from memlint.agents.instructions import IMPORT
from memlint.analysis.links import TYPE_PREFIX, IndexEntry
from memlint.analysis.locations import line_of
from memlint.engine.suppressions import in_comments
from memlint.fixes.blocks import (
    after_bullet,
    ends_in_open_block,
    find_file_title,
    lines_of_block,
    list_outermost,
    list_titles,
    list_titles_over_next,
    title_words_of,
)
from memlint.fixes.context import FixContext
from memlint.fixes.edits import (
    Edit,
    Fix,
    append_paragraph,
    definitions_in,
    edited,
    edited_within,
    with_line_ends_of,
    words_in,
)
from memlint.fixes.index_lines import (
    AROUND_HOOK,
    add_section,
    field_words,
    inert,
    is_neutral,
    item_of,
    quoted_target,
    title_words,
)
from memlint.fixes.links import label_of, retire
from memlint.language.languages import Languages
from memlint.language.reading import Reading
from memlint.model import MemlintError, Source, Span
from memlint.storage.files import Entry, allowed, read_source, real
from memlint.text import squeezed
from memlint.tree.nodes import Document, read_snippet

# These act on a whole file, and would not act as words in its body.
LIMITING_FIELDS = ("expires", "paths", "status")
BOOKKEEPING = ("metadata", "modified", "moved_from", "node_type", "originsessionid", "type")
KINDS = {"about-user", "rules-title"}  # classes of cues
# This is the file that a link, an image or a link's definition names.
TARGET = re.compile(r"(?m)(?:\]\(|^ {0,3}\[[^\]\n]+\]: *)(?:<([^>#\n]+)|([^\s)#<]+))")

Audience = Literal["project", "local", "user"]


def limits_of(doc: Document) -> set[str]:
    """These fields and comments bind all of a file. Each is in the words of an error message."""
    fields = {f"`{field.key}: {field.value}`" for field in doc.fields if field.key in LIMITING_FIELDS}
    return fields | {f"`memlint-disable {one.name}`" for one in in_comments(doc) if one.line is None}


def why_not_joinable(note: Document, text: str) -> str:
    """A note must read the same inside another text, and leave that text reading the same."""
    if note.source.problem:
        return note.source.detail
    if ends_in_open_block(note.source.text):
        return "it ends inside a code block or comment"
    own, theirs = definitions_in(note.source.text), definitions_in(text)
    if any(squeezed(own[label]) != squeezed(theirs[label]) for label in own.keys() & theirs.keys()):
        return "the two files define one link label or footnote in different ways"
    return ""


def name_of(note: Document) -> str:
    """The name is its `name`, or else that of its file, without a prefix for its type."""
    name = field_words(note, "name") or note.path.stem
    return name if " " in name else TYPE_PREFIX.sub("", name.replace("_", "-"))


def way_to(file: Path | str, target: Path) -> str:
    return quoted_target(Path(os.path.relpath(file, target.parent)).as_posix())


def rebase_links(doc: Document, target: Path, taken: Collection[Span]) -> Iterator[Edit]:
    """Relative links and images outside the `taken` spans must work from the folder of the target."""
    for match in TARGET.finditer(doc.text, doc.body) if target.parent != doc.path.parent else ():
        start, end = match.span(match.lastindex or 0)
        name = unquote(doc.text[start:end])
        file = os.path.normpath(doc.path.parent / name)
        # A link that finds nothing from the note was written from the project's root, and works there.
        if not os.path.isabs(name) and os.path.lexists(file) and not any(a <= start < b for a, b in taken):
            yield Edit(doc.path, start, end, way_to(file, target))


def relinked(context: FixContext, doc: Document, span: Span, target: Path, joined: Collection[Path]) -> str:
    """A piece of a file gets links that work from `target`. A link to one of the `joined` notes keeps its label."""
    path, store = doc.path, context.source
    stays_in_store = target in context.docs
    # Nobody else can follow a link into a store that is not in the project.
    is_near = stays_in_store or path.is_relative_to(store.project or target.parent)
    edits = []
    for _, link, note, _ in context.links_in(doc):
        if not note or link.kind == "mention":
            continue
        if note.path in joined or (link.kind == "link" and not is_near):
            edits.append(Edit(path, link.start, link.end, label_of(doc, link)))
        elif link.kind == "wiki" and is_near and not stays_in_store:
            edits.append(Edit(path, link.start, link.end, f"[{label_of(doc, link)}]({way_to(note.path, target)})"))
    edits += rebase_links(doc, target, [*doc.tree.code, *((edit.start, edit.end) for edit in edits)])
    return edited_within(doc.source.text, span, edits).replace("\r\n", "\n")


def body_for(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> str:
    body = relinked(context, note, (note.body, len(note.source.text)), target, joined)
    return re.sub(r"\A\ufeff?(?:[ \t]*\n)*", "", body).rstrip()


def names_a_kind(heading: Reading) -> bool:
    return all(token.cues & KINDS or not token.terms for token in heading.tokens) and bool(heading.find(*KINDS))


def headings_over(context: FixContext, entry: IndexEntry, note: Document) -> list[str]:
    """The index's title and a heading for a kind of note, such as "Rules", say nothing, and are left out."""
    plain = (note.type, context.phrase(entry.doc, "more").lower(), "")
    titles = list_titles(entry.doc.block_at(entry.link.start))
    titles = [one for one in titles if not (one is find_file_title(entry.doc) and one.level == 1 and is_neutral(one))]
    names = (inert(title_words_of(title).lstrip("-+* ")) for title in titles if title.sentences)
    return [name for name in names if name.lower() not in plain and not names_a_kind(context.read(entry.doc, name))]


def stems_of(context: FixContext, note: Document, text: str) -> list[str]:
    """Small words count too, since "only" or "before" may be all that a line adds."""
    tokens = (token for token in context.read(note, text).tokens if words_in(token.text))
    return [stem for token in tokens for stem in token.terms or [token.text.lower()]]


def stand_in_order(stems: list[str], others: list[str]) -> bool:
    """The words "tabs over spaces" are no repeat of "spaces over tabs"."""
    rest = iter(others)
    return all(stem in rest for stem in stems)


def index_words(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> Iterator[str]:
    """Each index line gives what it says beyond the note's name, description or first sentence, after its headings."""
    # Words that a later sentence or a story happens to have, such as "on staging", may still limit the rule.
    opening = [one.source for one in note.sentences if not one.block.is_title and one.stance != "record"][:1]
    said = [stems_of(context, note, text) for text in (field_words(note, "description"), *opening)]
    for entry in context.lines_of.get(note.path, ()):
        start, end = item_of(entry)
        if entry.leads_line and title_words(entry) <= words_in(name_of(note)):
            words = relinked(context, entry.doc, (entry.link.end, end), target, joined).lstrip(AROUND_HOOK)
        else:
            words = relinked(context, entry.doc, (after_bullet(entry.doc, start), end), target, joined)
        is_repeat = any(stand_in_order(stems_of(context, note, words), others) for others in said)
        yield ": ".join(filter(None, (*headings_over(context, entry, note), "" if is_repeat else squeezed(words))))


def summaries_of(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> list[str]:
    """A note's description, index lines and fields sum it up. One goes only if another, or the body, opens with it."""
    keys = [field.key for field in note.fields if field.key not in ("name", "description", *LIMITING_FIELDS)]
    fields = [f"{key}: {field_words(note, key)}" for key in keys if key not in BOOKKEEPING]
    said = [wording(note.source.text[note.body :])]
    summaries = []
    for summary in (field_words(note, "description"), *index_words(context, note, target, joined), *fields):
        if summary and not any(other.startswith(wording(summary)) for other in said):
            said.append(wording(summary))
            summaries.append(summary)
    return summaries


def wording(text: str) -> str:
    """Texts that differ only in wrapping, capitals or the last full stop have one wording, which ends in a stop."""
    return squeezed(text).casefold().rstrip(".") + ". "


def why_not_mergeable(context: FixContext, note: Document, keep: Document, text: str) -> str:
    """`text` is that of the kept note, with the notes that have been added so far."""
    if reason := why_not_joinable(note, text):
        return reason
    if unshared := limits_of(note) ^ limits_of(keep):
        return f"only one of them has {min(unshared)}, which binds a whole note"
    return "" if context.may_move(note.path, keep.path) else "git shares one of them and ignores the other"


def section_for(context: FixContext, note: Document, target: Path, joined: Collection[Path]) -> str:
    """The section's heading is of the first level, so that no heading of the kept note reaches over it."""
    name, body = name_of(note), body_for(context, note, target, joined)
    heading = f"# {name}"
    if find_file_title(note) and body.startswith("# "):
        heading, _, body = body.partition("\n")
        if not words_in(name) <= words_in(heading):
            heading = f"{heading.rstrip()} ({name})"
    return "\n\n".join(filter(None, (heading, *summaries_of(context, note, target, joined), body.lstrip("\n")))) + "\n"


def merge(context: FixContext, keep: Document, others: Sequence[Document], description: str) -> Fix:
    joined = {note.path for note in (keep, *others)}
    sections: list[str] = []
    for note in others:
        if reason := why_not_mergeable(context, note, keep, "\n".join((keep.source.text, *sections))):
            raise MemlintError(f"{note.source.name} was not merged into {keep.source.name}: {reason}")
        sections.append(section_for(context, note, keep.path, joined))
    fix = retire(context, others, description, keep)
    return fix._replace(edits=(*fix.edits, append_paragraph(keep.source, "\n".join(sections))))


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
