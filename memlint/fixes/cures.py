"""Plans what `apply` does in a store: the cures that a judge proposed, whose words have been checked, and fixes."""

from collections.abc import Sequence
from itertools import permutations

from memlint.fixes.context import FixContext, spoils
from memlint.fixes.decisions import draft_with, plan_draft
from memlint.fixes.edits import Edit, Fix, with_line_ends_of
from memlint.fixes.guard import Faults, Rounds, list_new
from memlint.fixes.overflow import archive_entries
from memlint.fixes.passages import cut_out
from memlint.fixes.plans import Plan
from memlint.model import Cure, Finding, MemlintError
from memlint.report.terminal import where
from memlint.text import count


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
    if (saved := sum(context.source.start_tokens().values()) - sum(rounds.draft.source.start_tokens().values())) > 0:
        remarks.append(f"That saves about {count(saved, 'token')} in every session.")
    return plan._replace(remarks=[*remarks, *plan.remarks])
