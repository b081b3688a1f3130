"""The baseline has the findings that a project has accepted. It is committed, so it holds no note text."""

import json
import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from memlint.engine.traces import Trace, recognise, trace_of
from memlint.model import DANGERS, MemlintError, Report, Store
from memlint.report.terminal import shown_path
from memlint.storage.files import inside, real
from memlint.storage.state import read_versioned, write_atomically
from memlint.text import count

VERSION = 2


def read_baseline(path: Path) -> list[Trace]:
    if not os.path.isfile(path):
        raise MemlintError(f"{path}: no such baseline file; `--update-baseline` writes one")
    entries = read_versioned(path, VERSION).get("findings")
    if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
        traces = [Trace(*map(entry.get, Trace._fields)) for entry in entries]
        if all(isinstance(value, str) for *names, sketch in traces for value in (*names, sketch or "")):
            return traces
    raise MemlintError(f"{path}: not a baseline: each of its `findings` needs a path, a rule and a fingerprint")


def write_baseline(path: Path, accepted: Iterable[Trace]) -> None:
    """The file has one finding a line, in an order that no edit to a note changes."""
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

    def was_checked(entry: Trace) -> bool:
        if rules is not None and entry.rule not in rules:
            return False
        file = report.root / entry.path
        return stores is None or any(file in store.only if store.only else inside(file, store.path) for store in stores)

    # An existing file is read first, so that one that is no baseline is never overwritten.
    is_new = not path.exists() or (path.is_file() and not path.stat().st_size)
    before = set() if is_new else set(read_baseline(path))
    after = {trace_of(one, shown_path(one.path, report.root)) for one in report.findings}
    after |= {entry for entry in before if not was_checked(entry)}
    write_baseline(path, after)
    summary = f"accepts {count(len(after), 'finding')} ({len(after - before)} added, {len(before - after)} removed)"
    if any(finding.category == "secret" for finding in report.findings):
        summary += "; a secret is among them: the baseline hides the finding, but the credential is still exposed"
    return summary


def only_new(report: Report, accepted: Collection[Trace]) -> Report:
    """A secret or an unsafe order is accepted only in its own file and words, since one like it may be much worse."""
    known = {
        id(finding)
        for trace, finding in recognise(accepted, report.findings).items()
        if finding.category not in DANGERS or (trace.fingerprint in finding.fingerprints and trace.is_in(finding.path))
    }
    new = tuple(finding for finding in report.findings if id(finding) not in known)
    return report._replace(findings=new, baselined=len(known))
