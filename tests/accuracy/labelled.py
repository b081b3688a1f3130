"""Labelled stores: JSON files with a project's files, their dates, and labels on the faults in them."""

import json
import os
import tempfile
from contextlib import contextmanager
from datetime import date, datetime, time
from pathlib import Path

from memlint.engine.linter import parse_stores, prepare
from memlint.model import Environment, Settings
from memlint.stores.discover import find_stores

OURS = Path(__file__).with_name("stores")
KINDS = ("overgeneral", "stale", "contradiction", "duplicate")


def load(folders, part):
    stores = (json.loads(file.read_bytes()) for folder in folders for file in sorted(Path(folder).glob("*.json")))
    return [store for store in stores if store["set"] == part]


@contextmanager
def opened(labelled):
    """The project's root, a linter for its day, and its stores."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve() / "project"
        for name, text in labelled["files"].items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text.encode())
            moment = datetime.combine(date.fromisoformat(labelled["dates"][name]), time(12)).timestamp()
            os.utime(root / name, (moment, moment))
        env = Environment(root, root.with_name("home"), {}, date.fromisoformat(labelled["today"]))
        linter = prepare(Settings(select=KINDS, cache=False), env)
        sites = find_stores([root / folder for folder in labelled["memory_dirs"]], env, linter.settings.limits)
        yield root, linter, parse_stores(linter, sites)


def is_in(spans, root, path, line):
    """A span is a file, or a file with a first and a last line. One line off still counts."""
    return any(root / name == path and (not lines or lines[0] - 1 <= line <= lines[1] + 1) for name, *lines in spans)


def labels_on(labelled, root, kind, own, others):
    """The labels, decoys aside, that a finding at `own` with the other sides `others` answers."""

    def shows(first, second):
        return is_in(first, root, *own) and (not second or any(is_in(second, root, *other) for other in others))

    return [
        label
        for label in labelled["labels"]
        if label["kind"] == kind
        and label["verdict"] != "clean"
        and (shows(label["at"], label.get("with")) or (label.get("with") and shows(label["with"], label["at"])))
    ]
