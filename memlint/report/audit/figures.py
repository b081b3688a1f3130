"""Every format of an audit shows these figures and sentences. Each finding of a group counts by itself."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from memlint.model import NO_LIMIT, SEVERITIES
from memlint.model.audit import FATES, Audit, StoreAudit, note_path
from memlint.report.view import remarks, tally
from memlint.text import count

COLUMNS = ("Store", "Notes", "Index", "Tokens at start", "Errors", "Warnings", "Hints", "Since the last audit")


def shares(store: StoreAudit) -> dict[str, tuple[int, int]]:
    """Each limit of the index has what is used of it, and its size."""
    load = store.load
    used = {"lines": (load.lines, load.limits.lines), "characters": (load.size, load.limits.size)} if load else {}
    return {name: pair for name, pair in used.items() if pair[1] < NO_LIMIT}


def list_counts(counts: Counter[str], always: tuple[str, ...] = ()) -> list[str]:
    return [
        f"{counts[key]:,} {words}" for key, words in ({"new": "new"} | FATES).items() if counts[key] or key in always
    ]


def rows(audit: Audit) -> Iterator[tuple[str, ...]]:
    for store in audit.stores:
        changes = store.changes
        fullness = [used / limit for used, limit in shares(store).values()]
        notes = {"added": changes.added, "changed": changes.changed, "gone": changes.gone, "retired": changes.retired}
        edits = [f"{count(len(names), 'file')} {verb}" for verb, names in notes.items() if names]
        yield (
            store.label + (" (project gone)" if store.is_stranded else " (not loaded)" if store.is_idle else ""),
            f"{len(store.ages):,}",
            f"{max(fullness):.0%}" if fullness else "-",
            f"{sum(tokens for _, tokens in store.costs):,}",
            *(f"{changes.counts[level]:,}" for level in SEVERITIES),
            ", ".join([*list_counts(changes.counts), *edits]),
        )


def headline(audit: Audit) -> str:
    counts = audit.counts
    checked = f"{count(audit.trend[-1].notes, 'note')} in {count(len(audit.report.stores), 'store')}: {tally(counts)}."
    listed = sum(1 + len(finding.members) for finding in audit.findings)
    if listed != counts["now"]:
        checked += f" The flags select {count(listed, 'finding')} to list."
    if not audit.previous:
        return checked if audit.trend[:-1] else f"{checked} This is the first audit."
    since = "today's first audit" if audit.previous == audit.report.today else f"the audit of {audit.previous}"
    moves = ", ".join(list_counts(counts, always=("new", "resolved")))
    return f"{checked} Since {since}: {moves}; from {count(counts['before'], 'finding')} to {counts['now']:,}."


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
