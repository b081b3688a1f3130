"""Fits the weights in rules/weights on the `tune` stores and the ledger. README.md beside this file has the method."""

import argparse
import os
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from samples import OWN_STORES, load_repositories, load_stores, open_contexts, span_of, touch

from memlint.analysis.scoring import HIGH
from memlint.config.rule_files import BUILT_IN

RIDGE, BIAS_RIDGE = 0.4, 0.01
NEWTON_STEPS, ROUNDS = 30, 6
HEADER = "# Log-odds for each feature. tests/accuracy/fit.py writes those of {fitted}; any others are set by hand.\n"


class Model(NamedTuple):
    module: str  # its `candidates(context)` yields all that the model weighs, whatever the weights are
    category: str
    # The verdicts that make an example of no fault. Any other that is not "right" makes no example.
    in_stores: tuple[str, ...] = ("unjudged",)
    in_repositories: tuple[str, ...] = ("wrong", "defensible", "unjudged")
    # Most faults that the ledger lists as missed take understanding: a candidate in the same lines is there by chance.
    learns_misses: bool = True


PAIR = "memlint.checks.contradiction.pair"
# By the file of their weights.
MODELS = {
    "pairs": {
        "opposite": Model(PAIR, "contradiction", learns_misses=False),
        "value": Model(PAIR, "contradiction", learns_misses=False),
        "repeat": Model(PAIR, "duplicate", in_repositories=("wrong",)),
    },
    "stale": {
        "old-status": Model("memlint.checks.stale.old_status", "stale", in_repositories=("wrong", "defensible")),
        "one-off-rule": Model("memlint.checks.overgeneral.one_off_rule", "overgeneral"),
        "sweeping-claim": Model("memlint.checks.overgeneral.sweeping_claim", "overgeneral"),
    },
}


class Example(NamedTuple):
    """A label marks passages, not the sentences that show the fault. So an example has every candidate in them."""

    sample: object
    is_fault: bool
    features: list[dict[str, float]]


def find_candidates(sample, modules):
    """Each candidate, with its places in the form of a finding."""
    for root, context in open_contexts(sample):
        # Unlikely candidates, which only `--deep` looks at, teach what is no fault. Real repositories have enough.
        context.deep = sample.is_complete
        for module in modules:
            for candidate in import_module(module).candidates(context):
                own, *related = (describe(root, location) for location in (candidate.location, *candidate.related))
                yield candidate, own | {"related": related}


def describe(root, location):
    return {"path": os.path.relpath(location.path, root), "line": location.line, "end_line": location.end_line}


def shows_other_side(finding, label):
    others = [span_of(place) for place in finding["related"]]
    return not others or not label.get("with") or touch(others, [*label["with"], *label["at"]])


def key_of(sample, finding, model):
    """Which example a candidate belongs to, and whether that is a fault. None if it makes no example."""
    labels = [label for label in sample.labels if sample.answers(finding, label)]
    for label in labels:
        if label["is_fault"] and shows_other_side(finding, label):
            is_left_out = label["verdict"] == "missed" and not model.learns_misses
            return None if is_left_out else (id(label), True)
    verdicts = {label["verdict"] for label in labels} or {"unjudged"}
    if not verdicts <= set(model.in_stores if sample.is_complete else model.in_repositories):
        return None
    if finding["related"]:
        return frozenset(place["path"] for place in (finding, *finding["related"])), False
    return span_of(finding), False


def gather_examples(samples, models):
    examples = defaultdict(list)
    for sample in samples:
        groups = defaultdict(list)
        for candidate, finding in find_candidates(sample, sorted({model.module for model in models.values()})):
            model = models.get(candidate.model)
            if model and (key := key_of(sample, finding | {"category": model.category}, model)):
                groups[candidate.model, *key].append(candidate.features)
        for (name, _, is_fault), features in groups.items():
            examples[name].append(Example(sample, is_fault, features))
    return examples


def logistic(log_odds):
    return 1 / (1 + np.exp(-log_odds))


def regress(rows, truth):
    """Logistic regression by Newton's method. The first column is the bias, which is hardly shrunk."""
    ridge = np.diag([BIAS_RIDGE, *np.full(rows.shape[1] - 1, RIDGE)])
    weights = np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        chance = logistic(rows @ weights)
        slope = rows.T @ (truth - chance) - ridge @ weights
        weights += np.linalg.solve((rows.T * (chance * (1 - chance))) @ rows + ridge, slope)
    return weights


def table_of(example, names):
    return np.array([[1, *(features.get(name, 0) for name in names)] for features in example.features], float)


def fit_weights(examples, names):
    """Fits on the likeliest candidate of each example, and repeats that with the new weights."""
    tables = [table_of(example, names) for example in examples]
    truth = np.array([example.is_fault for example in examples], float)
    weights = regress(np.array([table.mean(axis=0) for table in tables]), truth)
    for _ in range(ROUNDS):
        weights = regress(np.array([table[np.argmax(table @ weights)] for table in tables]), truth)
    return weights


def highs_left_out(examples, names):
    """For each example that is `high` by weights fitted without its repository, whether it is a fault."""
    for repository in dict.fromkeys(example.sample for example in examples if not example.sample.is_complete):
        weights = fit_weights([example for example in examples if example.sample is not repository], names)
        for example in examples:
            if example.sample is repository and logistic(table_of(example, names) @ weights).max() >= HIGH:
                yield example.is_fault


def fit_model(name, examples):
    names = list(dict.fromkeys(key for example in examples for features in example.features for key in features))
    highs = list(highs_left_out(examples, names))
    faults = sum(example.is_fault for example in examples)
    print(f"{name}: {faults} faults in {len(examples)} examples; left out, {sum(highs)} of {len(highs)} high are right")
    return {key: round(float(w), 2) for key, w in zip(["bias", *names], fit_weights(examples, names), strict=True)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--stores", type=Path, nargs="*", default=[], metavar="FOLDER", help="besides the project's own"
    )
    parser.add_argument("--repos", type=Path, metavar="FOLDER", help="the clones, each at FOLDER/OWNER+NAME/repo")
    parser.add_argument("--only", choices=MODELS, help="fit one file of weights")
    args = parser.parse_args()
    samples = [store for store in load_stores([OWN_STORES, *args.stores]) if store.set == "tune" and store.labels]
    if args.repos:
        samples += [repo for repo in load_repositories(args.repos) if repo.set == "judged" and repo.language == "en"]
    files = {args.only: MODELS[args.only]} if args.only else MODELS
    examples = gather_examples(samples, {name: model for models in files.values() for name, model in models.items()})
    for stem, models in files.items():
        file = BUILT_IN / "weights" / f"{stem}.yaml"
        weights = yaml.safe_load(file.read_bytes()) | {name: fit_model(name, examples[name]) for name in models}
        file.write_text(HEADER.format(fitted=", ".join(models)) + yaml.safe_dump(weights, sort_keys=False))


if __name__ == "__main__":
    main()
