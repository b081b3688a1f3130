"""An agent hands in answers, corrects them, and acts on each fault by itself."""

import json
import re

import pytest
from conftest import STORE, TODAY
from judging import judged

GLUE, TAPE, SAW = "Glue is on shelf nine.", "Tape is in the drawer.", "The saw hangs by the door."
TICKETS = [f"Ticket {number} about the lid of the big kiln was closed in spring." for number in range(4)]


def stale(quote, cure=None, **more):
    return {"kind": "stale", "file": "shelf.md", "quote": quote, "cure": cure} | more


def hand_in(project, *faults, finished=(), suspicions=None, folder="asked"):
    folder = project.home / folder
    if not folder.exists():
        project.check("--export-questions", folder)
    [question] = folder.glob("*.question.md")
    entries = [{"file": "MEMORY.md", "quote": quote} for quote in finished]
    answer = json.dumps({"faults": faults, "finished": entries, "suspicions": suspicions})
    project.write(folder / question.name.replace("question.md", "answer.json"), answer)
    return judged(project, "--read-answers", folder)


def act(project, command, finding):
    done = project.run(command, finding["fingerprint"], "--today", TODAY)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def shop(project):
    project.write("CLAUDE.md", f"@{STORE}/MEMORY.md\n")
    project.notes({"shelf.md": f"{GLUE} {TAPE}\n\n{SAW}\n", "charts.md": "Leila always wants blue charts.\n"})
    return project


def test_a_corrected_answer_takes_the_place_of_the_earlier_one(shop):
    first = hand_in(shop, stale(GLUE, "Glue is gone."), stale(SAW), finished=["[shelf]"], suspicions={"S1": True})
    assert len(first) == 4
    assert hand_in(shop, stale("Nails are in the tin.")) == first  # It has no true quotation, and so corrects nothing.
    assert [(one["text"], one["cure"]) for one in hand_in(shop, stale(GLUE))] == [(GLUE, None)]
    assert hand_in(shop) == []


def test_a_corrected_answer_leaves_the_verdicts_of_other_questions(shop):
    hand_in(shop, stale(GLUE), finished=["[shelf]"])
    shop.write(f"{STORE}/charts.md", "Charts are printed on card.\n")
    assert len(hand_in(shop, stale(SAW), folder="later")) == 3
    assert [one["rule"] for one in hand_in(shop, folder="later")] == ["judged-stale", "judged-finished"]


def test_an_answer_that_is_read_again_after_a_cure_keeps_the_other_places_of_that_fault(shop):
    faults = stale(GLUE, also=[stale(SAW)]), stale(TAPE)
    hand_in(shop, *faults)
    shop.write(f"{STORE}/shelf.md", f"{TAPE}\n\n{SAW}\n")
    assert [one["text"] for one in hand_in(shop, *faults)] == [TAPE, SAW]


@pytest.mark.parametrize(
    "other",
    [
        stale(f"{GLUE} {TAPE}"),
        stale(SAW, also=[stale(GLUE)]),
        stale(GLUE, also=[stale(SAW)]),
        stale(GLUE, kind="overgeneral"),
    ],
)
def test_faults_that_share_a_sentence_are_kept_and_applied_each_by_itself(shop, other):
    found = hand_in(shop, other, stale(GLUE, "Glue is gone."))
    [cured], [bare] = ([one for one in found if bool(one["cure"]) == has_cure] for has_cure in (True, False))
    act(shop, "keep", bare)
    assert [one["fingerprint"] for one in judged(shop)] == [cured["fingerprint"]]
    act(shop, "apply", cured)
    assert shop.read("shelf.md").startswith("Glue is gone.")


def test_findings_with_one_root_are_apart_once_each_has_its_cure(shop):
    lines = ["The timer is `tools/timer.py`.", "The scale is `tools/scale.py`."]
    for name in ("timer", "scale"):
        shop.write(f"tools/{name}.py", f"{name} = 1\n")
    shop.write(f"{STORE}/shelf.md", "\n\n".join(lines), "2026-11-01")
    shop.commit("2026-11-01")
    shop.git("rm", "-qr", "tools")
    shop.commit()
    found = hand_in(shop, *(stale(line, f"{line[:9]} is gone.") for line in lines))
    assert sorted([cure["old"] for cure in one["cure"]] for one in found) == sorted([line] for line in lines)


@pytest.mark.parametrize("line", ["- {}\n", "[Ticket](shelf.md) {}\n"])
@pytest.mark.parametrize("cured", [0, 2])
def test_finished_work_outlasts_the_cure_of_one_line_and_saves_what_it_said(shop, line, cured):
    index = f"{shop.read('MEMORY.md')}\n## Tickets\n\n{''.join(map(line.format, TICKETS))}"
    shop.write(f"{STORE}/MEMORY.md", index)
    fault = stale(TICKETS[cured], "The lid is loose again.", file="MEMORY.md")
    found = {one["rule"]: one for one in hand_in(shop, fault, finished=["## Tickets"])}
    act(shop, "apply", found["judged-stale"])
    [finished] = judged(shop)
    assert "3 entries" in finished["message"]
    said = act(shop, "apply", found["judged-finished"])
    assert re.findall(r"about \d+ tokens", said) == re.findall(r"about \d+ tokens", finished["message"])
    assert ("loose again" in shop.read("MEMORY.md"), "spring" in shop.read("MEMORY.md")) == (True, False)


@pytest.mark.parametrize("cure", [f"{SAW} It is blunt now.", f"This held in May. {SAW}"])
def test_a_cure_that_only_adds_words_ends_its_finding(shop, cure):
    [finding] = hand_in(shop, stale(SAW, cure))
    act(shop, "apply", finding)
    assert shop.read("shelf.md").count(cure) == 1
    assert not judged(shop)
    shop.run("undo")
    assert judged(shop) == [finding]


def test_a_fault_may_stand_in_two_stores(project):
    files = [f".claude/agent-memory/{name}/MEMORY.md" for name in ("joiner", "turner")]
    for file, text in zip(files, (GLUE, TAPE), strict=True):
        project.write(file, f"- {text}\n")
    also = [{"file": files[1], "quote": TAPE, "cure": "Tape is gone."}]
    [finding] = hand_in(project, stale(GLUE, "Glue is gone.", file=files[0], also=also))
    assert [place["path"] for place in (finding, *finding["related"])] == files
    assert "Mended 1 finding in 2 stores;" in act(project, "apply", finding)
    assert [(project.root / file).read_text() for file in files] == ["- Glue is gone.\n", "- Tape is gone.\n"]
    for command in ("undo", "audit"):
        assert project.run(command).returncode in (0, 1)
    act(project, "keep", finding)
    assert not judged(project)
