"""The figures and sentences that every format of an audit shows."""

from collections import Counter
from collections.abc import Iterator

from memlint.model import NO_LIMIT
from memlint.model.audit import Audit, StoreAudit, note_path
from memlint.report.summary import tally
from memlint.report.terminal import count

COLUMNS = ("Store", "Notes", "Index", "Errors", "Warnings", "Since the last audit")


def shares(store: StoreAudit) -> dict[str, tuple[int, int]]:
    """What the index uses of each limit that it has."""
    load = store.load
    used = {"lines": (load.lines, load.limits.lines), "characters": (load.size, load.limits.size)} if load else {}
    return {name: pair for name, pair in used.items() if pair[1] < NO_LIMIT}


def fullness(store: StoreAudit) -> str:
    parts = [used / limit for used, limit in shares(store).values()]
    return f"{max(parts):.0%}" if parts else "-"


def changes_of(store: StoreAudit) -> str:
    changes = store.changes
    notes = {"added": changes.added, "changed": changes.changed, "gone": changes.gone}
    parts = [f"{len(names)} {verb}" for verb, names in notes.items() if names]
    findings = [count(len(changes.new), "new finding")] * bool(changes.new)
    findings += [f"{len(changes.resolved)} resolved"] * bool(changes.resolved)
    return "; ".join(filter(None, (", ".join(parts), ", ".join(findings))))


def rows(audit: Audit) -> Iterator[tuple[str, ...]]:
    levels = Counter((finding.store, finding.severity) for finding in audit.report.findings)
    for store in audit.stores:
        label = store.label + " (project gone)" * store.is_stranded
        counts = (str(levels[store.path, level]) for level in ("error", "warning"))
        yield label, str(len(store.ages)), fullness(store), *counts, changes_of(store)


def headline(audit: Audit) -> str:
    since = f"The last audit was on {audit.previous}." if audit.previous else "This is the first audit."
    checked = f"{count(audit.trend[-1].notes, 'note')} in {count(len(audit.report.stores), 'store')}"
    return f"{checked}: {tally(audit.report)}. {since}"


def gone_notes(audit: Audit) -> list[str]:
    return [str(note_path(store.path, n)) for store in audit.stores for n in store.changes.gone]


def more_like_it(others: int) -> str:
    return f" (and {others} more like it)" * bool(others)
