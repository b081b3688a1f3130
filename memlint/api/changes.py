"""The functions that write share the way that a plan is shown, made and reported."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from memlint.engine.linter import Linter
from memlint.fixes.plans import Plan
from memlint.fixes.writer import apply
from memlint.language.masking import Masker
from memlint.model import with_line_feeds
from memlint.report.terminal import shown_path
from memlint.stores.secrets import StoreMasker
from memlint.stores.sharing import sources_of


class FileChange(NamedTuple):
    """The texts have their secrets masked. None stands for no file."""

    path: Path
    before: str | None
    after: str | None


class ChangeResult(NamedTuple):
    summary: str
    changes: tuple[FileChange, ...]
    remarks: tuple[str, ...] = ()
    number: int | None = None  # for `undo`; None when nothing was written


def masked_changes(changes: Iterable[FileChange], masker: Masker) -> tuple[FileChange, ...]:
    return tuple(
        FileChange(path, before and masker.mask(with_line_feeds(before)), after and masker.mask(with_line_feeds(after)))
        for path, before, after in changes
    )


def secret_warnings(plan: Plan, masker: Masker, cwd: Path) -> list[str]:
    """Whoever takes a secret out of a note means it to be gone."""
    left = {source.path: source.text for store in plan.stores for source in (*store.neighbours, *sources_of(store))}
    left |= {change.path: change.after or "" for change in plan.writes}
    warnings = []
    for change in plan.writes:
        taken_out = {
            value for value in masker.values if value in (change.before or "") and value not in left[change.path]
        }
        if taken_out:
            warnings.append(
                f"{shown_path(change.path, cwd)} held a secret, and copies stay in the undo journal and in any audit "
                "history; `memlint purge` removes them all."
            )
        holders = (path for path, text in left.items() if any(value in text for value in taken_out))
        warnings += [
            f"The same secret still stands in {shown_path(path, cwd)}; take it out there too." for path in holders
        ]
    return list(dict.fromkeys(warnings))


def carry_out(plan: Plan, linter: Linter, dry_run: bool = False) -> ChangeResult:
    linter.library.save()
    changes = [FileChange(change.path, change.before, change.after) for change in plan.writes]
    texts = [text for change in changes for text in (change.before, change.after) if text]
    stores, paths = plan.stores if changes else [], [change.path for change in changes]
    memo = linter.library.open_memo(stores)
    masker = StoreMasker(stores, linter.languages.secret_labels, linter.env, memo, texts=texts, paths=paths)
    result = ChangeResult(plan.summary, masked_changes(changes, masker), tuple(plan.remarks))
    if dry_run or not changes:
        return result
    record = apply(linter.env, plan)
    return result._replace(
        remarks=(*plan.remarks, *secret_warnings(plan, masker, linter.env.cwd)), number=record.number
    )
