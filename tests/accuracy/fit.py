"""Fits the weights in rules/weights/pairs.yaml on the `tune` stores of the given folders and of ./stores.

python tests/accuracy/fit.py [FOLDER...]
"""

import sys

import numpy as np
import yaml
from labelled import OURS, labels_on, load, opened

from memlint.analysis.pairs.verdicts import Weigher
from memlint.config.rule_files import BUILT_IN
from memlint.engine.linter import context_for

# Conflicts come first, because the chance of a conflict is one of the signs against a repeat.
# Reversed orders are too few to fit, so their weights are set by hand.
STAGES = (("opposite", "value"), ("repeat",))
WEIGHTS = BUILT_IN / "weights" / "pairs.yaml"
RIDGE = 0.4
HEADER = "# Log-odds for each sign that memlint/checks/pairs gives. Written by tests/accuracy/fit.py.\n"


def samples(stores, weights):
    """By kind of verdict: for each pair of topics, whether it is a fault, and the signs of each way to show it."""
    groups = {}
    for number, labelled in enumerate(stores):
        with opened(labelled) as (root, linter, read):
            for store in read:
                context = context_for(linter, store)
                # Pairs that are little alike, which only `--deep` looks at, are needed as examples of what is no fault.
                context.weights, context.deep = weights, True
                weigher = Weigher(context)
                for verdict in (verdict for pair in weigher.found.pairs for verdict in weigher.every(pair)):
                    own, other = verdict.pair.own.topic, verdict.pair.other.topic
                    kind = "duplicate" if verdict.kind == "repeat" else "contradiction"
                    sides = (own.doc.source.path, verdict.own.line), [(other.doc.source.path, verdict.other.line)]
                    found = {label["verdict"] for label in labels_on(labelled, root, kind, *sides)}
                    if found != {"either"}:
                        key = (number, own.cause if found else frozenset((own.cause, other.cause)), bool(found))
                        groups.setdefault(verdict.kind, {}).setdefault(key, []).append(verdict.features)
    return groups


def regression(rows, truth):
    """Logistic regression by Newton's method. The first column is the bias, which is not shrunk."""
    ridge = np.diag([0.01] + [RIDGE] * (rows.shape[1] - 1))
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        probability = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (truth - probability) - ridge @ weights
        weights += np.linalg.solve((rows.T * (probability * (1 - probability))) @ rows + ridge, slope)
    return weights


def fitted(groups):
    """A label marks two passages, not the sentences that show it. So fit on the likeliest of each, and repeat."""
    names = ["bias", *next(iter(groups.values()))[0]]
    tables = [
        np.array([[features.get(name, 1) for name in names] for features in group], float) for group in groups.values()
    ]
    truth = np.array([key[2] for key in groups], float)
    weights = regression(np.array([table.mean(axis=0) for table in tables]), truth)
    for _ in range(6):
        weights = regression(np.array([table[np.argmax(table @ weights)] for table in tables]), truth)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def main(folders):
    stores = load([OURS, *folders], "tune")
    weights = yaml.safe_load(WEIGHTS.read_text())
    for kinds in STAGES:
        groups = samples(stores, weights)
        weights |= {kind: fitted(groups[kind]) for kind in kinds}
        for kind in kinds:
            print(kind, sum(key[2] for key in groups[kind]), "faults among", len(groups[kind]), "pairs")
    WEIGHTS.write_text(HEADER + yaml.safe_dump(weights, sort_keys=False))


if __name__ == "__main__":
    main(sys.argv[1:])
