"""The commands of the skill, as it spells them, take a store from its faults to a clean report and back."""

import json
import re

from conftest import ROOT, STORE, note

SKILL = (ROOT / "plugin/skills/review-memory/SKILL.md").read_text()
DIARY = "".join(
    f"- Order {number} of honey went out to the village shop, and was paid for in full.\n" for number in range(8)
)
RULES = f"- There are four hives.\r\n- Light the smoker before you open a hive.\r\n\r\n@{STORE}/MEMORY.md\r\n"
INDEX = f"""# Apiary

- [Scales](scales.md) — the hive scales are not wired up yet
- [Smoker](smoker.md) — light the smoker first
- [Queens](queens.md) — who breeds the queens

## Diary

{DIARY}"""
FAULTS = [
    {
        "kind": "stale",
        "file": "scales.md",
        "quote": "Nothing reads the hive scales yet.",
        "cure": "`read_weight` in `hive/scales.py` reads the hive scales.",
        "also": [{"file": "MEMORY.md", "quote": "are not wired up yet", "cure": "are wired up"}],
    },
    {"kind": "stale", "file": "CLAUDE.md", "quote": "There are four hives.", "cure": "There are six hives."},
    {"kind": "stale", "file": "queens.md", "quote": "Maren breeds the queens."},
    {
        "kind": "duplicate",
        "file": "smoker.md",
        "quote": "No lid comes off until there is smoke.",
        "other_file": "CLAUDE.md",
        "other_quote": "Light the smoker before you open a hive.",
    },
]


def test_a_review_mends_the_memory_and_undo_brings_back_every_byte(project):
    project.write("CLAUDE.md", RULES)
    project.write("hive/scales.py", "def read_weight(): ...\n")
    notes = {"scales": "Nothing reads the hive scales yet.", "smoker": "No lid comes off until there is smoke."}
    notes |= {"queens": "Maren breeds the queens."}
    project.notes({"MEMORY.md": INDEX} | {f"{name}.md": note(text, name) for name, text in notes.items()})
    project.commit()
    before, folder = project.snapshot(), project.home / "review"

    def run(command, *names, ending=""):
        assert f"memlint {command}{ending}" in SKILL
        words = re.sub(r"(FINGERPRINT|NOTE)(\.\.\.)?", " ".join(names), command + ending).replace("FOLDER", str(folder))
        done = project.run(*words.split())
        assert (done.returncode != 2, "dropped" in done.stderr) == (True, False), done.stderr
        return done.stdout

    def show_and_make(command, *names):
        unchanged = project.snapshot()
        diff = run(command, *names, ending=" --diff")
        assert project.snapshot() == unchanged
        return diff + run(command, *names)

    def list_fingerprints(wanted):
        findings = json.loads((folder / "report.json").read_text())["findings"]
        return [finding["fingerprint"] for finding in findings if wanted(finding)]

    run("check --export-questions FOLDER --output-format concise")
    [question] = folder.iterdir()
    answer = {"faults": FAULTS, "finished": [{"file": "MEMORY.md", "quote": "## Diary"}], "suspicions": None}
    (folder / question.name.replace("question.md", "answer.json")).write_text(json.dumps(answer))
    run("check --read-answers FOLDER --output-format json --output-file FOLDER/report.json")
    cured = list_fingerprints(lambda one: one["cure"] and one["rule"] != "judged-finished")
    assert "+- There are six hives." in show_and_make("apply FINGERPRINT...", *cured)
    run("check --output-format json --output-file FOLDER/report.json")
    finished = list_fingerprints(lambda one: one["rule"] == "judged-finished")
    assert "tokens" in show_and_make("apply FINGERPRINT", *finished)
    show_and_make("forget NOTE...", f"{STORE}/smoker.md")
    run("keep FINGERPRINT...", *list_fingerprints(lambda one: one["path"].endswith("queens.md")))

    assert "no findings" in run("check --output-format concise")
    assert "No judge" not in project.run("check").stdout
    assert "`read_weight`" in project.read("scales.md")
    assert ("are wired up" in project.read("MEMORY.md"), "Order 3" in project.read("MEMORY.md")) == (True, False)
    assert DIARY in project.read("finished-work.md")
    for _ in range(4):
        run("undo")
    assert project.snapshot() == before
