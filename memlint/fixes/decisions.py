"""Only a person can choose these changes. Each is a plan, which can be shown before it is written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from pathlib import Path

from memlint.analysis.locations import line_of
from memlint.fixes.context import FixContext, count_saved_tokens, spoils
from memlint.fixes.edits import Edit, Fix, with_line_ends_of
from memlint.fixes.guard import Faults, Rounds, list_new
from memlint.fixes.index_lines import add_line
from memlint.fixes.links import links_to, retire
from memlint.fixes.overflow import archive_entries
from memlint.fixes.passages import cut_out
from memlint.fixes.plans import Plan, rewriting
from memlint.fixes.whole_note import Audience, merge, open_destination, promote
from memlint.model import Cure, Finding, MemlintError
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


def replace_words(context: FixContext, cures: Sequence[Cure]) -> Fix:
    edits: list[Edit] = []
    for doc in dict.fromkeys(context.files[cure.location.path] for cure in cures):
        if doc.path not in context.docs and context.source.project not in doc.path.parents:
            raise MemlintError(f"{doc.path} lies outside the project, so nothing was changed")
        own = {(cure.location.start, cure.location.end): cure for cure in cures if cure.location.path == doc.path}
        for (start, end), cure in own.items():
            if doc.source.text[start:end].split() != cure.old.split():
                raise MemlintError(f"{doc.path} does not have the words that a cure replaces, so nothing was changed")
            if cure.new:
                edits.append(Edit(doc.path, start, end, with_line_ends_of(doc.text, cure.new)))
        edits += cut_out(doc, (span for span, cure in own.items() if not cure.new))
    return Fix("", tuple(edits), fresh=True)


def refuse_clashes(findings: Sequence[Finding]) -> None:
    """Two cures must not put different words in one place, and a copy goes only if its twin stays."""
    for finding, other in permutations(findings, 2):
        twins = finding.related[:1] if finding.category == "duplicate" else ()
        for cure in other.cure:
            differing = (own.location for own in finding.cure if own != cure and "replace" in (own.kind, cure.kind))
            if any(map(cure.location.overlaps, (*differing, *(() if cure.new or cure in finding.cure else twins)))):
                raise MemlintError(f"the cures of {finding.fingerprint} and {other.fingerprint} clash; take only one")


def draft_cures(context: FixContext, cures: Sequence[Cure]) -> FixContext:
    """The user sees a cure before it is made, so a warning that it brings is only named. An error is not brought in."""
    fixes = [replace_words(context, [cure for cure in cures if cure.kind == "replace"])]
    if finished := [cure for cure in cures if cure.kind == "archive"]:
        fixes.append(archive_entries(context, finished))
        if spoils(*fixes):
            raise MemlintError("one cure rewords an entry that another archives; take only one")
    draft = draft_with(context, fixes)
    for new in list_new(Faults(context), Faults(draft)):
        if new.severity == "error" or new.category in ("secret", "safety"):
            raise MemlintError(f"nothing was changed: a cure would cause a finding of {new.rule} in {new.path.name}")
    return draft


def plan_apply(context: FixContext, cures: Sequence[Cure], fixable: Sequence[Finding]) -> Plan:
    """The cures come first. A finding that they have cured along the way needs its fix no more."""
    rounds = Rounds(draft_cures(context, cures) if cures else context)

    def list_left(draft: FixContext) -> list[Finding]:
        left = {finding.fingerprint for finding in fixable} - {finding.fingerprint for finding, _ in rounds.made}
        # None of them is doubtful, if only because a judge has confirmed it.
        found = draft.find(draft.linter.rules)
        return [one._replace(confidence="high") for one in found if not left.isdisjoint(one.fingerprints)]

    rounds.run(list_left)
    for finding in list_left(rounds.draft):
        _, reason = rounds.refused.get(finding.fingerprint, (finding, "it cannot be made along with the others"))
        raise MemlintError(f"nothing was changed, since {finding.fingerprint} was not fixed: {reason}")
    index = rounds.draft.store.index
    staying = [one for one in cures if one.kind == "archive" and index and one.old in index.text]
    numbers = ((len(cures) - len(staying), "cure", "cures"), (len(rounds.made), "fix", "fixes"))
    made = " and ".join(count(*number) for number in numbers if number[0]) or "no change"
    plan = plan_draft(context, rounds.draft, f"apply {made}", f"Made {made}")
    remarks = [f"{where(one.location, context.env.cwd)} stays: it belongs with text that does." for one in staying]
    if saved := count_saved_tokens(context.source, rounds.draft.source):
        remarks.append(f"That saves about {count(saved, 'token')} in every session.")
    return plan._replace(remarks=[*remarks, *plan.remarks])
