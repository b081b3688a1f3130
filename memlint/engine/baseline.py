"""The baseline: findings that a project has accepted. It is committed, so it holds no note text."""

import json
import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.model import MemlintError, Report, Store
from memlint.report.terminal import shown_path
from memlint.storage.files import inside, real
from memlint.storage.state import read_versioned, write_atomically
from memlint.text import count

VERSION = 1


class Accepted(NamedTuple):
    path: str  # from the root of the repository
    rule: str
    fingerprint: str  # what is matched; the other two are for whoever reviews the file


def read_baseline(path: Path) -> set[Accepted]:
    if not os.path.isfile(path):
        raise MemlintError(f"{path}: no such baseline file; `--update-baseline` writes one")
    entries = read_versioned(path, VERSION).get("findings")
    if not isinstance(entries, list) or not all(
        isinstance(entry, dict) and all(isinstance(entry.get(key), str) for key in Accepted._fields)
        for entry in entries
    ):
        raise MemlintError(f"{path}: not a baseline: each of its `findings` needs a path, a rule and a fingerprint")
    return {Accepted(*(entry[key] for key in Accepted._fields)) for entry in entries}


def write_baseline(path: Path, accepted: Iterable[Accepted]) -> None:
    """One finding a line, in an order that no edit to a note changes."""
    rows = ",".join(f"\n    {json.dumps(entry._asdict(), ensure_ascii=False)}" for entry in sorted(accepted))
    text = f'{{\n  "version": {VERSION},\n  "findings": [{rows}\n  ]\n}}\n'
    target = real(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    mode = target.stat().st_mode & 0o777 if target.exists() else 0o644
    write_atomically(target, text.encode(errors="backslashreplace"), mode)


def update_baseline_file(
    path: Path, report: Report, stores: Sequence[Store] | None, rules: Collection[str] | None
) -> str:
    """Accept the report's findings, and say what changed.

    A run on some `stores` or `rules` keeps what was accepted for the others; None stands for all.
    """

    def was_checked(entry: Accepted) -> bool:
        if rules is not None and entry.rule not in rules:
            return False
        file = report.root / entry.path
        return stores is None or any(file in store.only if store.only else inside(file, store.path) for store in stores)

    # An existing file is read first, so that one that is no baseline is never overwritten.
    is_new = not path.exists() or (path.is_file() and not path.stat().st_size)
    before = set() if is_new else read_baseline(path)
    after = {Accepted(shown_path(one.path, report.root), one.rule, one.fingerprint) for one in report.findings}
    after |= {entry for entry in before if not was_checked(entry)}
    write_baseline(path, after)
    summary = f"accepts {count(len(after), 'finding')} ({len(after - before)} added, {len(before - after)} removed)"
    if any(finding.category == "secret" for finding in report.findings):
        summary += "; a secret is among them: the baseline hides the finding, but the credential is still exposed"
    return summary


def only_new(report: Report, accepted: Collection[Accepted]) -> Report:
    known = {entry.fingerprint for entry in accepted}
    new = tuple(finding for finding in report.findings if finding.fingerprint not in known)
    return report._replace(findings=new, baselined=len(report.findings) - len(new))
