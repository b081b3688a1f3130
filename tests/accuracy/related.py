"""Measures the passages that a write is shown: how often the other side of a conflict, and how often mere noise."""

import argparse
import json
import os
from collections import Counter
from pathlib import Path

from samples import load_repositories, open_contexts, touch

from memlint.analysis.bearing import as_one_store, find_bearing
from memlint.analysis.context import CheckContext
from memlint.model import Source
from memlint.storage.memo import Memo
from memlint.tree.nodes import Document

UNRELATED = [json.loads(line) for line in Path(__file__).with_name("unrelated.jsonl").read_bytes().splitlines()]
NOTES_A_REPOSITORY = 17  # Each repository gets the next so many of the unrelated notes in its language.


def with_store(context, store):
    return CheckContext(store, context.families, context.today)


def view_from(context, contexts):
    """The hook searches all the stores that one agent keeps on the project."""
    others = (one.store for one in contexts if one.store.source.agent == context.store.source.agent)
    return with_store(context, as_one_store([context.store, *(one for one in others if one is not context.store)]))


def list_conflicts(repository):
    """Each conflict between two files has its own side, and the places of the other."""
    for label in repository.labels:
        others = [other for other in label.get("with", ()) if other[0] != label["at"][0][0]]
        if label["is_fault"] and label["category"] == "contradiction" and others:
            yield label["at"][0], others


def try_conflict(root, contexts, span, others):
    """The own side is written twice: as lines that are added to its file, and with the whole file."""
    path, first, last = span
    holders = ((context, doc) for context in contexts for doc in context.store.documents if doc.path == root / path)
    context, doc = next(holders, (None, None))
    if not doc:
        return
    view, lines = view_from(context, contexts), doc.text.split("\n")
    for case, before in (("lines added", "\n".join(lines[: first - 1] + lines[last:])), ("whole file", "")):
        passages = find_bearing(view, doc.path, before)
        places = [(os.path.relpath(one.path, root), one.line, one.end_line) for one in passages]
        yield case, touch(places, others), len(passages)


def try_unrelated(contexts, text):
    """The note is saved into the largest store."""
    context = view_from(max(contexts, key=lambda one: len(one.store.notes)), contexts)
    store = context.store
    source = Source(store.source.path / "unrelated.md", "unrelated.md", "note", text, 0)
    doc = Document(source, text, store.documents[0].languages, (), Memo())
    passages = find_bearing(with_store(context, store._replace(notes=(*store.notes, doc))), doc.path, "")
    return "unrelated note", bool(passages), len(passages)


def try_repository(repository, number):
    opened = list(open_contexts(repository))
    root, contexts = opened[0][0], [context for _, context in opened if context.store.memory]
    for span, others in list_conflicts(repository):
        yield from try_conflict(root, contexts, span, others)
    notes = [row["note"] for row in UNRELATED if row["language"] == repository.language]
    for offset in range(min(len(notes), NOTES_A_REPOSITORY)):
        yield try_unrelated(contexts, notes[(number * NOTES_A_REPOSITORY + offset) % len(notes)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repos", type=Path, required=True, metavar="FOLDER")
    repositories = [one for one in load_repositories(parser.parse_args().repos) if one.set in ("judged", "rated")]
    tried, shown, passages = Counter(), Counter(), Counter()
    for number, repository in enumerate(repositories):
        half = ("tuned on", "held out")[number % 2]
        for case, is_shown, count in try_repository(repository, number // 2):
            tried[case, half] += 1
            shown[case, half] += is_shown
            passages[case, half] += count
    for key in sorted(tried):
        share, mean = shown[key] / tried[key], passages[key] / tried[key]
        print(f"{', '.join(key):26}{shown[key]:4} of {tried[key]:<4}{share:6.1%}  {mean:.1f} passages a write")


if __name__ == "__main__":
    main()
