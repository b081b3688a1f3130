"""Scores the default findings on the labelled stores of the given folders, or of ./stores.

python tests/accuracy/score.py tune|validation LANGUAGE [FOLDER...]
"""

import sys
from collections import Counter

from labelled import KINDS, OURS, labels_on, load, opened

from memlint.engine.linter import found_in
from memlint.engine.reporting import confident


def tally(labelled):
    counts = Counter((label["kind"], "faults") for label in labelled["labels"] if label["verdict"] == "fault")
    found = {}
    with opened(labelled) as (root, linter, stores):
        for finding in confident(linter, found_in(linter, stores)):
            own, *others = ((side.path, side.line) for side in (finding.place, *finding.related))
            labels = labels_on(labelled, root, finding.category, own, others)
            counts[finding.category, "false"] += not labels
            found |= {id(label): label for label in labels if label["verdict"] == "fault"}
    return counts + Counter((label["kind"], "found") for label in found.values())


def main(part, language, *folders):
    counts = sum((tally(one) for one in load(folders or [OURS], part) if one["language"] == language), Counter())
    print(f"{'':14}faults found false precision recall")
    for title, kinds in (*((kind, [kind]) for kind in KINDS), ("all", KINDS)):
        faults, found, false = (sum(counts[kind, what] for kind in kinds) for what in ("faults", "found", "false"))
        print(
            f"{title:14}{faults:6}{found:6}{false:6}{found / max(1, found + false):10.2f}{found / max(1, faults):7.2f}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
