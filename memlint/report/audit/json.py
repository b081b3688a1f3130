"""The JSON of an audit has what `check` gives, and more keys."""

from typing import Any

from memlint.model.audit import COUNTS, Audit, StoreAudit
from memlint.report.json import as_json, costs_data, report_data
from memlint.report.terminal import shown_path
from memlint.report.view import View


def store_data(store: StoreAudit, view: View) -> dict[str, Any]:
    changes, load = store.changes, store.load
    return {
        "path": shown_path(store.path, view.cwd),
        "agent": store.agent,
        "kind": store.kind,
        "notes": len(store.ages),
        "project": store.project and str(store.project),
        "stranded": store.is_stranded,
        "index": load and {"lines": load.lines, "size": load.size, "truncated": load.truncated},
        "at_start": costs_data(store.costs, view.cwd),
        "added": changes.added,
        "changed": changes.changed,
        "gone": changes.gone,
        "resolved": [one._asdict() for one in changes.resolved],
        "retired": [{"note": note, "reason": reason} for note, reason in changes.retired.items()],
        "closed": [one._asdict() for one in changes.closed],
        "counts": {key: changes.counts[key] for key in COUNTS},
    }


def render(audit: Audit, view: View) -> str:
    data = report_data(audit.report, view)
    for finding, task in zip(data["findings"], audit.tasks, strict=True):
        finding |= {"new": task.is_new, "command": task.command, "count": 1 + len(task.finding.members)}
    data["stores"] = [store_data(store, view) for store in audit.stores]
    data["counts"] = {key: audit.counts[key] for key in COUNTS}
    data["previous"] = audit.previous and audit.previous.isoformat()
    data["trend"] = [one._asdict() | {"day": one.day.isoformat()} for one in audit.trend]
    return as_json(data)
