"""Prints how often each variant of each rule was right on real repositories. That record decides a rule's level."""

import argparse
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from samples import HERE, VERDICTS, judge_findings, load_repositories
from score import run_memlint

RECORD = HERE / "record.json"
JUDGED = VERDICTS[:3]
# A warning may be wrong so often, and one of `high` confidence so often.
MOST_WRONG, MOST_WRONG_IF_HIGH = 0.1, 0.02


def measure(clones):
    counts = defaultdict(lambda: defaultdict(Counter))
    for repository in (one for one in load_repositories(clones) if one.labels):
        judged, _ = judge_findings(repository, run_memlint(repository, [sys.executable, "-m", "memlint"], []))
        for verdict, finding in judged:
            counts[finding["rule"]][finding["variant"]][verdict] += 1
    return counts


def write_record(counts):
    rows = {
        rule: {
            variant: {verdict: count[verdict] for verdict in VERDICTS} for variant, count in sorted(variants.items())
        }
        for rule, variants in sorted(counts.items())
    }
    RECORD.write_text(json.dumps(rows, indent=1) + "\n", encoding="utf-8")


def read_record():
    """Each row has a rule, one of its variants, and the count of each verdict."""
    rules = json.loads(RECORD.read_bytes())
    return [(rule, variant, count) for rule, variants in rules.items() for variant, count in variants.items()]


def share_wrong(count):
    return count["wrong"] / max(1, sum(count[verdict] for verdict in JUDGED))


def format_table():
    lines = ["| Rule | Variant | Right | Defensible | Wrong | Not judged |", "|---|---|--:|--:|--:|--:|"]
    for rule, variant, count in read_record():
        lines.append(f"| `{rule}` | {variant} | " + " | ".join(str(count[verdict]) for verdict in VERDICTS) + " |")
    return "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repos", type=Path, metavar="CLONES", help="first measure the record anew on these clones")
    if clones := parser.parse_args().repos:
        write_record(measure(clones))
    print(format_table())
