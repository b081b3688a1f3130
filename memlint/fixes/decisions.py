"""Only a person can choose these changes. Each is a plan, which can be shown before it is written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from memlint.analysis.locations import line_of
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.guard import Faults, list_new
from memlint.fixes.index_lines import add_line
from memlint.fixes.links import links_to, retire
from memlint.fixes.plans import Plan, rewriting
from memlint.fixes.promotion import Audience, open_destination, promote
from memlint.fixes.whole_note import merge
from memlint.model import MemlintError
from memlint.repo.git import GitError, list_ignored
from memlint.report.terminal import shown_path, where
from memlint.text import count, squeezed
from memlint.tree.nodes import Document

MOST_NAMED = 3  # So many notes are named in the title of a change, and so many new findings after it.


def find_unlisted(context: FixContext) -> set[Path]:
    return {one.location.path for one in context.violations(lambda rule: rule.kind == "unlisted-note")}


def draft_with(context: FixContext, fixes: Sequence[Fix]) -> FixContext:
    """Each note that the index reached only through text that has gone gets a line.

    Where that text was the note's own line, the new one is bare: the description may have the very words that went.
    """
    for reason in filter(None, map(context.why_not_allowed, fixes)):
        raise MemlintError(f"nothing was changed: {reason}")
    draft = context.after(fixes)
    for path in sorted(find_unlisted(draft) - find_unlisted(context)):
        if path not in draft.lines_of and (line := add_line(draft, draft.docs[path], is_bare=path in context.lines_of)):
            draft = draft.after([line])
    return draft


def list_remarks(context: FixContext, draft: FixContext) -> Iterator[str]:
    """Words that come together, or lose their neighbours, can make a finding that only their owner can settle."""
    cwd = context.env.cwd
    for doc, link, _, _ in links_to(context, context.docs.keys() - draft.docs.keys()):
        if not context.may_write(doc):
            yield f"Still linked from {shown_path(doc.path, cwd)}:{line_of(doc.text, link.start)}"
    new = list_new(Faults(context), Faults(draft))
    yield from (f"New finding: {where(one.location, cwd)} [{one.rule}] {one.message}" for one in new[:MOST_NAMED])
    if rest := new[MOST_NAMED:]:
        yield f"`memlint check` will show {count(len(rest), 'more new finding')}."


def plan_draft(context: FixContext, draft: FixContext, title: str, summary: str = "") -> Plan:
    edited = {edit.path for fix in draft.made for edit in fix.edits}
    instructions = edited & (context.files.keys() - context.docs.keys())
    remarks = list(list_remarks(context, draft))
    return Plan(title, [context.source], draft.list_changes(), summary or f"Done: {title}", remarks, instructions)


def plan_fix(context: FixContext, fix: Fix, summary: str = "") -> Plan:
    return plan_draft(context, draft_with(context, [fix]), fix.description, summary)


def names_of(notes: Sequence[Document]) -> str:
    return ", ".join(note.source.name for note in notes) if len(notes) <= MOST_NAMED else count(len(notes), "note")


def plan_forget(context: FixContext, docs: Sequence[Document]) -> Plan:
    notes = context.require_notes(docs)
    fix = retire(context, notes, f"forget {names_of(notes)}")
    links = f", and mended the links in {count(len({edit.path for edit in fix.edits}), 'file')}" if fix.edits else ""
    return plan_fix(context, fix, f"Forgot {names_of(notes)}{links}")


def plan_merge(context: FixContext, docs: Sequence[Document]) -> Plan:
    """The first note is kept."""
    keep, *others = context.require_notes(docs)
    if not others:
        raise MemlintError(f"name another note to merge into {keep.source.name}")
    what = f"{names_of(others)} into {keep.source.name}"
    return plan_fix(context, merge(context, keep, others, f"merge {what}"), f"Merged {what}")


def plan_rewrite(context: FixContext, path: Path, text: str) -> Plan:
    """The user has edited the file by hand, and it is saved as it is, even if the index has no room for that."""
    source = context.files[path].source
    if path in context.docs and (reason := context.why_not_writable(context.docs[path])):
        raise MemlintError(f"{path} was left alone: {reason}")
    change = rewriting(source, text, fresh=True)
    return Plan(f"edit {source.name}", [context.source], [change], f"Saved {source.name}", outside=[path])


def plan_promote(context: FixContext, note: Document, audience: Audience, heading: str = "") -> Plan:
    context.require_notes([note])
    context, file = open_destination(context, audience)
    heading = squeezed(heading).strip("# ") or context.phrase(note, "rules")
    fix = promote(context, context.docs[note.path], file, heading)
    summary = f'Moved {note.source.name} into {shown_path(file.path, context.env.cwd)}, under "{heading}"'
    plan = plan_draft(context, draft_with(context, [fix, retire(context, [note], "")]), fix.description, summary)
    with suppress(GitError):  # Outside a repository there is nothing to ignore.
        if audience == "local" and not list_ignored(file.path.parent, context.env, [file.path.name]):
            remark = f"git does not ignore {file.path.name}; add it to .gitignore to keep it to yourself."
            return plan._replace(remarks=[*plan.remarks, remark])
    return plan
