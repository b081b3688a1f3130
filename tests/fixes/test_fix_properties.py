"""On generated stores `--fix` converges, hides no finding and keeps every word, and `undo` restores every byte."""

import re
import tempfile
from pathlib import Path

from conftest import Project
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

SENTENCES = (
    "Leave the lockfile alone.",
    "Leave the lockfile alone. CI regenerates it.",
    "The load test runs next week.",
    "Invoices round half up, see [[n1]].",
    "گزارش فروش فردا آماده می‌شود.",
    "Run `make check` before a push.",
    "The billing migration is still in progress, blocked on review.",
    "The sums are in `src/cart.py`.",
    "The freeze lasts until 2026-11-15.",
    "Leila always wants blue charts.",
)
sentence = st.sampled_from(SENTENCES)
block = st.one_of(
    sentence, sentence.map("- {}".format), st.sampled_from(("## Shop", "## Shipped", "", "```", "<!-- aside -->"))
)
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
    return {finding["rule"] for finding in findings if finding["severity"] == "error"}


def faulted(findings):
    """The sentences that are reported as stale or sweeping, at any of a finding's places."""
    about_claims = (finding for finding in findings if finding["category"] in ("stale", "overgeneral"))
    quoted = "".join(side["text"] for finding in about_claims for side in (finding, *finding["related"]))
    return {claim for claim in SENTENCES[-4:] if claim in quoted}


def times(claim, snapshot):
    return sum(state[0].decode().count(claim) for state in snapshot.values())


# Each example takes seconds, so shrinking a failure would take many minutes.
@settings(max_examples=30, phases=[Phase.generate])
@given(notes, index, style, st.booleans())
def test_fix_and_undo(notes, index, style, unsafe):
    with tempfile.TemporaryDirectory() as scratch:
        project = Project(Path(scratch))
        project.write(".memlint.yaml", "limits: {lines: 16}\n")
        files = {f"n{n}.md": saved(head + "\n".join(body), *style) for n, (head, body) in enumerate(notes)}
        project.notes(files | {"MEMORY.md": saved("\n".join(index), *style)}, "2026-10-01")
        project.write("src/cart.py", "total = 0\n")
        project.commit("2026-10-01")
        project.git("mv", "src/cart.py", "src/basket.py")
        project.commit("2026-11-01")
        before, found = project.snapshot(), project.findings()
        flags = ["--unsafe-fixes"] * unsafe

        left = project.findings("--fix", *flags)
        after = project.snapshot()
        assert project.check("--diff", *flags).stdout == ""
        assert errors(left) <= errors(found)
        assert {claim for claim in faulted(found) if times(claim, after) >= times(claim, before)} <= faulted(left)
        if unsafe:
            journal = words(path.read_bytes() for path in project.home.rglob("*.before"))
            assert note_words(before) <= words(state[0] for state in after.values()) | journal
        else:
            assert note_words(before) <= note_words(after)
        if after != before:
            assert project.run("undo").returncode == 0
        assert project.snapshot() == before
