"""`memlint.apply` and `memlint.keep` act on findings that are named by their fingerprints."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from memlint.api.changes import ChangeResult, carry_out
from memlint.api.options import Options, Paths
from memlint.api.pipeline import examine
from memlint.api.project import Project, open_project, require_memory
from memlint.engine.grouping import grouped
from memlint.engine.linter import prepare
from memlint.engine.reviews import describe_kept
from memlint.fixes.context import FixContext
from memlint.fixes.decisions import plan_apply, refuse_clashes
from memlint.fixes.plans import Change, Plan, combined
from memlint.model import Finding, MemlintError, Store
from memlint.report.terminal import where
from memlint.storage.reviews import word_reviews
from memlint.text import count

SHORTEST_PREFIX = 4  # characters; a shorter one could well match another finding once its own has gone


class Examination:
    """The stores are checked once. A linter keeps what git has said, so each examination has its own."""

    def __init__(self, project: Project, stores: Sequence[Store]) -> None:
        self.linter = prepare(project.settings, project.env)
        self.stores, self.report = examine(self.linter, stores)
        self.contexts = {store.source.path: FixContext(store, self.linter) for store in self.stores}

    def holder_of(self, path: Path) -> FixContext:
        """Several stores may share an instruction file, and it is changed through the first."""
        holders = (context for context in self.contexts.values() if path in context.files)
        return next(holders, None) or next(iter(self.contexts.values()))

    def find(self, prefix: str) -> list[Finding]:
        """The fingerprint that a report gives for a group stands for all its members."""
        named = [one for one in self.report.findings if one.fingerprint.startswith(prefix) or one.pinned == prefix]
        if not named:
            raise MemlintError(f"no finding has the fingerprint {prefix}; check again, with the same flags")
        if len(prefix) < SHORTEST_PREFIX or len({one.fingerprint for one in named}) > 1:
            raise MemlintError(f"{prefix} could stand for more than one finding; give more of the fingerprint")
        groups = (group for group in grouped(self.report.findings) if group.fingerprint == named[0].fingerprint)
        return [*named, *(member for group in groups for member in group.members)]

    def plan_apply(self, findings: Sequence[Finding]) -> Plan:
        """A finding that has both gets its cure, which was written for that very case."""
        refuse_clashes(findings)
        cures = dict.fromkeys(cure for finding in findings for cure in finding.cure)
        fixable = [finding for finding in findings if finding.fix and not finding.cure]
        plans = []
        for path, context in self.contexts.items():
            own_cures = [cure for cure in cures if self.holder_of(cure.location.path) is context]
            if (own_fixable := [finding for finding in fixable if finding.store == path]) or own_cures:
                plans.append(plan_apply(context, own_cures, own_fixable))
        if len(plans) == 1:
            return plans[0]
        return combined(plans)._replace(summary=f"Mended {count(len(findings), 'finding')} in {len(plans)} stores")

    def plan_keep(self, findings: Sequence[Finding]) -> Plan:
        if error := next((finding for finding in findings if finding.severity == "error"), None):
            raise MemlintError(f"{error.fingerprint} is an error, which cannot be kept")
        path, text = word_reviews(self.linter.env, describe_kept(self.linter, self.stores, findings))
        stores = [self.contexts[store].source for store in {finding.store for finding in findings}]
        kept, cwd = count(len(findings), "finding"), self.linter.env.cwd
        places = [f"{where(finding.location, cwd)} [{finding.rule}]" for finding in findings]
        return Plan(f"keep {kept}", stores, [Change(path, None, text, mode=0o600)], f"Kept {kept}", places, [path])


def find_named(
    fingerprints: str | Sequence[str], paths: Paths, dry_run: bool, options: Options
) -> tuple[Examination, dict[str, list[Finding]]]:
    if not fingerprints:
        raise MemlintError("name at least one fingerprint")
    project = open_project(options)
    examination = Examination(project, require_memory(project.stores_for_writing(paths, dry_run)))
    given = [fingerprints] if isinstance(fingerprints, str) else fingerprints
    return examination, {prefix: examination.find(prefix) for prefix in given}


def each_once(groups: dict[str, list[Finding]]) -> list[Finding]:
    return list({(one.store, one.fingerprint): one for group in groups.values() for one in group}.values())


def apply(
    fingerprints: str | Sequence[str], paths: Paths = (), *, dry_run: bool = False, **options: Unpack[Options]
) -> ChangeResult:
    """Make the fixes or cures of these findings as one change, or make none. `memlint undo` takes it back."""
    examination, groups = find_named(fingerprints, paths, dry_run, options)
    if bare := [prefix for prefix, group in groups.items() if not any(one.fix or one.cure for one in group)]:
        raise MemlintError(f"nothing was changed: there is neither a fix nor a cure for {', '.join(bare)}")
    findings = each_once(groups)
    plan = examination.plan_apply(findings)
    left = [f"{one.fingerprint} has no fix or cure, and stays." for one in findings if not (one.fix or one.cure)]
    return carry_out(plan._replace(remarks=[*plan.remarks, *left]), examination.linter, dry_run)


def keep(
    fingerprints: str | Sequence[str], paths: Paths = (), *, dry_run: bool = False, **options: Unpack[Options]
) -> ChangeResult:
    """Quiet these findings, for this user alone, until their text changes. `memlint undo` takes it back."""
    examination, groups = find_named(fingerprints, paths, dry_run, options)
    # No note changes, and memlint's own record would tell a reader nothing.
    return carry_out(examination.plan_keep(each_once(groups)), examination.linter, dry_run)._replace(changes=())
