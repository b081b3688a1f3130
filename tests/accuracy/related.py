"""How often retrieval shows the other side of a ledger's contradiction between files, among five short passages."""

import argparse
import os
from pathlib import Path

from samples import load_repositories, open_contexts, touch

from memlint.analysis.locations import line_starts
from memlint.analysis.retrieval import Retriever

SHOWN = 5


def is_shown(root, context, span, others):
    """The query is the lines of one side, as if they had just been written."""
    path, first, last = span
    for doc in (*context.store.memory, *context.store.instructions):
        if doc.source.path == root / path:
            starts = [*line_starts(doc.text), len(doc.text)]
            matches = context.shared(Retriever).related(
                doc, starts[first - 1], starts[min(last, len(starts) - 1)], SHOWN
            )
            passages = [match.passage for match in matches]
            names = [os.path.relpath(passage.doc.source.path, root) for passage in passages]
            lines = [(passage.statements[0].line, passage.statements[-1].end_line) for passage in passages]
            return touch([(name, *ends) for name, ends in zip(names, lines, strict=True)], others)
    return False


def outcomes(repository):
    contexts = list(open_contexts(repository))
    for label in repository.labels:
        span = label["at"][0]
        others = [other for other in label.get("with", ()) if other[0] != span[0]]
        if label["is_fault"] and label["category"] == "contradiction" and others:
            yield any(is_shown(root, context, span, others) for root, context in contexts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repos", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    repositories = [r for r in load_repositories(args.repos) if r.set == "judged" and r.language == args.language]
    found = [outcome for repository in repositories for outcome in outcomes(repository)]
    print(f"{sum(found)} of {len(found)}")


if __name__ == "__main__":
    main()
