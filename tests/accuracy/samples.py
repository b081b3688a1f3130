"""What memlint is scored on: real repositories with a ledger of verdicts, and stores with every fault labelled.

A finding is a dictionary in the form of the JSON report, with paths relative to the project.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from datetime import date, datetime, time
from pathlib import Path

from memlint.engine.linter import context_for, prepare
from memlint.model import Environment, Settings
from memlint.stores.discover import find_stores

HERE = Path(__file__).parent
OWN_STORES = HERE / "stores"
CHECKOUTS = Path(tempfile.gettempdir(), "memlint-wild")
VERDICTS = ("right", "defensible", "wrong", "unjudged")
LABELLED_CATEGORIES = ("overgeneral", "stale", "contradiction", "duplicate")
# One fault can fairly be filed under any of these: a merged "pending" PR is stale, a dead reference and a conflict.
OUT_OF_DATE = {"stale", "reference", "contradiction"}


def span_of(place):
    return place["path"], place["line"], place.get("end_line", place["line"])


def touch(these, those):
    """A span is a file, or a file with a first and a last line. One line off still counts."""
    return any(
        path == other and (not lines or (first <= lines[1] + 1 and lines[0] <= last + 1))
        for path, first, last in these
        for other, *lines in those
    )


class Repository:
    """An untouched repository. Its ledger lists only what a reader saw, so a finding can be unjudged."""

    is_complete = False
    paths = ()

    def __init__(self, row, mirror):
        self.repo, self.commit, self.today = row["repo"], row["commit"], row["today"]
        self.language, self.set, self.mirror = row["language"], row["set"], mirror
        self.name = self.repo.split("/")[1]
        file = HERE / "ledger" / f"{self.name}.jsonl"
        self.labels = [json.loads(line) for line in file.read_bytes().splitlines()] if file.exists() else []
        for label in self.labels:
            label["is_fault"] = label["verdict"] in ("right", "missed")

    @contextmanager
    def lay_out(self):
        folder = self.repo.replace("/", "+")
        root, clone = CHECKOUTS / folder, self.mirror.resolve() / folder / "repo"
        if not root.exists():
            if not clone.exists():
                sys.exit(f"no copy of {self.repo}: git clone --bare https://github.com/{self.repo} {clone}")
            subprocess.run(["git", "clone", "-q", "--shared", "--no-checkout", clone, root], check=True)
            # A copy may lack its largest files; git then complains and checks out the rest.
            subprocess.run(["git", "checkout", "-qf", self.commit], cwd=root, capture_output=True)
        yield root.resolve()

    def counts(self, finding):
        return finding["severity"] != "info"

    def answers(self, finding, label):
        """A grouped finding answers a fault at any of its places."""
        categories = {finding["category"], label["category"]}
        if len(categories) > 1 and not (label["is_fault"] and categories <= OUT_OF_DATE):
            return False
        places = [span_of(place) for place in (finding, *finding["related"])]
        if categories == {"duplicate"} and label.get("with"):
            # Two copies may be shown at any of their passages.
            return all(touch(places, [span[:1] for span in label[side]]) for side in ("at", "with"))
        return touch(places if label["is_fault"] else places[:1], label["at"])


class LabelledStore:
    """A project's files and their dates in one JSON file. All its faults are labelled: any other finding is wrong."""

    is_complete = True

    def __init__(self, file):
        self.name, self.packed = file.stem, json.loads(file.read_bytes())
        self.today, self.language, self.set = (self.packed[key] for key in ("today", "language", "set"))
        self.paths = self.packed["memory_dirs"]
        self.labels = [
            label | {"category": label["kind"], "is_fault": label["verdict"] == "fault"}
            for label in self.packed.get("labels") or ()
            if label["verdict"] != "clean"
        ]

    @contextmanager
    def lay_out(self):
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch).resolve() / "project"
            for name, text in self.packed["files"].items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(text.encode())
                noon = datetime.combine(date.fromisoformat(self.packed["dates"][name]), time(12)).timestamp()
                os.utime(root / name, (noon, noon))
            yield root

    def counts(self, finding):
        return finding["category"] in LABELLED_CATEGORIES

    def answers(self, finding, label):
        """A pair counts only when the finding shows both of its sides."""
        if finding["category"] != label["category"]:
            return False
        own, *others = [(place["path"], place["line"], place["line"]) for place in (finding, *finding["related"])]
        if not label.get("with"):
            return touch([own], label["at"])
        orders = ((label["at"], label["with"]), (label["with"], label["at"]))
        return any(touch([own], first) and touch(others, second) for first, second in orders)


def load_repositories(mirror):
    with open(HERE / "repos.tsv", newline="") as table:
        return [Repository(row, mirror) for row in csv.DictReader(table, delimiter="\t")]


def load_stores(folders):
    return [LabelledStore(file) for folder in folders for file in sorted(folder.glob("*.json"))]


def open_contexts(sample):
    """The project's root, with each of its stores as the checks see it."""
    with sample.lay_out() as root, tempfile.TemporaryDirectory() as home:
        env = Environment(root, Path(home), {"PATH": os.environ["PATH"]}, date.fromisoformat(sample.today))
        linter = prepare(Settings(cache=False), env)
        stores = find_stores([root / path for path in sample.paths], env, linter.settings.limits)
        for store in linter.library.open(stores):
            yield root, context_for(linter, store)


def judge_findings(sample, findings):
    """The verdict on each finding, and the faults that none of them found.

    A fault makes one finding right. Another report of it is defensible in a repository; a store does not count it.
    """
    missed = [label for label in sample.labels if label["is_fault"]]
    judged = []
    for finding in filter(sample.counts, findings):
        labels = [label for label in sample.labels if sample.answers(finding, label)]
        verdicts = {"defensible" if label["is_fault"] else label["verdict"] for label in labels}
        if any(label in missed for label in labels):
            judged.append(("right", finding))
        elif not sample.is_complete:
            judged.append((next((verdict for verdict in VERDICTS if verdict in verdicts), "unjudged"), finding))
        elif not labels:
            judged.append(("wrong", finding))
        missed = [label for label in missed if label not in labels]
    return judged, missed
