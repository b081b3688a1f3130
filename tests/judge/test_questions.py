"""What a question holds, and how large it is."""

import random
import re

import pytest
from conftest import STORE, note
from judging import judge, judged, take_prompts, under_review

PLAN = "The tide table import is planned for the quay display."


def commit_code(project, subject, day, name="app.py"):
    project.write(name, f"# {subject}\n")
    project.git("add", "-A")
    project.git("commit", "-q", "-m", subject, day=day)
    return project.git("rev-parse", "--short=7", "HEAD").strip()


@pytest.fixture
def quay(project):
    project.write("tools/tides.py", "print()\n")
    project.notes(
        {"plan.md": f"{PLAN}\n\nIts parser is in `tools/tides.py`.\n", "gulls.md": "Gulls nest on the crane.\n"}
    )
    project.commit("2026-11-20")
    return project


def test_each_paragraph_has_its_date_which_a_quotation_may_hold(quay):
    quay.write(f"{STORE}/gulls.md", "Gulls nest on the crane.\n\nTerns took the old buoy.\n")
    quay.commit("2026-12-05")
    fault = {"kind": "stale", "file": "gulls.md", "quote": "on the crane.\n\n⟦2026-12-05⟧\nTerns took"}
    assert [(one["line"], one["end_line"]) for one in judged(quay, "--judge", judge(quay, [fault]))] == [(1, 3)]
    assert "2026-11-20 | REVIEW\nGulls nest on the crane.\n\n⟦2026-12-05⟧\nTerns took" in take_prompts(quay)


def test_commits_and_facts_from_the_tree_are_evidence_that_a_verdict_can_name(quay):
    quay.git("rm", "-q", "tools/tides.py")
    commit = commit_code(quay, "Show the imported tide table on the quay display", "2026-12-01")
    faults = [{"kind": "stale", "file": "plan.md", "quote": PLAN, "reason": "It is built.", "commit": commit}]
    faults += [{"kind": "stale", "file": "gulls.md", "quote": "Gulls nest", "reason": "Gone.", "commit": "abcdef0"}]
    found = judged(quay, "--judge", judge(quay, faults), "--select", "judged-stale")
    assert [finding["message"] for finding in found] == ["Gone.", f"It is built (commit {commit})"]
    sent = take_prompts(quay)
    assert f"{commit} 2026-12-01 Show the imported tide table" in sent
    assert "tools/tides.py" in sent.partition("facts about the project")[2]


def test_a_new_commit_sends_back_only_what_it_bears_on_and_once(quay):
    quay.check("--judge", judge(quay), today="2026-12-01")
    take_prompts(quay)
    commit_code(quay, "Speed up the login", "2026-12-01")
    assert "nothing to ask" in quay.check("--judge", "exit 1", today="2026-12-02").stderr
    commit = commit_code(quay, "Import the tide table for the quay display", "2026-12-02")
    quay.check("--judge", judge(quay), today="2026-12-02")
    sent = take_prompts(quay)
    assert (under_review(sent), commit in sent) == (["plan.md"], True)
    assert "nothing to ask" in quay.check("--judge", "exit 1", today="2026-12-02").stderr


def test_a_first_run_sends_each_paragraph_and_an_edit_a_tenth_of_that_with_its_cuts_marked(project):
    chance = random.Random(0)
    words = ["".join(chance.choices("bdgklmnprstaeiou", k=7)) for _ in range(1500)]

    def paragraphs(number):
        return [f"The {' '.join(chance.choices(words, k=30))} is kept." for _ in range(number)]

    notes = {f"n{number}.md": paragraphs(12) for number in range(60)}
    project.write("CLAUDE.md", "\n\n".join(paragraphs(80)))
    project.notes({name: note("\n\n".join(body), name) for name, body in notes.items()})
    size = sum(path.stat().st_size for path in project.root.rglob("*.md"))
    project.check("--judge", judge(project), "--select", "judged-stale")
    first = take_prompts(project)
    assert len(first.encode()) <= 1.4 * size
    assert all(paragraph in first for body in notes.values() for paragraph in body)

    project.write(f"{STORE}/n7.md", project.read("n7.md").replace(notes["n7.md"][5], notes["n40.md"][5] + " Mostly."))
    project.check("--judge", judge(project), "--select", "judged-stale")
    second = take_prompts(project)
    assert len(second.encode()) <= 0.14 * size
    assert under_review(second) == ["n7.md"]
    assert re.search(f"file: n40.md .*\n⟦cut⟧\n{notes['n40.md'][5]}\n⟦cut⟧\n", second)
