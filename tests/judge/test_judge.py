"""The judge's protocol, with a script in the place of a model."""

import json
import re
import shlex

import pytest
from conftest import STORE, note

SPEED = "Favour speed over polish in the admin pages."
POLISH = "Every screen ships pixel-perfect."
CONFLICT = {
    "kind": "contradiction",
    "file": "CLAUDE.md",
    "quote": POLISH,
    "other_file": "speed.md",
    "other_quote": SPEED,
    "reason": "One allows rough pages.",
}


@pytest.fixture
def store(project):
    project.write("CLAUDE.md", f"- {POLISH}\n")
    notes = {"speed.md": note(SPEED.replace("speed", "**speed**"), "speed"), "key.md": "password: Quince!4417\n"}
    project.notes(notes | {"charts.md": "Leila always wants blue charts.\n", "shelf.md": "Glue is on shelf nine.\n"})
    return project


def judge(project, faults=(), suspicions=None):
    """A command that adds each prompt to a file, and answers as models do: in a code fence, after some words."""
    answer = json.dumps({"faults": list(faults), "suspicions": suspicions or {}})
    file = project.write(project.home / "answer", f"Here is my review.\n```json\n{answer}\n```\n")
    return f"cat >> {shlex.quote(str(project.home / 'prompts'))}; cat {shlex.quote(str(file))}"


def prompts(project):
    file = project.home / "prompts"
    text = file.read_text() if file.exists() else ""
    file.unlink(missing_ok=True)
    return text


def test_a_verdict_is_a_judged_warning_with_the_memory_first(store):
    before = store.snapshot()
    done = store.check("--judge", judge(store, [CONFLICT]), "--output-format", "json", "--fix", "--unsafe-fixes")
    [found] = [finding for finding in json.loads(done.stdout)["findings"] if finding["judged"]]
    assert (found["category"], found["severity"], found["fix"]) == ("contradiction", "warning", None)
    assert (found["path"], found["line"], found["related"][0]["path"]) == (f"{STORE}/speed.md", 6, "CLAUDE.md")
    assert re.search(r"sending the judge 1 question of \d+ KB", done.stderr)
    assert "Quince" not in prompts(store)
    assert store.snapshot() == before


@pytest.mark.parametrize(
    "change",
    [
        {"other_quote": "Favour polish over speed in the admin pages."},
        {"file": "/etc/passwd"},
        {"kind": "secret"},
        {"quote": 3},
    ],
)
def test_a_verdict_that_does_not_quote_the_files_is_dropped(store, change):
    done = store.check("--judge", judge(store, [CONFLICT | change, "nonsense"]))
    assert "dropped 2 verdicts" in done.stderr
    assert done.stdout == store.check().stdout


@pytest.mark.parametrize("real", [True, False])
def test_suspicions_are_confirmed_or_dismissed(store, real):
    found = store.findings("--judge", judge(store, suspicions={"S1": real}), "--select", "overgeneral")
    assert 'S1. overgeneral | charts.md: "Leila' in prompts(store)
    assert [finding["judged"] for finding in found] == [True] * real


def test_only_changed_notes_cost_anything(store):
    command = judge(store, [CONFLICT])
    first = store.findings("--judge", command)
    prompts(store)
    assert store.findings("--judge", command, today="2027-02-01") == first
    assert prompts(store) == ""
    store.write(f"{STORE}/shelf.md", "Glue is on shelf ten.\n")
    assert store.findings("--judge", command) == first
    sent = prompts(store)
    assert re.findall(r"file: (\S+) .*REVIEW", sent) == ["shelf.md"]
    assert "Leila" not in sent
    store.write(f"{STORE}/speed.md", "Polish everything.\n")
    assert "judged-contradiction" not in store.rules("--judge", command)


def test_a_cached_verdict_ripens_on_its_day(store):
    stale = {"kind": "stale", "file": "shelf.md", "quote": "Glue is on shelf nine", "from": "2027-03-01"}
    command = judge(store, [stale])
    assert "judged-stale" not in store.rules("--judge", command)
    assert "judged-stale" in store.rules("--judge", command, today="2027-03-01")


@pytest.mark.parametrize(
    ("command", "said"),
    [("exit 3", "status 3"), ("echo hello", "no JSON"), ("sleep 600 | cat", "no answer in"), ("yes", "no end")],
)
def test_a_failing_judge_leaves_the_offline_findings(store, command, said):
    done = store.check("--judge", command, "--judge-timeout", "1" if "sleep" in command else "300")
    assert said in done.stderr
    assert (done.returncode, done.stdout) == (1, store.check().stdout)


def test_settings_can_neither_name_the_judge_nor_make_its_verdict_an_error(store):
    store.write(".memlint.yaml", "judge: touch ran\n")
    assert "unknown key `judge`" in store.check().stderr
    store.write(".memlint.yaml", "rules: {judged-contradiction: {severity: error}}\n")
    [found] = store.findings("--judge", judge(store, [CONFLICT]), "--select", "contradiction")
    assert found["severity"] == "warning"


def test_questions_can_be_exported_and_their_answers_read_back(store):
    folder = store.home / "questions"
    store.check("--export-questions", folder)
    [question] = folder.iterdir()
    assert "there is no" in store.check("--read-answers", folder).stderr
    question.with_name(question.name.replace("question.md", "answer.json")).write_text(
        json.dumps({"faults": [CONFLICT]})
    )
    assert "judged-contradiction" in store.rules("--read-answers", folder)


def test_a_large_store_goes_in_several_questions_through_the_audit(project):
    project.notes({f"n{n}.md": f"Shelf {n}. " + f"Part{n} is stocked here. " * 200 for n in range(40)})
    done = project.run("audit", "--judge", judge(project))
    assert "sending the judge 4 questions" in done.stderr
    assert len(re.findall(r"file: n\d+\.md .*REVIEW", prompts(project))) == 40
