"""On generated stores: `--fix` converges, adds no error and keeps every word, and `undo` restores every byte."""

import re
import tempfile
from pathlib import Path

from conftest import Project
from hypothesis import given, settings
from hypothesis import strategies as st

SENTENCES = (
    "Leave the lockfile alone.",
    "Leave the lockfile alone. CI regenerates it.",
    "The load test runs next week.",
    "Invoices round half up, see [[n1]].",
    "گزارش فروش فردا آماده می‌شود.",
    "Run `make check` before a push.",
)
sentence = st.sampled_from(SENTENCES)
block = st.one_of(sentence, sentence.map("- {}".format), st.sampled_from(("## Shop", "", "```", "<!-- aside -->")))
head = st.sampled_from(
    ("", "---\nname: one\n---\n", "---\ndescription: Ticket #12\n---\n", "---\nexpires: 2026-01-01\n---\n")
)
notes = st.lists(st.tuples(head, st.lists(block, max_size=6)), min_size=1, max_size=5)
pointer = st.builds("- [n{0}](n{0}.md){1}".format, st.integers(0, 6), st.sampled_from(("", " — hook", " — other hook")))
index = st.lists(st.one_of(pointer, pointer, block), max_size=24)
style = st.tuples(st.sampled_from(("", "\ufeff")), st.sampled_from(("\n", "\r\n")), st.booleans())


def saved(text, bom, newline, closes):
    return bom + (text + "\n" * closes).replace("\n", newline)


def words(files):
    return {word for data in files for word in re.findall(r"[^\W_]+", data.decode().lower())}


def note_words(snapshot):
    return words(state[0] for path, state in snapshot.items() if path.name != "MEMORY.md")


def errors(findings):
    return sum(finding["severity"] == "error" for finding in findings)


@settings(max_examples=30)
@given(notes, index, style, st.booleans())
def test_fix_and_undo(notes, index, style, unsafe):
    with tempfile.TemporaryDirectory() as scratch:
        project = Project(Path(scratch))
        project.write(".memlint.yaml", "limits: {lines: 16}\n")
        files = {f"n{n}.md": saved(head + "\n".join(body), *style) for n, (head, body) in enumerate(notes)}
        project.notes(files | {"MEMORY.md": saved("\n".join(index), *style)}, "2026-10-01")
        project.commit("2026-10-01")
        before, found = project.snapshot(), project.findings()
        flags = ["--unsafe-fixes"] * unsafe

        left = project.findings("--fix", *flags)
        after = project.snapshot()
        assert project.check("--diff", *flags).stdout == ""
        assert errors(left) <= errors(found)
        if unsafe:
            journal = words(path.read_bytes() for path in project.home.rglob("*.before"))
            assert note_words(before) <= words(state[0] for state in after.values()) | journal
        else:
            assert note_words(before) <= note_words(after)
        if after != before:
            assert project.run("undo").returncode == 0
        assert project.snapshot() == before
