"""Each kind of check may have a fixer. A rule gets that of its kind, so a user's own rules have fixes too."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import permutations
from pathlib import PurePosixPath

from memlint.analysis.links import IndexEntry, caseless
from memlint.fixes.blocks import item_around, list_titles
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, words_in, yaml_quoted
from memlint.fixes.index_lines import AROUND_HOOK, add_line, has_mere_title, item_of
from memlint.fixes.links import label_of, may_go, retire
from memlint.fixes.overflow import make_room, tell_saving
from memlint.fixes.passages import cut_out
from memlint.language.conflict_copies import original_of
from memlint.model import Finding, FixOffer
from memlint.repo.git import checkout_root, list_git_files
from memlint.text import squeezed

PLAIN_NAME = re.compile(r"[\w.@/:\[\]-]+")


def replacement(finding: Finding, text: str) -> tuple[Edit]:
    return (Edit(finding.path, finding.location.start, finding.location.end, text),)


def quote_value(context: FixContext, finding: Finding) -> Fix | None:
    value = context.docs[finding.path].source.text[finding.location.start : finding.location.end]
    return Fix("quote the value", replacement(finding, yaml_quoted(value)), safety="safe")


def is_inside_word(text: str, offset: int) -> bool:
    """In a language without spaces, only a change of script shows for certain that a word has ended."""
    pair = text[offset - 1 : offset + 1]
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in pair}
    return len(pair) == 2 and pair.isalpha() and len(scripts) == 1


def add_date(context: FixContext, finding: Finding) -> Fix | None:
    if not (anchor := finding.facts.get("anchor")):
        return None
    at = finding.facts["anchor_at"]
    if is_inside_word(context.docs[finding.path].text, at):
        return None
    # A time that has run out is still stale once it has its date.
    has_run_out = context.linter.rulebook.rules[finding.rule].options.get("run-out")
    edit = Edit(finding.path, at, at, f" {anchor}")
    return Fix(f"add {anchor} after the words", (edit,), safety="safe", cures=not has_run_out)


def follow_rename(context: FixContext, finding: Finding) -> Fix | None:
    """A note that tells of unfinished work is left alone, since a mended path would make a false note look sound."""
    successor = finding.facts.get("successor", "")
    if finding.facts.get("is_status") or not PLAIN_NAME.fullmatch(successor):
        return None
    return Fix(f"write {successor}", replacement(finding, successor))


def archive_expired(context: FixContext, finding: Finding) -> Fix | None:
    note, description = context.docs[finding.path], "archive the note and drop its index line"
    return retire(context, [note], f"{description}; `memlint undo` brings both back") if may_go(context, note) else None


def list_note(context: FixContext, finding: Finding) -> Fix | None:
    note = context.docs[finding.path]
    return None if original_of(note.source.name, context.source.entries) else add_line(context, note)


@lru_cache(maxsize=1)
def list_file_names(context: FixContext) -> set[str] | None:
    """These name the store's files and the project's Markdown, without folder or case. A failure of git is None."""
    project, names = context.source.project, list(context.source.entries)
    if project and (root := checkout_root(project)):
        repo = context.linter.library.open_checkout(root).repo
        with repo.noting_failure():
            names += list_git_files(project, context.env, "--", ":(icase)*.md")
        if repo.failure:
            return None
    return {caseless(PurePosixPath(name).name) for name in names}


def may_lead_somewhere(context: FixContext, entry: IndexEntry) -> bool:
    """The file may be in another folder, or ignored by git and so only in another checkout."""
    name, store, known = context.listing.name_of(entry.doc, entry.link) or "", context.source, list_file_names(context)
    if known is None or caseless(PurePosixPath(name).name) in known:
        return True
    return name in (*store.found_elsewhere, *store.ignored) or not context.may_copy(store.path / name, entry.doc.path)


def drop_dead_link(context: FixContext, finding: Finding) -> Fix | None:
    """Without its link a line turns from a summary into a fact, and nothing shows that a note was lost: unsafe."""
    entries = context.links_in(context.docs[finding.path])
    entry = next((entry for entry in entries if entry.link.start == finding.location.start), None)
    if not entry or may_lead_somewhere(context, entry):
        return None
    doc, link, label = entry.doc, entry.link, label_of(entry.doc, entry.link)
    has_hook = doc.source.text[link.end : item_of(entry)[1]].strip(AROUND_HOOK + "\r\n")
    if entry.leads_line and not has_hook and has_mere_title(entry):
        edits = tuple(cut_out(doc, [item_of(entry)]))
        return Fix("drop the line, which says nothing beyond its link", edits, safety="safe")
    if words_in(doc.source.text[link.start : link.end]) - words_in(f"{label} {link.target}"):
        return None  # The link has other words too, such as a title in quotes.
    edit = Edit(doc.path, link.start, link.end, label)
    return Fix("remove the link and keep the line, which has text of its own", (edit,))


def drop_repeated_line(context: FixContext, finding: Finding) -> Fix | None:
    """A note that is listed under two headings belongs to both."""
    doc = context.docs[finding.path]
    starts = [side.start for side in finding.sides[:2] if side.path == doc.path]
    for spare, kept in permutations((item_around(doc, start) for start in starts), 2):
        words, whole = (squeezed(doc.source.text[start:end]) for start, end in (spare, kept))
        # "Keep it" must not pass for a copy of "Keep it short".
        says_no_more = words == whole or (words.endswith((".", ".md)")) and whole.startswith(f"{words} "))
        is_beside = list_titles(doc.block_at(spare[0])) == list_titles(doc.block_at(kept[0]))
        if says_no_more and is_beside and spare != kept and (kept < spare or context.is_loaded(doc, kept[1] - 1)):
            description, needs = "drop the line that says no more than the other", (Edit(doc.path, *kept),)
            return Fix(description, tuple(cut_out(doc, [spare])), needs=needs, safety="safe")
    return None


# A fixer plans the edits that cure a finding, or returns None where that takes a person. It writes nothing.
FIXERS: dict[str, Callable[[FixContext, Finding], Fix | None]] = {
    "dead-link": drop_dead_link,
    "expired-note": archive_expired,
    "frontmatter-cut": quote_value,
    "gone-reference": follow_rename,
    "index-limit": make_room,
    "listed-twice": drop_repeated_line,
    "relative-time": add_date,
    "unlisted-note": list_note,
}


def fix_for(context: FixContext, finding: Finding) -> Fix | None:
    """A finding that is doubtful, or that a judge has dismissed, never edits a file."""
    fixer = FIXERS.get(context.linter.rulebook.rules[finding.rule].kind)
    if not fixer or finding.confidence == "low" or finding.path not in context.docs:
        return None
    fix = fixer(context, finding)
    return fix if fix and not context.why_not_allowed(fix) else None


def offer_fix(context: FixContext, finding: Finding) -> Finding:
    if any(cure.kind == "archive" for cure in finding.cure):
        return tell_saving(context, finding)
    fix = fix_for(context, finding)
    return finding._replace(fix=fix and FixOffer(fix.safety, fix.description, fix.cures))
