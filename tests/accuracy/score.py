"""Scores memlint's findings on labelled stores, or on real repositories. README.md beside this file has the method."""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from samples import OWN_STORES, VERDICTS, judge_findings, load_repositories, load_stores

SETS = ("tune", "validation", "judged", "rated", "blind")


def run_memlint(sample, command, flags):
    """With a home folder of its own, so that nothing of the user's or of an earlier run counts."""
    argv = [*command, "check", *sample.paths, "--today", sample.today, "--output-format", "json", *flags]
    with sample.lay_out() as root, tempfile.TemporaryDirectory() as home:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("CLAUDE", "XDG_", "GIT_"))}
        done = subprocess.run(argv, cwd=root, env=env | {"HOME": home}, capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 1) or not done.stdout:
        sys.exit(f"{sample.name}: memlint exited with {done.returncode}: {done.stderr.strip()[-500:]}")
    # Whether a store loads depends on its owner's machine, of which a sample shows nothing.
    return [finding for finding in json.loads(done.stdout)["findings"] if finding["rule"] != "unloaded-store"]


def score_sample(sample, findings, counts):
    """Adds to the counts, and gives a line for each finding and each missed fault."""
    judged, missed = judge_findings(sample, findings)
    for verdict, finding in judged:
        counts[finding["category"]][verdict] += 1
        yield f"{verdict} {sample.name} {finding['rule']} {finding['path']}:{finding['line']}"
    for label in sample.labels:
        if label["is_fault"]:
            counts[label["category"]].update(("faults",) if label in missed else ("faults", "found"))
    for label in missed:
        yield f"missed {sample.name} {label['category']} {':'.join(map(str, label['at'][0][:2]))}"


def precision_of(count):
    return count["right"] / max(1, count["right"] + count["defensible"] + count["wrong"])


def recall_of(count):
    return count["found"] / max(1, count["faults"])


def print_table(counts):
    columns = (*VERDICTS, "faults", "found")
    print(" " * 14 + "".join(f"{name:>11}" for name in (*columns, "precision", "recall")))
    for category, count in counts.items():
        numbers = "".join(f"{count[name]:11}" for name in columns)
        print(f"{category:14}{numbers}{precision_of(count):11.2f}{recall_of(count):11.2f}")


def print_changes(before, after):
    for sign, lines in (("-", Counter(before) - Counter(after)), ("+", Counter(after) - Counter(before))):
        for line in lines.elements():
            print(sign, line)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="score only these stores or repositories")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--stores", type=Path, default=OWN_STORES, metavar="FOLDER", help="default: the project's own")
    source.add_argument("--repos", type=Path, metavar="FOLDER", help="the clones, each at FOLDER/OWNER+NAME/repo")
    parser.add_argument("--set", choices=SETS, help="default: tune, or judged")
    parser.add_argument("--language", help="default: en for stores, and any for repositories")
    parser.add_argument("--command", type=shlex.split, default=[sys.executable, "-m", "memlint"])
    parser.add_argument("--flags", type=shlex.split, default=[], help="more flags for `check`, as in --flags=--deep")
    parser.add_argument("-v", "--verbose", action="store_true", help="list each finding and each missed fault")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write that list to a file")
    parser.add_argument("--compare", type=Path, metavar="FILE", help="show what has changed since --save")
    parser.add_argument("--min-precision", type=float, default=0, help="exit with 1 below this, over all categories")
    parser.add_argument("--min-recall", type=float, default=0, help="exit with 1 below this, over all categories")
    args = parser.parse_args()
    if args.set == "validation" and (args.verbose or args.save or args.compare):
        parser.error("the validation set gives totals only, so that it stays unseen")
    return args


def select_samples(args):
    samples = load_repositories(args.repos) if args.repos else load_stores([args.stores])
    samples = [sample for sample in samples if sample.set == (args.set or ("judged" if args.repos else "tune"))]
    if args.names:
        return [sample for sample in samples if sample.name in args.names]
    language = args.language or (None if args.repos else "en")
    return [sample for sample in samples if language in (None, sample.language)]


def main():
    args = parse_arguments()
    samples = select_samples(args)
    if not samples:
        sys.exit("nothing to score in that set and language")
    counts = defaultdict(Counter)
    lines = []
    for sample in samples:
        lines += score_sample(sample, run_memlint(sample, args.command, args.flags), counts)
    if args.verbose:
        print(*lines, sep="\n")
    if args.compare:
        print_changes(args.compare.read_text(encoding="utf-8").splitlines(), lines)
    if args.save:
        args.save.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    total = sum(counts.values(), Counter())
    print_table(dict(sorted(counts.items())) | {"all": total})
    if precision_of(total) < args.min_precision or recall_of(total) < args.min_recall:
        sys.exit(f"below the floor of {args.min_precision} precision and {args.min_recall} recall")


if __name__ == "__main__":
    main()
