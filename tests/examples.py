"""Lays out the examples in the rule files as real projects."""

import pytest
from conftest import STORE, TODAY

from memlint.config.rulebook import load_rulebook
from memlint.model import Settings

RULES = load_rulebook(Settings(), examples=True).rules
KEYS = {
    "about",
    "note",
    "other",
    "later",
    "commit",
    "index",
    "instructions",
    "written",
    "committed",
    "repeat",
    "encoding",
    "before",
    "files",
}


def cases(group):
    return [
        pytest.param(rule.id, example, id=f"{rule.id}: {example['about']}")
        for rule in RULES.values()
        for example in rule.examples.get(group, ())
    ]


def lay_out(project, example):
    """`before` is committed first. `files` is the project, `later` a note and `commit` a subject of today."""
    assert example.keys() <= KEYS, f"unknown keys in an example: {example.keys() - KEYS}"
    day = example.get("written", TODAY)
    for path, text in example.get("before", {}).items():
        project.write(path, text, day)
    notes = {f"{key}.md": example[key] for key in ("note", "other") if key in example}
    notes |= {"MEMORY.md": example["index"]} if "index" in example else {}
    if "repeat" in example:
        notes = {name: "".join(text.format(n=n) for n in range(example["repeat"])) for name, text in notes.items()}
    project.notes(notes, day)
    if "encoding" in example:
        project.write(f"{STORE}/note.md", example["note"].encode(example["encoding"]), day)
    if "instructions" in example:
        project.write("CLAUDE.md", example["instructions"], day)
    if example.get("committed") or "before" in example:
        project.commit(day)
    if "later" in example:
        project.write(f"{STORE}/later.md", example["later"])
    for path in example.get("before", {}):
        project.git("rm", "-q", path)
    for path, text in example.get("files", {}).items():
        project.write(path, text)
    if "before" in example or "commit" in example:
        project.commit()
    if "commit" in example:
        project.git("commit", "-q", "--allow-empty", "-m", example["commit"])
