"""Measures the annotator alone: does it tell a live sentence from a record, as the labels in stances.jsonl do?"""

import argparse
import json
from collections import Counter
from pathlib import Path

from samples import HERE, load_repositories, open_contexts

LIVE = ("claim", "order")


def count_agreement(clones):
    """Each pair of a label and the annotator's verdict, both as "is it live?", gets its count."""
    rows = map(json.loads, (HERE / "stances.jsonl").read_bytes().splitlines())
    labels = {(row["repo"], row["path"], row["start"]): row["stance"] for row in rows}
    names = {name for name, _, _ in labels}
    counts = Counter()
    for repository in (one for one in load_repositories(clones) if one.name in names):
        for root, context in open_contexts(repository):
            for sentence in context.sentences:
                place = repository.name, sentence.doc.path.relative_to(root).as_posix(), sentence.start
                if label := labels.pop(place, None):
                    counts[label in LIVE, context.is_live(sentence)] += 1
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repos", type=Path, metavar="CLONES", required=True)
    counts = count_agreement(parser.parse_args().repos)
    for is_live, name in ((True, "live"), (False, "a record or an example")):
        total = counts[is_live, True] + counts[is_live, False]
        print(f"labelled {name}: {total}, of which the annotator agrees on {counts[is_live, is_live]}")
