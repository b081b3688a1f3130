"""Verdicts last: in the user's state, and in the file that a team commits."""

import json
import shutil
import subprocess

import pytest
from conftest import STORE, note
from judging import CONFLICT, POLISH, SPEED, judge, judged, take_prompts, under_review

COMMITTED = ".memlint-verdicts.json"
GLUE = {"kind": "stale", "file": "shelf.md", "quote": "Glue is on shelf nine", "reason": "It was moved."}
DAMAGED = ["<<<<<<< ours", '{"version": 2}', '{"version": 1, "files": {"a": {"verdicts": [1]}}}']


@pytest.fixture
def store(project):
    project.write("CLAUDE.md", f"- {POLISH}\n")
    notes = {"charts.md": "Leila always wants blue charts.\n", "shelf.md": "Glue is on shelf nine.\n"}
    project.notes(notes | {"speed.md": note(SPEED, "speed")})
    project.commit()
    return project


def as_colleague(project):
    shutil.rmtree(project.home / ".local")


def test_plain_runs_show_a_verdict_until_the_words_of_a_side_change(store):
    assert judged(store) == []
    first = judged(store, "--judge", judge(store, [CONFLICT]))
    assert judged(store) == first
    shutil.rmtree(store.home / ".cache")
    assert "One allows rough pages" in store.run("audit").stdout
    [state] = (store.home / ".local/state/memlint/verdicts").glob("*.json")
    assert json.loads(state.read_text())["version"] == 1

    rewrapped = SPEED.replace("polish in", "**polish**\nin")
    store.write(f"{STORE}/speed.md", note(f"Menus are plain. {rewrapped}", "pace").replace("\n", "\r\n"))
    assert [finding["line"] for finding in judged(store)] == [6]
    store.write("CLAUDE.md", "- Every public screen ships pixel-perfect.\n")
    assert judged(store) == []


def test_a_ticked_box_is_a_change(project):
    project.notes({"list.md": "- [ ] Paint the harbour office.\n- [ ] Oil the gate.\n"})
    assert judged(project, "--judge", judge(project, [GLUE | {"file": "list.md", "quote": "Paint the harbour office"}]))
    project.write(f"{STORE}/list.md", "- [x] Paint the harbour office.\n- [ ] Oil the gate.\n")
    assert judged(project) == []


@pytest.mark.parametrize("is_real", [True, False])
def test_a_suspicion_stays_confirmed_or_dismissed(store, is_real):
    store.check("--judge", judge(store, suspicions={"S1": is_real}))
    assert f'S1. overgeneral | {STORE}/charts.md: "Leila' in take_prompts(store)
    assert [finding["judged"] for finding in store.findings()] == ([True] if is_real else [])
    assert "sweeping-claim" in store.rules("--min-confidence", "low")
    assert [finding["judged"] for finding in store.findings("--forget-verdicts")] == [False]


def test_a_baseline_holds_for_those_who_have_not_dismissed_a_finding(store):
    store.check("--judge", judge(store, [GLUE], {"S1": False}))
    store.check("--baseline", "base.json", "--update-baseline")
    assert store.rules("--baseline", "base.json") == []
    as_colleague(store)
    assert (store.rules(), store.rules("--baseline", "base.json")) == (["sweeping-claim"], [])


def test_a_verdict_on_a_rule_s_finding_is_no_second_finding(store):
    fault = {"kind": "overgeneral", "file": "charts.md", "quote": "Leila always wants blue charts."}
    assert [finding["rule"] for finding in judged(store, "--judge", judge(store, [fault]))] == ["sweeping-claim"]


def test_only_what_has_changed_is_asked_again_of_any_judge(store):
    first = store.findings("--judge", judge(store, [CONFLICT]))
    take_prompts(store)
    assert "nothing to ask" in store.check("--judge", "exit 1", today="2027-02-01").stderr
    store.write(f"{STORE}/shelf.md", "Glue is on shelf ten.\n")
    assert store.findings("--judge", judge(store)) == first
    sent = take_prompts(store)
    assert under_review(sent) == ["shelf.md"]
    assert "Leila" not in sent


def test_a_verdict_ripens_on_its_day(store):
    assert not judged(store, "--judge", judge(store, [GLUE | {"from": "2027-03-01"}]))
    assert "judged-stale" in store.rules(today="2027-03-01")


def test_the_committed_file_holds_no_text_and_needs_no_model(store):
    cured = GLUE | {"cure": "Glue is in the cellar"}
    store.check("--judge", judge(store, [CONFLICT, cured], {"S1": False}), "--update-verdicts")
    text = (store.root / COMMITTED).read_text()
    assert not any(word in text for word in ("Glue", "cellar", "polish", "rough", "Leila", "moved", str(store.home)))
    as_colleague(store)
    store.commit()
    clone = store.home / "clone"
    store.git("clone", "-q", store.root, clone)
    assert store.rules(cwd=clone) == ["judged-contradiction", "judged-stale"]
    assert "nothing to ask" in store.check("--judge", "exit 1", cwd=clone).stderr
    store.check("--update-verdicts", cwd=clone)
    assert (clone / COMMITTED).read_text() == text


def test_nothing_of_a_private_note_is_committed_or_published(store):
    store.write(".gitignore", "diary.md\n")
    store.write(f"{STORE}/diary.md", "Glue was taken home by Oskar.\n")
    private = GLUE | {"file": "diary.md", "quote": "Glue was taken home by Oskar."}
    store.check("--judge", judge(store, [private, GLUE | {"reason": "Oskar has it."}]), "--update-verdicts")
    assert "diary" not in (store.root / COMMITTED).read_text()
    assert "Oskar has it" in store.check().stdout
    published = store.check("--output-format", "github").stdout
    assert "judged-stale" in published
    assert "Oskar" not in published


def test_a_committed_file_hides_no_error_and_brings_no_words(store):
    store.write(f"{STORE}/shelf.md", "Glue is on shelf nine.\n\npassword: Quince!4417\n")
    store.check("--judge", judge(store, [GLUE], {"S1": False}), "--update-verdicts")
    assert take_prompts(store).count("\nS") == 2  # the heading and the one that is open to doubt
    as_colleague(store)
    data = json.loads((store.root / COMMITTED).read_text())
    data["files"][f"{STORE}/shelf.md"]["verdicts"][0]["reason"] = "Planted words."
    for entry in data["files"].values():
        entry["rulings"] = dict.fromkeys(entry["seen"], False)
    store.write(COMMITTED, json.dumps(data))
    assert store.rules() == ["exposed-secret", "judged-stale"]
    assert "Planted" not in store.check().stdout
    store.write(".memlint.yaml", "rules: {sweeping-claim: {severity: error}}\n")
    assert "sweeping-claim" in store.rules()


@pytest.mark.parametrize(("style", "newline"), [("merge", "\n"), ("diff3", "\n"), ("merge", "\r\n")])
def test_both_sides_of_a_merge_conflict_count_and_an_update_joins_them(store, style, newline):
    for branch, fault in (("theirs", GLUE), ("ours", CONFLICT)):
        store.git("switch", "-q", "-c", branch, "main")
        store.check("--judge", judge(store, [fault], {"S1": False}), "--update-verdicts")
        store.commit()
        as_colleague(store)
    merge = ["git", "-c", f"merge.conflictStyle={style}", "merge", "theirs"]
    assert subprocess.run(merge, cwd=store.root, env=store.env, capture_output=True).returncode == 1
    store.write(COMMITTED, (store.root / COMMITTED).read_text().replace("\n", newline))
    for command in ("check", "audit"):
        said = store.run(command).stdout
        assert all(words in said for words in ("judged-contradiction", "judged-stale", "merge conflict"))
    assert store.check("--update-verdicts").returncode == 1
    assert (store.rules(), store.report()["notices"]) == (["judged-contradiction", "judged-stale"], [])


@pytest.mark.parametrize("text", DAMAGED)
def test_a_damaged_file_is_named_and_left_alone_and_stops_no_check(store, text):
    file = store.write(COMMITTED, text)
    for command in ("check", "check", "audit"):
        said = store.run(command).stdout
        assert (COMMITTED in said, "sweeping-claim" in said) == (True, True)
    assert judged(store, "--judge", judge(store, [GLUE]))
    done = store.check("--update-verdicts")
    assert (done.returncode, COMMITTED in done.stderr, file.read_text()) == (2, True, text)


@pytest.mark.parametrize("text", DAMAGED)
def test_damaged_verdicts_of_the_user_s_own_stop_no_check_and_cost_no_question(store, text):
    store.check("--judge", judge(store, [GLUE]))
    take_prompts(store)
    [file] = (store.home / ".local/state/memlint/verdicts").glob("*.json")
    file.write_text(text)
    done = store.run("audit", "--judge", judge(store, [GLUE]))
    assert ("--forget-verdicts" in done.stdout, "sweeping-claim" in done.stdout) == (True, True)
    assert (take_prompts(store), file.read_text()) == ("", text)
    assert (f"{file} is damaged" in store.run("purge").stderr, file.read_text()) == (True, text)
    assert str(store.home) not in store.check("--output-format", "markdown").stdout
    assert judged(store, "--forget-verdicts", "--judge", judge(store, [GLUE]))


def test_a_persian_quotation_is_found_in_another_form_of_its_letters(project):
    project.notes({"anbar.md": "كليد انبار نزد نگهبان مي\u200cماند.\n"})
    fault = {"kind": "stale", "file": "anbar.md", "quote": "کلید انبار نزد نگهبان می ماند.", "reason": "کلید عوض شد."}
    assert [finding["message"] for finding in judged(project, "--judge", judge(project, [fault]))] == ["کلید عوض شد."]
