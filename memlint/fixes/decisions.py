"""The changes that only a person can choose, each as a plan that can be shown before it is written."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from memlint.fixes import drafts
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Fix
from memlint.fixes.index_lines import add_line
from memlint.fixes.merge import merge
from memlint.fixes.plans import Plan, rewriting
from memlint.fixes.promotion import Audience, promote
from memlint.fixes.retirement import links_left, retire
from memlint.model import MemlintError, Store
from memlint.repo.git import GitError, list_ignored
from memlint.report.terminal import shown_path
from memlint.text import count
from memlint.tree.nodes import Document

MOST_NAMED = 3  # notes in the title of a change


def unlisted_in(context: FixContext) -> set[Path]:
    return context.flagged(lambda rule: rule.kind == "unlisted-note")


def with_orphans_listed(context: FixContext, draft: Store) -> Store:
    """Give a line to each note that the index reached only through text that has gone.

    Where that text was the note's own line, the new one is bare: the description may have the very words that went.
    """
    known = unlisted_in(context)
    while True:
        after = context.for_draft(draft)
        orphans = sorted(unlisted_in(after) - known)
        lines = (add_line(after, after.docs[path], is_bare=path in context.lines_of) for path in orphans)
        if not (fixes := drafts.compatible(draft, (fix for fix in lines if fix and after.allows(fix)))):
            return draft
        draft = drafts.after(draft, fixes)
        known.update(edit.path for fix in fixes for edit in fix.needs)


def plan_for(context: FixContext, fix: Fix, summary: str = "") -> Plan:
    if context.source.fixable == "none":
        raise MemlintError(f"nothing was changed: {context.source.unfixable_reason}")
    for edit in fix.edits:
        if reason := context.why_not_writable(context.docs[edit.path]):
            raise MemlintError(f"{edit.path} was left alone: {reason}")
    if not context.allows(fix):
        raise MemlintError("the index has no room for that, so nothing was changed")
    draft = with_orphans_listed(context, drafts.after(context.source, [fix]))
    changes = drafts.changes(context.source, draft, (edit.path for edit in fix.needs))
    gone = [note for note in context.store.notes if context.source.path / note.source.name in fix.removed]
    remarks = [
        f"Still linked from {shown_path(doc.path, context.env.cwd)}:{line}" for doc, line in links_left(context, gone)
    ]
    return Plan(fix.description, [context.source], changes, summary or f"Done: {fix.description}", remarks)


def names_of(notes: Sequence[Document]) -> str:
    return ", ".join(note.source.name for note in notes) if len(notes) <= MOST_NAMED else count(len(notes), "note")


def plan_forget(context: FixContext, notes: Sequence[Document]) -> Plan:
    plan = plan_for(context, retire(context, notes, f"forget {names_of(notes)}"))
    mended = [change for change in plan.writes if change.after is not None]
    links = f", and mended the links in {count(len(mended), 'file')}" if mended else ""
    return plan._replace(summary=f"Forgot {names_of(notes)}{links}")


def plan_merge(context: FixContext, keep: Document, others: Sequence[Document]) -> Plan:
    what = f"{names_of(others)} into {keep.source.name}"
    return plan_for(context, merge(context, keep, others, f"merge {what}"), f"Merged {what}")


def plan_promote(context: FixContext, note: Document, audience: Audience, heading: str = "") -> Plan:
    promotion = promote(context, note, audience, heading)
    path, name = promotion.change.path, note.source.name
    summary = f'Moved {name} into {shown_path(path, context.env.cwd)}, under "{promotion.heading}"'
    plan = plan_for(context, retire(context, [note], f"promote {name}"), summary)
    remarks = list(plan.remarks)
    with suppress(GitError):  # Outside a repository there is nothing to ignore.
        if audience == "local" and not list_ignored(path.parent, context.env, [path.name]):
            remarks.append(f"git does not ignore {path.name}; add it to .gitignore to keep it to yourself.")
    return plan._replace(changes=[promotion.change, *plan.changes], remarks=remarks, instruction=path)


def plan_rewrite(context: FixContext, doc: Document, text: str) -> Plan:
    """For a text that the user has edited by hand."""
    source = doc.source
    if source.role != "instruction" and (reason := context.why_not_writable(doc)):
        raise MemlintError(f"{source.path} was left alone: {reason}")
    change = rewriting(source, text, fresh=True)
    instruction = source.path if source.role == "instruction" else None
    return Plan(f"edit {source.name}", [context.source], [change], f"Saved {source.name}", instruction=instruction)
