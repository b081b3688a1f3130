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


def test_a_date_stands_only_before_a_section_and_agrees_with_the_file_s(quay):
    text = "# Crane\n\n- Gulls nest on the crane.\n{}- Crows keep off.\n\n# Shed\n\nSwifts use the eaves.\n"
    quay.write(f"{STORE}/gulls.md", text.format(""))
    quay.commit("2026-11-25")
    quay.write(f"{STORE}/gulls.md", text := text.format("- Terns took the old buoy.\n"))
    quay.commit("2026-12-05")
    fault = {"kind": "stale", "file": "gulls.md", "quote": "Crows keep off.\n\n⟦2026-11-25⟧\n# Shed"}
    assert [(one["line"], one["end_line"]) for one in judged(quay, "--judge", judge(quay, [fault]))] == [(5, 7)]
    assert "2026-12-05 | REVIEW\n" + text.replace("# Shed", "⟦2026-11-25⟧\n# Shed") in take_prompts(quay)


def test_a_commit_s_body_stands_in_for_a_mute_subject_and_a_file_counts_only_if_it_is_new(quay):
    quay.write(f"{STORE}/gulls.md", "The count is to go into `tools/gulls.py`.\n")
    quay.commit("2026-11-25")
    commit_code(quay, "wip\n\nCount the nests, password: Quince!4417", "2026-12-01", "tools/gulls.py")
    commit_code(quay, "Draw the quay in its own colours\n\nA long story follows.", "2026-12-02")
    quay.check("--judge", judge(quay))
    sent = take_prompts(quay)
    assert "2026-12-01 wip Count the nests, password: •••" in sent
    assert "own colours\n" in sent
    assert re.findall(r"(\S+) was made in", sent) == ["tools/gulls.py"]


def test_no_exported_question_is_over_60_kb_and_notes_on_one_subject_share_one(project):
    project.write("CLAUDE.md", "".join(f"第{n}号货架上放着胶水、钉子和砂纸。\n\n" for n in range(1500)))
    project.notes({f"n{n}.md": f"Bay{n} has @crate{n}.\n" for n in range(700)} | {"plan.md": f"{PLAN}\n"})
    project.write(".claude/agent-memory/pilot/MEMORY.md", "The quay display shows the imported tide table.\n")
    project.check("--export-questions", project.home / "q", "--select", "judged-stale")
    questions = [file.read_text() for file in (project.home / "q").iterdir()]
    assert max(len(question.encode()) for question in questions) <= 60_000
    assert len({name for question in questions for name in under_review(question)}) == 703
    assert any(PLAN in question and "shows the imported tide table" in question for question in questions)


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
    assert len(first.encode()) <= 1.5 * size
    assert all(paragraph in first for body in notes.values() for paragraph in body)

    project.write(f"{STORE}/n7.md", project.read("n7.md").replace(notes["n7.md"][5], notes["n40.md"][5] + " Mostly."))
    project.check("--judge", judge(project), "--select", "judged-stale")
    second = take_prompts(project)
    assert len(second.encode()) <= 0.14 * size
    assert under_review(second) == ["n7.md"]
    assert re.search(f"/n40.md .*\n⟦cut⟧\n{notes['n40.md'][5]}\n⟦cut⟧\n", second)
