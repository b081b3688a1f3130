"""After `merge`, `forget`, `promote` or the cure of an overflow, each sentence that was not asked to go still stands
under the same headings and limits. The files are read here line by line, without memlint's parser."""

import re
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from conftest import Project
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

# They are few, so that the same words often stand in several places.
SENTENCES = (
    "The port is 5432.",
    "Never do this on Fridays.",
    "This holds only while #412 is open.",
    "On 2026-03-02 the build broke.",
    "The export shipped.",
    "(the spare port is 5433)",
    "  pool: 5",
)
HEADINGS = ("Staging", "Production", "Lisbon", "Work log")
LEAD_INS = ("At night:", "Before a release:")
LIMITS = ("expires: 2028-01-01", "status: superseded", "memlint-disable secret")

sentence = st.sampled_from(SENTENCES[:5])
bullets = st.lists(sentence.map("- {}".format), min_size=1, max_size=4).map("\n".join)
block = st.one_of(
    st.lists(sentence, min_size=1, max_size=3).map(" ".join),
    sentence.map("**Why:** It is quick. {}".format),
    bullets,
    st.builds("{}\n{}".format, st.sampled_from(LEAD_INS), bullets),
    st.sampled_from(("See [[b]] (the spare port is 5433).", "```\ndb:\n  pool: 5\n```", "```\ndb:\npool: 5\n```")),
)
heading = st.builds("{} {}\n\n".format, st.sampled_from(("#", "##", "###")), st.sampled_from(HEADINGS))
section = st.builds("{}{}\n\n".format, st.just("") | heading, st.lists(block, min_size=1, max_size=2).map("\n\n".join))
body = st.lists(section, min_size=1, max_size=3).map("".join)
head = st.sampled_from((*[""] * 6, f"---\n{LIMITS[0]}\n---\n", f"---\n{LIMITS[1]}\n---\n", f"<!-- {LIMITS[2]} -->\n\n"))
note = st.builds("{}{}".format, head, body)
index = st.lists(section, min_size=6, max_size=9).map("".join)


def standing(text):
    """Each sentence with its headings, the lead-in of its list, and the limits of its file."""
    limits = tuple(limit for limit in LIMITS if limit in text)
    text = text.replace("\r\n", "\n")
    headings, lead_in = {}, ""
    for line in text.split("\n"):
        if match := re.fullmatch(r"(#+) (.*)", line):
            level = len(match[1])
            headings = {above: words for above, words in headings.items() if above < level} | {level: match[2]}
        elif match := re.fullmatch(r"\*\*([\w /]+)\*\*", line):  # the headings of a promoted note
            headings = dict(enumerate(match[1].split(" / ")))
        if line and not line.startswith("- "):
            lead_in = line if line in LEAD_INS else ""
        over = tuple(name for words in headings.values() for name in HEADINGS if words.startswith(name))
        for words in SENTENCES:
            yield from [(words, over, lead_in, limits)] * line.count(words)


def everywhere(project):
    texts = [path.read_text() for path in project.store.iterdir()]
    if (project.root / "CLAUDE.md").exists():
        texts.append(re.sub(r"(?m)^  ", "", (project.root / "CLAUDE.md").read_text()))
    return Counter(place for text in texts for place in standing(text))


COMMANDS = {
    "merge": ["merge", "alpha", "b"],
    "forget": ["forget", "b"],
    "promote": ["promote", "b"],
    "overflow": ["check", "--fix", "--unsafe-fixes", "--select", "index"],
}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_sentence_keeps_its_headings_and_limits(command):
    changed = []

    # Each example takes a second, so shrinking a failure would take many minutes.
    @settings(max_examples=25, phases=[Phase.generate])
    @given(note, note, index, st.sampled_from(("\n", "\r\n")))
    def holds(kept, other, index, newline):
        with tempfile.TemporaryDirectory() as scratch:
            project = Project(Path(scratch))
            project.write(".memlint.yaml", f"limits: {{lines: {24 if command == 'overflow' else 200}}}\n")
            files = {"alpha.md": kept, "b.md": other, "MEMORY.md": f"- [alpha](alpha.md)\n- [b](b.md)\n\n{index}"}
            project.notes({name: text.replace("\n", newline) for name, text in files.items()})
            before, expected = project.snapshot(), everywhere(project)
            if command == "forget":
                expected -= Counter(standing(other))
            project.run(*COMMANDS[command])
            assert not expected - everywhere(project)
            changed.append(project.snapshot() != before)

    holds()
    assert sum(changed) >= len(changed) / 4  # a command that always refused would lose nothing either
