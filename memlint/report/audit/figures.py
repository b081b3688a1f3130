"""The figures and sentences that every format of an audit shows."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from memlint.model import NO_LIMIT
from memlint.model.audit import Audit, StoreAudit, note_path
from memlint.report.view import remarks, tally
from memlint.text import count

COLUMNS = ("Store", "Notes", "Index", "Tokens at start", "Errors", "Warnings", "Since the last audit")


def shares(store: StoreAudit) -> dict[str, tuple[int, int]]:
    """What the index uses of each limit that it has."""
    load = store.load
    used = {"lines": (load.lines, load.limits.lines), "characters": (load.size, load.limits.size)} if load else {}
    return {name: pair for name, pair in used.items() if pair[1] < NO_LIMIT}


def fullness(store: StoreAudit) -> str:
    parts = [used / limit for used, limit in shares(store).values()]
    return f"{max(parts):.0%}" if parts else "-"


def changes_of(store: StoreAudit, new_findings: int) -> str:
    changes = store.changes
    numbers = {
        "added": len(changes.added),
        "changed": len(changes.changed),
        "gone": len(changes.gone),
        "new finding" if new_findings == 1 else "new findings": new_findings,
        "resolved": len(changes.resolved),
    }
    return ", ".join(f"{number:,} {what}" for what, number in numbers.items() if number)


def rows(audit: Audit) -> Iterator[tuple[str, ...]]:
    levels = Counter((finding.store, finding.severity) for finding in audit.findings)
    new = Counter(task.finding.store for task in audit.tasks if task.is_new)
    for store in audit.stores:
        yield (
            f"{store.label} (project gone)" if store.is_stranded else store.label,
            f"{len(store.ages):,}",
            fullness(store),
            f"{sum(tokens for _, tokens in store.costs):,}",
            f"{levels[store.path, 'error']:,}",
            f"{levels[store.path, 'warning']:,}",
            changes_of(store, new[store.path]),
        )


def headline(audit: Audit) -> str:
    checked = f"{count(audit.trend[-1].notes, 'note')} in {count(len(audit.report.stores), 'store')}"
    if not audit.previous:
        return f"{checked}: {tally(audit.report)}. This is the first audit."
    new = sum(task.is_new for task in audit.tasks)
    resolved = sum(len(store.changes.resolved) for store in audit.stores)
    since = "today's first audit" if audit.previous == audit.report.today else f"the audit of {audit.previous}"
    return f"{checked}: {tally(audit.report)}. Since {since}: {new:,} new, {resolved:,} resolved."


def closing_remarks(audit: Audit, cwd: Path) -> list[str]:
    lines = remarks(audit.report._replace(findings=()), cwd)
    if audit.unjudged:
        lines.append(
            f"No judge has read the present text of {count(audit.unjudged, 'file')}. A language model finds "
            "faults that rules cannot: `memlint audit --judge claude` (or `gemini`, or `ollama:MODEL`)."
        )
    return lines


def gone_notes(audit: Audit) -> list[str]:
    return [str(note_path(store.path, name)) for store in audit.stores for name in store.changes.gone]


def more_like_it(others: int) -> str:
    return f" (and {others} more like it)" if others else ""
