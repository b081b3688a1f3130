"""Asking a judge, and what is taken from its answer."""

import json
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest
from conftest import STORE, note
from judging import CONFLICT, POLISH, SPEED, judge, judged, take_prompts, under_review


@pytest.fixture
def store(project):
    project.write("CLAUDE.md", f"- {POLISH}\n")
    notes = {"speed.md": note(SPEED.replace("speed", "**speed**"), "speed"), "key.md": "password: Quince!4417\n"}
    project.notes(notes | {"charts.md": "Leila always wants blue charts.\n", "shelf.md": "Glue is on shelf nine.\n"})
    return project


@pytest.fixture
def large(project):
    """Enough for three questions."""
    shelves = {n: "\n\n".join(f"Crate{n}x{m} is stocked in bay {m}. " * 12 for m in range(22)) for n in range(45)}
    project.notes({f"n{n}.md": text + "\n" for n, text in shelves.items()})
    return project


def test_a_verdict_is_a_judged_warning_with_the_memory_first(store):
    before = store.snapshot()
    done = store.check("--judge", judge(store, [CONFLICT]), "--output-format", "json", "--fix", "--unsafe-fixes")
    [found] = [finding for finding in json.loads(done.stdout)["findings"] if finding["judged"]]
    assert (found["category"], found["severity"], found["fix"]) == ("contradiction", "warning", None)
    assert (found["path"], found["line"], found["related"][0]["path"]) == (f"{STORE}/speed.md", 6, "CLAUDE.md")
    assert re.search(r"sending the judge 1 question of \d+ KB.*\n.*answered 1 of 1", done.stderr)
    assert "Quince" not in take_prompts(store)
    assert store.snapshot() == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"other_quote": "Favour polish over speed in the admin pages."}, "speed.md has no other sentence"),
        ({"file": "/etc/passwd"}, "no note or instruction file"),
        ({"kind": "secret"}, "$.kind"),
        ({"kind": "overgeneral"}, "can only be `stale`"),
        ({"quote": 3}, "$.quote"),
        ({"quote": "Its password: Quince!4417"}, "password: •••"),
    ],
)
def test_a_verdict_that_the_files_do_not_bear_out_is_dropped_with_the_reason(store, change, said):
    before = store.findings()
    done = store.check("--judge", judge(store, [CONFLICT | change, "nonsense"]))
    assert re.search(f"dropped fault 1: .*{re.escape(said)}.*\n.*dropped fault 2: Expected `object`", done.stderr)
    assert store.findings() == before
    assert "No judge has read these notes" in store.check().stdout


def test_a_sentence_of_an_instruction_file_can_be_stale(store):
    [found] = judged(store, "--judge", judge(store, [CONFLICT | {"kind": "stale"}]))
    assert (found["rule"], found["path"], found["related"][0]["text"][:6]) == ("judged-stale", "CLAUDE.md", "Favour")


def test_keys_may_come_in_any_order_and_be_null(store):
    fault = dict(reversed(CONFLICT.items())) | dict.fromkeys(("cure", "also", "commit", "from"))
    answer = store.write(store.home / "a", json.dumps({"notes": {"a": 1}, "suspicions": None, "faults": [fault]}))
    assert "dropped" not in store.check("--judge", f"cat {answer}").stderr
    assert [finding["rule"] for finding in judged(store)] == ["judged-contradiction"]


def test_every_fault_of_a_note_counts_and_each_once(project):
    lines = [
        "The ferry has two decks.",
        "Tickets are sold on board.",
        "The ferry has a single deck.",
        "Dogs ride free.",
    ]
    project.notes({"ferry.md": note("\n\n".join(lines), "ferry", description="Dogs pay nothing to ride")})
    inner = {"kind": "contradiction", "quote": lines[0], "other_file": "ferry.md", "other_quote": lines[2]}
    mirrored = inner | {"quote": lines[2], "other_quote": lines[0]}
    also = [{"file": "ferry.md", "quote": "Dogs pay nothing to ride"}]
    faults = [inner, mirrored, {"kind": "stale", "quote": lines[1]}, {"kind": "stale", "quote": lines[3], "also": also}]
    found = judged(project, "--judge", judge(project, [fault | {"file": "ferry.md"} for fault in faults]))
    assert [(one["line"], [side["line"] for side in one["related"]]) for one in found] == [
        (7, [11]),
        (9, []),
        (13, [3]),
    ]


def test_the_stores_of_one_project_are_judged_together(project):
    project.write("CLAUDE.md", f"- {POLISH}\n")
    project.notes({"a.md": "The ferry has two decks.\n"})
    project.write(".serena/memories/boat.md", "The boat is single-storeyed.\n")
    fault = {"kind": "contradiction", "file": f"{STORE}/a.md", "quote": "The ferry has two decks."}
    fault |= {"other_file": ".serena/memories/boat.md", "other_quote": "The boat is single-storeyed."}
    [found] = judged(project, "--judge", judge(project, [fault]))
    assert found["related"][0]["path"] == fault["other_file"]
    assert take_prompts(project).count(POLISH) == 1


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("exit 3", "status 3"),
        ("echo hello", "no JSON"),
        ("cat", "no JSON"),  # the prompt's own example is no answer
        ("sleep 600 | cat", "no answer in"),
        ("yes", "no end"),
    ],
)
def test_a_failing_judge_leaves_the_offline_findings(store, command, said):
    plain = store.check().stdout
    done = store.check("--judge", command, "--judge-timeout", "1" if "sleep" in command else "300")
    assert said in done.stderr
    assert (done.returncode, done.stdout) == (1, plain)


def test_settings_can_neither_name_the_judge_nor_make_its_verdict_an_error(store):
    store.write(".memlint.yaml", "judge: touch ran\n")
    assert "unknown key `judge`" in store.check().stderr
    store.write(".memlint.yaml", "rules: {judged-contradiction: {severity: error}}\n")
    [found] = store.findings("--judge", judge(store, [CONFLICT]), "--select", "contradiction")
    assert found["severity"] == "warning"


def answer_beside(question, faults=()):
    question.with_name(question.name.replace("question.md", "answer.json")).write_text(json.dumps({"faults": faults}))


def test_exported_questions_are_answered_even_after_an_edit(store):
    folder = store.home / "questions"
    store.check("--export-questions", folder)
    [question] = folder.iterdir()
    assert "there is no answer" in store.check("--read-answers", folder).stderr
    answer_beside(question, [CONFLICT])
    store.write(f"{STORE}/shelf.md", "Glue is on shelf ten.\n")
    assert "judged-contradiction" in store.rules("--read-answers", folder)
    store.check("--judge", judge(store))
    assert under_review(take_prompts(store)) == ["shelf.md"]


def test_answers_may_come_in_one_at_a_time(large):
    folder = large.home / "questions"
    large.check("--export-questions", folder, "--select", "judged-stale")
    first, *others = sorted(folder.iterdir())
    answer_beside(first)
    assert f"{len(others)} questions got no answer" in large.check("--read-answers", folder, "--select", "stale").stderr
    for question in others:
        answer_beside(question)
    large.check("--read-answers", folder, "--select", "stale")
    assert "nothing to ask" in large.check("--judge", "exit 1", "--select", "stale").stderr


def test_a_large_store_is_asked_in_parallel_through_the_audit(large):
    # Each judge waits for the others, so one at a time would never answer.
    meet = 'touch "$HOME/here.$$"; until [ "$(ls "$HOME" | grep -c here)" -ge 3 ]; do sleep 0.1; done'
    done = large.run("audit", "--judge", f"{meet}; {judge(large)}", "--judge-timeout", "60", "--select", "stale")
    assert "answered 3 of 3" in done.stderr
    assert sorted(set(under_review(take_prompts(large)))) == sorted(path.name for path in large.store.iterdir())


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_an_interrupted_run_keeps_its_answers_and_ends_its_judges(large, name):
    hang = 'mkdir "$HOME/first" || { echo $$ > "$HOME/hung"; exec sleep 60; }'
    command = [sys.executable, "-m", "memlint", "--select", "stale", "--judge", f"{hang}; {judge(large)}"]
    # Under `nohup`, or as a background job, the tests would pass an ignored signal on to memlint.
    heed = partial(signal.signal, signal.Signals[name], signal.SIG_DFL)
    start = partial(subprocess.Popen, cwd=large.root, env=large.env, preexec_fn=heed)
    with start(command, stderr=subprocess.PIPE, text=True) as running:
        assert any("answered 1 of 3" in line for line in running.stderr)
        subprocess.run(["sh", "-c", 'until [ -s "$HOME/hung" ]; do sleep 0.1; done'], env=large.env, check=True)
        running.send_signal(signal.Signals[name])
        status = running.wait()
    with pytest.raises(ProcessLookupError):
        os.kill(int((large.home / "hung").read_text()), 0)
    assert status == 128 + signal.Signals[name]
    answered = set(under_review(take_prompts(large))) - {"MEMORY.md"}
    large.check("--judge", judge(large), "--select", "stale")
    assert answered
    assert answered.isdisjoint(under_review(take_prompts(large)))


def test_it_stops_asking_a_judge_that_keeps_failing(large):
    large.notes({f"m{n}.md": f"Bay {n} is dry. " * 3000 for n in range(8)})
    done = large.check("--judge", "sleep 0.5; exit 1", "--judge-jobs", "1", "--select", "judged-stale")
    assert done.stderr.count("the judge failed") < int(re.search(r"(\d+) questions got no answer", done.stderr)[1])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("claude", ["--safe-mode", "--no-session-persistence", "--strict-mcp-config", "--tools\n\n", "ATTACHMENTS=1"]),
        ("claude:haiku", ["--model=haiku"]),
        ("gemini", ['"core": []', "GEMINI_CLI_HOME="]),
    ],
)
def test_a_preset_runs_outside_the_project_and_is_given_no_file_to_attach(store, name, words):
    store.write("CLAUDE.md", f"@~/private.md\n\n- {POLISH}\n")
    script = '{ printf "%s\\n" "$@"; env; cat .gemini/settings.json; } > "$HOME/call"; pwd > "$HOME/folder"'
    program = store.write(store.home / "bin" / name.split(":")[0], f"#!/bin/sh\n{script}\n{judge(store, [CONFLICT])}\n")
    program.chmod(0o755)
    assert judged(store, "--judge", name, env={"PATH": f"{program.parent}:{store.env['PATH']}"})
    assert all(word in (store.home / "call").read_text() for word in words)
    assert not os.path.exists((store.home / "folder").read_text().strip())
    assert re.findall(r"(.)~/private.md", take_prompts(store)) == ["\uff20"]


@pytest.mark.parametrize(("name", "said"), [("codex", "no preset"), ("ollama", "ollama:MODEL"), ("gemini", "the PATH")])
def test_a_preset_that_cannot_run_says_why(store, name, said):
    assert said in store.check("--judge", name, env={"PATH": str(store.home)}).stderr
