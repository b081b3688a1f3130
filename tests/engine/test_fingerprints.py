"""A finding keeps its fingerprint while its fault stays, and what release 0.2 stored still finds it."""

import hashlib
import json
import re

import pytest
from conftest import STORE, TODAY, note

CLAIM = "The discount runs until 2026-10-15."
ENTRIES = "".join(f"- Fact {n}\n" for n in range(203))


def fingerprint(project, rule):
    [finding] = project.findings("--select", rule)
    return finding["fingerprint"]


def limit(text):
    return note(text, "upload-limit", "feedback")


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("index-overflow", {"MEMORY.md": ENTRIES}, {"MEMORY.md": f"- One more\n{ENTRIES}"}),
        ("expired-date", {"MEMORY.md": f"- {CLAIM}\n"}, {"a.md": f"# People\n\n- Carts.\n- **{CLAIM}**\n"}),
        ("dead-link", {"MEMORY.md": "- [Old](gone.md)\n"}, {"MEMORY.md": "- [Refunds](gone.md) — the rules\n"}),
        ("unlisted-note", {"MEMORY.md": "", "a.md": "Carts.\n"}, {"MEMORY.md": "", "a.md": "Taxes.\n"}),
        (
            "different-value",
            {"a.md": limit("Keep the upload limit at 25 MB.")},
            {"a.md": limit("Keep the upload limit at 25 MB, please.")},
        ),
    ],
)
def test_a_fault_keeps_its_fingerprint(project, rule, before, after):
    project.write("CLAUDE.md", "- Keep the upload limit at 10 MB.\n")
    project.notes(before, "2026-09-01")
    first = fingerprint(project, rule)
    project.write("CLAUDE.md", "- Please keep the upload limit at 10 MB.\n")
    project.notes(after, "2026-09-01")
    assert fingerprint(project, rule) == first


def test_equal_faults_differ_in_each_file_and_store(project):
    project.notes({"a.md": f"- {CLAIM}\n- Carts.\n- {CLAIM}\n", "b.md": CLAIM}, "2026-09-01")
    project.write(".claude/agent-memory/writer/MEMORY.md", CLAIM)
    project.commit("2026-09-01")
    project.check("--select", "expired-date", "--baseline", "all.json", "--update-baseline")
    assert len({one["fingerprint"] for one in json.loads((project.root / "all.json").read_text())["findings"]}) == 4


def test_a_twin_still_answers_to_its_fingerprint_once_the_other_is_cured(project):
    project.notes({"a.md": CLAIM, "b.md": CLAIM}, "2026-09-01")
    first, second = (one["fingerprint"] for one in project.findings("--select", "expired-date"))
    project.write(f"{STORE}/a.md", "Carts.\n")
    assert [project.run("keep", mark, "--today", TODAY).returncode for mark in (first, second)] == [2, 0]
    assert project.report()["kept"] == 1


def test_a_review_follows_its_line_to_another_file(project):
    project.notes({"a.md": f"- Carts.\n- {CLAIM}\n", "b.md": "- Taxes.\n"}, "2026-09-01")
    project.run("keep", fingerprint(project, "expired-date"), "--today", TODAY)
    project.notes({"a.md": "- Carts.\n", "b.md": f"- Taxes.\n- {CLAIM}\n"})
    report = project.report()
    assert (report["findings"], report["kept"]) == ([], 1)


def former(rule, name, quotation, other=""):
    letters = "".join(re.findall(r"\w+", quotation)).lower()
    return hashlib.sha256(f"{rule}\0/{STORE}/{name}\0{other}\0{letters}\0001".encode()).hexdigest()[:20]


SALE = "The sale ends 2026-09-20."
PLANS = "# Releases\n\n- The rollout is staged.\n- The freeze lasts until 2026-10-01.\n- Carts are small.\n\n"
PLANS += f"# Shop\n\n- {CLAIM}\n"


@pytest.fixture
def upgraded(project):
    """Release 0.2 reported another sentence of the first section under another rule, and a third that is now passed."""
    project.notes({"a.md": PLANS}, "2026-09-01")
    project.commit("2026-09-01")
    project.quoted = {"old-status": "The rollout is staged.", "repeated-statement": "Carts are small."}
    assert len(project.findings()[0]["related"]) == 1
    return project


def test_a_former_baseline_accepts_the_same_section_and_no_other(upgraded):
    quoted = upgraded.quoted | {"relative-time": "Carts are small."}
    entries = [{"path": f"{STORE}/a.md", "rule": r, "fingerprint": former(r, "a.md", q)} for r, q in quoted.items()]
    upgraded.write("baseline.json", json.dumps({"version": 1, "findings": entries}))
    assert [one["text"] for one in upgraded.findings("--baseline", "baseline.json")] == [CLAIM]


def test_a_former_finding_stands_for_each_line_of_its_section(project):
    project.notes({"a.md": PLANS.replace("# Shop", "")}, "2026-09-01")
    project.commit("2026-09-01")
    entry = {"path": f"{STORE}/a.md", "rule": "expired-date", "fingerprint": former("expired-date", "a.md", CLAIM)}
    project.write("baseline.json", json.dumps({"version": 1, "findings": [entry]}))
    assert project.report("--baseline", "baseline.json")["baselined"] == 2


def test_a_former_review_keeps_the_same_section_until_it_lapses(upgraded):
    key = f"{former('old-status', 'a.md', upgraded.quoted['old-status'])} {upgraded.store / 'a.md'}"
    stored = {"version": 1, "kept": {key: {"day": "2026-12-01", "digest": "0" * 20}}}
    upgraded.write(upgraded.home / ".local/state/memlint/reviews.json", json.dumps(stored))
    assert [one["text"] for one in upgraded.findings()] == [CLAIM]
    assert upgraded.report(today="2027-06-01")["kept"] == 0


@pytest.mark.parametrize("edit", ["", "- Taxes are due yearly.\n"])
def test_a_former_history_has_resolved_only_what_was_cured(upgraded, edit):
    def wording(rule, text):
        parts = (b"%d:" % len(part) + part.encode() for part in (rule, *text.split()))
        return hashlib.blake2b(b"".join(parts), digest_size=16).hexdigest()

    quoted = [(rule, "a.md", text) for rule, text in upgraded.quoted.items()]
    quoted += [("expired-date", "a.md", CLAIM), ("expired-date", "sale.md", SALE)]
    text = upgraded.read("a.md")
    snapshot = {"hash": hashlib.sha256(text.encode()).hexdigest(), "mtime": 1e9, "line": "", "seen": "2026-12-01"}
    record = {"project": str(upgraded.root), "agent": "claude", "kind": "committed", "gone": {}, "news": []}
    record["notes"] = {"a.md": snapshot}
    record["findings"] = {former(*one): [one[0], one[1], "A fault"] for one in quoted}
    record["wordings"] = {former(*one): wording(one[0], one[2]) for one in quoted}
    history = {"version": 1, "audits": [["2026-12-01", 2, 0, 4]], "stores": {str(upgraded.store): record}}
    upgraded.write(upgraded.home / ".local/state/memlint/audits/history.json", json.dumps(history))
    upgraded.write(f"{STORE}/a.md", text + edit)
    for _ in range(2):
        done = upgraded.run("audit", "--today", TODAY, "--ignore", "structure", "--output-format", "json")
        [store] = json.loads(done.stdout)["stores"]
        fates = [(one["rule"], one["fate"]) for one in store["closed"]]
        assert fates == [("repeated-statement", "unreported"), ("expired-date", "resolved")]
        assert store["counts"]["before"] == 4
        assert not any(one["new"] for one in json.loads(done.stdout)["findings"])
